// Fights in which reactors feed weapons.
import type { EquipmentScenario, ScriptOf } from "proofhouse/game";
import type { Dice } from "../../world/fights/dice.ts";

/** The armed ships get small capacitors and costly weapons, so that many a draw needs the reactor. */
export function withFedWeapons({ between, chance }: Dice, script: ScriptOf<"equipment">): ScriptOf<"equipment"> {
  const fed = structuredClone(script);
  const { combat, equipment } = fed.scenario as unknown as EquipmentScenario;
  equipment.reactorsFeedWeapons = true;
  for (const design of combat.catalog.items) {
    if (!equipment.groups.some(({ entity }) => design.id.startsWith(`${entity}.`))) continue;
    if (design.kind === "capacitor") design.capacity = between(1, 7);
    if (design.kind !== "weapon" || chance(0.25)) continue;
    design.energy = between(2, 10) * (design.family.kind === "beam" ? 10 : 1);
    if (design.family.kind === "charged") design.family.chargeEnergy = between(2, 20);
  }
  return fed;
}
