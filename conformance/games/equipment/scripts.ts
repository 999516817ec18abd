// Scripts under the equipment rules: the world's, with what each part and ship adds written beside it.
import type {
  AnyCommand,
  EquipmentDevice,
  EquipmentEffect,
  EquipmentRecipe,
  EquipmentSpec,
  EquipmentStat,
  GivenVector,
  EquipmentWeapon,
  Play,
} from "proofhouse/game";
import type { Draft } from "../combat/scripts/draft.ts";
import {
  craft,
  type Craft,
  type CraftOptions,
  type CraftPart,
  gear,
  RAIDER,
  RAIDER_FACING,
  RAIDER_POSITION,
  world,
  type WorldOptions,
} from "../world/scripts/index.ts";

export * from "../world/scripts/index.ts";
export type * from "./shapes.ts";

export type EquipmentPlay = Play<"equipment">;

export type DeviceDraft = Draft<Omit<EquipmentDevice, "design">>;
export type RiggedPart = CraftPart & {
  device?: DeviceDraft;
  arming?: Draft<Omit<EquipmentWeapon, "design">>;
  /** The `worstShare` of each stat that has a recipe. */
  recipes?: Partial<Record<EquipmentStat, number>>;
};

/** `groups` has the ids of each group's weapons, under its own. */
export type RiggedOptions = Omit<CraftOptions, "parts"> & { parts?: RiggedPart[]; groups?: Record<string, string[]> };

export type Rigged = Craft &
  Draft<Pick<EquipmentSpec, "weapons" | "devices" | "groups">> & { recipes?: Draft<EquipmentRecipe>[] };

/** A piece of gear with this effect, named after it unless it has an `id`. */
export function device(
  effect: Draft<EquipmentEffect>,
  { id, ...rest }: DeviceDraft & { id?: string } = {},
): RiggedPart {
  return { ...gear({ id: id ?? effect.kind }), device: { effect, ...rest } };
}

export function rigged(id: string, { parts = [], groups = {}, ...options }: RiggedOptions): Rigged {
  const plain = parts.map(({ device: _device, arming: _arming, recipes: _recipes, ...part }) => part as CraftPart);
  return {
    ...craft(id, { ...options, parts: plain }),
    weapons: parts.flatMap((part) => (part.arming ? [{ design: `${id}.${part.id}`, ...part.arming }] : [])),
    devices: parts.flatMap((part) => (part.device ? [{ design: `${id}.${part.id}`, ...part.device }] : [])),
    recipes: parts.flatMap((part) =>
      Object.entries(part.recipes ?? {}).map(([stat, worstShare]) => ({
        design: `${id}.${part.id}`,
        stat: stat as EquipmentStat,
        worstShare,
      })),
    ),
    groups: Object.entries(groups).map(([group, weapons]) => ({ entity: id, id: group, weapons })),
  };
}

/** The raider, where a duel has it. */
export function riggedRaider(parts: RiggedPart[], options: RiggedOptions = {}): Rigged {
  return rigged(RAIDER, { position: RAIDER_POSITION, facing: RAIDER_FACING, ...options, parts });
}

export type EquipmentOptions = WorldOptions & { equipment?: Draft<EquipmentSpec> };

/** As `world`. No thruster has a lever, unless `leverDegrees` is given. */
export function equipped(ships: Rigged[], { equipment, ...options }: EquipmentOptions = {}): EquipmentPlay {
  const play = world(ships, options);
  const all = (list: "weapons" | "devices" | "groups"): object[] =>
    [...ships, equipment ?? {}].flatMap((each): object[] => each[list] ?? []);
  const stats = [...ships.flatMap(({ recipes = [] }) => recipes), ...(equipment?.recipes?.stats ?? [])];
  const spec = {
    leverDegrees: 0,
    ...equipment,
    weapons: all("weapons"),
    devices: all("devices"),
    groups: all("groups"),
    ...(stats.length > 0 && { recipes: { ...equipment?.recipes, stats } }),
  };
  const scenario = { ...play.script.scenario, rules: "equipment" as const, equipment: spec };
  return { ...play, script: { ...play.script, scenario } };
}

export function press(tick: number, group: string): AnyCommand {
  return { tick, kind: "equipment.hold", entity: RAIDER, group };
}

export function release(tick: number, group: string): AnyCommand {
  return { ...press(tick, group), held: false };
}

export function flip(tick: number, item: string, on: boolean): AnyCommand {
  return { tick, kind: "equipment.switch", entity: RAIDER, item, on };
}

export function pull(tick: number, item: string): AnyCommand {
  return { tick, kind: "equipment.trigger", entity: RAIDER, item };
}

export function dial(tick: number, item: string, setting: number): AnyCommand {
  return { tick, kind: "equipment.dial", entity: RAIDER, item, setting };
}

export function face(tick: number, direction: GivenVector | null): AnyCommand {
  return { tick, kind: "equipment.face", entity: RAIDER, direction };
}

export function lookInFull(tick: number): AnyCommand {
  return { ...look(tick), full: true };
}

export function look(tick: number): AnyCommand {
  return { tick, kind: "equipment.view", entity: RAIDER };
}
