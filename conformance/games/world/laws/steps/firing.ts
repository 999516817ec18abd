// Combat's orders and triggers inside a world. Combat's own laws judge the rest: these look at what the world feeds it.
import type { Costs, MineLaunched, ShotFired, Vector, WorldRecord } from "proofhouse/game";
import { clearance, distance } from "../../../combat/formulas/plane.ts";
import { damageScale, roundOf } from "../../../combat/formulas/rounds.ts";
import { anyOf, type Maybe, not } from "../../../combat/laws/steps/margins.ts";
import { draw, lacks, storedIn } from "./energy.ts";
import { Derailed, fault, isAbove, isWithin, mismatch, sizeOf, SLACK_SIZE, topic, type Topic } from "./faults.ts";
import { APART, endActivity } from "./leaving.ts";
import type { OrderRule, Reasons } from "./order.ts";
import { detects } from "./sensors.ts";
import {
  note,
  rerate,
  type Ship,
  shipNamed,
  type Weapon,
  weaponsOf,
  workingItems,
  works,
  type World,
} from "./world.ts";

export const FIRING: Topic = topic(
  "combat-reads-the-world",
  "A weapon fires by the stats, information, charge, stance and positions that the world has given it.",
);
export const GATED = FIRING.cite(
  "world#the-world",
  "The world runs combat's phases, and sends it the same commands. Between those phases, the world writes the state that combat reads: stats, information, charge, and which items work.",
);
export const READ = FIRING.cite(
  "world-ships#stats",
  "Combat reads the value as the weapon's damage or the targeting system's accuracy.",
);

/** Where a ship is: before the tick's movement, or after it. */
export type Where = (ship: Ship) => Vector;
export const UNMOVED: Where = ({ position }) => position;
export const MOVED: Where = ({ after }) => after.position;

export function weaponNamed(ship: Ship, id: string): Weapon {
  const weapon = weaponsOf(ship).find((each) => each.id === id);
  if (!weapon) throw new Derailed(GATED, `a record names the weapon ${id}, which ${ship.id} does not have`);
  return weapon;
}

function targetGates(world: World, ship: Ship, { design }: Weapon, where: Where): Reasons {
  const target = ship.target === null ? undefined : world.ships.get(ship.target);
  if (!target) return { "no-target": true };
  const [from, to] = [where(ship), where(target)];
  const size = sizeOf(from, to);
  const isTooNear = design.minRange > 0 && isAbove(design.minRange, distance(from, to), size + SLACK_SIZE);
  const { obstacles } = world.scenario.combat;
  const blocks = (ship.zone === world.scenario.zones[0]!.id ? obstacles : []).map(({ position, radius }) =>
    isAbove(radius, clearance(from, to, position), size + radius),
  );
  return {
    "no-target": ship.marks.has("faded") && undefined,
    "not-visible": not(detects(world, ship, target)),
    "out-of-range": anyOf([isTooNear, not(isWithin(from, to, design.maxRange))]),
    occluded: anyOf(blocks),
    "no-lock": design.family.kind === "lock" && undefined,
    "out-of-arc": undefined,
  };
}

/** The gates that a burst, beam or charge passes too, but for those of ammunition and energy. */
export function runningGates(world: World, ship: Ship, weapon: Weapon, where: Where, isAimed: boolean): Reasons {
  const aim = isAimed && weapon.design.family.kind !== "mine" ? targetGates(world, ship, weapon, where) : {};
  return { offline: !works(weapon), doctrine: ship.stance === "hold-fire", ...aim };
}

/** Only a weapon's gate shows a stance or an obstacle in every tick. */
export function judgeShownGates(world: World, ship: Ship): void {
  for (const weapon of weaponsOf(ship)) {
    const gate = weapon.after?.weapon?.solution?.gate;
    if (gate === undefined) continue;
    const gates = runningGates(world, ship, weapon, MOVED, true);
    const shut = Object.keys(gates).find((each) => gates[each]);
    if (gate === null ? shut : gates[gate] === false)
      note(world, fault(GATED, `${weapon.id} of ${ship.id} shows the gate ${gate}, not ${shut ?? null}`));
  }
}

function isStarved(world: World, ship: Ship, { design }: Weapon): Maybe {
  if (design.family.kind === "beam") return design.energy > 0 && undefined;
  const { energy } = roundOf(design, 0);
  if (world.feedsWeapons) return lacks(world, ship, energy);
  // A build may let the reactors fund what the capacitors cannot.
  return lacks(world, ship, energy) || (lacks(world, ship, energy, storedIn(ship)) === false ? false : undefined);
}

function pay(ship: Ship, weapon: Weapon, costs: Pick<Costs, "energy" | "heat" | "signature" | "wear">): void {
  draw(ship, costs.energy);
  ship.signature += costs.signature;
  weapon.gained += costs.heat;
  weapon.durability = Math.max(0, weapon.durability - costs.wear);
  weapon.cooldownTicks = undefined;
  if (weapon.rounds) weapon.rounds--;
  if (costs.wear > 0) rerate(ship, weapon);
}

