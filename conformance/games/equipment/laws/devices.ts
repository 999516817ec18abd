// Each device shows what it did. That is judged here, and then done to the followed ship, so that the world's own laws
// find out whether the build really did it.
import type { EquipmentHeatsink } from "proofhouse/game";
import { not } from "../../combat/laws/steps/margins.ts";
import { draw, lacks } from "../../world/laws/steps/energy.ts";
import { Derailed, fault, isAbove, mismatch, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { warmed } from "../../world/laws/steps/heat.ts";
import { isInSpace, kelvinOf, note, rerate, type Ship, works } from "../../world/laws/steps/world.ts";
import { judgeCycle } from "./deposits.ts";
import { judgeMotion } from "./motion.ts";
import { devicesOf, type Fitted, isStruck, type RiggedWorld, rigOf, type Turn } from "./rigging.ts";

export const DEVICES: Topic = topic(
  "devices-run-when-they-can",
  "A device runs exactly while its part works, its control lets it and it is funded, and then pays its costs.",
);
const RUNS = DEVICES.cite(
  "equipment#devices",
  "It runs if the ship is in space, the part is working, any trigger of its own is being pulled, and then supply(energy / rate) succeeds.",
);
export const LISTED = DEVICES.cite(
  "equipment#inspect",
  "For each ship in id order, it lists the devices and the throttles in equipment order.",
);

export const HEATSINKS: Topic = topic(
  "heatsinks-hold-heat",
  "A heatsink's temperature moves toward that of its cells, which lose what it gains.",
);
const SHARED = HEATSINKS.cite(
  "equipment#heatsinks",
  "While it runs, heat flows from the warmer of the sink and its cells to the cooler, and never past the point where they are equal.",
);

export function firstLevel({ scenario }: RiggedWorld, { device }: Fitted): number {
  return device.effect?.kind === "heatsink" ? scenario.settings.startKelvin : 0;
}

function judgeRunning(world: RiggedWorld, ship: Ship, { part, device, name, shown }: Turn): void {
  const isPulled = world.tick < (rigOf(world, ship).pulls.get(part.id)?.endTick ?? 0);
  const isWanted = isInSpace(ship) && works(part) && (device.control.kind !== "trigger" || isPulled);
  const runs = isWanted && (isStruck(world, ship) ? undefined : not(lacks(world, ship, device.energy / world.rate)));
  note(world, runs === !shown.running && fault(RUNS, `${name} ${runs ? "does not run" : "runs"}`));
  if (!shown.running) return;
  draw(ship, device.energy / world.rate);
  part.gained += device.heat / world.rate;
  ship.signature += device.signature / world.rate;
}

function judgeHeatsink(world: RiggedWorld, ship: Ship, turn: Turn, { capacity }: EquipmentHeatsink): void {
  const { part, name, level, shown } = turn;
  const ofCells = part.cells.length * world.scenario.settings.cellHeatCapacity;
  const equal = (kelvinOf(part, ship.kelvins) * ofCells + level * capacity) / (ofCells + capacity);
  const far = shown.running ? equal : level;
  const isStill = Math.abs(far - level) > 1 && isAbove(shown.level, level) === undefined;
  note(
    world,
    outside(SHARED, `the kelvin of ${name}`, shown.level, [Math.min(level, far), Math.max(level, far)], level + far),
    isStill && fault(SHARED, `${name} runs, but no heat flows`),
  );
  ship.kelvins = warmed(world, ship, ship.kelvins, [[part, (level - shown.level) * capacity]]);
  rerate(ship, part);
}

function judgeDevice(world: RiggedWorld, ship: Ship, turn: Turn): void {
  const { device, name, shown } = turn;
  const { effect } = device;
  judgeRunning(world, ship, turn);
  judgeMotion(world, ship, turn);
  if (effect?.kind === "heatsink") judgeHeatsink(world, ship, turn, effect);
  else if (effect?.kind === "miner" || effect?.kind === "scanner") judgeCycle(world, ship, turn, effect);
  else if (effect?.kind !== "drive") note(world, mismatch(LISTED, `the level of ${name}`, shown.level, [0]));
  if (effect?.kind === "reflector" && shown.running)
    ship.row = { ...ship.row, crossSection: ship.row.crossSection + effect.crossSection };
}

export function judgeDevices(world: RiggedWorld, ship: Ship): void {
  const { given, before, after } = rigOf(world, ship);
  const fitted = devicesOf(world, ship);
  const listed = after.devices.map(({ item }) => item);
  const wrong = mismatch(LISTED, `the list of the devices of ${ship.id}`, listed, [fitted.map(({ part }) => part.id)]);
  if (wrong) throw new Derailed(LISTED, wrong.message);
  ship.row = given.row;
  for (const [index, each] of fitted.entries()) {
    const level = before.devices.find(({ item }) => item === each.part.id)?.level ?? firstLevel(world, each);
    judgeDevice(world, ship, { ...each, name: `${each.part.id} of ${ship.id}`, level, shown: after.devices[index]! });
  }
}
