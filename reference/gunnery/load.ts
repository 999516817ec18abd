import type { GunneryScenario } from "../../schemas/generated/types.ts";
import { entityNamed, weaponsOf } from "../combat/entities.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { loadCombat } from "../combat/load.ts";
import { demandDesigns, designRow } from "./designs.ts";
import { prepare } from "./fire-control.ts";
import { readingsOf } from "./readings.ts";
import { rateSights, sightsOf } from "./sights.ts";
import type { Gunner, Gunnery } from "./state.ts";
import { armoredCells } from "./wounds.ts";

export function loadGunnery(scenario: GunneryScenario): Gunnery {
  const combat = loadCombat(scenario);
  const { ships, ...gunnery } = scenario.gunnery;
  demandDistinct(
    ships.map(({ entity }) => entityNamed(combat, entity).id),
    "gunnery lists an entity twice",
  );
  demandDesigns(scenario);
  const entities = combat.entities.map((entity): Gunner => {
    const row = ships.find((each) => each.entity === entity.id);
    const wounds = { heat: 0, harm: 0 };
    return {
      ...entity,
      allotment: row?.allotment ?? 1,
      doctrine: row?.doctrine ?? {},
      sequence: 0,
      retained: 0,
      retainedOn: entity.target,
      readings: readingsOf(combat, { ...entity, wounds }, entity),
      sights: sightsOf(entity, row?.lots ?? []),
      leads: [],
      reactorPerSecond: row?.reactorPerSecond ?? 0,
      wounds,
      armored: armoredCells(entity),
      ranksByRange: gunnery.threatsByRange,
    };
  });
  const fight = { ...combat, entities, gunnery };
  for (const gunner of entities) {
    for (const weapon of weaponsOf(gunner)) weapon.lockPenalty = designRow(fight, weapon.stats.id).lockPenalty ?? 0;
    rateSights(fight, gunner);
    prepare(fight, gunner);
  }
  return fight;
}
