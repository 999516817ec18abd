import { fire, weapon } from "../../scripts/combat/index.ts";
import { bay, other, QUARRY, raider, world, wreck } from "../../scripts/world/index.ts";
import { defineProof } from "../proof.ts";
import { expectPublished } from "./expect.ts";

const cannon = weapon({ magazine: { size: 1, ammunition: "shell", reloadSeconds: 0.25 } });
const crafts = [
  raider([cannon, bay()], { target: QUARRY }),
  other(QUARRY, 6, { cargo: [{ item: "shell", quantity: 4 }] }),
];
// The magazine has been empty for longer than a reload takes when the wreck's shells come aboard.
const commands = [fire(2), wreck(8, QUARRY)];

export default defineProof({
  number: 860,
  name: "LateAmmunitionReloadsInFullTime",
  profiles: ["world"],
  claim: "An empty magazine starts its reload only once there is ammunition aboard.",
  rule: "firing#magazines",
  scripts: { resupplied: world(crafts, { combat: { settings: { pickupSpeed: 0 } }, commands, ticks: 16 }) },
  check({ resupplied }) {
    expectPublished(resupplied, "world.stored", [{ tick: 8, item: "shell" }]);
    expectPublished(resupplied, "weapon.reloaded", [{ tick: 13, rounds: 1 }]);
  },
});
