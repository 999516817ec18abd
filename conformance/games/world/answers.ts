import type { CombatCommand, CombatRecord, WorldCommand, WorldRecord } from "proofhouse/game";
import { answerToCombat } from "../combat/answers.ts";

/** Besides a refusal, what shows that each of the world's own orders was taken. */
const TAKEN: Partial<Record<WorldCommand["kind"], WorldRecord["kind"]>> = {
  steer: "world.steered",
  tractor: "world.tractor-set",
  ping: "world.pinged",
  dock: "world.docked",
  undock: "world.undocked",
  buy: "world.traded",
  sell: "world.traded",
  fit: "world.fitted",
  unfit: "world.unfitted",
  use: "world.used",
  travel: "world.travelled",
  view: "world.viewed",
  join: "world.joined",
  direct: "world.directed",
};

/** Every order is answered in its own tick: one of combat's as combat would, unless the world refuses it first. */
export function answerToWorld(command: WorldCommand): ((record: WorldRecord) => boolean) | undefined {
  if (!("actor" in command)) return undefined;
  const taken = TAKEN[command.kind];
  const inCombat = taken ? undefined : answerToCombat(command as CombatCommand);
  return (record) => {
    if (record.kind === "world.refused") return record.entity === command.entity && record.command === command.kind;
    if (inCombat) return inCombat(record as CombatRecord);
    return record.kind === taken && "entity" in record && record.entity === command.entity;
  };
}
