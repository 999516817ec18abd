// What a generated ship does next. It only guesses at its own state, so some of its orders are refused.
import type { Fitting, Vector } from "proofhouse/game";
import type { Dice } from "../../world/fights/dice.ts";
import { CARGO, type Product } from "../../world/fights/goods.ts";
import { placeFor, ROTATIONS } from "../../world/fights/ships.ts";
import { type Boat, type Harbour, SHELL } from "./harbour.ts";

/** A command with no tick and no actor. Unless it names an entity, it is for the errand's ship. */
export type Step = { kind: string; entity?: string } & Record<string, unknown>;

export interface Scene extends Harbour {
  dice: Dice;
  ship: Boat;
  /** An id that no part and no ship has had. */
  freshId(this: void): string;
}

type Errand = (scene: Scene) => Step[];

function goodOf({ dice, products }: Scene): string {
  return dice.of(["ore", "ore", "ore", "darts", dice.of(CARGO), dice.of(products).good.id]);
}

/** Goods go into the first bay while it has space. */
function bayOf({ dice, ship }: Scene): string {
  const bays = ship.parts.filter(({ sort }) => sort === "bay").map(({ id }) => id);
  return dice.of([bays[0], bays[0], dice.of(bays)]) ?? "none";
}

function partOf({ dice, ship }: Scene): string {
  return dice.of(ship.parts)?.id ?? "none";
}

function fittingOf({ dice, ship, setup, freshId }: Scene, product: Product): Fitting {
  const design = product.good.id;
  const type = setup.wares!.find(({ good }) => good === design)?.hardpointType;
  const slot = dice.of(ship.hardpoints.filter((each) => each.type === type || dice.chance(0.08)));
  const place =
    slot && dice.chance(0.85)
      ? { position: { x: slot.position.x + Number(dice.chance(0.2)), y: slot.position.y }, rotation: "none" as const }
      : placeFor(dice, product, ship.free);
  return { id: freshId(), design, position: { x: 0, y: 0 }, rotation: "none", ...place };
}

function spareOf({ dice, products }: Scene): Product {
  return dice.of(products.filter(({ sort }) => sort === "plate" || sort === "gun" || dice.chance(0.2)));
}

/** The parts that the ship started with, of which one may be missing, turned or changed, and perhaps one more. */
export function loadoutOf(scene: Scene): Fitting[] {
  const { dice, ship, freshId } = scene;
  const items = ship.parts
    .filter(() => dice.chance(0.96))
    .map(({ id, design, position, rotation }) => ({
      id: dice.chance(0.02) ? id : freshId(),
      design: dice.chance(0.02) ? spareOf(scene).good.id : design,
      position,
      rotation: dice.chance(0.08) ? dice.of(ROTATIONS) : rotation,
    }));
  return dice.chance(0.4) ? [...items, fittingOf(scene, spareOf(scene))] : items;
}

function moveTo(position: Vector, entity?: string): Step {
  return { kind: "stage.move", entity, position, velocity: { x: 0, z: 0 } };
}

function stationOf({ dice, stations }: Scene): Boat {
  return dice.chance(0.88) ? stations[0]! : stations[1]!;
}

function shift(scene: Scene, item: string, from: string | null, to: string | null): Step {
  return { kind: "stations.transfer", item, quantity: scene.dice.of([1, 1, 1, 1, 2, 3]), from, to };
}

function browse(scene: Scene): Step {
  return { kind: "stations.browse", item: goodOf(scene), from: scene.dice.of([null, bayOf(scene)]) };
}

const dock: Errand = (scene) => [moveTo(scene.dice.point(8)), { kind: "dock", station: stationOf(scene).id }];
const tow: Errand = (scene) => [
  moveTo(scene.dice.point(200)),
  { kind: "stations.tow", station: scene.dice.chance(0.9) ? stationOf(scene).id : scene.hulk.id },
];
const interact: Errand = (scene) => {
  const { dice, wormhole } = scene;
  const { position, radius } = wormhole;
  const pressed = (at: Vector): Step[] => [moveTo(at), { kind: "stations.interact" }];
  if (dice.chance(0.5)) return pressed(dice.point(dice.of([10, 10, 40])));
  // Each zone has its wormhole in the same place, so this leads there and back.
  return [
    ...pressed(dice.of([position, { x: position.x, z: position.z - radius }])),
    ...pressed(position),
    ...dock(scene),
  ];
};
const batter: Errand = ({ dice, ship }) =>
  [0, 1].map(() => ({
    kind: "stage.damage",
    damage: dice.of([6, 11, 17]),
    cell: dice.of(ship.parts)?.cells[0] ?? ship.cells[0],
  }));
