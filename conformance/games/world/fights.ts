import { fc } from "proofhouse/fast-check";
import tychei from "seedrandom/lib/tychei.js";
import type { AnyCommand, Fights, ScriptOf } from "proofhouse/game";
import * as build from "./scripts/index.ts";
import { order, PORT, type Craft, type CraftPart, type GoodDraft } from "./scripts/index.ts";

const TICKS = 32;
const SHIPS = ["ada", "Bo", "10"];
const ENTITIES = [...SHIPS, PORT];
const HULLS = [
  { id: "wedge", shape: ["#####", "#####", "#####", ".###."], durability: 90, armor: 2 },
  { id: "barge", shape: ["###", "###", "###", "###", "###", "###"], durability: 140, armor: 1 },
];
const STATS = ["damage", "accuracy", "thrust", "output", "cooling", "sensitivity", "pull"] as const;
const ROTATIONS = ["none", "clockwise", "reversed", "counterclockwise"] as const;
const FAMILIES = [
  { kind: "instant" },
  { kind: "burst", count: 3, seconds: 0.3 },
  { kind: "beam" },
  { kind: "charged", chargeSeconds: 0.2, chargeEnergy: 20, safeHoldSeconds: 0.1 },
  { kind: "airburst", blastRadius: 30 },
  { kind: "mine", armSeconds: 0.1, fuseSeconds: 0.1, lifetimeSeconds: 0.6, launchSpeed: 40 },
] as const;

/** Draws the choices of one script. */
interface Dice {
  /** With two decimals, so that most sums have to be rounded. */
  between(least: number, most: number): number;
  whole(least: number, most: number): number;
  of<T>(choices: readonly T[]): T;
}

function diceOf(seed: number): Dice {
  const next = tychei(String(seed));
  const whole = (least: number, most: number): number => least + Math.floor(next() * (most - least + 1));
  return {
    whole,
    between: (least, most) => whole(least * 100, most * 100) / 100,
    of: (choices) => choices[whole(0, choices.length - 1)]!,
  };
}

function point({ between }: Dice, reach: number): { x: number; z: number } {
  return { x: between(-reach, reach), z: between(-reach, reach) };
}

function modifiers({ of, between }: Dice): GoodDraft["modifiers"] {
  return [{ stat: of(STATS), scale: between(0, 3), constant: between(-5, 5) }];
}

function partsOf(dice: Dice): CraftPart[] {
  const { between, whole, of } = dice;
  const costs = { energy: between(0, 60), heat: between(0, 200), signature: between(0, 20) };
  const magazine = { size: 2, ammunition: "darts", reloadSeconds: of([0.1, 0.4]) };
  const gun = { ...costs, family: of(FAMILIES), damage: between(5, 90), maxRange: between(40, 300), magazine };
  const parts: CraftPart[] = [
    build.weapon({ ...gun, shotSpeed: of([0, 150]), cooldownSeconds: 0.3 }),
    build.targeting(),
    build.cockpit(),
    build.capacitor({ capacity: between(20, 200) }),
    build.capacitor({ id: "spare", capacity: between(0, 50) }),
    build.reactor({ output: between(0, 150), heatPerEnergy: between(0, 2) }),
    build.thruster({ ...costs, thrust: between(0, 9000) }),
    build.thruster({ id: "side", thrust: between(0, 9000), rotation: of(ROTATIONS) }),
    build.thruster({ id: "helm", ...costs, thrust: between(0, 30_000), turns: true }),
    build.radiator({ cooling: between(0, 300), energy: between(0, 30) }),
    build.sensor({ sensitivity: between(0, 9), pingEnergy: costs.energy, pingSpeed: between(50, 400), pingRange: 90 }),
    build.tractor({ pull: between(0, 400), energy: between(0, 30) }),
    build.bay({ room: whole(8, 40) }),
    { ...build.shield({ energyUsage: between(1, 9) }), good: { modifiers: modifiers(dice) } },
  ];
  const good = { quality: between(0, 1), worstShare: between(0, 1), mass: between(0, 9) };
  const missing = [whole(0, 2 * parts.length), whole(0, 2 * parts.length)];
  return parts
    .filter((_, index) => !missing.includes(index))
    .map((part) => ({ ...part, good: { ...good, ...part.good } }));
}

function shipOf(dice: Dice, id: string): Craft {
  const { between, whole, of } = dice;
  return build.craft(id, {
    hull: of(HULLS),
    owner: id,
    control: of(["pilot", "pilot", "agent"] as const),
    zone: of(["home", "home", "home", "home", "home", "deep"]),
    position: point(dice, 25),
    velocity: point(dice, 20),
    facing: { x: between(-1, 1), z: of([-0.5, 1]) },
    target: of(ENTITIES.filter((other) => other !== id)),
    mass: between(20, 200),
    crossSection: between(0, 12),
    credits: whole(0, 200),
    cargo: ["darts", "tonic"].map((item) => ({ item, quantity: whole(1, 3) })),
    parts: partsOf(dice),
  });
}

