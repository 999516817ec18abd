import { defineRelation, type Relation, type Run, type StationsSetup } from "proofhouse/game";
import { BYSTANDER } from "../world/relations/bystander.ts";

/** A run as the world's relation reads it, with what these rules show of the bystander left out. */
function withoutStrangers(run: Run<"stations">, known: Run<"stations">): Run<"world"> {
  const ids = [...known.states.values()].flatMap(({ entities }) => entities.map(({ id }) => id));
  const states = [...run.states].map(([ticks, state]) => {
    const lots = state.stations.lots.filter(({ entity }) => ids.includes(entity));
    const ships = state.stations.ships.filter(({ id }) => ids.includes(id));
    return [ticks, { ...state, stations: { ...state.stations, lots, ships } }] as const;
  });
  return { ...run, states: new Map(states) } as object as Run<"world">;
}

const bystander = defineRelation<"stations">({
  ...(BYSTANDER as object as Relation<"stations">),
  pair(script) {
    // The bystander's records may use up ids.
    delete (script.scenario.stations as StationsSetup).keptEvents;
    return BYSTANDER.pair(script as never) as never;
  },
  check: (alone, joined) => BYSTANDER.check(withoutStrangers(alone, alone), withoutStrangers(joined, alone)),
});

export const STATIONS_RELATIONS: Relation<"stations">[] = [bystander];
