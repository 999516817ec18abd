import { validateAnyRecord } from "#validators/protocol";
import { findViolation } from "../../schemas/violation.ts";
import type { Contract } from "../scripts/rule-sets.ts";

/** Holds one fight's records to their schema and the laws. After its first complaint, feed it no more. */
export interface Checker {
  see(record: unknown): string | undefined;
  end(lastTick: number): string | undefined;
}

/** With no contract, as for another game, a record needs only a kind and a tick. */
export function createChecker(
  contract: Pick<Contract, "validateRecord" | "laws"> | undefined,
  partial: boolean = false,
): Checker {
  const validate = contract?.validateRecord ?? validateAnyRecord;
  const watching = (contract?.laws ?? []).map((law) => ({ name: law.name, watcher: law.watch(partial) }));
  return {
    see(record) {
      const violation = findViolation(validate, record);
      if (violation) return `breaks its schema: ${violation.pointer || "the record"} ${violation.message}`;
      for (const { name, watcher } of watching) {
        const how = watcher.see(record as never);
        if (how !== undefined) return `breaks the law ${name}: ${how}`;
      }
      return undefined;
    },
    end(lastTick) {
      for (const { name, watcher } of partial ? [] : watching) {
        const how = watcher.end?.(lastTick);
        if (how !== undefined) return `breaks the law ${name}: ${how}`;
      }
      return undefined;
    },
  };
}
