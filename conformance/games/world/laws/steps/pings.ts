import type { Maybe } from "../../../combat/laws/steps/margins.ts";
import { draw, lacks } from "./energy.ts";
import { Derailed, isAbove, isWithin, mismatch, topic, type Topic } from "./faults.ts";
import type { OrderRule } from "./order.ts";
import { note, type Ship, type Wave, workingGear, works, type World } from "./world.ts";

export const PINGS: Topic = topic(
  "pings-reach-each-ship-once",
  "A ship pings with a working sensor, one wave at a time, and each wave tells of each ship once as it reaches it.",
);
const STARTS = PINGS.cite(
  "world-ships#pings",
  "The ship's last ping must have ended (cooling), and supply(pingEnergy) must succeed (no-energy).",
);
const SENSOR = PINGS.cite(
  "world-ships#pings",
  "ping uses a working sensor (offline with none), which world.pinged names.",
);
export const ECHOES = PINGS.cite(
  "world-ships#pings",
  "Another ship's echo is pingInformation the first time that it is within the radius of the wave's origin.",
);

/** Whether a wave goes on when its sensor has stopped binds only at parity. */
function isUnderWay(ship: Ship): Maybe {
  const { wave } = ship;
  if (!wave) return false;
  wave.isDoubtful ||= !works(wave.part);
  return wave.isDoubtful ? undefined : true;
}

export const PING: OrderRule<"ping", "world.pinged"> = {
  rule: STARTS,
  place: "space",
  answers: ["world.pinged"],
  reasons(world, ship) {
    const starved = new Set(workingGear(ship, "sensor").map(({ good }) => lacks(world, ship, good.role.pingEnergy)));
    return {
      offline: starved.size === 0,
      cooling: isUnderWay(ship),
      "no-energy": starved.size === 1 ? [...starved][0] : undefined,
    };
  },
  follow(world, ship, _order, { item, energy }) {
    const part = workingGear(ship, "sensor").find(({ id }) => id === item);
    if (!part) throw new Derailed(SENSOR, `${ship.id} pings with ${item}, which is no working sensor`);
    const sensor = part.good.role;
    note(world, mismatch(STARTS, `the cost of the ping of ${ship.id}`, energy, [sensor.pingEnergy], 0));
    draw(ship, sensor.pingEnergy);
    ship.signature += sensor.pingSignature;
    ship.wave = { sensor, part, origin: ship.position, ticks: 0, isDoubtful: false, reached: [new Map(), new Map()] };
  },
};

function echoesOf(ship: Ship, wave: Wave, radius: number, other: Ship): number[] {
  const echoes = [wave.origin, ship.after.position].flatMap((origin, reading) => {
    const reached = wave.reached[reading]!;
    const was = reached.has(other.id) ? reached.get(other.id) : false;
    const is = isWithin(origin, other.after.position, radius);
    if (was === true || is === false) return [0];
    reached.set(other.id, is);
    return is && was === false ? [wave.sensor.pingInformation] : [wave.sensor.pingInformation, 0];
  });
  return isUnderWay(ship) ? echoes : [...echoes, 0];
}

/** Moves a ship's wave on by a tick, and gives each echo that it may get of each of the others. */
export function spreadWave(world: World, ship: Ship, others: Ship[]): number[][] {
  const { wave } = ship;
  if (!wave) return others.map(() => [0]);
  const { pingSpeed, pingRange } = wave.sensor;
  wave.ticks++;
  const reach = (wave.ticks * pingSpeed) / world.rate;
  const echoes = others.map((other) => echoesOf(ship, wave, Math.min(pingRange, reach), other));
  const hasEnded = isAbove(reach, pingRange);
  if (hasEnded) ship.wave = undefined;
  wave.isDoubtful ||= hasEnded === undefined;
  return echoes;
}
