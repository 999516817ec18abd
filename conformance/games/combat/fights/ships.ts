import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { Cell, EntitySpec, Fitting, HullDesign, ItemDesign, Shape, Vector } from "proofhouse/game";
import type { Draft } from "../scripts/draft.ts";
import {
  AMMUNITION,
  capacitorDesign,
  type Design,
  otherDesign,
  targetingDesign,
  UNBREAKABLE,
  weaponDesign,
} from "./designs.ts";
import {
  amount,
  choice,
  type Claims,
  decimal,
  direction,
  pick,
  position,
  share,
  sometimes,
  velocity,
  weighted,
} from "./values.ts";

/** A ship with its own hull and designs, so that shrinking one ship never changes another. */
export interface Ship {
  entity: Draft<EntitySpec> & { id: string; position: Vector };
  hull: Draft<HullDesign>;
  cells: Cell[];
  designs: Draft<ItemDesign>[];
  /** What is fitted, unless the ship draws a loadout. */
  items: { id: string; kind: Design["kind"] }[];
}

interface Placing {
  shape: Shape;
  rotation: Fitting["rotation"] | undefined;
  place: number;
}

interface Part extends Placing {
  design: Design;
  durability: number | undefined;
  hardpoint: { armor: number | undefined; arcDegrees: number | undefined } | undefined;
}

const MAX_HULL_CELLS_ACROSS = 7;
/** So that the order of equipment is not the order of ids. */
const ITEM_NUMBERS = [5, 2, 8, 1, 9, 4, 7, 3, 6];
const SHAPES: Shape[] = [["#"], ["#"], ["#"], ["#"], ["##"], ["#", "#"], ["##", "#."], ["##", "##"]];

export const arcDegrees = amount(0, 60, 90, 180, 270, 360);

/** A full row and a full column leave no edge empty, and the other cells have gaps. */
const hullShape: Arbitrary<Shape> = fc
  .record({
    width: fc.integer({ min: 1, max: MAX_HULL_CELLS_ACROSS }),
    height: fc.integer({ min: 3, max: MAX_HULL_CELLS_ACROSS }),
    spine: choice,
    gaps: fc.array(choice, { maxLength: 10 }),
  })
  .map(({ width, height, spine, gaps }) => {
    const open = new Set(gaps.map((gap) => gap % (width * height)));
    const isSolid = (x: number, y: number): boolean =>
      x === spine % width || y === spine % height || !open.has(y * width + x);
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (__, x) => (isSolid(x, y) ? "#" : ".")).join(""),
    );
  });

function part(design: Arbitrary<Design>, hardpointTenths: number, claims: Claims): Arbitrary<Part> {
  const rotation = fc.constantFrom<Fitting["rotation"]>("clockwise", "reversed", "counterclockwise");
  const hardpoint = fc.record({
    armor: sometimes(6, amount(0, 15, 50)),
    arcDegrees: sometimes(claims.fireControl && 7, weighted([1, arcDegrees], [1, fc.constant(360)])),
  });
  return fc.record({
    design,
    durability: claims.damage ? sometimes(7, amount(1, 10, 25, 200)) : fc.constant(UNBREAKABLE),
    shape: fc.constantFrom(...SHAPES),
    rotation: sometimes(claims.fireControl && 3, rotation),
    place: choice,
    hardpoint: sometimes(hardpointTenths, hardpoint),
  });
}

/** Takes the first free box, from the chosen cell on, that holds the turned shape. */
function takeBox(free: Set<number>, cells: Cell[], { shape, rotation, place }: Placing): [Cell, Shape] | undefined {
  const sides = [shape[0]!.length, shape.length];
  const [width = 1, height = 1] = rotation?.endsWith("clockwise") ? sides.toReversed() : sides;
  for (let step = 0; step < cells.length; step++) {
    const corner = pick(cells, place + step);
    const box = Array.from({ length: width * height }, (_, index) =>
      keyOf({ x: corner.x + (index % width), y: corner.y + Math.floor(index / width) }),
    );
    if (!box.every((key) => free.has(key))) continue;
    for (const key of box) free.delete(key);
    return [corner, Array<string>(height).fill("#".repeat(width))];
  }
  return undefined;
}

