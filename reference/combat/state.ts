// A fight as plain JSON data. Each item holds its own copy of its stats, which is what the rules read.
import type {
  CapacitorDesign,
  CargoStack,
  Cell,
  CockpitDesign,
  CombatRecord,
  CombatSettings,
  Costs,
  EntitySpec,
  EntityView,
  Factors,
  Fitting,
  GearDesign,
  HullVector,
  MineFamily,
  Obstacle,
  Receipt,
  Salts,
  ShieldDesign,
  TargetingDesign,
  Vector,
  WeaponDesign,
} from "../../schemas/generated/types.ts";

export interface Combat {
  /** The tick that is running, or the next to run. */
  tick: number;
  tickRate: number;
  seed: string;
  salts: Salts;
  settings: CombatSettings;
  information: number;
  hulls: Hull[];
  /** In id order, tombstones included. */
  entities: Entity[];
  obstacles: Obstacle[];
  shots: Shot[];
  mines: Mine[];
  pickups: Pickup[];
  /** What the running tick has published. */
  records: CombatRecord[];
}

/** Elsewhere a cell is its index in `cells`. */
export interface Hull {
  id: string;
  width: number;
  height: number;
  durability: number;
  /** In the order y then x. */
  cells: Cell[];
  /** `grid[y][x]` is the cell there, or null. */
  grid: (number | null)[][];
  maxArmor: number[];
  hardpoints: Mount[];
}

export interface Mount {
  id: string;
  position: Cell;
  cells: number[];
  arcDegrees: number;
}

type Given = "id" | "faction" | "owner" | "control" | "stance" | "height" | "target" | "cognition" | "countermeasures";

export interface Entity extends Pick<EntitySpec, Given> {
  status: EntityView["status"];
  /** Its index in the fight's hulls. */
  hull: number;
  durability: number;
  /** By cell. */
  armor: number[];
  position: Vector;
  velocity: Vector;
  facing: Vector;
  signature: number;
  /** Left to an extension: its signature is the sum of these levels, and each loses its own share a second. */
  sources?: Record<string, { level: number; perSecond: number }>;
  /** As stored: `selectedItem` says whether it counts. */
  selected: string | null;
  contacts: Contact[];
  items: Item[];
  cargo: CargoStack[];
  /** Left to an extension: it shuts the `doctrine` gate. */
  isRestrained?: boolean;
  /** Left to an extension: they are multiplied into each of its solutions. */
  furtherFactors?: Record<string, number>;
  /** Left to an extension: the kind of item that it aims at while it has selected none. */
  soughtKind?: Item["kind"] | undefined;
  /** Left to an extension: its weapons may also draw on reactors, which give this much in a tick. */
  reactorFeed?: number;
  /** How much of that they have given in this tick. */
  reactorLoad?: number;
  /** Left to an extension: as an agent, it ranks its target's weapons by what they do at the present range. */
  ranksByRange?: boolean | undefined;
}

export interface Contact {
  about: string;
  information: number;
  ageSeconds: number;
  version: number;
}

interface Fitted<Design extends { kind: string }> {
  kind: Design["kind"];
  id: string;
  stats: Design;
  cells: number[];
  rotation: Fitting["rotation"];
  /** The arc of the hardpoint under it, or null for an item on no hardpoint. */
  hardpointArcDegrees: number | null;
  durability: number;
  enabled: boolean;
  power: number;
  heat: number;
}

export interface Capacitor extends Fitted<CapacitorDesign> {
  charge: number;
}

export interface Weapon extends Fitted<WeaponDesign> {
  /** Left to an extension: it guides the shots of a weapon of another family than `guided`. */
  guidance?: number;
  /** Left to an extension: an agent does not fire it. */
  isWithheld?: boolean;
  /** Left to an extension: it slows the lock for each degree that the target is off the cone's axis. */
  lockPenalty?: number;
  shotsFired: number;
  /** The first tick on which it is no longer cooling. */
  readyTick: number;
  rounds: number | null;
  reloadedTick: number | null;
  lock: number;
  /** How many ticks the lock has been full for. */
  lockedTicks: number;
  chargeAttempts: number;
  activity: Activity | null;
  /** Only on a launcher, whose rounds become no shots: they wait here for the rules of an extension. */
  tube?: TubeRound[];
}

export interface TubeRound {
  sequence: number;
  target: string;
  action: string;
  costs: Costs;
}

export type Item =
  Weapon | Capacitor | Fitted<TargetingDesign> | Fitted<ShieldDesign> | Fitted<CockpitDesign> | Fitted<GearDesign>;

/** A burst, a beam or a charge that a trigger began. */
export interface Activity {
  action: string;
  startTick: number;
  /** The shots that a burst or a beam has fired so far. */
  rounds: number;
}

export type AllFactors = Factors & Required<Factors>;

/** Everything here but `expected` and `outcome` is frozen at firing. */
export interface Shot {
  id: string;
  attacker: string;
  weapon: string;
  target: string;
  action: string;
  firedTick: number;
  commitTick: number;
  arrivalTick: number;
  stats: WeaponDesign;
  damage: number;
  costs: Costs;
  observation: Receipt["observation"];
  inputs: Omit<Receipt["inputs"], "deviation">;
  factors: AllFactors;
  rolls: Omit<Receipt["rolls"], "hit">;
  aimedItem: string | null;
  /** The aimed item's cells, or none. */
  aimedCells: number[];
  origin: Vector;
  height: number;
  /** The line of fire, as a unit vector. */
  heading: Vector;
  /** Where the target would be by now, had it kept the velocity that it had at firing. */
  expected: Body;
  outcome: Outcome | null;
}

/** What a commit settles. */
export interface Outcome {
  deviation: number;
  factors: AllFactors;
  probability: number;
  rolls: Receipt["rolls"];
  impact: Impact | null;
  missVector: HullVector | null;
}

export interface Impact {
  /** Null for an airburst. */
  cell: number | null;
  direction: HullVector;
  shield: NonNullable<Receipt["damage"]>["shield"];
}

export interface Body {
  position: Vector;
  velocity: Vector;
}

export interface Mine extends Body {
  id: string;
  owner: string;
  stats: WeaponDesign;
  family: MineFamily;
  launchTick: number;
  detonationTick: number | null;
}

export interface Pickup extends Body, CargoStack {
  id: string;
  expiryTick: number;
}
