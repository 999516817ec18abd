import { defineGame } from "proofhouse";
import { FIGHTS } from "./fights.ts";
import { LAWS } from "./laws.ts";

export default [
  defineGame({
    rules: "paintball",
    profiles: ["paintball"],
    schemas: {
      scenario: "scenario.schema.json",
      command: "command.schema.json",
      record: "record.schema.json",
    },
    laws: LAWS,
    proofs: "proofs",
    goldens: "goldens",
    fights: FIGHTS,
    reference: { module: "old-server.ts" },
  }),
  // For host_rules.py, which serves the same game under a built-in game's rules.
  defineGame({ extends: "host" }),
];
