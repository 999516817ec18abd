// A world whose ships and parts have a few more fields.
import type {
  EquipmentDevice,
  EquipmentGroup,
  EquipmentRecipe,
  EquipmentSpec,
  Vector,
} from "../../schemas/generated/types.ts";
import type { Part, Scene, Ship, World } from "../world/state.ts";

export interface RiggedWorld extends World {
  /** Its deposits hold what is left of them. */
  equipment: EquipmentSpec;
}

export interface RiggedShip extends Ship {
  items: RiggedPart[];
  groups: Group[];
  /** The group that its agent fires. */
  chosen: string | null;
  /** Its `control` and its `crossSection` as the scenario gives them. */
  given: Pick<Ship, "control" | "crossSection">;
  hasLostControl: boolean;
  /** The first tick in which the hit marker no longer shows. */
  markerEndTick: number;
  look: Vector | null;
  /** The `turn` that its look set in the last tick. */
  helm?: number;
  /** The cells whose loss of their last armor is still to be published. */
  armoredCells: number[];
}

export interface Group extends EquipmentGroup {
  /** When it was last pressed, while it is held. */
  heldTick: number | null;
}

export type RiggedPart = Part & { isAutomatic?: boolean; device?: Device; recipes?: Recipe[] };

export interface Recipe extends EquipmentRecipe {
  /** The design's figure, and the one that the rules use now. */
  best: number;
  value: number;
}

export type DevicePart = Part & { device: Device };

export interface Device extends EquipmentDevice {
  running: boolean;
  /** Of an analog control. It is 1 under any other. */
  setting: number;
  /** A heatsink's kelvins, a drive's rpm, or the ticks worked of a cycle. */
  level: number;
  push: Vector;
  turnDegrees: number;
  /** The first tick after its trigger's last pull, and the first in which that can be pulled again. */
  endTick: number;
  readyTick: number;
}

export interface RiggedScene extends Scene {
  world: RiggedWorld;
  ship: RiggedShip;
}
