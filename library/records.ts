import { InputError } from "../conformance/messages/input-error.ts";
import { CONTRACTS, type Shapes } from "../conformance/scripts/rule-sets.ts";
import { findViolation, type Violation } from "../schemas/violation.ts";

/** Where a record breaks the schema of these rules, or nothing if it fits. */
export function checkRecord(rules: keyof Shapes, record: unknown): Violation | undefined {
  const contract = CONTRACTS.get(rules);
  if (!contract) throw new InputError(`no rules are named "${rules}"; there are ${[...CONTRACTS.keys()].join(", ")}`);
  return findViolation(contract.validateRecord, record);
}
