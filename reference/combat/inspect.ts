import type {
  ArmorGrid,
  CombatView,
  DriftView,
  EntityView,
  ItemView,
  WeaponView,
} from "../../schemas/generated/types.ts";
import { publish, publishEach, sum } from "../numbers.ts";
import { spoolTicks } from "./charges.ts";
import { storedEnergy } from "./energy.ts";
import { hullOf, isWorking } from "./entities.ts";
import { shownSolution } from "./shown-solution.ts";
import type { Combat, Entity, Hull, Item, Mine, Pickup, Weapon } from "./state.ts";
import { revealedItems, selectedItem, targetingStats } from "./targeting.ts";

function activityOf(combat: Combat, { activity, stats: { family } }: Weapon): WeaponView["activity"] {
  if (!activity) return "idle";
  if (family.kind !== "charged") return family.kind === "beam" ? "beaming" : "bursting";
  return combat.tick > activity.startTick + spoolTicks(combat, family) ? "holding" : "charging";
}

function viewItem(combat: Combat, entity: Entity, item: Item): ItemView {
  const view: ItemView = {
    id: item.id,
    design: item.stats.id,
    kind: item.kind,
    durability: publish(item.durability),
    working: isWorking(item),
    cells: item.cells.map((cell) => hullOf(combat, entity).cells[cell]!),
    heat: publish(item.heat),
  };
  if (item.kind === "capacitor") view.charge = publish(item.charge);
  if (item.kind === "weapon") {
    view.weapon = {
      shotsFired: item.shotsFired,
      cooldownTicks: Math.max(0, item.readyTick - combat.tick),
      rounds: item.rounds,
      lock: publish(item.lock),
      activity: activityOf(combat, item),
      solution: shownSolution(combat, entity, item),
    };
  }
  return view;
}

export function viewGrid(hull: Hull, armor: number[]): ArmorGrid {
  return hull.grid.map((row) => row.map((cell) => (cell === null ? null : publish(armor[cell]!))));
}

export function viewEntity(combat: Combat, entity: Entity): EntityView {
  const hull = hullOf(combat, entity);
  return {
    id: entity.id,
    status: entity.status,
    position: publishEach(entity.position),
    velocity: publishEach(entity.velocity),
    facing: publishEach(entity.facing),
    hull: publish(entity.durability),
    armor: viewGrid(hull, entity.armor),
    maxArmor: viewGrid(hull, hull.maxArmor),
    totalArmor: publish(sum(entity.armor)),
    energy: publish(storedEnergy(entity)),
    heat: publish(sum(entity.items.map((item) => item.heat))),
    signature: publish(entity.signature),
    target: entity.target,
    selected: selectedItem(combat, entity)?.id ?? null,
    revealed: revealedItems(combat, entity).map((item) => item.id),
    targeting: publishEach(targetingStats(combat, entity)),
    items: entity.items.map((item) => viewItem(combat, entity, item)),
    cargo: entity.cargo.map((stack) => ({ ...stack })),
  };
}

export function viewDrift({ id, position }: Mine | Pickup): DriftView {
  return { id, position: publishEach(position) };
}

export function inspectCombat(combat: Combat): CombatView {
  return {
    tick: combat.tick,
    entities: combat.entities.map((entity) => viewEntity(combat, entity)),
    shots: combat.shots.map((shot) => shot.id),
    mines: combat.mines.map(viewDrift),
    pickups: combat.pickups.map(viewDrift),
  };
}
