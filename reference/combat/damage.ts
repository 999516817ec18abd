// The one damage transaction, and the only writer of armor and durability.
import type { Absorption, CellDamage, DamageType, Transaction } from "../../schemas/generated/types.ts";
import { publish, publishEach } from "../numbers.ts";
import { destroy } from "./destruction.ts";
import { hullOf, isWrecked } from "./entities.ts";
import { absorb } from "./shields.ts";
import type { Combat, Entity, Item } from "./state.ts";

/** Damage on its way to an entity. */
export interface Blow {
  source: string;
  damage: number;
  damageType: DamageType;
}

/** What is left after armor must be above this to hurt an item, and the hull's sum to hurt the hull. */
const LEAST_DAMAGE = 0.1;

function passThroughLayers(
  combat: Combat,
  entity: Entity,
  damage: number,
  struck: number[],
): Omit<Transaction, "incoming" | "damageType" | "shield"> {
  const hull = hullOf(combat, entity);
  const share = damage / struck.length;
  const totals = { armor: 0, items: 0 };
  let hullSum = 0;
  const cells = struck.map((cell): CellDamage => {
    const armor = Math.min(entity.armor[cell]!, share);
    entity.armor[cell]! -= armor;
    const remainder = share - armor;
    const item = entity.items.find((each) => each.cells.includes(cell));
    const itemDamage = item && remainder > LEAST_DAMAGE ? Math.min(item.durability, remainder) : 0;
    if (item) item.durability -= itemDamage;
    const passed = remainder - itemDamage;
    totals.armor += armor;
    totals.items += itemDamage;
    hullSum += passed;
    const { x, y } = hull.cells[cell]!;
    return {
      x,
      y,
      armor: publish(armor),
      item: item ? item.id : null,
      itemDamage: publish(itemDamage),
      passed: publish(passed),
    };
  });
  const taken = hullSum > LEAST_DAMAGE ? Math.min(entity.durability, hullSum) : 0;
  entity.durability -= taken;
  return { cells, ...publishEach({ ...totals, hull: taken, discarded: hullSum - taken, hullLeft: entity.durability }) };
}

/** Makes a change to an entity, then reports what it destroyed: items in equipment order, then the entity. */
function withLosses(combat: Combat, entity: Entity, source: string, change: () => void): void {
  const whole = entity.items.filter((item) => !isWrecked(item));
  change();
  const lost = whole.filter(isWrecked);
  for (const item of lost)
    combat.records.push({ kind: "item.destroyed", tick: combat.tick, entity: entity.id, item: item.id });
  if (isWrecked(entity)) destroy(combat, entity, "hull", source);
  else if (lost.some((item) => item.kind === "cockpit")) destroy(combat, entity, "cockpit", source);
}

/** Deals a blow to these cells unless a shield took it. `report` publishes the transaction, ahead of any losses. */
export function dealDamage(
  combat: Combat,
  entity: Entity,
  { source, damage, damageType }: Blow,
  shield: Absorption | null,
  cells: number[],
  report: (transaction: Transaction) => void,
): void {
  withLosses(combat, entity, source, () => {
    const layers = passThroughLayers(combat, entity, damage, shield ? [] : cells);
    report({ incoming: publish(damage), damageType, shield, ...layers });
  });
}

/** Deals a blow that is not a direct shot: the shield is decided now, and the transaction gets a record of its own. */
export function applyDamage(combat: Combat, entity: Entity, blow: Blow, cells: number[]): void {
  dealDamage(combat, entity, blow, absorb(entity, blow.damage), cells, (damage) =>
    combat.records.push({ kind: "damage.applied", tick: combat.tick, entity: entity.id, source: blow.source, damage }),
  );
}

/** Takes durability straight off an item, as use and malfunctions do. */
export function wearItem(combat: Combat, entity: Entity, item: Item, wear: number): void {
  withLosses(combat, entity, "wear", () => (item.durability = Math.max(0, item.durability - wear)));
}