/** A few commands for one ship, in an order in which they can succeed. */
function errandOf(dice: Dice): AnyCommand[] {
  const { between, whole, of } = dice;
  const entity = of(SHIPS);
  const lot = { item: of(["darts", "tonic", "plate"]), quantity: whole(1, 3) };
  const fitting = {
    id: of(["new", "helm"]),
    design: "plate",
    position: { x: whole(1, 2), y: whole(3, 5) },
    rotation: of(ROTATIONS),
  };
  const view = order(0, "view", { view: of(["pilot", "minimap", "tactical", "commander"] as const) });
  const docked = (...commands: AnyCommand[]): AnyCommand[] => [
    order(0, "dock", { station: PORT }),
    ...commands,
    order(0, "undock"),
  ];
  const errand = of([
    [order(0, "steer", { forward: between(-1, 1), starboard: between(-1, 1), turn: between(-1, 1) })],
    [order(0, "target", { target: of(ENTITIES) }), build.fire(0), build.fire(0)],
    [order(0, "ping"), view, order(0, "ping")],
    [order(0, "use", { item: lot.item }), order(0, "tractor", { input: between(0, 1) })],
    [build.fire(0), ...docked(view)],
    docked(order(0, "buy", lot), view, order(0, "sell", lot)),
    docked(
      order(0, "buy", { item: "plate" }),
      order(0, "unfit", { item: of(["helm", "bay", "reactor"]) }),
      order(0, "fit", { fitting }),
    ),
    [order(0, "travel"), view, order(0, "travel")],
    [
      order(0, "join", { role: of(["commander", "pilot"] as const) }),
      order(0, "direct", { ship: of([entity, ...SHIPS]), stance: "hold-fire" }),
      view,
    ],
    [order(0, "stage.heat", { kelvin: between(150, 520) }), view],
    [order(0, "stage.damage", { entity: of(ENTITIES), damage: between(0, 300), cell: { x: 1, y: whole(0, 3) } })],
  ]);
  let tick = whole(0, TICKS - 1);
  return errand.map((command) => {
    tick = Math.min(TICKS - 1, tick + whole(0, 2));
    if (command.kind === "stage.damage") return { ...command, tick };
    const sender = command.kind === "stage.heat" ? {} : { actor: whole(0, 19) === 0 ? of(SHIPS) : entity };
    return { ...command, tick, entity, ...sender };
  });
}

function scriptOf(dice: Dice): ScriptOf<"world"> {
  const { between, whole, of } = dice;
  const stock = ["darts", "tonic", "plate"].map((item) => ({ item, quantity: whole(1, 6) }));
  const station = build.craft(PORT, {
    hull: of(HULLS),
    position: point(dice, 20),
    mass: 2000,
    credits: whole(0, 200),
    cargo: stock,
    parts: [build.facility({ range: between(20, 90) }), build.bay({ room: whole(10, 60) })],
  });
  const wormhole = (to: string): object => ({
    position: point(dice, 20),
    radius: between(10, 70),
    to,
    exit: point(dice, 20),
  });
  const priced = (id: string): GoodDraft => ({
    id,
    size: whole(0, 3),
    buyPrice: whole(0, 60),
    sellPrice: whole(0, 60),
  });
  return build.world([...SHIPS.map((id) => shipOf(dice, id)), station], {
    combat: {
      seed: `world-${whole(0, 999)}`,
      tickRate: of([7, 16, 20, 30]),
      information: between(0, 1),
      settings: { arcDegrees: of([120, 360]), pickupSpeed: between(0, 30), pickupLifetimeSeconds: of([0, 1, 1, 1]) },
      catalog: { items: [{ kind: "gear", id: "plate" }] },
    },
    settings: {
      dragPerSecond: between(0, 2),
      restitution: between(0, 1),
      ambientKelvin: between(200, 300),
      cellHeatCapacity: between(1, 3),
      conductionPerSecond: between(0, 4),
      emissivity: whole(0, 9) / 1e9,
      signaturePerHeat: between(0, 1) / 10,
      signatureDecayPerSecond: between(0, 3),
      informationDecayPerSecond: between(0, 9),
      exposurePerSecond: whole(0, 20) / 100_000,
      minimapRange: between(10, 60),
    },
    zones: [
      { id: "home", wormholes: [wormhole("deep")] },
      { id: "deep", wormholes: [wormhole("home"), wormhole("rim")] },
      { id: "rim" },
    ],
    goods: [
      priced("darts"),
      { ...priced("tonic"), effectSeconds: between(0, 1), modifiers: modifiers(dice) },
      { ...priced("plate"), mass: between(0, 50), role: { kind: "thruster", thrust: between(0, 9000) } },
    ],
    commands: Array.from({ length: whole(4, 16) }, () => errandOf(dice)).flat(),
    ticks: TICKS,
  }).script;
}

// A script takes some 500 choices, and drawing each through fast-check costs as much as playing it.
const scripts = fc.noBias(fc.integer()).map((seed) => scriptOf(diceOf(seed)));

const OWN_KINDS = [
  "entered",
  "refused",
  "steered",
  "collided",
  "shutdown",
  "warning",
  "used",
  "pinged",
  "contact",
  "tractor-set",
  "stored",
  "docked",
  "undocked",
  "traded",
  "fitted",
  "unfitted",
  "travelled",
  "viewed",
  "joined",
  "directed",
  "logged",
];
const COMBAT_KINDS = [
  "command.refused",
  "target.set",
  "selection.set",
  "shot.fired",
  "shot.committed",
  "shot.resolved",
  "weapon.reloaded",
  "beam.started",
  "beam.stopped",
  "charge.started",
  "charge.ready",
  "mine.launched",
  "mine.armed",
  "mine.triggered",
  "blast.detonated",
  "damage.applied",
  "item.destroyed",
  "entity.destroyed",
  "pickup.dropped",
  "pickup.expired",
];
const kinds = [...OWN_KINDS.map((kind) => `world.${kind}`), ...COMBAT_KINDS];

export const WORLD_FIGHTS: Fights = { scripts, kinds };
