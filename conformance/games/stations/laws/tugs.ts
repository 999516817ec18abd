// A build has its own strength of a tow, which its state shows. That is judged here, and is taken off each load's
// velocity, so that the world's laws of flight can judge the rest.
import type { StationsHitchView, Vector } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import { along, distance, lengthOf, lineBetween, unit } from "../../combat/formulas/plane.ts";
import { anyOf, type Maybe, not } from "../../combat/laws/steps/margins.ts";
import { sortedBy } from "../../combat/sorted-by.ts";
import { fault, isWithin, mismatch, outside, sizeOf, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { pullerOf } from "../../world/laws/steps/loot.ts";
import { isInSpace, note, type Ship, shipNamed, workingGear, type World } from "../../world/laws/steps/world.ts";
import { ledgerOf, type StationsRule } from "./ledger.ts";

export const TUGS: Topic = topic(
  "tractors-tow-a-hitched-ship",
  "A hitched ship is pulled toward its tug, exactly while a tractor that has its energy reaches it.",
);
const HITCHES = TUGS.cite(
  "stations#towing-by-tractor",
  "The tug needs a working tractor (offline). The load must be another ship in its space, within the range of one (too-far).",
);
const HOLDS = TUGS.cite("stations#towing-by-tractor", "A hitch holds until the tug's next one");
const PULLS = TUGS.cite(
  "stations#towing-by-tractor",
  "The pull points from the load to the tug. Its size is above 0 if reach is, and is at most reach.",
);

const REST: Vector = { x: 0, z: 0 };
/** Nearer than this, rounding turns the line between two ships too far. */
const LEAST_DISTANCE = 1;
/** A pull that comes of less may be published as 0. */
const LEAST_REACH = 0.01;

export const HITCH: StationsRule<"stations.hitch", "stations.hitched"> = {
  rule: HITCHES,
  place: "space",
  answers: ["stations.hitched"],
  reasons(world, ship, order) {
    if (order.ship === null) return {};
    const [load, tractors] = [shipNamed(world, order.ship), workingGear(ship, "tractor")];
    const reaches = tractors.map(({ good }) => isWithin(load.position, ship.position, good.role.range));
    return {
      offline: tractors.length === 0,
      "too-far": load === ship || !isInSpace(load, ship.zone) || not(anyOf(reaches)),
    };
  },
  follow(world, ship, order, answer) {
    const { hitched } = ledgerOf(world);
    if (order.ship === null) hitched.delete(ship.id);
    else hitched.set(ship.id, order.ship);
    note(world, mismatch(HITCHES, `the load of ${ship.id}`, answer.ship, [order.ship]));
  },
};

export function undoPulls(world: World): void {
  const { hitches = [] } = ledgerOf(world).after.stations;
  const entities = world.after.entities.map((view) => {
    const own = hitches.filter(({ ship }) => ship === view.id);
    return { ...view, velocity: own.reduce((velocity, { pull }) => along(velocity, pull, -1), view.velocity) };
  });
  world.after = { ...world.after, entities };
}

/** The least and the most that the beams on a load may add up to. */
function reachOn(world: World, tug: Ship, load: Ship): [least: number, most: number] {
  if (!isInSpace(tug) || !isInSpace(load, tug.zone)) return [0, 0];
  const { beams, isSure } = pullerOf(world, tug);
  const isIn = (range: number): Maybe => isWithin(load.after.position, tug.after.position, range);
  const [sure, possible] = [beams.filter(({ range }) => isIn(range)), beams.filter(({ range }) => isIn(range) ?? true)];
  const total = (some: typeof beams): number => sum(some.map(({ reach }) => reach));
  return [isSure && load.after.status === "alive" ? total(sure) : 0, total(possible)];
}

function judgePull(world: World, { entity, ship, pull }: StationsHitchView): void {
  const [tug, load] = [shipNamed(world, entity), shipNamed(world, ship)];
  const [least, most] = reachOn(world, tug, load);
  const [name, speed, from, to] = [
    `the pull of ${entity} on ${ship}`,
    lengthOf(pull),
    load.after.position,
    tug.after.position,
  ];
  note(world, outside(PULLS, `the size of ${name}`, speed, [0, most], speed));
  if (distance(from, to) < LEAST_DISTANCE) return;
  const straight = along(REST, unit(lineBetween(from, to)), speed);
  note(
    world,
    least > LEAST_REACH && speed === 0 && fault(PULLS, `${name} is 0, though a tractor reaches it`),
    mismatch(PULLS, name, pull, [straight], speed * (1 + sizeOf(from) / distance(from, to))),
  );
}

/** It reads the tugs' energy as the tractors phase finds it. */
export function judgeTugs(world: World): void {
  const { after, hitched } = ledgerOf(world);
  const shown = sortedBy(after.stations.hitches ?? [], ({ entity }) => entity);
  const due = sortedBy([...hitched], ([entity]) => entity).map(([entity, ship]) => ({ entity, ship }));
  note(world, mismatch(HOLDS, "the list of hitches", shown, [due]));
  for (const hitch of shown) judgePull(world, hitch);
}
