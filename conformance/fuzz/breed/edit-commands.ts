// Changes which commands a script has, and when.
import type { AnyCommand, Script } from "../../../schemas/generated/types.ts";
import type { Child } from "./child.ts";
import { castBetween, recast } from "./recast.ts";
import { isScalar, tagOf } from "./sites.ts";

/** A fight may grow to so many times the longest tape, or to the least below. */
const MAX_GROWTH = 2;
const LEAST_ROOM = 100;

type Edit = (child: Child) => void;

/** Some commands in a row, most often a few. */
function pickRun({ commands }: Script, { random }: Child): [start: number, end: number] {
  const start = random.below(commands.length);
  return [start, start + 1 + random.below(random.pick([1, 1, 4, commands.length])!)];
}

/** Adds commands so that the first stands at a tick, and makes the fight long enough. */
function insert({ script }: Child, commands: AnyCommand[], tick: number): void {
  const byTicks = tick - (commands[0]?.tick ?? 0);
  for (const command of commands) script.commands.push({ ...structuredClone(command), tick: command.tick + byTicks });
}

/** Any tick, or one close to a command, where two things can meet, or the one after the last command. */
function pickTick({ script, random }: Child): number {
  // At the end, a command cannot make those after it illegal.
  if (random.chance(0.15)) return (script.commands.at(-1)?.tick ?? 0) + 1;
  const near = random.chance(0.5) ? random.pick(script.commands) : undefined;
  return near ? Math.max(0, near.tick + random.below(4) - 1) : random.below(script.ticks);
}

/** Some commands of any tape, or of this script, with the things of this script in their roles. */
function borrow(child: Child, from: Script, [start, end]: [number, number]): AnyCommand[] {
  const { script, pool, random } = child;
  return recast(from.commands.slice(start, end), castBetween(from, script, pool, random), pool);
}

const drop: Edit = (child) => {
  const [start, end] = pickRun(child.script, child);
  child.script.commands.splice(start, Math.min(end - start, child.script.commands.length - 1));
};

const repeat: Edit = (child) =>
  insert(child, child.script.commands.slice(...pickRun(child.script, child)), pickTick(child));

/** Sends a command or two again and again, until whatever they use up or fill up comes to its end. */
const hammer: Edit = (child) => {
  const { script, random } = child;
  const start = random.below(script.commands.length);
  const run = script.commands.slice(start, start + 1 + random.below(2));
  if (run.length === 0) return;
  const apartTicks = run.at(-1)!.tick - run[0]!.tick + random.pick([0, 1, 1, 1, 2, 5])!;
  const times = 2 + random.below(random.pick([4, 12, 30])!);
  for (let time = 1; time <= times; time++) insert(child, run, run[0]!.tick + time * apartTicks);
};

/** The tags in a command, at any depth. */
function shapeOf(value: unknown): string {
  return isScalar(value)
    ? ""
    : tagOf(value) +
        Object.values(value as object)
          .map(shapeOf)
          .join("");
}

/** Goes on with one sort of command alone, by whoever sent it, as when both players only pass. */
const chant: Edit = (child) => {
  const { script, random } = child;
  const shape = shapeOf(random.pick(script.commands));
  const alike = script.commands.filter((command) => shapeOf(command) === shape).slice(0, random.pick([2, 4, 40]));
  if (alike.length === 0) return;
  if (random.chance(0.5)) script.commands.length = random.below(script.commands.length);
  const [start, apartTicks] = [(script.commands.at(-1)?.tick ?? -1) + 1, random.pick([1, 1, 2, 5])!];
  const times = 4 + random.below(36);
  for (let time = 0; time < times; time++) insert(child, [alike[time % alike.length]!], start + time * apartTicks);
};

const move: Edit = (child) => {
  const { script, random } = child;
  const [command] = script.commands.splice(random.below(script.commands.length), 1);
  if (command) insert(child, [command], random.chance(0.5) ? pickTick(child) : command.tick + random.below(3) - 1);
};

/** Opens or closes a gap. */
const shift: Edit = ({ script, random }) => {
  const start = random.below(script.commands.length);
  const gapTicks = (script.commands[start]?.tick ?? 0) - (script.commands[start - 1]?.tick ?? 0);
  const byTicks = random.chance(0.5) ? -random.below(gapTicks + 1) : 1 + random.below(random.pick([2, 10])!);
  for (const command of script.commands.slice(start)) command.tick += byTicks;
  script.ticks += Math.max(0, byTicks);
};

const splice: Edit = (child) => {
  const from = child.random.pick(child.pool.founders)!.script;
  insert(child, borrow(child, from, pickRun(from, child)), pickTick(child));
};

/** The same deeds by others. */
const mimic: Edit = (child) =>
  insert(child, borrow(child, child.script, pickRun(child.script, child)), pickTick(child));

/** Goes on, from some tick, as another tape does. */
const cross: Edit = (child) => {
  const { script, random, pool } = child;
  const from = random.pick(pool.founders)!.script;
  const tick = random.chance(0.3) ? 0 : random.below(script.ticks + 1);
  const start = tick === 0 ? 0 : random.below(from.commands.length);
  const tail = borrow(child, from, [start, from.commands.length]);
  if (tail.length === 0) return;
  script.commands = script.commands.filter((command) => command.tick < tick);
  insert(child, tail, tick || tail[0]!.tick);
};

/** Gives what is under way the time to end. */
const linger: Edit = ({ script, random }) => {
  script.ticks += 1 + random.below(random.pick([script.ticks, 20])!);
};

const EDITS: [weight: number, name: string, edit: Edit][] = [
  [3, "drop", drop],
  [3, "repeat", repeat],
  [2, "hammer", hammer],
  [1.5, "chant", chant],
  [3, "move", move],
  [1, "shift", shift],
  [4, "splice", splice],
  [3, "mimic", mimic],
  [1, "cross", cross],
  [1, "linger", linger],
];

export function editCommands(child: Child): void {
  const { script, random, pool, dares } = child;
  const [, name, edit] = random.weighted(EDITS, ([weight]) => weight);
  if (!dares(name)) return;
  const idleTicks = script.ticks - (script.commands.at(-1)?.tick ?? 0);
  edit(child);
  const roomFor = (sizeOf: (script: Script) => number): number =>
    pool.founders.reduce((most, founder) => Math.max(most, MAX_GROWTH * sizeOf(founder.script)), LEAST_ROOM);
  const mostTicks = roomFor(({ ticks }) => ticks);
  script.commands = script.commands
    .filter(({ tick }) => tick >= 0 && tick < mostTicks)
    .sort((a, b) => a.tick - b.tick)
    .slice(
      0,
      roomFor(({ commands }) => commands.length),
    );
  const lastTick = script.commands.at(-1)?.tick ?? 0;
  script.ticks = Math.min(mostTicks, lastTick < script.ticks ? script.ticks : lastTick + idleTicks);
}
