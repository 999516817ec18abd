// Each device shows what it did. That is judged here, and then done to the followed ship, so that the world's own laws
// find out whether the build really did it.
import type { EquipmentHeatsink } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import { not } from "../../combat/laws/steps/margins.ts";
import { draw, lacks } from "../../world/laws/steps/energy.ts";
import { Derailed, fault, isAbove, mismatch, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { thermalMassOf, warmed } from "../../world/laws/steps/heat.ts";
import { isInSpace, kelvinOf, note, rerate, type Ship, works } from "../../world/laws/steps/world.ts";
import { settingOf } from "./controls.ts";
import { judgeCycle } from "./deposits.ts";
import { judgeMotion } from "./motion.ts";
import { devicesOf, type Fitted, isStruck, type RiggedWorld, rigOf, type Turn } from "./rigging.ts";

export const DEVICES: Topic = topic(
  "devices-run-when-they-can",
  "A device runs exactly while its part works, its control lets it and it is funded, and then pays its costs.",
);
const RUNS = DEVICES.cite(
  "equipment#devices",
  "It runs if the ship is in space, the part is working, its control lets it, and then supply(energy / rate) succeeds.",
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

function judgeRunning(world: RiggedWorld, ship: Ship, { part, device, name, shown, setting }: Turn): void {
  const seconds = setting / world.rate;
  const isPulled = world.tick < (rigOf(world, ship).pulls.get(part.id)?.endTick ?? 0);
  const isWanted = isInSpace(ship) && works(part) && (device.control.kind === "trigger" ? isPulled : setting > 0);
  const runs = isWanted && (isStruck(world, ship) ? undefined : not(lacks(world, ship, device.energy * seconds)));
  note(world, runs === !shown.running && fault(RUNS, `${name} ${runs ? "does not run" : "runs"}`));
  if (!shown.running) return;
  draw(ship, device.energy * seconds);
  part.gained += device.heat * seconds;
  ship.signature += device.signature * seconds;
  rigOf(world, ship).emitted.devices += device.signature * seconds;
}

function judgeHeatsink(world: RiggedWorld, ship: Ship, turn: Turn, { capacity }: EquipmentHeatsink): void {
  const { part, name, level, shown } = turn;
  const lightness = sum(part.cells.map((cell) => 1 / thermalMassOf(ship, cell))) / part.cells.length;
  const ofCells = (part.cells.length * world.scenario.settings.cellHeatCapacity) / lightness;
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
  const { device, name, shown, setting } = turn;
  const { effect } = device;
  judgeRunning(world, ship, turn);
  judgeMotion(world, ship, turn);
  if (effect?.kind === "heatsink") judgeHeatsink(world, ship, turn, effect);
  else if (effect?.kind === "miner" || effect?.kind === "scanner") judgeCycle(world, ship, turn, effect);
  else if (effect?.kind !== "drive") note(world, mismatch(LISTED, `the level of ${name}`, shown.level, [0]));
  if (!shown.running) return;
  if (effect?.kind === "reflector") rigOf(world, ship).emitted.reflectors += effect.crossSection * setting;
  if (effect?.kind === "array") ship.furtherSensitivity! += effect.sensitivity * setting;
}

export function judgeDevices(world: RiggedWorld, ship: Ship): void {
  const { given, before, after, emitted } = rigOf(world, ship);
  const fitted = devicesOf(world, ship);
  const listed = after.devices.map(({ item }) => item);
  const wrong = mismatch(LISTED, `the list of the devices of ${ship.id}`, listed, [fitted.map(({ part }) => part.id)]);
  if (wrong) throw new Derailed(LISTED, wrong.message);
  ship.furtherSensitivity = 0;
  for (const [index, each] of fitted.entries()) {
    const level = before.devices.find(({ item }) => item === each.part.id)?.level ?? firstLevel(world, each);
    const [name, setting] = [`${each.part.id} of ${ship.id}`, settingOf(world, ship, each)];
    judgeDevice(world, ship, { ...each, name, level, setting, shown: after.devices[index]! });
  }
  // With fading, reflectors are a source of the signature instead.
  if (!world.equipment.fading) ship.row = { ...given.row, crossSection: given.row.crossSection + emitted.reflectors };
}
