import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecords, readTape } from "../../conformance/tapes/tape.ts";
import { createWorkspace } from "./command-line.ts";
import { BUILT_IN, GAMES, GOLDENS_FOLDER, fightsFor } from "../built-in.ts";

const { run } = createWorkspace();
const goldens = readdirSync(GOLDENS_FOLDER).map((name) => join(GOLDENS_FOLDER, name));

test("The reference passes every golden in all five ways", () => {
  const { status, stdout } = run(["replay", GOLDENS_FOLDER, "--reference"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`: ${5 * goldens.length} passed (`)]);
});

test("Every profile has a golden that needs no other, and every golden names what it needs", async () => {
  const needs = await Promise.all(goldens.map(async (path) => (await readTape(path)).header.profiles.join()));
  expect(BUILT_IN.profiles.filter((profile) => !needs.includes(profile))).toEqual(["snapshots"]);
  expect(needs).not.toContain("");
});

test("The goldens hold every record kind of every rule set", async () => {
  const held = new Set();
  for (const path of goldens) for await (const batch of readRecords(path)) for (const { kind } of batch) held.add(kind);
  const kinds = (await Promise.all(Object.keys(GAMES).map(fightsFor))).flatMap((fights) => fights.kinds);
  expect(kinds.filter((kind) => !held.has(kind))).toEqual([]);
});