const salvage: Errand = ({ dice, hulk, ships, ship }) => {
  const victim = dice.chance(0.96) ? hulk : dice.of(ships);
  const [{ id: entity }, [part]] = [victim, victim.parts];
  return [
    moveTo({ x: 300, z: 1 }, entity),
    ...(part && victim === hulk ? [{ kind: "stage.item", entity, item: part.id, wear: dice.of([4, 13, 99]) }] : []),
    { kind: "stage.damage", entity, damage: 9000, cell: victim.cells[0] },
    moveTo({ x: 300, z: 0 }, ship.id),
  ];
};
const shoot: Errand = ({ ship, hulk }) => {
  const weapon = ship.parts.find(({ sort }) => sort === "gun")?.id ?? "none";
  return [
    { kind: "target", target: hulk.id },
    moveTo({ x: 280, z: 0 }),
    { kind: "fire", weapon },
    { kind: "fire", weapon },
  ];
};
const haul: Errand = ({ dice, hulk, ships }) => {
  const { id: load } = dice.chance(0.85) ? hulk : dice.of(ships);
  const beside = (): Step => moveTo({ x: 300 - dice.of([13, 13, 15, 25, 50]), z: dice.of([0, 0, 5]) });
  return [
    { ...moveTo({ x: 300, z: 0 }, load), velocity: dice.point(20) },
    beside(),
    { kind: "tractor", input: dice.of([1, dice.between(0, 1)]) },
    { kind: "stations.hitch", ship: load },
    beside(),
    dice.of([{ kind: "stations.hitch", ship: dice.of([null, hulk.id]) }, { kind: "stations.resume" }]),
  ];
};
const restow: Errand = (scene) => [
  shift(scene, goodOf(scene), bayOf(scene), scene.dice.chance(0.9) ? bayOf(scene) : partOf(scene)),
];
const use: Errand = () => [
  { kind: "buy", item: "tonic", quantity: 2 },
  { kind: "use", item: "tonic" },
];
const trade: Errand = (scene) => {
  const item = goodOf(scene);
  return scene.dice
    .shuffled(["buy", "buy", "sell"])
    .map((kind) => ({ kind, item, quantity: scene.dice.of([1, 2, 3, 5]) }));
};
const store: Errand = (scene) => {
  const item = goodOf(scene);
  return [
    { kind: "buy", item, quantity: 3 },
    shift(scene, item, bayOf(scene), null),
    shift(scene, item, bayOf(scene), scene.dice.of([null, bayOf(scene)])),
    shift(scene, item, null, bayOf(scene)),
  ];
};
const refit: Errand = (scene) => {
  const product = spareOf(scene);
  const [first, second] = [fittingOf(scene, product), fittingOf(scene, product)];
  return [
    { kind: "buy", item: product.good.id, quantity: scene.dice.of([1, 2, 2]) },
    { kind: "fit", fitting: first },
    scene.dice.of([
      { kind: "fit", fitting: second },
      { kind: "unfit", item: first.id },
    ]),
  ];
};
const strip: Errand = (scene) => {
  const { dice, ship, freshId } = scene;
  const { id, design, position, rotation } = dice.of(ship.parts) ?? fittingOf(scene, spareOf(scene));
  const after = [
    { kind: "fit", fitting: { id: freshId(), design, position, rotation } },
    { kind: "stations.restore", items: loadoutOf(scene) },
    { kind: "sell", item: design },
    shift(scene, design, bayOf(scene), null),
  ];
  return [{ kind: "unfit", item: id }, dice.of(after)];
};
const restore: Errand = (scene) => [{ kind: "stations.restore", items: loadoutOf(scene) }];
const buyHull: Errand = ({ dice, freshId, ships }) => [
  {
    kind: "stations.buy-hull",
    item: dice.chance(0.85) ? SHELL : "ore",
    ship: dice.chance(0.85) ? freshId() : dice.of(ships).id,
  },
];
const board: Errand = ({ dice, ships, ship }) => {
  const { id } = dice.of(ships.filter((each) => each !== ship || dice.chance(0.2)));
  return [
    { kind: "stations.board", ship: id },
    dice.of([{ kind: "undock" }, { kind: "stations.board", ship: id }]),
    { kind: "stations.board", entity: id, ship: ship.id },
  ];
};
const outage: Errand = (scene) => {
  const { id: entity, parts } = stationOf(scene);
  const berths = parts.filter(({ sort }) => sort === "berth");
  const switched = (enabled: boolean): Step[] =>
    berths.map(({ id: item }) => ({ kind: "stage.item", entity, item, enabled }));
  return [
    ...switched(false),
    browse(scene),
    ...scene.dice.of([store, restore, buyHull, board, undock, tow])(scene).slice(-2),
    ...switched(true),
  ];
};
const undock: Errand = () => [{ kind: "undock" }];
const look: Errand = ({ dice }) => [
  dice.of([
    { kind: "join", role: "pilot" },
    { kind: "view", view: "pilot" },
  ]),
];

