import { defineGame } from "proofhouse/game";
import world from "../world/game.ts";
import { answerToStations } from "./answers.ts";
import { STATIONS_LAWS } from "./laws/index.ts";

export default defineGame({
  extends: "world",
  rules: "stations",
  profiles: ["stations"],
  schemas: {
    record: "proofhouse/schemas/world/stations/records.schema.json",
    scenario: "proofhouse/schemas/world/stations/scenario.schema.json",
    command: "proofhouse/schemas/world/stations/commands.schema.json",
    state: "proofhouse/schemas/world/stations/state.schema.json",
  },
  laws: STATIONS_LAWS,
  answers: answerToStations,
  proofs: "proofs",
  goldens: "proofhouse/fixtures/tapes/stations-*.jsonl",
  fights: async () => (await import("./fights/fights.ts")).STATIONS_FIGHTS,
  reference: { reference: true },
  snapshotPlays: async () => [
    { ...(await import("./shore-leave.ts")).SHORE_LEAVE, needs: "stations" },
    { ...(await import("./tug-duty.ts")).TUG_DUTY, needs: "stations" },
  ],
  decoy: { ...world.decoy, rules: "stations" },
});
