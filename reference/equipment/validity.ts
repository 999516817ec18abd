import type { EquipmentMaterials, EquipmentRecipes, EquipmentScenario } from "../../schemas/generated/types.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { demand } from "../invalid.ts";
import { locate } from "./recipes.ts";

const TWICE = "a list of equipment names one thing twice";

function demandNamed<Each extends { id: string }>(list: Each[], id: string): Each {
  const found = list.find((each) => each.id === id);
  demand(found, `equipment names ${id}, which the world does not have`);
  return found;
}

function checkNames({ combat, zones, goods, equipment }: EquipmentScenario): void {
  const { weapons, devices, groups, deposits } = equipment;
  const keys = [
    ...weapons.map(({ design }) => `weapon/${design}`),
    ...devices.map(({ design }) => `device/${design}`),
    ...groups.map(({ entity, id }) => `group/${entity}/${id}`),
    ...deposits.map(({ id }) => `deposit/${id}`),
  ];
  demandDistinct(keys, TWICE);
  for (const { design: id, guidance } of weapons) {
    const design = demandNamed(combat.catalog.items, id);
    demand(design.kind === "weapon", `${id} is not a weapon`);
    demand(guidance === 0 || design.family.kind === "lock", `${id} has guidance, but is not a lock weapon`);
  }
  for (const { design } of devices) demandNamed(combat.catalog.items, design);
  for (const { entity } of groups) demandNamed(combat.entities, entity);
  for (const { zone, item } of deposits) {
    demandNamed(zones, zone);
    demandNamed(goods, item);
  }
}

function checkMaterials({ combat }: EquipmentScenario, { cells, occupants }: EquipmentMaterials): void {
  const places = cells.map(({ hull, cell }) => `${hull}/${cell.x}/${cell.y}`);
  demandDistinct([...places, ...occupants.map(({ design }) => design)], TWICE);
  for (const { hull, cell } of cells) {
    const { shape } = demandNamed(combat.catalog.hulls, hull);
    demand(shape[cell.y]?.[cell.x] === "#", `${hull} has no cell (${cell.x}, ${cell.y})`);
  }
  for (const { design } of occupants) demandNamed(combat.catalog.items, design);
}

function checkRecipes({ combat, goods, equipment }: EquipmentScenario, recipes: EquipmentRecipes): void {
  const keys = recipes.stats.map(({ design, stat }) => `${design}/${stat}`);
  demandDistinct(keys, TWICE);
  for (const { design, stat } of recipes.stats) {
    const device = equipment.devices.find((each) => each.design === design);
    const parts = { stats: demandNamed(combat.catalog.items, design), good: demandNamed(goods, design), device };
    demand(locate(parts, stat)[0], `${design} has no stat ${stat}`);
  }
  for (const { good } of recipes.modifiers) demandNamed(goods, good);
}

export function checkEquipment(scenario: EquipmentScenario): void {
  const { materials, recipes } = scenario.equipment;
  checkNames(scenario);
  if (materials) checkMaterials(scenario, materials);
  if (recipes) checkRecipes(scenario, recipes);
}
