import type { EquipmentCommand, EquipmentRecord, WorldCommand, WorldRecord } from "proofhouse/game";
import { answerToWorld } from "../world/answers.ts";

/** Besides a refusal, what shows that each order was taken. */
const TAKEN: Partial<Record<EquipmentCommand["kind"], EquipmentRecord["kind"]>> = {
  "equipment.hold": "equipment.held",
  "equipment.switch": "equipment.switched",
  "equipment.trigger": "equipment.triggered",
  "equipment.dial": "equipment.dialled",
  "equipment.face": "equipment.faced",
  "equipment.view": "equipment.viewed",
};

/** Every order is answered in its own tick: one of the world's as it is there, unless the crew has lost control. */
export function answerToEquipment(command: EquipmentCommand): ((record: EquipmentRecord) => boolean) | undefined {
  if (!("actor" in command)) return undefined;
  const taken = TAKEN[command.kind];
  return (record) => {
    if (record.kind === "equipment.refused" || record.kind === "world.refused")
      return record.entity === command.entity && record.command === command.kind;
    if (!taken) return answerToWorld(command as WorldCommand)!(record as WorldRecord);
    return record.kind === taken && "entity" in record && record.entity === command.entity;
  };
}
