// The commands with which a proof arranges a world. No player may ever send one.
import type { StageItemCommand, WorldCommand, WorldStageHeat } from "../../schemas/generated/types.ts";
import { applyCommand } from "../combat/commands.ts";
import { hullOf, isAlive } from "../combat/entities.ts";
import { cellAt } from "../combat/hulls.ts";
import { demand } from "../invalid.ts";
import type { Scene, Ship } from "./state.ts";

function stageHeat({ zone, ship }: Scene, { kelvin, cell }: WorldStageHeat): void {
  if (!cell) {
    ship.kelvins.fill(kelvin);
    return;
  }
  const index = cellAt(hullOf(zone, ship), cell.x, cell.y);
  demand(index !== null, `${ship.id} has no cell (${cell.x}, ${cell.y})`);
  ship.kelvins[index] = kelvin;
}

/** The stats phase rewrites what combat has just set, from these. */
function keepStaged(ship: Ship, { item, enabled, damage }: StageItemCommand): void {
  const part = ship.items.find(({ id }) => id === item)!;
  part.switchedOn = enabled ?? part.switchedOn;
  if (damage !== undefined) part.rated!.best = damage;
}

export function stage(scene: Scene, command: Exclude<WorldCommand, { actor: string }>): void {
  if (!isAlive(scene.ship)) return;
  if (command.kind === "stage.heat") return stageHeat(scene, command);
  applyCommand(scene.zone, command);
  if (command.kind === "stage.item") keepStaged(scene.ship, command);
}
