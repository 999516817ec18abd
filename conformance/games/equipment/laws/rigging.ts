// What the laws remember of the equipment, beside the world that the world's laws follow.
import type {
  EquipmentDeviceView,
  EquipmentCommand,
  EquipmentDevice,
  EquipmentGroup,
  EquipmentRecord,
  EquipmentScenario,
  EquipmentShipView,
  EquipmentSpec,
  EquipmentState,
  Vector,
  WorldRecord,
} from "proofhouse/game";
import type { Rule } from "../../world/laws/steps/faults.ts";
import type { Reasons } from "../../world/laws/steps/order.ts";
import type { Part, Ship, World } from "../../world/laws/steps/world.ts";

export type OwnRecord = Exclude<EquipmentRecord, WorldRecord>;
export type RecordOfKind<Kind> = Extract<OwnRecord, { kind: Kind }>;

export interface RiggedWorld extends World {
  equipment: EquipmentSpec;
  /** What is left of each. */
  deposits: Map<string, number>;
  rigs: Map<Ship, Rig>;
  /** The equipment's own records of this tick's phases that no rule has accounted for yet. */
  announced: OwnRecord[];
  /** The ships that a command of this tick may have changed. */
  touched: Set<string>;
}

export interface Rig {
  groups: EquipmentGroup[];
  /** The tick in which each held group was last pressed. */
  held: Map<string, number>;
  chosen: string | null;
  hasLostControl: boolean;
  markerEndTick: number;
  /** By part, the first tick after its last pull, and the first in which it can be pulled again. */
  pulls: Map<string, { endTick: number; readyTick: number }>;
  /** By part, the setting of each analog control that has been set. */
  settings: Map<string, number>;
  look: Vector | null;
  /** The cells that have been published as breached. */
  breached: Set<number>;
  /** By part, each device whose figures a recipe has changed. */
  rated: Map<string, EquipmentDevice>;
  /** What this tick has added so far to these sources of its signature, and what its running reflectors show. */
  emitted: { devices: number; pings: number; reflectors: number };
  /** As the scenario has them. */
  given: Pick<Ship, "spec" | "row">;
  before: EquipmentShipView;
  after: EquipmentShipView;
}

export interface Fitted {
  part: Part;
  device: EquipmentDevice;
}

/** A device in one tick: its level before, and what the build shows of it after. */
export interface Turn extends Fitted {
  name: string;
  level: number;
  /** Of an analog control. It is 1 under any other. */
  setting: number;
  shown: EquipmentDeviceView;
}

/** As the world's `OrderRule`, for an order of the equipment's own. */
export interface OwnRule<Kind extends EquipmentCommand["kind"], Answer extends OwnRecord["kind"]> {
  rule: Rule;
  place?: "space";
  answers: Answer[];
  reasons?(world: RiggedWorld, ship: Ship, order: Extract<EquipmentCommand, { kind: Kind }>): Reasons;
  follow(
    world: RiggedWorld,
    ship: Ship,
    order: Extract<EquipmentCommand, { kind: Kind }>,
    answer: RecordOfKind<Answer>,
  ): void;
}

export function startRigging(world: RiggedWorld, first: EquipmentState): void {
  const { equipment } = world.scenario as unknown as EquipmentScenario;
  world.equipment = equipment;
  world.feedsWeapons = equipment.reactorsFeedWeapons;
  world.deposits = new Map(equipment.deposits.map(({ id, quantity }) => [id, quantity]));
  world.rigs = new Map();
  for (const [index, ship] of [...world.ships.values()].entries()) {
    const view = first.equipment.ships[index]!;
    world.rigs.set(ship, {
      groups: equipment.groups.filter(({ entity }) => entity === ship.id),
      held: new Map(),
      chosen: null,
      hasLostControl: false,
      markerEndTick: 0,
      pulls: new Map(),
      settings: new Map(),
      look: null,
      breached: new Set(),
      rated: new Map(),
      emitted: { devices: 0, pings: 0, reflectors: 0 },
      given: { spec: ship.spec, row: ship.row },
      before: view,
      after: view,
    });
  }
}

export function rigOf(world: RiggedWorld, ship: Ship): Rig {
  return world.rigs.get(ship)!;
}

export function deviceOf({ equipment }: RiggedWorld, part: Part): EquipmentDevice | undefined {
  return equipment.devices.find(({ design }) => design === part.design.id);
}

/** With their figures as they are rated now. */
export function devicesOf(world: RiggedWorld, ship: Ship): Fitted[] {
  const { rated } = rigOf(world, ship);
  return ship.parts.flatMap((part) => {
    const device = rated.get(part.id) ?? deviceOf(world, part);
    return device ? [{ part, device }] : [];
  });
}

/** Takes the announced records of a kind: those of one ship, or all. */
export function takeOwn<Kind extends OwnRecord["kind"]>(
  world: RiggedWorld,
  kind: Kind,
  ship?: Ship,
): RecordOfKind<Kind>[] {
  const taken = world.announced.filter((each) => each.kind === kind && (!ship || each.entity === ship.id));
  if (taken.length > 0) world.announced = world.announced.filter((each) => !taken.includes(each));
  return taken as RecordOfKind<Kind>[];
}

/** Whether a hit that is still to be followed may have come already, on a build that lands its shots at once. */
export function isStruck({ unread }: World, { id }: Ship): boolean {
  return unread.some(
    (record) =>
      (record.kind === "shot.resolved" && record.hit && record.target === id) ||
      (record.kind === "damage.applied" && record.entity === id),
  );
}
