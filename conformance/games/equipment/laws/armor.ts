import { show } from "../../combat/laws/steps/mismatch.ts";
import { fault, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note, type Ship } from "../../world/laws/steps/world.ts";
import { type RiggedWorld, rigOf, takeOwn } from "./rigging.ts";

export const BREACHES: Topic = topic(
  "breaches-are-published-once",
  "Each cell that loses the last of its armor is published once, in that tick, and no other cell is.",
);
const BREACHED = BREACHES.cite(
  "equipment#breaches",
  "a ship publishes one equipment.breached for each cell that had armor when the tick began, and has none now.",
);

/** A float32 build may take this much armor for none. */
const TRACE = 0.0001;

export function judgeBreaches(world: RiggedWorld, ship: Ship): void {
  if (!world.equipment.reportsArmor) return;
  const [before, after] = [ship.before.armor, ship.after.armor];
  if (!before || !after) return note(world, fault(BREACHED, `the state does not show the armor of ${ship.id}`));
  const { breached } = rigOf(world, ship);
  for (const { cell } of takeOwn(world, "equipment.breached", ship)) {
    const index = ship.cells.findIndex(({ x, y }) => x === cell.x && y === cell.y);
    const [had, has] = [before[cell.y]?.[cell.x] ?? 0, after[cell.y]?.[cell.x] ?? 0];
    if (breached.has(index) || had === 0 || has > TRACE)
      note(world, fault(BREACHED, `${show(cell)} of ${ship.id} is breached, as its armor goes from ${had} to ${has}`));
    breached.add(index);
  }
  const missed = ship.cells.find(
    ({ x, y }, index) => before[y]![x]! > TRACE && after[y]![x] === 0 && !breached.has(index),
  );
  note(world, missed && fault(BREACHED, `${show(missed)} of ${ship.id} has lost its last armor, with no record`));
}
