import { defineProof, expectMatch, expectRecords, stateAt } from "proofhouse/game";
import { heading, hit, inspected, place, ship, sittingDuck } from "../../scripts/index.ts";
import { expectEach } from "../../expect/timeline.ts";

const cargo = [{ item: "ore", quantity: 7 }];
const WRECKS = sittingDuck(
  { cargo, position: { x: 21, z: -7 } },
  [hit(3, 2, 3, 9000), hit(6, 2, 3, 9000, { entity: "barge" })],
  {
    ships: [ship("barge", { cargo, position: place(-70, 60), facing: heading(30) })],
    settings: { pickupSpeed: 12, pickupLifetimeSeconds: 0.25 },
    ticks: 16,
  },
);

export default defineProof({
  number: 515,
  name: "PickupsExpire",
  profiles: ["damage"],
  claim: "A pickup leaves its wreck at the pickup speed, drifts from that tick on, and is gone after its lifetime.",
  rule: "docs/rules/damage.md#drops",
  scripts: { wrecks: inspected(WRECKS, 11, 12) },
  check({ wrecks }) {
    const [ours, theirs] = [{ id: "quarry/cargo/0" }, { id: "barge/cargo/0" }];
    expectEach(wrecks, "pickup.dropped", [{ position: { x: 21, z: -7 }, expiryTick: 11 }, { expiryTick: 14 }]);
    const { x, z } = expectRecords(wrecks, "pickup.dropped")[0]!.velocity;
    expectMatch("wrecks: speed of the first pickup", Math.hypot(x, z), 12);

    const position = { x: 21 + x / 4, z: -7 + z / 4 };
    expectMatch("wrecks: pickups after 11 ticks", stateAt(wrecks, 11).pickups, [{ ...ours, position }, theirs]);
    expectMatch("wrecks: pickups after 12 ticks", stateAt(wrecks, 12).pickups, [theirs]);
    expectMatch("wrecks: pickups at the end", stateAt(wrecks).pickups, []);
    expectEach(wrecks, "pickup.expired", [
      { tick: 11, pickup: ours.id },
      { tick: 14, pickup: theirs.id },
    ]);
  },
});