/** What a shot's receipt must say of the moment of firing. */
function frozenBy(world: World, ship: Ship, { design, rating }: Weapon, target: Ship, where: Where): object {
  const range = distance(where(ship), where(target));
  const [system, spare] = workingItems(ship, "targeting");
  const isRated = !ship.marks.has("rerated");
  const accuracy = system?.rating ?? world.scenario.combat.settings.unaidedAccuracy;
  const damage = roundOf({ ...design, damage: rating }, 0).damage * damageScale(design, range);
  return {
    inputs: {
      range,
      accuracy: isRated && !spare && !system?.design.powered.includes("accuracy") ? accuracy : undefined,
    },
    observation: { information: ship.information.get(target.id) ?? 0 },
    payload: { damage: isRated && design.family.kind !== "beam" ? damage : undefined },
  };
}

export function followShot(world: World, ship: Ship, weapon: Weapon, record: ShotFired, wheres: Where[]): void {
  const target = shipNamed(world, record.target);
  note(world, mismatch(APART, `the target of ${record.shot}`, target.id, [ship.target]));
  world.shots.set(record.shot, {
    zone: ship.zone,
    wasLeft: false,
    ships: [ship, target],
    frozen: wheres.map((where) => frozenBy(world, ship, weapon, target, where)),
    size: sizeOf(ship.position, target.position) + weapon.rating,
  });
  // How long a beam's interval is, and so what its shot costs, is for combat's laws to judge.
  const receipt = world.unread.find((each) => each.kind === "shot.resolved" && each.shot === record.shot);
  pay(ship, weapon, receipt?.kind === "shot.resolved" ? receipt.costs : roundOf(weapon.design, 0));
}

function followMine(
  world: World,
  owner: Ship,
  weapon: Weapon,
  { mine, position, velocity, costs }: MineLaunched,
): void {
  note(world, mismatch(GATED, `the place where ${mine} starts`, position, [owner.position], 0));
  const damage = owner.marks.has("rerated") ? undefined : weapon.rating;
  const { zone } = owner;
  world.mines.set(mine, {
    zone,
    owner,
    weapon: weapon.design,
    damage,
    position,
    velocity,
    stage: "launched",
    wasLeft: false,
  });
  pay(owner, weapon, costs);
}

/** Follows the record that a trigger, a pilot's or an agent's, was answered with. */
export function followTrigger(world: World, ship: Ship, weapon: Weapon, record: WorldRecord): void {
  weapon.isActive = ["burst", "beam", "charged"].includes(weapon.design.family.kind);
  if (record.kind === "charge.started") {
    weapon.chargeTick = world.tick;
    ship.marks.add("unsure");
  }
  if (record.kind === "shot.fired") followShot(world, ship, weapon, record, [UNMOVED]);
  if (record.kind === "mine.launched") followMine(world, ship, weapon, record);
}

export const FIRE: OrderRule<"fire", "shot.fired" | "beam.started" | "charge.started" | "mine.launched"> = {
  rule: GATED,
  answers: ["shot.fired", "beam.started", "charge.started", "mine.launched"],
  reasons(world, ship, order) {
    const weapon = weaponsOf(ship).find(({ id }) => id === order.weapon);
    if (!weapon) return { offline: true };
    const { cooldownTicks, isActive, rounds, design } = weapon;
    return {
      ...runningGates(world, ship, weapon, UNMOVED, design.family.kind !== "charged"),
      cooling: cooldownTicks === undefined ? undefined : cooldownTicks > 0 || (isActive && undefined),
      "no-ammunition": rounds === undefined ? undefined : rounds === 0,
      "no-energy": isStarved(world, ship, weapon),
    };
  },
  follow: (world, ship, order, answer) => followTrigger(world, ship, weaponNamed(ship, order.weapon), answer),
};

export const CANCEL: OrderRule<"cancel", "beam.stopped" | "charge.lost"> = {
  rule: GATED,
  answers: ["beam.stopped", "charge.lost"],
  reasons(_world, ship, { weapon }) {
    const isActive = weaponsOf(ship).some((each) => each.id === weapon && each.isActive);
    return isActive ? { idle: undefined, uncancellable: undefined } : { idle: true };
  },
  follow: (_world, ship, { weapon }) => endActivity(weaponNamed(ship, weapon)),
};

export const TARGET: OrderRule<"target", "target.set"> = {
  rule: APART,
  answers: ["target.set"],
  reasons: (world, ship, { target }) => ({
    "not-visible": target !== null && not(detects(world, ship, world.ships.get(target))),
  }),
  follow(_world, ship, { target }) {
    ship.target = target;
  },
};

export const SELECT: OrderRule<"select", "selection.set"> = {
  rule: GATED,
  answers: ["selection.set"],
  reasons: (_world, ship, { item }) => ({ "not-revealed": item !== null && (ship.target === null || undefined) }),
  follow() {},
};
