// A recipe rewrites one of a part's own figures, so every rule that reads the figure follows it.
import type { EquipmentDevice, EquipmentStat, ItemDesign, WorldGood } from "../../schemas/generated/types.ts";
import { activeGoods, ratedValue } from "../world/stats.ts";
import type { RiggedPart, RiggedScene } from "./state.ts";

type Figures = Record<string, number>;

const MOST = 1_000_000_000;
const POSITIVE = [0.000001, MOST];
const SHARE = [0, 1];
const LIMITS: Partial<Record<EquipmentStat, number[]>> = {
  "weapon.maxRange": POSITIVE,
  "weapon.spreadDegrees": [0, 360],
  "lock.growthPerSecond": POSITIVE,
  "targeting.resolution": SHARE,
  "targeting.precision": SHARE,
  "shield.efficiency": POSITIVE,
  "sensor.pingSpeed": POSITIVE,
  "sensor.pingInformation": SHARE,
};

/** The object that holds a stat, if the part or the design has one, and the stat's name in it. */
export function locate(
  { stats, good, device }: { stats: ItemDesign; good: WorldGood; device?: EquipmentDevice },
  stat: EquipmentStat,
): [Figures | undefined, string] {
  const [kind, name] = stat.split(".");
  const holders = [stats, "family" in stats ? stats.family : undefined, good.role, device?.effect];
  const holder: unknown = kind === "device" ? device : holders.find((each) => each?.kind === kind);
  return [holder as Figures | undefined, name!];
}

export function giveRecipes({ world }: RiggedScene, part: RiggedPart): void {
  const recipes = world.equipment.recipes?.stats.filter(({ design }) => design === part.good.id);
  if (!recipes?.length) return;
  part.recipes = recipes.map((recipe) => {
    const [figures, name] = locate(part, recipe.stat);
    return { ...recipe, best: figures![name]!, value: figures![name]! };
  });
}

/** The old ones may be those of the scenario, of a shot in flight or of a ping under way. */
function copyFigures(part: RiggedPart): void {
  const { stats, good, device } = part;
  if (stats.kind === "weapon") stats.family = { ...stats.family };
  part.good = { ...good, role: good.role && { ...good.role } };
  if (device) device.effect &&= { ...device.effect };
}

export function stepRecipes({ world, ship }: RiggedScene): void {
  const { recipes } = world.equipment;
  if (!recipes) return;
  const inForce = activeGoods(ship).flatMap(({ id }) => recipes.modifiers.filter(({ good }) => good === id));
  for (const part of ship.items) {
    if (!part.recipes) continue;
    copyFigures(part);
    for (const recipe of part.recipes) {
      const [figures, name] = locate(part, recipe.stat);
      const [least, most] = LIMITS[recipe.stat] ?? [0, MOST];
      recipe.value = Math.min(most!, Math.max(least!, ratedValue(ship, part, recipe, recipe.worstShare, inForce)));
      figures![name] = recipe.value;
    }
  }
}

export function spillCharge({ ship }: RiggedScene): void {
  for (const part of ship.items) {
    if (part.kind === "capacitor") part.charge = Math.min(part.charge, part.stats.capacity);
  }
}
