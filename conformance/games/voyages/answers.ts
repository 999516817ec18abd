import type { VoyagesCommand, VoyagesRecord, WorldRecord } from "proofhouse/game";
import { answerToWorld } from "../world/answers.ts";

export function answerToVoyages(command: VoyagesCommand): ((record: WorldRecord) => boolean) | undefined {
  if (command.kind !== "voyages.assign" && command.kind !== "voyages.recall") return answerToWorld(command);
  return (record: VoyagesRecord) => {
    if (record.kind === "world.refused") return record.entity === command.entity && record.command === command.kind;
    return record.kind === "voyages.assigned" && record.entity === command.entity;
  };
}
