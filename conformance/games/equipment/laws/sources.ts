import type { EquipmentFading } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import { type Fault, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { keptShares } from "../../world/laws/steps/heat.ts";
import { note, type Ship } from "../../world/laws/steps/world.ts";
import { type RiggedWorld, rigOf } from "./rigging.ts";

export const SOURCES: Topic = topic(
  "sources-fade-on-their-own",
  "Each source of a signature gains by its own causes and fades at its own rate, and the signature is their sum.",
);
const FADES = SOURCES.cite(
  "equipment#sources-of-signature",
  "In the sensors phase, each level of a ship in space is multiplied by retained(its own rate).",
);
const SUMMED = SOURCES.cite("equipment#sources-of-signature", "The ship's signature is the sum of the six levels.");

type Source = keyof EquipmentFading;

function levelFault(world: RiggedWorld, ship: Ship, source: Source, gain: number, size: number): Fault | undefined {
  const { before, after } = rigOf(world, ship);
  const old = before.sources?.[source] ?? 0;
  const raised = (level: number): number => (source === "reflectors" ? Math.max(level, gain) : level + gain);
  const shares = keptShares(world, ship, world.equipment.fading![source]);
  const readings = shares.flatMap((kept) => [raised(old) * kept, raised(old * kept)]);
  return mismatch(FADES, `the signature of ${ship.id} from ${source}`, after.sources?.[source], readings, size);
}

/** Leaves two sources to the world's laws, which work out what the ship's gear has done. */
export function startSources(world: RiggedWorld, ship: Ship): void {
  if (!world.equipment.fading) return;
  const fresh = Object.fromEntries(Object.keys(world.equipment.fading).map((source) => [source, 0]));
  note(world, mismatch(SUMMED, `the first sources of ${ship.id}`, rigOf(world, ship).before.sources, [fresh]));
  ship.sourcesFault = ({ propulsion, heat }, size) =>
    levelFault(world, ship, "propulsion", propulsion, size) ?? levelFault(world, ship, "heat", heat, size);
}

export function judgeSources(world: RiggedWorld, ship: Ship): void {
  const { fading } = world.equipment;
  if (!fading) return;
  const { emitted, after } = rigOf(world, ship);
  const weapons = ship.signature - ship.before.signature - emitted.devices - emitted.pings;
  for (const [source, gain] of Object.entries({ ...emitted, weapons }))
    note(world, levelFault(world, ship, source as Source, gain, ship.signature));
  const levels = Object.keys(fading).map((source) => after.sources?.[source as Source] ?? 0);
  note(world, mismatch(SUMMED, `the signature of ${ship.id}`, ship.after.signature, [sum(levels)], 1));
}