function keyOf({ x, y }: Cell): number {
  return y * (MAX_HULL_CELLS_ACROSS + 1) + x;
}

function assemble(entity: Ship["entity"], hull: Draft<HullDesign> & { shape: Shape }, parts: Part[]): Ship {
  const cells = hull.shape.flatMap((row, y) => row.split("").flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
  const free = new Set(cells.map(keyOf));
  const placed = parts.flatMap((each, index) => {
    const box = takeBox(free, cells, each);
    const id = `${each.design.kind}-${ITEM_NUMBERS[index]}`;
    return box ? [{ ...each, id, designId: `${entity.id}-${id}`, position: box[0], box: box[1] }] : [];
  });
  const fitted = entity.loadoutSeed === undefined ? placed : [];
  const hardpoints = placed.flatMap(({ id, position: at, box, hardpoint }) =>
    hardpoint ? [{ id: `mount-${id}`, position: at, shape: box, ...hardpoint }] : [],
  );
  const items = fitted.map(({ id, designId, position: at, rotation }) => ({
    id,
    design: designId,
    position: at,
    rotation,
  }));
  return {
    entity: { ...entity, hull: `${entity.id}-hull`, items },
    hull: { id: `${entity.id}-hull`, ...hull, hardpoints },
    cells,
    designs: placed.map(({ designId, design, shape, durability }) => ({ id: designId, ...design, shape, durability })),
    items: fitted.map(({ id, design }) => ({ id, kind: design.kind })),
  };
}

/** Ships that still need an id, and know nothing of each other. */
export function ships(claims: Claims): Arbitrary<(id: string) => Ship> {
  const { resolution, fireControl, damage, weapons } = claims;
  const stack = fc.record({
    item: fc.constantFrom(AMMUNITION, AMMUNITION, "ore"),
    quantity: fc.integer({ min: 1, max: 6 }),
  });
  const entity = fc.record({
    faction: sometimes(9, fc.constantFrom("red", "blue", "green")),
    owner: sometimes(2, fc.constant("captain")),
    control: sometimes((resolution || fireControl) && 3, fc.constant("agent" as const)),
    position,
    height: sometimes(3, decimal(-200, 200)),
    velocity: sometimes(4, velocity),
    facing: sometimes(4, direction),
    loadoutSeed: sometimes(fireControl && 1, choice.map(String)),
    cargo: sometimes((damage || weapons) && 7, fc.array(stack, { minLength: 1, maxLength: 3 })),
    cognition: sometimes(resolution && 2, fc.record({ quality: amount(0.6, 1), load: decimal(0, 0.5) })),
    countermeasures: sometimes(
      resolution && 2,
      fc.record({ jamming: amount(0, 0.4), decoyChance: share, decoyStrength: share }),
    ),
  });
  const hull = fc.record({
    shape: hullShape,
    durability: damage ? amount(5, 30, 100, 500) : fc.constant(UNBREAKABLE),
    armor: sometimes(7, amount(0, 0, 5, 20)),
  });
  const parts = fc.tuple(
    sometimes(9, fc.array(part(weaponDesign(claims), 6, claims), { minLength: 1, maxLength: 3 })),
    sometimes(8, part(targetingDesign(claims), 0, claims)),
    sometimes(9, part(capacitorDesign, 0, claims)),
    fc.array(part(otherDesign(claims), 2, claims), { maxLength: 4 }),
  );
  return fc.record({ entity, hull, parts }).map((drawn) => (id) => {
    const chosen = drawn.parts.flat().filter((each) => each !== undefined);
    return assemble({ id, ...drawn.entity }, drawn.hull, chosen);
  });
}
