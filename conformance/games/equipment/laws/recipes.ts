// Each rated figure is judged as the build shows it, and then written into the followed part. So the other laws find
// out whether the build really uses it.
import type { EquipmentDevice, EquipmentShipView, EquipmentStat, ItemDesign, WorldGood } from "proofhouse/game";
import { Derailed, fault, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { forcesOn, ratingFault } from "../../world/laws/steps/stats.ts";
import { note, type Part, type Ship } from "../../world/laws/steps/world.ts";
import { deviceOf, type RiggedWorld, rigOf } from "./rigging.ts";

export const RECIPES: Topic = topic(
  "recipes-rate-their-stats",
  "A stat with a recipe follows its own part's heat, wear and quality, and the modifiers that name it.",
);
const RATED = RECIPES.cite("equipment#recipes", "Each recipe gives its stat a value by the world's formula");
const LISTED = RECIPES.cite("equipment#inspect", "stats has the value of each recipe of each part");

const MOST = 1_000_000_000;
const POSITIVE = ["weapon.maxRange", "lock.growthPerSecond", "shield.efficiency", "sensor.pingSpeed"];
const SHARES = ["targeting.resolution", "targeting.precision", "sensor.pingInformation"];

function limitsOf(stat: EquipmentStat): [number, number] {
  const most = stat === "weapon.spreadDegrees" ? 360 : SHARES.includes(stat) ? 1 : MOST;
  return [POSITIVE.includes(stat) ? 0.000001 : 0, most];
}

/** A copy of a part's figures as the scenario gives them, and the objects in it that a stat may name. */
function figuresOf(
  world: RiggedWorld,
  part: Part,
): { design: ItemDesign; good: WorldGood; device?: EquipmentDevice; holders: Record<string, Record<string, number>> } {
  const [design, good] = [{ ...world.designs.get(part.design.id)! }, { ...world.goods.get(part.design.id)! }];
  const given = deviceOf(world, part);
  const device = given && { ...given };
  const kinded: ({ kind: string } | undefined)[] = [design];
  if (design.kind === "weapon") kinded.push((design.family = { ...design.family }));
  if (good.role) kinded.push((good.role = { ...good.role }));
  if (device?.effect) kinded.push((device.effect = { ...device.effect }));
  return {
    design,
    good,
    device,
    holders: { device, ...Object.fromEntries(kinded.map((each) => [each!.kind, each])) } as never,
  };
}

/** `kelvins` are the ship's when `view` was taken. */
export function judgeRecipes(world: RiggedWorld, ship: Ship, view: EquipmentShipView, kelvins: number[]): void {
  const { recipes } = world.equipment;
  if (!recipes) return;
  const rated = ship.parts
    .map((part) => ({ part, stats: recipes.stats.filter(({ design }) => design === part.design.id) }))
    .filter(({ stats }) => stats.length > 0);
  const listed = rated.flatMap(({ part, stats }) => stats.map(({ stat }) => ({ item: part.id, stat })));
  const wrong = mismatch(LISTED, `the list of the stats of ${ship.id}`, view.stats, [listed]);
  if (wrong) throw new Derailed(LISTED, wrong.message);
  const forces = forcesOn(world, ship, ({ id }) => recipes.modifiers.filter(({ good }) => good === id));
  const values = view.stats!.map(({ value }) => value);
  for (const { part, stats } of rated) {
    const { design, good, device, holders } = figuresOf(world, part);
    for (const { stat, worstShare } of stats) {
      const [kind, name] = stat.split(".") as [string, string];
      const rating = { stat, best: holders[kind]![name]!, worstShare, limits: limitsOf(stat), shown: values.shift()! };
      // With no upkeep in dock, a build's effects may not have ended.
      const found = !(ship.wasDormant && ship.effects.length > 0) && ratingFault(ship, part, rating, forces, [kelvins]);
      note(world, found && fault(RATED, found.message));
      holders[kind]![name] = rating.shown;
    }
    Object.assign(part, { design, good });
    if (device) rigOf(world, ship).rated.set(part.id, device);
  }
}

export function spillCharge({ parts }: Ship): void {
  for (const part of parts)
    if (part.design.kind === "capacitor") part.charge = Math.min(part.charge, part.design.capacity);
}
