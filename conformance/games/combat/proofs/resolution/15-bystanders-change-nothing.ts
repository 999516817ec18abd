import { defineProof, expectSame } from "proofhouse/game";
import { duel, heading, place, RAIDER, ship, volley, weapon } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

// One sorts before the raider and one after, and they fire first.
const BRAWLERS = [
  ship("archer", { position: place(-30, 80), facing: heading(150), target: "zealot", parts: [weapon()] }),
  ship("zealot", { position: place(30, 80), facing: heading(-90), target: "archer", parts: [weapon()] }),
];
const BRAWL = [
  ...volley(4, { entity: "archer" }),
  ...volley(4, { entity: "zealot" }),
  ...volley(4, { weapon: "flare" }),
];
const raider = { parts: [weapon({ id: "flare", damage: 0 })] };

export default defineProof({
  number: 15,
  name: "BystandersChangeNothing",
  profiles: ["resolution"],
  claim: "A weapon's receipts are the same whoever else is fighting, even another weapon of its own ship.",
  rule: "docs/rules/dice.md#keys",
  scripts: {
    alone: duel({ raider, commands: volley(4) }),
    crowded: duel({ raider, ships: BRAWLERS, commands: [...BRAWL, ...volley(4)] }),
  },
  check({ alone, crowded }) {
    const own = expectShots(crowded, 16).filter(({ attacker, weapon }) => attacker === RAIDER && weapon === "cannon");
    expectSame(`${crowded.label}, against ${alone.label}: the cannon's receipts`, own, expectShots(alone, 4));
  },
});
