// What your game is, and what must hold in it. Every proofhouse command that runs in this folder reads this file.
// Its manual is node_modules/proofhouse/docs/games.md.
import { defineGame, defineLaw } from "proofhouse";

// A law holds in every fight, whatever its script: in proofs, tapes, logs and generated fights alike.
const theDeadStayDead = defineLaw({
  name: "the-dead-stay-dead",
  claim: "A fighter that has died is never hit or healed again.",
  watch() {
    const dead = new Set<string>();
    return {
      see({ kind, target }) {
        if (kind === "demo.death") dead.add(target);
        if ((kind === "demo.hit" || kind === "demo.healed") && dead.has(target)) return `${target} is dead`;
        return undefined;
      },
    };
  },
});

export default defineGame({
  rules: "my-game",
  schemas: {
    scenario: "schemas/scenario.schema.json",
    command: "schemas/command.schema.json",
    record: "schemas/record.schema.json",
  },
  laws: [theDeadStayDead],
  proofs: "proofs",
  goldens: "tapes",
  // If you are replacing a server, put an adapter on the old one too. Then `fuzz` compares the two.
  // reference: { command: ["dotnet", "old/Server.dll"] },
});
