import type { Fights, ScriptOf } from "proofhouse/game";
import { type Dice, drawnBy } from "../../world/fights/dice.ts";
import { RIGGED_BYSTANDER } from "../relations.ts";
import { capacitor, cockpit, equipped, facility, PORT, reactor, rigged, type Rigged } from "../scripts.ts";
import { ARMED, DRIVEN, type Kit, WORKING } from "./kits.ts";
import { makeUpOf, withRecipes } from "./make-up.ts";
import { commandsOf, FIGHT_TICKS, interruptionOf } from "./orders.ts";
import { withFedWeapons } from "./power.ts";

const HULLS = [
  { id: "brick", shape: ["###", "###", "###", "###", "##."], durability: 150, armor: 4 },
  { id: "slab", shape: ["####", "####", "####", "###."], durability: 150, armor: 4 },
];
const BUOY = { id: "buoy", shape: ["#"] };

function shipOf(dice: Dice, id: string, kit: Kit): Rigged {
  const { of, between, whole, shuffled, point } = dice;
  const own = kit(dice).map((part, index) => ({ ...part, id: `${part.id} ${index}` }));
  const power = [
    capacitor({ capacity: between(2, 60) }),
    reactor({ output: between(40, 400), heatPerEnergy: between(0, 1) }),
  ];
  const guns = own.filter(({ kind }) => kind === "weapon").map((part) => part.id);
  const groupOf = (): string[] => shuffled([...guns, `new ${of(guns)}`]).slice(0, whole(1, 3));
  const ship = rigged(id, {
    hull: of(HULLS),
    parts: shuffled([...own, ...power, { ...cockpit(), good: { mass: between(0, 150) } }]).map((part) =>
      withRecipes(dice, part),
    ),
    groups: kit === ARMED ? { a: groupOf(), b: groupOf(), B: groupOf() } : {},
    mass: between(40, 200),
    facing: { x: between(-1, 1), z: of([-0.5, 1]) },
    velocity: point(25),
    cargo: [
      { item: "tonic", quantity: whole(1, 2) },
      { item: "ore", quantity: 3 },
      { item: "elixir", quantity: 1 },
    ],
  });
  // Two parts of one design must not share what they hold.
  const [model, copy] = shuffled(
    ship.entity.items!.filter((item) => own.some((part) => part.id === item.id && !part.shape)),
  );
  copy!.design = model!.design;
  return ship;
}

/** A second ship of the same designs, which it leaves to the first to bring. */
function twinOf(ship: Rigged, id: string): Rigged {
  const groups = ship.groups!.map((group) => ({ ...group, entity: id, weapons: group.weapons!.toReversed() }));
  return {
    ...ship,
    entity: { ...ship.entity, id },
    row: { ...ship.row, entity: id },
    designs: [],
    goods: [],
    weapons: [],
    recipes: [],
    groups,
  };
}

function fightOf(dice: Dice): ScriptOf<"equipment"> {
  const { of, between, whole, chance, shuffled, point } = dice;
  const ids = shuffled(["ada", "ada 2", "Zed"]);
  const kits = shuffled([ARMED, DRIVEN, WORKING]);
  const [first, second] = [shipOf(dice, ids[0]!, kits[0]!), shipOf(dice, ids[1]!, kits[1]!)];
  const twin = twinOf(first, ids[2]!);
  const commands = [first, second, twin].flatMap((ship) => {
    const { id } = ship.entity;
    const others = ids.filter((other) => other !== id);
    const control = chance(ship.groups!.length > 0 ? 0.4 : 0.05) ? "agent" : "pilot";
    const contacts = [{ about: of(others), information: between(0.3, 1) }];
    const side = { faction: of([id, id, "red"]), owner: `${id}'s pilot`, control };
    Object.assign(ship.entity, { ...side, position: point(22), target: of(others), contacts });
    return commandsOf(dice, ship, others);
  });
  const port = rigged(PORT, { hull: BUOY, position: { x: 0, z: 90 }, parts: [facility({ range: 200 })] });
  const deposits = ["vein", "Lode", "9", "10"].map((id) => ({
    id,
    zone: of(["home", "home", "home", "deep"]),
    position: point(25),
    item: of(["ore", "slag"]),
    quantity: of([0, whole(1, 3), whole(1, 9), 2 ** 24 + 3]),
  }));
  const wormholes = [{ position: point(9), radius: 60, to: "deep", exit: point(20) }];
  const { script } = equipped([first, second, { ...twin, devices: [] }, port], {
    combat: {
      seed: `equipment-${whole(0, 999)}`,
      tickRate: of([20, 30, 50, 60]),
      settings: { arcDegrees: of([200, 360, 360]), beamIntervalSeconds: 0.1, agentLeastProbability: 0.05 },
    },
    settings: {
      startKelvin: between(270, 300),
      dragPerSecond: of([0, between(0, 2)]),
      cellHeatCapacity: between(0.5, 3),
      conductionPerSecond: of([0, between(0, 3)]),
      emissivity: of([0, 1e-8]),
      signaturePerHeat: between(0, 0.2),
      informationDecayPerSecond: of([0, between(0, 0.5)]),
      signatureDecayPerSecond: between(0, 4),
      hypothermiaKelvin: of([200, 200, 310]),
      exposurePerSecond: whole(30, 60) / 100_000,
      recoveryPerSecond: between(1, 5),
    },
    zones: [{ id: "home", wormholes }, { id: "deep" }],
    goods: [{ id: "slag", size: 3 }, ...["tonic", "elixir"].map((id) => ({ id, effectSeconds: of([0.1, 0.3]) }))],
    equipment: {
      controlLimit: between(0.03, 0.25),
      hitMarkerSeconds: of([0, 0.06, 0.14]),
      leverDegrees: between(0, 3),
      deposits,
      ...makeUpOf(dice, [first, second]),
    },
    commands,
    ticks: FIGHT_TICKS,
  });
  const fight = chance(0.4) ? withFedWeapons(dice, script) : script;
  const endings = [first, second, twin].flatMap((ship) => interruptionOf(dice, ship));
  return { ...fight, commands: [...fight.commands, ...endings] };
}

const OWN_KINDS = [
  "refused",
  "held",
  "repeated",
  "chose",
  "switched",
  "triggered",
  "mined",
  "scanned",
  "control",
  "marked",
  "viewed",
  "dialled",
  "faced",
  "breached",
];

export const EQUIPMENT_FIGHTS: Fights = {
  scripts: drawnBy(fightOf),
  kinds: OWN_KINDS.map((kind) => `equipment.${kind}`),
  runs: 24,
  relations: [RIGGED_BYSTANDER],
};
