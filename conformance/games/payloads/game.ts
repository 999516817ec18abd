import { defineGame } from "proofhouse/game";
import combat from "../combat/game.ts";
import { stepLaws } from "../combat/laws/steps/index.ts";
import { answerToPayloads } from "./answers.ts";
import { bodiesLiveOnce, contactsDoNoDamage, minesOfBothKindsLiveOnce } from "./laws/records.ts";
import { PAYLOADS_STEPS } from "./laws/steps.ts";

export default defineGame({
  extends: "combat",
  rules: "payloads",
  profiles: ["payloads"],
  schemas: {
    record: "proofhouse/schemas/combat/payloads/records.schema.json",
    scenario: "proofhouse/schemas/combat/payloads/scenario.schema.json",
    state: "proofhouse/schemas/combat/payloads/state.schema.json",
  },
  laws: [
    bodiesLiveOnce,
    contactsDoNoDamage,
    minesOfBothKindsLiveOnce,
    ...stepLaws(PAYLOADS_STEPS, new Set(combat.profiles)),
  ],
  answers: answerToPayloads,
  proofs: "proofs",
  goldens: "proofhouse/fixtures/tapes/payloads-*.jsonl",
  fights: async () => (await import("./fights/fights.ts")).PAYLOADS_FIGHTS,
  reference: { reference: true },
  snapshotPlays: async () => (await import("./snapshot-plays.ts")).PAYLOADS_SNAPSHOT_PLAYS,
  decoy: { ...combat.decoy, rules: "payloads" },
});
