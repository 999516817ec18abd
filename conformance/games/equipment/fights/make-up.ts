// What generated ships are made of: their recipes, their materials, and how their signatures fade.
import type { EquipmentSpec } from "proofhouse/game";
import { cellsOf } from "../../combat/formulas/grid.ts";
import type { Draft } from "../../combat/scripts/draft.ts";
import type { Dice } from "../../world/fights/dice.ts";
import type { Rigged, RiggedPart } from "../scripts.ts";

/** The figures whose use a law can follow. */
const FIGURES: Record<string, string[]> = {
  weapon: ["minRange", "maxRange", "energy", "heat", "signature", "cooldownSeconds"],
  capacitor: ["capacity"],
  thruster: ["energy", "signature"],
  reactor: ["heatPerEnergy"],
  sensor: ["pingEnergy", "pingSignature", "pingSpeed", "pingRange", "pingInformation"],
  device: ["energy", "heat", "signature"],
  heatsink: ["capacity"],
  reflector: ["crossSection"],
  array: ["sensitivity"],
  limiter: ["topSpeed"],
  converter: ["perSecond"],
  drive: ["torque", "maxRpm", "coupling", "passiveCoupling", "thrust", "turning"],
  miner: ["range", "seconds"],
  scanner: ["range", "seconds"],
};

export function withRecipes({ of, between, whole, chance, shuffled }: Dice, part: RiggedPart): RiggedPart {
  if (chance(0.5)) return part;
  const kinds = [part.kind, part.good?.role?.kind, part.device && "device", part.device?.effect?.kind];
  const stats = kinds.flatMap((kind) => (FIGURES[kind ?? ""] ?? []).map((figure) => `${kind}.${figure}`));
  const chosen = shuffled(stats).slice(0, whole(1, 3));
  const recipes = Object.fromEntries(chosen.map((stat) => [stat, of([between(0.1, 0.9), between(1.1, 3)])]));
  const good = { ...part.good, quality: of([1, between(0.2, 1)]), idealKelvin: of([350, 350, 305]) };
  return { ...part, good, recipes };
}

function modifiersOf({ of, between }: Dice, ships: Rigged[]): object[] {
  return ships.flatMap(({ recipes = [], goods }) => {
    const stats = recipes.map(({ stat }) => stat);
    const givers = stats.length > 0 ? [of(["tonic", "elixir"]), of(goods).id, of(goods).id] : [];
    return givers.map((good) => ({
      good,
      stat: of(stats),
      scale: between(0.5, 1.5),
      constant: of([0, between(-0.1, 0.3)]),
    }));
  });
}

function materialsOf({ of, between, shuffled }: Dice, ships: Rigged[]): object {
  const share = (): number => of([0, 1, between(0.1, 0.9), between(0.1, 0.9)]);
  const cells = [...new Set(ships.map(({ hull }) => hull))].flatMap(({ id: hull, shape }) =>
    shuffled(cellsOf(shape))
      .slice(0, 7)
      .map((cell) => ({
        hull,
        cell,
        thermalMass: between(1, 4),
        conductivity: share(),
        starboardEdge: share(),
        bowEdge: share(),
      })),
  );
  const designs = shuffled(ships.flatMap((ship) => ship.designs)).slice(0, 9);
  return {
    cells,
    occupants: designs.map(({ id }) => ({ design: id, thermalMass: between(0, 3), conductivity: share() })),
  };
}

/** Each is left out of some fights, since the rules without it must hold too. */
export function makeUpOf(dice: Dice, ships: Rigged[]): Draft<EquipmentSpec> {
  const { between, chance } = dice;
  const sources = ["heat", "weapons", "propulsion", "devices", "reflectors", "pings"];
  return {
    reportsArmor: chance(0.8),
    fading: chance(0.7) ? Object.fromEntries(sources.map((source) => [source, between(0, 9)])) : undefined,
    materials: chance(0.7) ? materialsOf(dice, ships) : undefined,
    recipes: { modifiers: modifiersOf(dice, ships) },
  };
}
