// The server that paintball.py replaces, and so the game's reference. It too lets a resent throw through.
import type { AnyRecord, Request } from "proofhouse";

interface Painter {
  socket: string;
  name: string;
  stamina: number;
  balls: number;
  last_frame: number;
}

interface Throw {
  tick: number;
  socket: string;
  name: string;
  frame: number;
  heading: number[];
  at: string;
}

let sting = 0;
let painters: Painter[] = [];

const repeats = (key: keyof Painter): boolean => new Set(painters.map((each) => each[key])).size < painters.length;

function play({ tick, socket, name: by, frame, heading, at: on }: Throw): AnyRecord[] {
  const foul = (call: string): AnyRecord[] => [{ kind: "Foul", tick, by, call }];
  const thrower = painters.find((each) => each.socket === socket && each.name === by && each.stamina > 0);
  const victim = painters.find((each) => each.name === on && each.stamina > 0);
  if (!thrower) return foul("not on the field");
  if (frame < Math.max(1, thrower.last_frame)) return foul("late");
  if (heading.every((part) => part === 0)) return foul("wild");
  if (!victim || victim === thrower) return foul("no mark");
  if (thrower.balls === 0) return foul("empty hopper");

  thrower.last_frame = frame;
  thrower.balls -= 1;
  victim.stamina = Math.max(0, victim.stamina - sting);
  const splat = { kind: "Splat", tick, by, on, stamina: victim.stamina };
  return victim.stamina > 0 ? [splat] : [splat, { kind: "Out", tick, by, on }];
}

export default function answer(request: Request): object {
  switch (request.op) {
    case "hello":
      return { ok: { protocol: 1, name: "old-paintball", version: "0.9.0", profiles: ["paintball"] } };
    case "load":
      painters = (request.scenario.painters as Painter[]).map((painter) => ({ ...painter, last_frame: 0 }));
      sting = request.scenario.sting as number;
      if (repeats("socket") || repeats("name"))
        return { error: { code: "invalid", message: "two painters share a socket or a name" } };
      return { ok: {} };
    case "advance": {
      const throws = (request.commands as unknown as Throw[]).toSorted((a, b) => a.tick - b.tick);
      return { ok: { records: throws.flatMap(play) } };
    }
    case "inspect":
      return { ok: { state: { painters } } };
    default:
      return { error: { code: "unsupported", message: "this server has no snapshots" } };
  }
}
