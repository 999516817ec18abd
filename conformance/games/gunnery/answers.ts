import type { CombatRecord, GunneryCommand, GunneryRecord } from "proofhouse/game";
import { answerToCombat } from "../combat/answers.ts";
import { plainOrderOf } from "./numbered.ts";

const TAKEN: Partial<Record<GunneryCommand["kind"], GunneryRecord["kind"]>> = {
  "gunnery.target": "target.set",
  "gunnery.allot": "gunnery.allotted",
  "gunnery.intend": "gunnery.intended",
};

export function answerToGunnery(command: GunneryCommand): ((record: GunneryRecord) => boolean) | undefined {
  if (!("sequence" in command)) return answerToCombat(command) as (record: GunneryRecord) => boolean;
  const { kind, entity, sequence } = command;
  const plain = plainOrderOf(command);
  return (record) => {
    if (record.kind === "gunnery.repeated") return record.entity === entity && record.sequence === sequence;
    if (record.kind === "command.refused") return record.entity === entity && record.command === kind;
    if (plain) return answerToCombat(plain)!(record as CombatRecord);
    return record.kind === TAKEN[kind] && "entity" in record && record.entity === entity;
  };
}
