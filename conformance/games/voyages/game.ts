import { defineGame } from "proofhouse/game";
import world from "../world/game.ts";
import { answerToVoyages } from "./answers.ts";
import { VOYAGES_LAWS } from "./laws/index.ts";

export default defineGame({
  extends: "world",
  rules: "voyages",
  profiles: ["voyages"],
  schemas: {
    record: "proofhouse/schemas/world/voyages/records.schema.json",
    scenario: "proofhouse/schemas/world/voyages/scenario.schema.json",
    command: "proofhouse/schemas/world/voyages/commands.schema.json",
    state: "proofhouse/schemas/world/voyages/state.schema.json",
  },
  laws: VOYAGES_LAWS,
  answers: answerToVoyages,
  proofs: "proofs",
  goldens: "proofhouse/fixtures/tapes/voyages-*.jsonl",
  fights: async () => (await import("./fights/fights.ts")).VOYAGES_FIGHTS,
  reference: { reference: true },
  snapshotPlays: async () => (await import("./snapshot-plays.ts")).VOYAGES_SNAPSHOT_PLAYS,
  decoy: { ...world.decoy, rules: "voyages" },
});
