import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, MAIN, mutate } from "../mutation/project.ts";
import { project } from "../sweep/project.ts";
import { Reader, readSections } from "./manual.ts";

test("a C# project is built with Mono and judged by NUnit's results, in a copy", () => {
  const root = fixture("nunit");
  const files = readdirSync(root);
  const { status, outcomes, results } = mutate(root);
  expect(outcomes).toEqual({
    "the full width": "killed",
    "an overload, seen by one row": "killed",
    "the edge is left out": "survived",
    "a name that is not there": "does-not-compile",
    "dead code": "not-reached",
    "the set-up throws": "failed-outside-pin",
    "an ignored pin": "pin-skipped",
    "an absent pin": "pin-missing",
  });
  expect(results["a name that is not there"].output).toContain("CS0117");
  expect(status).toBe(1);
  expect(readdirSync(root)).toEqual(files);
});

test("a Python project is judged by pytest's results", () => {
  const root = fixture("pytest");
  expect(mutate(root).outcomes).toEqual({
    "the same size, in the same second": "killed",
    "two lines, seen by one row": "killed",
    "the edge is left out": "survived",
    "a fixture throws": "failed-outside-pin",
    "setUp throws": "failed-outside-pin",
    "the import throws": "failed-outside-pin",
    "a module that nothing imports": "not-reached",
  });
  expect(existsSync(join(root, "game/__pycache__"))).toBe(false);
});

test("proofs are pinned against a mutated C# server", () => {
  const root = project({});
  cpSync("examples/csharp", root, { recursive: true });
  const objection = { file: "Match.cs", anchor: "Match.FindObjection" };
  const stale = {
    ...objection,
    find: "input.Tick <= shooter.LastInputTick",
    replace: "input.Tick < shooter.LastInputTick",
  };
  const mutations = [
    { name: "a tick may be used twice", ...stale, pin: 603 },
    { name: "the same, pinned to another rule", ...stale, pin: 605 },
    { name: "a profile that is not claimed", ...stale, pin: 102 },
    { name: "a crash", ...objection, find: 'return "stale-tick";', replace: "Environment.Exit(1);", pin: 603 },
    {
      name: "a hang",
      ...objection,
      find: 'return "stale-tick";',
      replace: "for (;;) System.Threading.Thread.Sleep(99);",
      pin: 603,
      expect: "timeout",
    },
    {
      name: "another line in its log",
      ...objection,
      find: 'return "target-dead";',
      replace: '{ Console.WriteLine("too late"); return "target-dead"; }',
      expect: "green",
    },
  ];
  const commands = { build: "mcs -out:Server.exe *.cs Proofhouse/*.cs", serve: "mono Server.exe" };
  writeFileSync(join(root, "cut.json"), JSON.stringify({ version: 1, runner: "command", ...commands, mutations }));
  const { results } = mutate(root, "cut.json");
  expect(Object.values(results).map(({ outcome }) => outcome)).toEqual([
    "killed",
    "survived",
    "pin-skipped",
    "failed-outside-pin",
    "hung",
    "tolerated",
  ]);
});

test("docs/mutation.md goes from one test to one killed mutation as written", async () => {
  const blocks = readSections("docs/mutation.md").get("From one test to one killed mutation");
  const built = (block) => ({ ...block, text: block.text.replaceAll("npx proofhouse", `node '${MAIN}'`) });
  await new Reader(project({})).follow(blocks.map(built));
});
