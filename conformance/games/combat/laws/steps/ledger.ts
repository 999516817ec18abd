// What the laws know of a fight between two ticks. What `inspect` shows is taken from the build after every tick, so
// that no error adds up. The rest, such as clocks and frozen shots, follows from the scenario and the commands.
import type {
  CargoStack,
  Cell,
  CombatScenario,
  ContactSpec,
  Costs,
  EntitySpec,
  EntityView,
  Fitting,
  HullDesign,
  ItemDesign,
  MineFamily,
  ShotCommitted,
  Vector,
  WeaponDesign,
} from "proofhouse/game";
import { footprint, hardpointOver, newArmor } from "../../formulas/grid.ts";
import { unit } from "../../formulas/plane.ts";
import { type Body, bodyAt } from "./bodies.ts";
import type { Clause } from "./clauses.ts";
import { Unjudgeable } from "./doubts.ts";
import { exceeds } from "./margins.ts";
import type { Roughly } from "./mismatch.ts";
import type { Readings } from "./readings.ts";
import type { Solution } from "./frozen.ts";

export const WRECKED_DURABILITY = 0.01;

export interface Setting {
  scenario: CombatScenario;
  profiles: ReadonlySet<string>;
  readings: Readings;
  waived: ReadonlySet<string>;
  /** `extensionOf` gives the rest of it, whose type needs the types of this file. */
  extension: { causes?: Record<string, Clause> } | undefined;
}

export interface Item<Design extends ItemDesign = ItemDesign> {
  id: string;
  design: Design;
  cells: Cell[];
  rotation: Fitting["rotation"];
  hardpoint: HullDesign["hardpoints"][number] | undefined;
  durability: number;
  isWrecked: boolean;
  enabled: boolean;
  power: number;
  heat: number;
  /** Of a capacitor. */
  charge: number;
}

export interface Weapon extends Item<WeaponDesign> {
  sequence: number;
  cooledTick: number;
  rounds: number | null;
  /** The weapons phases that its reload has seen. */
  reloadingTicks: number;
  lock: number;
  /** Where the lock has just grown at a rate of the build's own, the least that it can be. */
  leastLock?: number;
  /** Left to an extension: it slows the lock off its cone's axis. `strain` is that of the last growth, or NaN. */
  lockPenalty?: { perDegree: number; clause: Clause; strain?: number };
  /** NaN from a tick in which the lock was too near 0.99 to tell. */
  lockedTicks: number;
  attempts: number;
  /** A burst, a beam or a charge. */
  running?: { action: string; sinceTick: number; fired: number; isPaid?: boolean };
  /** The probability that `inspect` last showed, and all that it depends on. */
  shown?: { inputs: string; probability: number };
  /** Only on a launcher, whose rounds publish nothing and wait here for the rules of an extension. */
  tube?: readonly { sequence: number; target: string; action: string; costs: Partial<Costs> }[];
}

export interface Ship extends Body {
  id: string;
  spec: EntitySpec;
  design: HullDesign;
  status: EntityView["status"];
  stance: EntitySpec["stance"];
  facing: Vector;
  hull: number;
  armor: (number | null)[][];
  maxArmor: (number | null)[][];
  heat: number;
  signature: number;
  draws: number;
  /** How far the amounts that it has drawn may be from the build's own, in all. */
  drawError: number;
  target: string | null;
  selection: string | null;
  /** Left to an extension: the kind of item that it aims at while it has selected none. */
  soughtKind?: ItemDesign["kind"] | undefined;
  contacts: Readonly<Record<string, Omit<ContactSpec, "about"> & { version: number }>>;
  cargo: readonly CargoStack[];
  items: Item[];
}

export interface Shot {
  names: { shot: string; attacker: string; weapon: string; target: string };
  action: string;
  firedTick: number;
  /** The first and the last tick in which it may commit. */
  commitTicks: [number, number];
  arrivalTick: number;
  design: WeaponDesign;
  /** More than one where the aimed item or the targeting system is in doubt. They agree in all else. */
  solutions: Solution[];
  damage: Roughly;
  costs: Partial<Costs>;
  orphanedTick?: number;
  origin: Vector;
  expectation: Body;
  /** What `inspect` showed for it, if nothing changed before it was fired. */
  shownProbability: number | undefined;
  /** An agent chose to fire it. */
  isAgents: boolean;
  commit?: { record: ShotCommitted; isOrphan: boolean; deviation: Roughly };
}

export interface Mine extends Body {
  id: string;
  owner: string;
  design: WeaponDesign;
  family: MineFamily;
  launchTick: number;
  fuseEndTick?: number;
}

