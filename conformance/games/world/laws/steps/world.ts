// A world as the laws follow it through a tick. What `inspect` shows is taken afresh from the build at the start of
// each tick, so that no error adds up. What it does not show, such as an intent, is remembered from the commands.
import type {
  Cell,
  EntitySpec,
  HullDesign,
  HullVector,
  ItemDesign,
  ItemView,
  Vector,
  WeaponDesign,
  WorldGood,
  WorldModifier,
  WorldRecord,
  WorldRole,
  WorldScenario,
  WorldSeat,
  WorldSensor,
  WorldShip,
  WorldShipView,
  WorldState,
} from "proofhouse/game";
import { sum } from "../../../combat/formulas/numbers.ts";
import type { Maybe } from "../../../combat/laws/steps/margins.ts";
import type { Intent } from "../../formulas/motion.ts";
import { Derailed, type Fault, topic, type Topic } from "./faults.ts";

export interface Part {
  id: string;
  design: ItemDesign;
  good: WorldGood;
  /** Indexes into its ship's cells. */
  cells: number[];
  mount: HullVector;
  /** Left to an extension: a thruster's share of the effort asked, and its degrees of turn for each unit of speed. */
  throttle?: number;
  lever?: number;
  /** Left to an extension: it counts as propulsion, though it is no thruster. */
  propels?: boolean;
  /** Its rated stat, if it has one. */
  stat?: WorldModifier["stat"];
  best: number;
  rating: number;
  durability: number;
  isOn: boolean;
  isHot: boolean;
  isWrecked: boolean;
  heat: number;
  /** The heat of this tick, so far. */
  gained: number;
  charge: number;
  /** Null with no magazine, and undefined while the build has not said. */
  rounds?: number | null;
  /** The ticks of its cooldown that were left when this tick began, or undefined if it has started again since. */
  cooldownTicks?: number;
  /** A burst, beam or charge may be under way. */
  isActive: boolean;
  chargeTick?: number;
  /** The earliest and the latest tick of a reload, which differ once its ship has been in dock. */
  reload?: { earliest: number; latest: number };
  /** As the build shows it after the tick. */
  after?: ItemView;
}

export type Weapon = Part & { design: WeaponDesign };

export interface Wave {
  sensor: WorldSensor;
  part: Part;
  origin: Vector;
  ticks: number;
  /** The build may have ended it. */
  isDoubtful: boolean;
  /** Whom it has reached: with its origin fixed, and with its origin on the ship. */
  reached: [Map<string, Maybe>, Map<string, Maybe>];
}

export interface Ship {
  id: string;
  spec: EntitySpec;
  row: WorldShip;
  hull: HullDesign;
  cells: Cell[];
  /** For each cell, the indexes of those beside it. */
  neighbours: number[][];
  radius: number;
  parts: Part[];
  usedIds: Set<string>;
  status: WorldShipView["status"];
  zone: string;
  dockedAt: string | null;
  /** Where it last was in each zone that it has left. */
  lastPositions: Map<string, Vector>;
  position: Vector;
  velocity: Vector;
  facing: Vector;
  durability: number;
  kelvins: number[];
  /** Left to an extension: each cell's heat capacity, as a multiple of the usual. */
  thermalMasses?: number[];
  /** Left to an extension: by each accepted reading, how each cell conducts to each of its neighbours. */
  edgeReadings?: number[][][];
  /** Left to an extension: it is added to the sensitivity of its sensors. */
  furtherSensitivity?: number;
  signature: number;
  /** Left to an extension that keeps the sources of a signature apart: it judges what the gear has added to them. */
  sourcesFault?(gains: { propulsion: number; heat: number }, size: number): Fault | undefined;
  credits: number;
  cargo: Map<string, number>;
  charted: string[];
  stance: EntitySpec["stance"];
  target: string | null;
  information: Map<string, number>;
  seen: Set<string>;
  /** More than one of these only after it has left space, which a build may or may not let them outlast. */
  intents: Intent[];
  tractorInputs: number[];
  tractorEfforts: number[];
  effects: { good: WorldGood; lastTick: number; isEarly: boolean }[];
  warned: Set<string>;
  wave?: Wave;
  /** What its reactors have given in this tick. */
  load: number;
  /** It had no upkeep in the last tick, so its build may hold heat and load that are still to be passed on. */
  wasDormant: boolean;
  /** What this tick has done to it. */
  marks: Set<Mark>;
  before: WorldShipView;
  after: WorldShipView;
}

/**
 * - `arrived`: it has undocked or travelled, and so has a velocity and a facing of the build's choosing.
 * - `rerated`: a build that rates a stat whenever it is read would now find another value.
 * - `unsure`: the rules leave open what its gear gives or takes in this tick.
 * - `short`: it lacks the energy for all that its gear asks.
 * - `faded`: it has a target that it may not see, which a build may clear at once.
 * - `charged`: one of its capacitors has been staged.
 * - `hit`, `shielded`, `reloaded`, `stored`: a record has said so.
 */
export type Mark =
  "arrived" | "rerated" | "unsure" | "short" | "faded" | "hit" | "shielded" | "charged" | "reloaded" | "stored";

export interface Pickup {
  zone: string;
  item: string;
  quantity: number;
  position: Vector;
  velocity: Vector;
  droppedTick: number;
  expiryTick: number;
}

export interface Shot {
  zone: string;
  /** Its shooter or its target has left space since it was fired. */
  wasLeft: boolean;
  ships: [shooter: Ship, target: Ship];
  /** What its receipt may show of the moment of firing. */
  frozen: object[];
  size: number;
}

