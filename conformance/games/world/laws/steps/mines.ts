import type { BlastDetonated, MineTriggered, Vector } from "proofhouse/game";
import { along, distance } from "../../../combat/formulas/plane.ts";
import { show } from "../../../combat/laws/steps/mismatch.ts";
import { Derailed, fault, isAbove, isWithin, mismatch, sizeOf, SLACK_SIZE } from "./faults.ts";
import { READ } from "./firing.ts";
import { APART, OWN_FIGHT, ZONES } from "./leaving.ts";
import { isInSpace, type Mine, note, type Ship, shipNamed, shipsInSpace, type World } from "./world.ts";

const MOVES = ZONES.cite("blasts#mines", "It moves, as an entity does.");
const TRIGGERS = ZONES.cite(
  "blasts#mines",
  "If it is armed and not yet triggered, it looks for living entities other than its owner. If any has its centre within triggerRadius + SLACK, it publishes mine.triggered",
);
const STRAYS = ZONES.cite("blasts#mines", "It is farther than the weapon's maxRange from its owner");
const BLASTS = ZONES.cite(
  "blasts#blast",
  "It then deals its full damage to each living entity whose centre is within radius + SLACK of it",
);

export function mineNamed(world: World, id: string): Mine {
  const mine = world.mines.get(id);
  if (!mine) throw new Derailed(OWN_FIGHT, `a record names the mine ${id}, which is not in any zone`);
  return mine;
}

function movedPosition({ rate }: World, { position, velocity }: Mine): Vector {
  return along(position, velocity, 1 / rate);
}

function isNear(world: World, mine: Mine, ship: Ship): boolean | undefined {
  const { family } = mine.weapon;
  if (family.kind !== "mine" || ship === mine.owner || !isInSpace(ship, mine.zone)) return false;
  return isWithin(movedPosition(world, mine), ship.after.position, family.triggerRadius);
}

/** Whether it has strayed. Where its owner has left space, what it measures from binds only at parity. */
function hasStrayed(world: World, mine: Mine): boolean | undefined {
  const [here, there] = [movedPosition(world, mine), mine.owner.after.position];
  return mine.wasLeft
    ? undefined
    : isAbove(distance(here, there), mine.weapon.maxRange, sizeOf(here, there) + SLACK_SIZE);
}

export function followTriggering(world: World, { mine: id, entity }: MineTriggered): void {
  const mine = mineNamed(world, id);
  if (isNear(world, mine, shipNamed(world, entity)) === false)
    note(world, fault(APART, `${entity} triggers ${id}, but is not near it in its space`));
  mine.stage = "triggered";
}

export function followDetonation(world: World, { source, reason, position, radius, damage }: BlastDetonated): void {
  const mine = mineNamed(world, source);
  note(
    world,
    mismatch(MOVES, `the place where ${source} goes off`, position, [movedPosition(world, mine)], sizeOf(position)),
    mismatch(READ, `the damage of ${source}`, damage, [mine.damage], 0),
    reason === "range" && hasStrayed(world, mine) === false && fault(STRAYS, `${source} goes off within its range`),
  );
  for (const { id, after } of shipsInSpace(world, mine.zone)) {
    const isHurt = world.unread.some(
      (each) => each.kind === "damage.applied" && each.source === source && each.entity === id,
    );
    if (isWithin(position, after.position, radius) !== !isHurt) continue;
    const range = show(distance(position, after.position));
    note(world, fault(BLASTS, `${source} ${isHurt ? "hurts" : "spares"} ${id}, at a distance of ${range}`));
  }
  world.blasts.set(source, mine.zone);
  world.mines.delete(source);
}

/** For the mines that are still there when the tick's combat is over. */
export function judgeMines(world: World): void {
  for (const [id, mine] of world.mines) {
    const shown = world.after.zones.find((zone) => zone.id === mine.zone)?.mines.find((each) => each.id === id);
    const intruder =
      mine.stage === "armed" &&
      shipsInSpace(world).find((ship) => ship.spec.faction !== mine.owner.spec.faction && isNear(world, mine, ship));
    const moved = movedPosition(world, mine);
    note(
      world,
      shown && mismatch(MOVES, `the position of ${id}`, shown.position, [moved], sizeOf(moved, mine.velocity)),
      intruder && fault(TRIGGERS, `${intruder.id} is near ${id}, and does not trigger it`),
      hasStrayed(world, mine) && fault(STRAYS, `${id} is out of its range, and does not go off`),
    );
  }
}
