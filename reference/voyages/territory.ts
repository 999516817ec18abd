// Where a galaxy's factions hold sway, and where its bosses stand. Its zones are a tree, so routes give every distance.
import type { VoyagesFaction } from "../../schemas/generated/types.ts";
import { pick } from "../combat/dice.ts";
import { publish } from "../numbers.ts";
import { rollOf } from "./dice.ts";
import type { Colony, GeneratedPlan } from "./state.ts";

/** The first of those that measure the most. */
function greatest<T>(list: T[], measure: (each: T) => number): T | undefined {
  return list.toSorted((a, b) => measure(b) - measure(a))[0];
}

function jumpsBetween(from: GeneratedPlan, to: GeneratedPlan): number {
  const shared = from.route.filter((id) => to.route.includes(id));
  return from.route.length + to.route.length - 2 * shared.length;
}

export function homesOf(seed: string, factions: VoyagesFaction[], zones: GeneratedPlan[]): GeneratedPlan[] {
  const homes: GeneratedPlan[] = [];
  for (const { id } of factions) {
    const free = zones.filter((zone) => !homes.includes(zone));
    homes.push(pick(free, rollOf(seed, id, "home")));
  }
  return homes;
}

export function territoryOf(
  zone: GeneratedPlan,
  factions: VoyagesFaction[],
  homes: GeneratedPlan[],
): Pick<Colony, "influence" | "owner"> {
  const influence = factions
    .map(({ id, reach }, index) => ({
      faction: id,
      strength: publish(1 - jumpsBetween(homes[index]!, zone) / (reach + 1)),
    }))
    .filter(({ strength }) => strength > 0);
  return { influence, owner: greatest(influence, ({ strength }) => strength)?.faction ?? null };
}

export function bossPathOf(zones: GeneratedPlan[]): string[] {
  return greatest(zones, ({ route }) => route.length)!.route;
}
