import type { CombatScenario, EntitySpec, ItemDesign } from "../../schemas/generated/types.ts";
import { demand } from "../invalid.ts";
import { entityNamed } from "./entities.ts";
import { fit } from "./fitting.ts";
import { unit } from "./geometry.ts";
import { buildHull, checkShape, demandDistinct } from "./hulls.ts";
import { outfit } from "./outfitting.ts";
import type { Combat, Entity, Hull } from "./state.ts";

function checkDesign(design: ItemDesign): void {
  checkShape(design.shape, `item ${design.id}`);
  if (design.kind !== "weapon") return;
  demand(design.minRange < design.maxRange, `the minRange of ${design.id} is not below its maxRange`);
  const curve = design.damageCurve;
  demand(
    curve.slice(1).every((point, index) => point.at > curve[index]!.at),
    `the damageCurve of ${design.id} does not rise in at`,
  );
}

export function spawn(spec: EntitySpec, hulls: Hull[], catalog: ItemDesign[]): Entity {
  const { id, loadoutSeed } = spec;
  const hull = hulls.find((each) => each.id === spec.hull);
  demand(hull, `the catalog has no hull named ${spec.hull}`);
  demand(loadoutSeed === undefined || spec.items.length === 0, `${id} has both items and a loadoutSeed`);
  const items = (loadoutSeed === undefined ? spec.items : outfit(hull, catalog, loadoutSeed)).map((fitting) => {
    const design = catalog.find((each) => each.id === fitting.design);
    demand(design, `the catalog has no item named ${fitting.design}`);
    return fit(hull, design, fitting);
  });
  demandDistinct(
    items.map((item) => item.id),
    `two items of ${id} share an id`,
  );
  demandDistinct(
    items.flatMap((item) => item.cells),
    `two items of ${id} overlap`,
  );
  demandDistinct(
    spec.contacts.map((contact) => contact.about),
    `${id} lists a contact twice`,
  );
  return {
    id,
    status: "alive",
    faction: spec.faction,
    owner: spec.owner,
    control: spec.control,
    stance: spec.stance,
    hull: hulls.indexOf(hull),
    durability: hull.durability,
    armor: [...hull.maxArmor],
    position: spec.position,
    height: spec.height,
    velocity: spec.velocity,
    facing: unit(spec.facing),
    signature: 0,
    target: spec.target,
    selected: null,
    contacts: spec.contacts.map((contact) => ({ ...contact, version: 0 })),
    cognition: spec.cognition,
    countermeasures: spec.countermeasures,
    items,
    cargo: spec.cargo.map((stack) => ({ ...stack })),
  };
}

export function loadCombat(scenario: Omit<CombatScenario, "rules">): Combat {
  const { catalog, tickRate, seed, salts, settings, information, obstacles } = scenario;
  demandDistinct(
    catalog.hulls.map((design) => design.id),
    "two hulls of the catalog share an id",
  );
  demandDistinct(
    catalog.items.map((design) => design.id),
    "two items of the catalog share an id",
  );
  demandDistinct(
    scenario.entities.map((spec) => spec.id),
    "two entities share an id",
  );
  catalog.items.forEach(checkDesign);
  const hulls = catalog.hulls.map(buildHull);
  const entities = scenario.entities
    .map((spec) => spawn(spec, hulls, catalog.items))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const combat: Combat = {
    tick: 0,
    tickRate,
    seed,
    salts,
    settings,
    information,
    hulls,
    entities,
    obstacles,
    shots: [],
    mines: [],
    pickups: [],
    records: [],
  };
  for (const { id, target, contacts } of entities) {
    const others = [...contacts.map((contact) => contact.about), ...(target === null ? [] : [target])];
    for (const other of others)
      demand(entityNamed(combat, other).id !== id, `${id} names itself as a target or a contact`);
  }
  return combat;
}
