// The ships of the generated zones. Each is a copy of an entity of the scenario, and is loaded like any other.
import type {
  CargoStack,
  EntitySpec,
  Vector,
  VoyagesFoe,
  VoyagesLoot,
  VoyagesPopulation,
  VoyagesScenario,
} from "../../schemas/generated/types.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { demand } from "../invalid.ts";
import { sum } from "../numbers.ts";
import { stow } from "../world/cargo.ts";
import { rollOf, rollPoint } from "./dice.ts";
import { ZERO } from "./space.ts";
import type { GeneratedPlan, Realm } from "./state.ts";
import { bossPathOf, homesOf, territoryOf } from "./territory.ts";

type Populated = Pick<VoyagesScenario, "combat" | "ships"> & { realm?: Realm };

/** A ship that a zone is to have. */
interface Settler {
  id: string;
  model: string;
  position: Vector;
  found: string[];
}

function lootOf(loot: VoyagesLoot[], rolled: number): string[] {
  let left = rolled * sum(loot.map(({ rarity }) => 1 / rarity));
  for (const { item, rarity } of loot) {
    left -= 1 / rarity;
    if (left < 0) return [item];
  }
  return [];
}

function foeOf(seed: string, loot: VoyagesLoot[], zone: GeneratedPlan, { model, finds }: VoyagesFoe): Settler {
  const id = `${zone.id}:${model}`;
  const rolls = Array.from({ length: finds }, (_, index) => rollOf(seed, `${id}/${index}`, "find"));
  return { id, model, position: rollPoint(seed, id, zone.radius), found: rolls.flatMap((each) => lootOf(loot, each)) };
}

function stationOf(
  zone: GeneratedPlan,
  { model, body }: VoyagesPopulation["stations"][number],
): Settler & { body: string } {
  const orbital = zone.bodies.find(({ id }) => id === body);
  demand(orbital, `the galaxy has no body named ${body}`);
  return { id: `${zone.id}:${model}`, model, position: orbital.position, found: [], body };
}

function copyOf(models: EntitySpec[], { id, model, position, found }: Settler, owner: string | null): EntitySpec {
  const spec = models.find((each) => each.id === model);
  demand(spec, `the model ${model} is no entity`);
  const hold: { cargo: CargoStack[] } = { cargo: spec.cargo.map((stack) => ({ ...stack })) };
  for (const item of found) stow(hold, item, 1);
  return { ...spec, ...hold, id, faction: owner ?? spec.faction, position, velocity: ZERO, target: null, contacts: [] };
}

/** Gives each generated zone its colony. Returns the scenario's ships with the new ones. */
export function populate({ combat, ships, voyages }: VoyagesScenario, zones: GeneratedPlan[]): Populated {
  const { seed, population } = voyages.galaxy;
  if (!population) return { combat, ships };
  const { factions, guards, bosses, loot } = population;
  demandDistinct(
    factions.map(({ id }) => id),
    "two factions share an id",
  );
  demand(zones.length >= Math.max(1, factions.length), "the galaxy has too few zones for its population");
  const [homes, bossPath] = [homesOf(seed, factions, zones), bossPathOf(zones)];
  const [entities, rows] = [[...combat.entities], [...ships]];
  for (const zone of zones) {
    const territory = territoryOf(zone, factions, homes);
    const stations = population.stations.map((station) => stationOf(zone, station));
    const foes = (bossPath.includes(zone.id) ? [...guards, ...bosses] : guards).map((foe) =>
      foeOf(seed, loot, zone, foe),
    );
    for (const settler of [...stations, ...foes]) {
      entities.push(copyOf(combat.entities, settler, territory.owner));
      rows.push({ ...ships.find(({ entity }) => entity === settler.model)!, entity: settler.id, zone: zone.id });
    }
    zone.colony = {
      ...territory,
      stations: stations.map(({ id, body }) => ({ ship: id, body })),
      foes: foes.map(({ id }) => id),
      encounter: foes.length > 0 ? "waiting" : "none",
    };
  }
  return { combat: { ...combat, entities }, ships: rows, realm: { homes: homes.map(({ id }) => id), bossPath } };
}
