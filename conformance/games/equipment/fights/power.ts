// Fights in which reactors feed weapons.
import type { AnyCommand, EntitySpec, EquipmentScenario, ItemDesign, ScriptOf } from "proofhouse/game";
import type { Dice } from "../../world/fights/dice.ts";

/** Weapons that go on drawing after their trigger. Each draw is less than any capacitor holds or any reactor gives. */
const THRIFTY = [
  { family: { kind: "beam" }, energy: 4 },
  { family: { kind: "burst", count: 3, seconds: 0.15 }, energy: 1.2 },
  { family: { kind: "charged", chargeSeconds: 0.15, chargeEnergy: 0.4 }, energy: 0.4 },
  { family: { kind: "charged", chargeSeconds: 0.15, chargeEnergy: 0.4 }, energy: 0.4 },
];
const DRAINED_TICKS = [1, 2, 3, 4];

/** A hit costs the shield just more than is stored. Then a thrifty weapon runs while the capacitor is kept empty. */
function trialOf(
  { id: entity, owner: actor, items }: EntitySpec,
  designs: ItemDesign[],
  thrifty: ItemDesign,
): AnyCommand[] {
  const partOf = (design?: ItemDesign) => items.find((item) => item.design === design?.id);
  const store = designs.filter((design) => design.kind === "capacitor").find(partOf)!;
  const weapon = partOf(thrifty)?.id;
  if (!weapon) return [];
  return [
    { tick: 0, kind: "stage.damage", entity, damage: store.capacity + 0.25, cell: { x: 0, y: 0 } },
    { tick: 0, kind: "fire", entity, actor, weapon },
    ...DRAINED_TICKS.map((tick) => ({ tick, kind: "stage.item", entity, item: partOf(store)!.id, charge: 0 })),
  ];
}

/** The armed ships get small capacitors and costly weapons, so that many a draw needs the reactor. */
export function withFedWeapons({ between, chance, of }: Dice, script: ScriptOf<"equipment">): ScriptOf<"equipment"> {
  const fed = structuredClone(script);
  const { combat, equipment } = fed.scenario as unknown as EquipmentScenario;
  equipment.reactorsFeedWeapons = true;
  const designs = combat.catalog.items.filter(({ id }) =>
    equipment.groups.some(({ entity }) => id.startsWith(`${entity}.`)),
  );
  for (const design of designs) {
    if (design.kind === "capacitor") design.capacity = between(1, 7);
    if (design.kind === "shield") design.energyUsage = 1;
    if (design.kind !== "weapon" || chance(0.25)) continue;
    design.energy = between(2, 10) * (design.family.kind === "beam" ? 10 : 1);
    if (design.family.kind === "charged") design.family.chargeEnergy = between(2, 20);
  }
  const thrifty = designs.find((design) => design.kind === "weapon" && design.family.kind === "instant");
  if (!thrifty) return fed;
  Object.assign(thrifty, structuredClone(of(THRIFTY)), { minRange: 0, maxRange: 300, magazine: undefined });
  const trials = combat.entities.flatMap((entity) => trialOf(entity, designs, thrifty));
  return { ...fed, commands: [...trials, ...fed.commands] };
}