export interface Pickup extends Body {
  id: string;
  expiryTick: number;
}

export interface Ledger {
  /** In id order. */
  ships: Map<string, Ship>;
  /** Their ids in the scenario's order, and then in the order in which any others have joined. */
  roster: readonly string[];
  shots: Map<string, Shot>;
  mines: Mine[];
  pickups: Pickup[];
  hasLandedAtOnce: boolean;
}

function whenNew({ durability }: HullDesign | ItemDesign): number {
  if (!exceeds(durability, WRECKED_DURABILITY)) throw new Unjudgeable("a hull or an item is broken from the start");
  return durability;
}

function newItem(hull: HullDesign, design: ItemDesign, { id, position, rotation }: Fitting): Item | Weapon {
  const cells = footprint(design.shape, position, rotation);
  const item = {
    id,
    design,
    cells,
    rotation,
    hardpoint: hardpointOver(hull, cells[0]!),
    durability: whenNew(design),
    isWrecked: false,
    enabled: true,
    power: 1,
    heat: 0,
    charge: design.kind === "capacitor" ? design.capacity : 0,
  };
  if (design.kind !== "weapon") return item;
  const rounds = design.magazine?.size ?? null;
  return {
    ...item,
    design,
    sequence: 0,
    cooledTick: 0,
    rounds,
    reloadingTicks: 0,
    lock: 0,
    lockedTicks: 0,
    attempts: 0,
  };
}

export function newShip({ catalog }: CombatScenario, spec: EntitySpec): Ship {
  const design = catalog.hulls.find(({ id }) => id === spec.hull)!;
  const designOf = (fitting: Fitting): ItemDesign => catalog.items.find(({ id }) => id === fitting.design)!;
  const contacts = spec.contacts.map(({ about, ...contact }) => [about, { ...contact, version: 0 }]);
  return {
    ...bodyAt(spec.position, spec.velocity),
    id: spec.id,
    spec,
    design,
    status: "alive",
    stance: spec.stance,
    facing: unit(spec.facing),
    hull: whenNew(design),
    armor: newArmor(design),
    maxArmor: newArmor(design),
    heat: 0,
    signature: 0,
    draws: 0,
    drawError: 0,
    target: spec.target,
    selection: null,
    contacts: Object.fromEntries(contacts),
    cargo: spec.cargo,
    items: spec.items.map((fitting) => newItem(design, designOf(fitting), fitting)),
  };
}

export function openLedger(scenario: CombatScenario): Ledger {
  const specs = scenario.entities.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const ships = new Map(specs.map((spec) => [spec.id, newShip(scenario, spec)]));
  const roster = scenario.entities.map(({ id }) => id);
  return { ships, roster, shots: new Map(), mines: [], pickups: [], hasLandedAtOnce: false };
}

/** A copy for one attempt at a tick. What is not copied here is replaced when it changes, and never changed in place. */
export function copyLedger(ledger: Ledger): Ledger {
  const copyEach = <Part>(parts: Part[]): Part[] => parts.map((part) => ({ ...part }));
  const ships = new Map<string, Ship>();
  for (const [id, ship] of ledger.ships) ships.set(id, { ...ship, items: copyEach(ship.items) });
  const shots = new Map<string, Shot>();
  for (const [id, shot] of ledger.shots) shots.set(id, { ...shot, expectation: { ...shot.expectation } });
  return { ...ledger, ships, shots, mines: copyEach(ledger.mines), pickups: copyEach(ledger.pickups) };
}

export function isLiving({ status }: Ship): boolean {
  return status === "alive";
}

export function works({ enabled, isWrecked }: Item): boolean {
  return enabled && !isWrecked;
}

export function isWeapon(item: Item): item is Weapon {
  return item.design.kind === "weapon";
}

export function working<Kind extends ItemDesign["kind"]>(
  ship: Ship,
  kind: Kind,
): Item<Extract<ItemDesign, { kind: Kind }>>[] {
  return ship.items.filter((item) => item.design.kind === kind && works(item)) as never;
}

/** Each that is still alive when its turn comes. */
export function* livingShips({ ships }: Ledger): Generator<Ship> {
  for (const ship of ships.values()) if (isLiving(ship)) yield ship;
}

export function goneReasons(ledger: Ledger, { names }: Shot): ("shooter-gone" | "target-gone")[] {
  const isGone = (id: string): boolean => !isLiving(ledger.ships.get(id)!);
  return [
    ...(isGone(names.attacker) ? ["shooter-gone" as const] : []),
    ...(isGone(names.target) ? ["target-gone" as const] : []),
  ];
}
