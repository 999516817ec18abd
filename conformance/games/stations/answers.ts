import type { StationsCommand, StationsRecord, WorldCommand, WorldRecord } from "proofhouse/game";
import { answerToWorld } from "../world/answers.ts";

/** Besides a refusal, what shows that each of these rules' own orders was taken. */
const TAKEN: Partial<Record<StationsCommand["kind"], StationsRecord["kind"][]>> = {
  "stations.transfer": ["stations.transferred"],
  "stations.restore": ["stations.restored"],
  "stations.buy-hull": ["stations.hull-bought"],
  "stations.board": ["stations.boarded"],
  "stations.tow": ["stations.towed"],
  "stations.interact": ["world.travelled", "world.docked"],
  "stations.hitch": ["stations.hitched"],
  "stations.browse": ["stations.offered"],
  "stations.resume": ["stations.resumed"],
};

export function answerToStations(command: StationsCommand): ((record: WorldRecord) => boolean) | undefined {
  const taken = TAKEN[command.kind];
  if (!taken) return answerToWorld(command as WorldCommand);
  return (record) => {
    if (!("entity" in record) || record.entity !== command.entity) return false;
    return record.kind === "world.refused" ? record.command === command.kind : taken.includes(record.kind);
  };
}