export interface Mine {
  zone: string;
  owner: Ship;
  weapon: WeaponDesign;
  damage?: number;
  position: Vector;
  velocity: Vector;
  stage: "launched" | "armed" | "triggered";
  /** Its owner has left space since the launch. */
  wasLeft: boolean;
}

export interface World {
  scenario: WorldScenario;
  rate: number;
  goods: Map<string, WorldGood>;
  designs: Map<string, ItemDesign>;
  /** In id order. */
  ships: Map<string, Ship>;
  pickups: Map<string, Pickup>;
  shots: Map<string, Shot>;
  mines: Map<string, Mine>;
  /** The zone of each shot and mine that has ended in this tick, for the blast that may follow. */
  blasts: Map<string, string>;
  seats: WorldSeat[];
  /** The build has shown that it scoops after the pickups have moved. It may also do so before the weapons phase. */
  scoopsLast: boolean;
  tick: number;
  /** The records of this tick that no rule has accounted for yet. */
  unread: WorldRecord[];
  after: WorldState;
  faults: Fault[];
  /** The rules do not say what follows from a command of this tick. */
  isUnruled: boolean;
  /** For a game that extends the world: the `OrderRule` of each order that it adds or amends, by kind. */
  orders?: Record<string, object>;
  /** For such a game: whether a ship that has room by the world's rule may still leave a pickup. */
  mayLeave?(ship: Ship, pickup: Pickup): boolean;
  /** For such a game: the reactors must fund what the capacitors cannot of a weapon's cost. */
  feedsWeapons?: boolean;
}

export const CAUSES: Topic = topic(
  "nothing-changes-without-a-cause",
  "A world's state changes only as its commands and records say.",
);
export const SHOWN = CAUSES.cite(
  "world#inspect-and-stage",
  "inspect shows every ship in id order as combat does, with the world's fields added.",
);

export function note(world: World, ...found: (Fault | false | undefined)[]): void {
  for (const each of found) if (each) world.faults.push(each);
}

export type RecordOfKind<Kind> = Extract<WorldRecord, { kind: Kind }>;

/** Takes the unread records of a kind that pass a test. */
export function take<Kind extends WorldRecord["kind"]>(
  world: World,
  kind: Kind,
  test: (record: RecordOfKind<Kind>) => boolean = () => true,
): RecordOfKind<Kind>[] {
  const taken = world.unread.filter((each) => each.kind === kind && test(each as RecordOfKind<Kind>));
  if (taken.length > 0) world.unread = world.unread.filter((each) => !taken.includes(each));
  return taken as RecordOfKind<Kind>[];
}

export function shipNamed(world: World, id: string): Ship {
  const ship = world.ships.get(id);
  if (!ship) throw new Derailed(SHOWN, `a record names the ship ${id}, which is not in the scenario`);
  return ship;
}

export function partNamed(ship: Ship, id: string): Part {
  const part = ship.parts.find((each) => each.id === id);
  if (!part) throw new Derailed(SHOWN, `a record names the part ${id}, which ${ship.id} does not have`);
  return part;
}

export function isInSpace(ship: Ship, zone: string = ship.zone): boolean {
  return ship.status === "alive" && ship.dockedAt === null && ship.zone === zone;
}

export function shipsInSpace(world: World, zone?: string): Ship[] {
  return [...world.ships.values()].filter((ship) => isInSpace(ship, zone));
}

export function works({ isOn, isHot, isWrecked }: Part): boolean {
  return isOn && !isHot && !isWrecked;
}

export function workingItems<Kind extends ItemDesign["kind"]>(
  ship: Ship,
  kind: Kind,
): (Part & { design: { kind: Kind } })[] {
  return ship.parts.filter((part) => part.design.kind === kind && works(part)) as never;
}

export type Gear<Kind extends WorldRole["kind"]> = Part & { good: { role: Extract<WorldRole, { kind: Kind }> } };

export function workingGear<Kind extends WorldRole["kind"]>(ship: Ship, kind: Kind): Gear<Kind>[] {
  return ship.parts.filter((part) => part.good.role?.kind === kind && works(part)) as Gear<Kind>[];
}

export function weaponsOf(ship: Ship): Weapon[] {
  return ship.parts.filter((part) => part.design.kind === "weapon") as Weapon[];
}

export function massOf(ship: Ship): number {
  return ship.row.mass + sum(ship.parts.map(({ good }) => good.mass));
}

export function kelvinOf({ cells }: Part, kelvins: readonly number[]): number {
  return sum(cells.map((cell) => kelvins[cell]!)) / cells.length;
}

export function kelvinsIn(ship: Pick<Ship, "cells">, { kelvins }: WorldShipView): number[] {
  return ship.cells.map(({ x, y }) => kelvins[y]?.[x] ?? Number.NaN);
}

export function ratingIn({ ratings }: WorldShipView, part: Part): number | undefined {
  return ratings.find(({ item }) => item === part.id)?.value;
}

/** Notes that a part has changed in the course of a tick, in a way that its rating or its ship's would follow. */
export function rerate(ship: Ship, { good, design, stat }: Pick<Part, "good" | "design" | "stat">): void {
  const modifies = good.modifiers.length > 0;
  if (stat || modifies) ship.marks.add("rerated");
  if ((stat && design.kind === "gear") || modifies) ship.marks.add("unsure");
}