/** `stage.item` of a part that is gone is invalid, so these come before any refit. */
export function mishapsOf({ dice, ship }: Scene): Step[] {
  return ship.parts.flatMap(({ id: item, sort }): Step[] => {
    if (sort === "bay" && dice.chance(0.1)) return [{ kind: "stage.item", item, enabled: false }];
    const wear = dice.of([3, 7.5, 11, sort === "bay" || sort === "gun" || sort === "cell" ? 99 : 15]);
    return dice.chance(0.4) ? [{ kind: "stage.item", item, wear }] : [];
  });
}

/** A ship with several tractors tows from where all of them reach, then from where only some do, and then loses one. */
export function trialOf({ dice, ship, hulk }: Scene): Step[] {
  const hooks = ship.parts.filter(({ sort }) => sort === "hook");
  if (hooks.length < 2) return [];
  const towFrom = (range: number): Step[] => [
    moveTo(hulk.entity.position as Vector, hulk.id),
    moveTo({ x: 300 - range, z: 0 }),
    { kind: "tractor", input: dice.of([1, dice.between(0.2, 1)]) },
  ];
  return [
    ...towFrom(13),
    { kind: "stations.hitch", ship: hulk.id },
    ...towFrom(dice.of([30, 35])),
    { kind: "stage.item", item: dice.of(hooks).id, ...dice.of([{ enabled: false }, { wear: 30 }, { wear: 99 }]) },
    ...towFrom(dice.of([13, 30])),
  ];
}

/** A station or a load is lost, and a client asks what is left. Little can be done after that, so it ends a fight. */
export function downfallOf(scene: Scene): Step[] {
  const { dice, hulk } = scene;
  const { id: entity, parts, cells } = dice.chance(0.85) ? stationOf(scene) : hulk;
  const berths = parts.filter(({ sort }) => sort === "berth");
  const blow = dice.of<Step[]>([
    berths.map(({ id: item }) => ({ kind: "stage.item", entity, item, wear: 99 })),
    [{ kind: "stage.damage", entity, damage: 9000, cell: cells[0] }],
    [{ kind: "stage.remove", entity }],
  ]);
  return [...blow, browse(scene), { kind: "stations.resume" }];
}

/** A ship is wrecked with all that it has bought and fitted, where another can scoop that. It too ends a fight. */
export function plunderOf(victim: Boat, scavenger: Boat): Step[] {
  const both = [victim, scavenger];
  return [
    ...both.map(({ id, entity: { owner } }) => ({ kind: "undock", entity: id, actor: owner })),
    ...both.map(({ id }) => moveTo({ x: -300, z: 0 }, id)),
    { kind: "stage.damage", entity: victim.id, damage: 9000, cell: victim.cells[0] },
  ];
}

export const IN_SPACE: Errand[] = [batter, batter, salvage, salvage, salvage, shoot, shoot, restow, haul, haul];
export const INTO_DOCK: Errand[] = [dock, dock, tow, interact, interact];
export const IN_DOCK: Errand[] = [
  ...[trade, store, refit, refit, strip, strip, restore].flatMap((errand) => [errand, errand]),
  restow,
  use,
  buyHull,
  board,
  board,
  outage,
  look,
];
