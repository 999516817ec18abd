import type { Catalog, EntitySpec, PayloadsDesign, PayloadsScenario } from "../../schemas/generated/types.ts";
import { entityNamed, weaponsOf } from "../combat/entities.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { loadCombat, spawn } from "../combat/load.ts";
import type { Combat, Entity } from "../combat/state.ts";
import { demand } from "../invalid.ts";
import { MARK, warheadOf } from "./bodies.ts";
import type { Fight, Model } from "./state.ts";

/** A warhead lands in the tick of its strike, and strikes as often as it is let, so nothing may run out. */
function checkWarhead(design: PayloadsDesign, entity: Entity): void {
  const stats = warheadOf(design, entity)?.stats;
  demand(stats, `${design.id} has no weapon named ${design.warhead}`);
  demand(design.control === "pilot", `${design.id} is an agent, which would fire its warhead as a gun`);
  const { family, shotSpeed, energy, magazine } = stats;
  const mayBurst = design.onStrike === "spend";
  demand(family.kind === "instant" || (mayBurst && family.kind === "airburst"), `${stats.id} cannot be this warhead`);
  demand(shotSpeed === 0 && energy === 0 && !magazine, `the warhead ${stats.id} flies, or needs energy or ammunition`);
}

function checkEndings({ id, captureSeconds, onStrike, split }: PayloadsDesign, designs: PayloadsDesign[]): void {
  const mayCapture = captureSeconds === undefined || onStrike === "attach";
  const hasParts = !split || designs.some((part) => part.id === split.design && !part.split);
  demand(mayCapture, `${id} captures, but never attaches`);
  demand(hasParts, `the parts of ${id} have no design, or split again`);
}

function buildModel(combat: Combat, catalog: Catalog, design: PayloadsDesign): Model {
  const ahead = { x: 0, z: 1 };
  const replacedAtLaunch = {
    faction: design.id,
    owner: design.id,
    position: ahead,
    height: 0,
    velocity: ahead,
    facing: ahead,
    target: null,
    contacts: [],
    cognition: { quality: 1, load: 0 },
    countermeasures: { jamming: 0, decoyChance: 0, decoyStrength: 0 },
  };
  const spec: EntitySpec = { ...design, ...replacedAtLaunch, stance: "weapons-free", cargo: [] };
  const entity = spawn(spec, combat.hulls, catalog.items);
  if (design.warhead !== null) checkWarhead(design, entity);
  return { design, entity };
}

export function loadPayloads(scenario: PayloadsScenario): Fight {
  const { catalog } = scenario;
  const { designs, launchers, debris } = scenario.payloads;
  const combat = loadCombat(scenario);
  for (const names of [
    designs.map(({ id }) => id),
    launchers.map(({ weapon }) => weapon),
    debris.map(({ entity }) => entity),
  ])
    demandDistinct(names, "a list of payloads names something twice");
  for (const { design } of [...launchers, ...debris])
    demand(
      designs.some(({ id }) => id === design),
      `payloads has no design named ${design}`,
    );
  for (const design of designs) checkEndings(design, designs);
  for (const { entity } of debris) entityNamed(combat, entity);
  for (const { weapon } of launchers) {
    const stats = catalog.items.find(({ id }) => id === weapon);
    const isCarried = designs.some(({ items }) => items.some((item) => item.design === weapon));
    demand(stats?.kind === "weapon" && stats.family.kind !== "mine" && !isCarried, `${weapon} cannot be a launcher`);
  }
  for (const entity of combat.entities) {
    demand(!entity.id.includes(MARK), `the id ${entity.id} has a ${MARK}, as only a body's may`);
    for (const weapon of weaponsOf(entity))
      if (launchers.some((launcher) => launcher.weapon === weapon.stats.id)) weapon.tube = [];
  }
  const models = designs.map((design) => buildModel(combat, catalog, design));
  return { ...combat, models, launchers, debris, payloads: [] };
}
