// The second run writes at a known point of the first, so that no test depends on timing.
import { existsSync, renameSync } from "node:fs";
import { expect, test } from "vitest";
import { writeKnownFailing } from "../../dist/conformance/certify/known-failing.js";
import { readTape, record, replay } from "../../dist/index.js";
import { createProjects, SCRIPT } from "../game/project.ts";

const { path, read } = createProjects()();
const duel = (...faults) => ({
  game: { rules: "duel" },
  build: { command: [process.execPath, path("duel.mjs"), ...faults] },
});
const script = { ...SCRIPT, scenario: { rules: "duel", maxHp: 100 } };
const longer = { ...script, ticks: script.ticks + 1 };

test("a tape that another run has just recorded is not replaced without --update", async () => {
  const out = path("new.jsonl");
  const debug = { onSpawn: async () => void (await record({ ...duel(), script: longer, out })) };
  await expect(record({ ...duel(), script, out, debug })).rejects.toThrow("exists already");
  expect((await readTape(out)).script).toEqual(longer);
});

test("an update does not undo a recording that was made while it ran", async () => {
  const [out, other] = [path("old.jsonl"), path("other.jsonl")];
  await Promise.all([record({ ...duel(), script, out }), record({ ...duel(), script: longer, out: other })]);
  const end = () => void (existsSync(other) && renameSync(other, out));
  const game = { rules: "duel", laws: [{ name: "meddles", claim: "It holds.", watch: () => ({ end }) }] };
  await expect(replay({ ...duel("soft"), game, tapes: [out], update: true })).rejects.toThrow("got another script");
  expect((await readTape(out)).script).toEqual(longer);
});

test("shards that write one known-failing list keep each other's entries", async () => {
  const list = path("known.txt");
  await Promise.all(["1", "2", "3"].map((id) => writeKnownFailing(list, [{ id, verdict: "fail" }])));
  expect(read("known.txt").match(/^\d$/gm).toSorted()).toEqual(["1", "2", "3"]);
});
