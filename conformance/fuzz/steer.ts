// Writes a script while a build plays it, one tick at a time.
import fc, { type Arbitrary } from "fast-check";
import type { AnyCommand, AnyRecord } from "../../schemas/generated/types.ts";
import type { Ask, Build } from "../builds/build.ts";
import { completeScript } from "../game/complete-script.ts";
import type { SteeredFights, Turn } from "../game/fights.ts";
import type { Game } from "../game/game.ts";
import { InputError } from "../messages/input-error.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { isObject } from "../wire/canonical.ts";
import type { Fight } from "./guide.ts";
import { Random } from "./random.ts";

export interface Steering {
  steering: SteeredFights;
  game: Game;
  seed: string;
  /** Opens the message of an error. */
  owner: string;
}

/** By its shape, since a team may have a copy of fast-check of its own. */
export function isArbitrary(value: unknown): value is Arbitrary<unknown> {
  return typeof Object(value).generate === "function";
}

export function drawFrom<Value>(arbitrary: Arbitrary<Value>, seed: number): Value {
  return fc.sample(arbitrary, { seed, numRuns: 1, unbiased: true })[0]!;
}

/** Runs a team's code. Whatever goes wrong in it says nothing about a build, and ends the run. */
export function blamingFights<Value>(owner: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const frames = String((error as Error)?.stack).match(/^\s+at .*/gm) ?? [];
    const teams = frames.find((frame) => !/node_modules|node:|<anonymous>|[\\/]conformance[\\/]/.test(frame));
    throw new InputError(`${owner}: ${(error as Error)?.message ?? error}${teams ? `\n${teams}` : ""}`);
  }
}

async function ask(build: Build, request: Ask, tick: number): Promise<Record<string, unknown>> {
  const reply = await build.send(request);
  if ("error" in reply) throw new ErrorReplied(request, reply.error, tick);
  return reply.ok;
}

function toCommands(chosen: unknown, tick: number): AnyCommand[] {
  if (chosen instanceof Promise) throw new Error("it returned a promise, and must return the commands themselves");
  return [chosen ?? []].flat().map((command) => {
    if (!isObject(command)) throw new Error(`a command must be an object, saw ${JSON.stringify(command)}`);
    if ((command.tick ?? tick) !== tick) throw new Error(`a command names tick ${command.tick}, which is another`);
    // A copy, since the team's code may go on to change what it returned.
    return JSON.parse(JSON.stringify({ tick, ...command }));
  });
}

/** Fills in the commands and the length of a fight. After an error, it holds what was sent up to then. */
export async function steer(build: Build, fight: Fight, { steering, game, seed, owner }: Steering): Promise<void> {
  const random = new Random(seed);
  const { scenario, ticks: mostTicks } = fight.script;
  const draft = (fight.draft = { scenario: fight.draft.scenario, commands: [] as AnyCommand[], ticks: 1 });
  const script = (fight.script = { scenario, commands: [] as AnyCommand[], ticks: 1 });
  // The team's code gets copies, so that it cannot change what the builds are compared on.
  const turn: Turn = {
    tick: 0,
    scenario: structuredClone(scenario),
    records: [],
    latest: [],
    draw: (arbitrary) => drawFrom(arbitrary, random.below(2 ** 31)),
    pick(items) {
      if (items.length === 0) throw new Error("pick was given an empty list");
      return random.pick(items)!;
    },
  };

  function choose(): unknown {
    const chosen = steering.commands(turn);
    return isArbitrary(chosen) ? turn.draw(chosen) : chosen;
  }

  function complete(commands: AnyCommand[]): AnyCommand[] {
    return commands.length === 0 ? [] : completeScript({ scenario, commands, ticks: mostTicks }, game).commands;
  }

  await ask(build, { op: "load", scenario }, 0);
  for (let tick = 0; tick < mostTicks; tick++) {
    const place = `${owner}, at tick ${tick}`;
    const chosen = blamingFights(`${place}: commands threw`, choose);
    const drafted = blamingFights(`${place}: what commands chose is wrong`, () => toCommands(chosen, tick));
    const commands = blamingFights(`${place}: what commands chose is wrong`, () => complete(drafted));
    draft.commands.push(...drafted);
    script.commands.push(...commands);
    draft.ticks = script.ticks = tick + 1;
    const { records } = await ask(build, { op: "advance", ticks: 1, commands }, tick);
    if (!Array.isArray(records)) return build.reject(`in the build's reply to an advance, "ok" is not {"records":[…]}`);
    turn.tick = tick + 1;
    turn.latest = JSON.parse(JSON.stringify(records));
    for (const record of records as AnyRecord[]) fight.records.push(record);
    for (const record of turn.latest) turn.records.push(record);
    if (blamingFights(`${place}: isOver threw`, () => steering.isOver?.(turn))) return;
  }
}
