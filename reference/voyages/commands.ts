// The orders that these rules add or amend. Every other command goes on to the world.
import type { VoyagesCommand, WorldCommand } from "../../schemas/generated/types.ts";
import { applyWorldCommand, barred, conclude } from "../world/commands.ts";
import { dock } from "../world/docking.ts";
import type { Refusal } from "../world/report.ts";
import { sceneOf } from "../world/ships.ts";
import { travel } from "../world/travel.ts";
import { view } from "../world/views.ts";
import { assign } from "./assignments.ts";
import { showScenery } from "./scenery.ts";
import type { Voyage, Voyages } from "./state.ts";
import { emerge, endExit } from "./transit.ts";

type Order = Exclude<VoyagesCommand, WorldCommand> | Extract<WorldCommand, { kind: "travel" | "dock" | "view" }>;

interface Rule<Given> {
  place?: "space";
  obey(voyage: Voyage, order: Given): Refusal;
  /** What these rules add to an order of the world's that was taken. */
  follow?(voyage: Voyage, order: Given): void;
}

const RULES: { [Given in Order as Given["kind"]]: Rule<Given> } = {
  travel: { place: "space", obey: travel, follow: emerge },
  dock: { place: "space", obey: dock, follow: endExit },
  view: { obey: view, follow: showScenery },
  "voyages.assign": { obey: assign },
  "voyages.recall": { obey: assign },
};

function isOwnOrder(command: VoyagesCommand): command is Order {
  return command.kind in RULES;
}

export function applyVoyagesCommand(world: Voyages, command: VoyagesCommand): void {
  if (!isOwnOrder(command)) return applyWorldCommand(world, command);
  const { place, obey, follow }: Rule<Order> = RULES[command.kind];
  const voyage = sceneOf(world, command.entity) as Voyage;
  const before = voyage.zone.records.length;
  const refusal = barred(voyage, command, place) ?? obey(voyage, command);
  // The ship may be in another zone by now.
  if (!refusal) follow?.(sceneOf(world, command.entity) as Voyage, command);
  conclude(voyage, command, before, refusal);
}
