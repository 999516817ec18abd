import { type EquipmentConverter, type EquipmentDrive, type EquipmentLimiter, roomAround } from "proofhouse/game";
import { along, lengthOf, toFrame } from "../../combat/formulas/plane.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { type Intent, turned } from "../../world/formulas/motion.ts";
import { type Fault, fault, mismatch, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { massOf, note, type Ship } from "../../world/laws/steps/world.ts";
import type { RiggedWorld, Turn } from "./rigging.ts";

export const MOTION: Topic = topic(
  "devices-move-ships-their-own-way",
  "A limiter caps a ship's speed, a converter turns its velocity toward its bow, and a drive spends its rotor on its intent.",
);
const STILL = MOTION.cite("equipment#inspect", "Both are 0 for a device that did not move the ship.");
const LIMITED = MOTION.cite(
  "equipment#velocity-limits",
  "If the ship is faster than topSpeed, a running limiter slows it to that speed and keeps its direction",
);
const CONVERTED = MOTION.cite(
  "equipment#conversion",
  "The sideways part shrinks and keeps its sign, the forward part does not fall, and the speed does not rise.",
);
const SPUN = MOTION.cite(
  "equipment#aether-drives",
  "While it runs, its rotor gains torque rpm a second, up to maxRpm.",
);
const LEAKS = MOTION.cite(
  "equipment#aether-drives",
  "With a passiveCoupling above 0, the rotor also loses spin in every tick, running or not.",
);
const DRIVEN = MOTION.cite(
  "equipment#aether-drives",
  "A running drive pushes and turns the ship along each axis of its intent, and along no other.",
);
const PAID = MOTION.cite(
  "equipment#aether-drives",
  "Along no axis does the ship gain more than the rpm spent, times thrust or turning, over its mass.",
);

type Found = (Fault | false | undefined)[];

const REST = { x: 0, z: 0 };
/** No curve that an honest build takes gives less than this share of a straight line's first step. */
const LEAST_SHARE = 0.1;

function limiterFaults({ velocity }: Ship, { name, shown }: Turn, { topSpeed }: EquipmentLimiter): Found {
  const speed = lengthOf(velocity);
  const push = speed > topSpeed ? along(REST, velocity, topSpeed / speed - 1) : REST;
  return [mismatch(LIMITED, `the push of ${name}`, shown.push, [push], speed)];
}

function converterFaults({ rate }: RiggedWorld, ship: Ship, turn: Turn, { perSecond }: EquipmentConverter): Found {
  const { name, shown, setting } = turn;
  const velocity = along(ship.velocity, shown.push, 1);
  const [from, to, speed] = [
    toFrame(ship.facing, ship.velocity),
    toFrame(ship.facing, velocity),
    lengthOf(ship.velocity),
  ];
  const sideways = [0, from.x * (1 - LEAST_SHARE * Math.min(1, (perSecond * setting) / rate))].toSorted(
    (a, b) => a - b,
  );
  return [
    outside(CONVERTED, `the sideways speed that ${name} leaves`, to.x, sideways, speed),
    outside(CONVERTED, `the forward speed that ${name} leaves`, to.y, [from.y, speed], speed),
    outside(CONVERTED, `the speed that ${name} leaves`, lengthOf(velocity), [0, speed], speed),
  ];
}

/** With no intent, as for an agent, it may have been anything. */
function driveFaults({ rate }: RiggedWorld, ship: Ship, turn: Turn, drive: EquipmentDrive, intent?: Intent): Found {
  const { name, level, shown, setting } = turn;
  const gain = shown.running ? (drive.torque * setting) / rate : 0;
  // A recipe may have lowered the limit below the rotor's spin, which is then cut only once it runs.
  const limit = shown.running ? drive.maxRpm : Infinity;
  const leak = level * Math.min(1, drive.passiveCoupling / rate);
  const [least, most] = [leak, leak * LEAST_SHARE].map((lost) => Math.min(limit, level - lost + gain));
  const effort = !shown.running ? 0 : intent ? Math.max(...Object.values(intent).map(Math.abs)) : 1;
  const coupled = Math.min(1, drive.coupling / rate);
  const push = toFrame(ship.facing, shown.push);
  const axes = [
    ["forward", push.y, drive.thrust],
    ["starboard", push.x, drive.thrust],
    ["turn", shown.turnDegrees, drive.turning],
  ] as const;
  // A build may spin up before or after it leaks and spends.
  const lowest = (least! - gain * Math.min(1, drive.passiveCoupling / rate)) * (1 - coupled * effort);
  const spent = Math.max(0, level + gain - shown.level) + roomAround(level + gain);
  return [
    outside(shown.running ? SPUN : LEAKS, `the rpm of ${name}`, shown.level, [lowest, most!], level + gain),
    ...axes.map(([axis, gained, perRpm]) => {
      const [asked, each] = [shown.running ? intent?.[axis] : 0, perRpm / massOf(ship)];
      const [what, size] = [`what ${name} gives along ${axis}`, lengthOf(shown.push) + level * each];
      if (Math.abs(gained) > spent * each + roomAround(size))
        return fault(PAID, `${what} is ${show(gained)}, for ${show(spent)} rpm`);
      if (asked === undefined) return undefined;
      const slightest = asked * Math.min(limit, level - leak) * coupled * each * LEAST_SHARE;
      const bounds = [slightest, Math.sign(asked) * spent * each].toSorted((a, b) => a - b);
      return outside(DRIVEN, what, gained, bounds, size);
    }),
  ];
}

function faultsOf(world: RiggedWorld, ship: Ship, turn: Turn): Found {
  const { device, name, shown } = turn;
  const { effect } = device;
  // Its velocity and its facing are the build's choice.
  if (ship.marks.has("arrived")) return [];
  if (effect?.kind === "drive") {
    const intents = ship.spec.control === "agent" ? [undefined] : ship.intents;
    const readings = intents.map((intent) => driveFaults(world, ship, turn, effect, intent));
    return readings.every((found) => found.some(Boolean)) ? readings[0]! : [];
  }
  const straight = mismatch(STILL, `the turn of ${name}`, shown.turnDegrees, [0]);
  if (shown.running && effect?.kind === "limiter") return [straight, ...limiterFaults(ship, turn, effect)];
  if (shown.running && effect?.kind === "converter") return [straight, ...converterFaults(world, ship, turn, effect)];
  return [straight, mismatch(STILL, `the push of ${name}`, shown.push, [REST])];
}

export function judgeMotion(world: RiggedWorld, ship: Ship, turn: Turn): void {
  note(world, ...faultsOf(world, ship, turn));
  ship.velocity = along(ship.velocity, turn.shown.push, 1);
  ship.facing = turned(ship.facing, turn.shown.turnDegrees);
}
