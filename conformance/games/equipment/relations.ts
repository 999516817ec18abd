import type { Relation } from "proofhouse/game";
import { BYSTANDER } from "../world/relations/bystander.ts";
import { type EquipmentRun, inWorld } from "./expect.ts";

/** The run, with the equipment of only those ships that another run has. */
function narrowed(run: EquipmentRun, { states }: EquipmentRun): EquipmentRun {
  const ids = [...states.values()][0]!.entities.map(({ id }) => id);
  const shown = [...run.states].map(([ticks, state]) => {
    const ships = state.equipment.ships.filter(({ id }) => ids.includes(id));
    return [ticks, { ...state, equipment: { ...state.equipment, ships } }] as const;
  });
  return { ...run, states: new Map(shown) };
}

/** The bystander shares its designs, so this finds a rated figure or a setting that is kept on a design. */
export const RIGGED_BYSTANDER: Relation<"equipment"> = {
  ...(BYSTANDER as unknown as Relation<"equipment">),
  check: (alone, joined) => BYSTANDER.check(inWorld(alone), inWorld(narrowed(joined, alone))),
};
