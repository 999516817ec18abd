// What happens to the files that flags name for writing, before a command starts. This loads with `--help`.
import { existsSync, lstatSync, rmSync } from "node:fs";
import type { Command } from "commander";
import { demandReplaceable, holdsOutput, type OutputKind } from "../conformance/files/replaceable.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { destinationOf, isStream, writeFileAtomically, writing } from "../conformance/files/write-file.ts";

interface Output {
  flag: string;
  path: string;
  kind: OutputKind;
}

const REPORT_FLAGS: Record<string, OutputKind> = {
  "--json": "JSON report",
  "--junit": "JUnit report",
  "--html": "HTML report",
};
const OTHER_FLAGS: Record<string, OutputKind> = {
  "--transcript": "transcript",
  "--write-known-failing": "known-failing list",
};

/** From the bare words, since a mistake elsewhere on the line stops the parser before it has come to these flags. */
function findOutputs(command: Command, words: string[], kinds: Record<string, OutputKind>): Output[] {
  return words.flatMap((word, index) => {
    const [, flag = "", path = words[index + 1]] = /^(--[a-z-]+)(?:=([^]*))?$/.exec(word) ?? [];
    if (!kinds[flag] || !command.options.some(({ long }) => long === flag) || !path?.trim() || path === "-") return [];
    // A shard is what `merge` reads, and never what it writes.
    const kind = command.name() === "merge" && flag === "--json" ? "JSON report of a whole run" : kinds[flag];
    return [{ flag, path, kind }];
  });
}

/** It is emptied and not removed, so that a link stays a link and a file keeps its permissions. */
function withdraw(path: string): void {
  writeFileAtomically(path, "");
  process.on("exit", () => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.size === 0) rmSync(path);
  });
}

/** Windows and macOS take names that differ in letter case for one. */
function identityOf(path: string): string {
  return destinationOf(path).toLowerCase();
}

/** Only `merge` reads reports, so only there can an input pass for an earlier output. */
function refuseInputAsOutput(words: string[], { flag, path }: Output): void {
  const inputs = words.slice(1).filter((word, before) => !REPORT_FLAGS[words[before]!] && existsSync(word));
  if (inputs.some((input) => destinationOf(input) === destinationOf(path)))
    throw new InputError(`${flag} names ${path}, which is also a report to merge. Name another file to write`);
}

/** Refuses a file that is not ours to replace, and withdraws earlier reports, so that none outlives a run that ends early. */
export function prepareOutputs(command: Command, words: string[]): void {
  if (words.includes("--help") || words.includes("-h")) return;
  const reports = findOutputs(command, words, REPORT_FLAGS);
  for (const report of reports) {
    if (!writing(report.path, () => holdsOutput(report.path, report.kind))) continue;
    if (command.name() === "merge") refuseInputAsOutput(words, report);
    withdraw(report.path);
  }

  const flagsByFile = new Map<string, string>();
  for (const { flag, path, kind } of [...reports, ...findOutputs(command, words, OTHER_FLAGS)]) {
    demandReplaceable(path, kind);
    if (isStream(path)) continue;
    const file = identityOf(path);
    const other = flagsByFile.get(file) ?? flag;
    if (other !== flag) throw new InputError(`${other} and ${flag} both name ${path}`);
    flagsByFile.set(file, flag);
  }
}
