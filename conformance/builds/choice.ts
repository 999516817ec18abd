import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../messages/input-error.ts";
import { demandMembers, FLAG, TEXT } from "../messages/members.ts";
import type { Transport } from "./build.ts";
import { overCommand, overModule, overShell, type SpawnOptions } from "./spawn.ts";
import { overStartedServer } from "./started-server.ts";
import { overTcp } from "./tcp.ts";

/** A server outside this process. */
export type OutsideChoice =
  /** A program and its arguments, started with no shell. */
  | { command: readonly string[] }
  /** A command line for the shell. */
  | { run: string }
  /** The `HOST:PORT` of a server that is running, or that the shell command `start` starts. */
  | { connect: string; start?: string }
  /** A JavaScript or TypeScript file, run in a child process. */
  | { module: string };

/** A server, and how to reach it. `reference` is the game's; in a game file, it is Proofhouse's own. */
export type BuildChoice = OutsideChoice | { reference: true };

const isCommand = (words: unknown): boolean =>
  Array.isArray(words) && words.every((word) => typeof word === "string") && Boolean(words[0]?.trim());

/** Throws an `InputError` unless a value names exactly one server. */
export function demandChoice(owner: string, choice: BuildChoice): void {
  demandMembers(owner, choice, {
    command: ["a list of words, the program first; run takes a command line", isCommand],
    run: TEXT,
    connect: TEXT,
    start: TEXT,
    module: TEXT,
    reference: FLAG,
  });
  const given = Object.entries(choice).flatMap(([key, value]) => (value ? [key] : []));
  if (given.includes("start") && !given.includes("connect"))
    throw new InputError(`${owner}: start needs connect, the address on which the server will listen`);
  if (given.filter((key) => key !== "start").length !== 1)
    throw new InputError(`${owner} must have exactly one of command, run, connect, module and reference`);
}

/** Whether a choice is the reference, and not a server outside. */
export function isReferenceChoice(choice: BuildChoice): choice is { reference: true } {
  return "reference" in choice && choice.reference;
}

export function transportFor(choice: OutsideChoice, options: SpawnOptions): Transport {
  const { command, run, connect, start, module }: { command?: readonly string[] } & Record<string, string> =
    Object(choice);
  if (command) return overCommand([...command], options);
  if (run) return overShell(run, options);
  if (connect) return start ? overStartedServer(start, connect, options) : overTcp(connect, options);
  const path = resolve(options.cwd ?? ".", module!);
  if (!existsSync(path) || !statSync(path).isFile()) throw new InputError(`cannot read ${module}: no such file`);
  return overModule(module!, options);
}
