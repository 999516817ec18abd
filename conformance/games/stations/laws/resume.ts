import { holdingsFault } from "../../world/laws/steps/cargo.ts";
import { mismatch, sizeOf, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note, type Ship, works } from "../../world/laws/steps/world.ts";
import { ledgerOf, type StationsRule } from "./ledger.ts";
import { judgeShownLots } from "./lots.ts";

export const RESUMING: Topic = topic(
  "a-client-regains-its-ship",
  "A client that resumes is shown its ship's zone, dock, loadout, cargo and storage as they are now.",
);
const REGAINS = RESUMING.cite("stations#resuming", "It shows the ship as the order finds it.");

/** What a ship that is gone still shows binds only at parity. */
function factsOf(ship: Ship): object {
  const { id, status, zone, dockedAt, charted, position, durability: hull } = ship;
  if (status !== "alive") return { id, status };
  const target = ship.marks.has("faded") ? undefined : ship.target;
  const items = ship.parts.map((part) => ({
    id: part.id,
    design: part.design.id,
    durability: part.durability,
    working: works(part),
  }));
  return { id, status, zone, dockedAt, charted, position, hull, target, items };
}

export const RESUME: StationsRule<"stations.resume", "stations.resumed"> = {
  rule: REGAINS,
  answers: ["stations.resumed"],
  reasons: () => ({ destroyed: false }),
  follow(world, ship, { actor }, answer) {
    const { id, position, hull } = ship;
    const { parked, hitched } = ledgerOf(world);
    const size = Math.max(sizeOf(position), hull.durability);
    for (const [field, value] of Object.entries(factsOf(ship)))
      note(world, mismatch(REGAINS, `the resumed ${field} of ${id}`, answer.ship[field as never], [value], size));
    note(world, mismatch(REGAINS, `the resumed load of ${id}`, answer.hitched, [hitched.get(id) ?? null]));
    judgeShownLots(world, REGAINS, answer.lots, ({ entity, owner }) => (owner ? owner === actor : entity === id));
    if (ship.status !== "alive") return;
    const parts = ship.parts.map((part) => ({ id: part.id, quality: part.good.quality }));
    note(
      world,
      holdingsFault(REGAINS, ship, answer.ship),
      mismatch(REGAINS, `the resumed extras of ${id}`, answer.extras, [{ id, parked: parked.has(id), parts }], 1),
    );
  },
};
