// `--against`, which names a second build in one word. This file loads with `--help`, so it imports nothing heavy.
import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { OutsideChoice } from "../conformance/builds/choice.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { notBlank } from "./flags.ts";

export interface AgainstFlags {
  against?: OutsideChoice;
  againstStart?: string;
}

const ADDRESS = /^(\[.+\]|[^\s:/\\]+):\d+$/;
const MODULE_NAME = /\.[cm]?[jt]s$/i;

/** A file that opens with `#!` is a program, whatever its name. */
function isModule(path: string): boolean {
  if (!MODULE_NAME.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  return !readFileSync(path, "utf8").startsWith("#!");
}

function parseAgainst(text: string): OutsideChoice {
  const word = notBlank(text).trim();
  if (ADDRESS.test(word)) return { connect: word };
  return isModule(word) ? { module: word } : { run: text };
}

/** `purpose` is what the command does with that build, such as "compare with this build". */
export function addAgainstFlags(command: Command, purpose: string): Command {
  return command
    .option("--against <build>", `${purpose}: a shell command, a module's file or HOST:PORT`, parseAgainst)
    .option("--against-start <shell-command>", "with --against HOST:PORT: start that server", notBlank);
}

/** What the flags say of the second build, as the library takes it. */
export function againstOf({ against, againstStart: start }: AgainstFlags): OutsideChoice | undefined {
  if (start === undefined) return against;
  if (against && "connect" in against) return { ...against, start };
  throw new InputError("--against-start needs --against HOST:PORT, the address on which that server will listen");
}
