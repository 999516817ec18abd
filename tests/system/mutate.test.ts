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

function judge(files, settings, mutations) {
  const list = Object.entries(mutations).map(([name, mutation]) => ({ name, ...mutation }));
  const cut = JSON.stringify({ version: 1, runner: "command", ...settings, mutations: list });
  return mutate(project({ ...files, "cut.yaml": cut })).outcomes;
}

test("pytest with no tracebacks, below its own rootdir, kills only by a function's body", () => {
  const files = {
    "server/pytest.ini": "[pytest]",
    "server/lock.py": 'def lock():\n    return "locked"\n',
    "server/test_lock.py": `import unittest
from lock import lock
def test_locks():
    assert lock() == "locked"
class TestHooked(unittest.TestCase):
    def setUp(self):
        assert lock() == "locked"
    def test_idle(self):
        pass
`,
  };
  const edit = { file: "server/lock.py", find: '"locked"', replace: '"timed out after 3 ticks"' };
  const outcomes = judge(
    files,
    { test: "/usr/bin/python3 -m pytest --tb=no --junitxml={results} {pin}" },
    {
      body: { ...edit, pin: "server/test_lock.py::test_locks" },
      hook: { ...edit, pin: "server/test_lock.py::TestHooked::test_idle" },
    },
  );
  expect(outcomes).toEqual({ body: "killed", hook: "unproven" });
});

test("NUnit kills by an ExpectedResult, and by a row that its author named", () => {
  const files = {
    "Arc.cs": "public static class Arc { public static int Half(int a) { return a / 2; } }",
    "Tests.cs": `using NUnit.Framework;
      [TestFixture] public class Tests {
        [TestCase(4, ExpectedResult = 2)] public int Expected(int a) { return Arc.Half(a); }
        [TestCase(4, TestName = "of four")] public void Named(int a) { Assert.AreEqual(2, Arc.Half(a)); }
      }`,
  };
  const build = "mcs -target:library -out:Tests.dll -r:$(ls /usr/lib/cli/nunit.framework-*/nunit.framework.dll) *.cs";
  const edit = { file: "Arc.cs", find: "a / 2", replace: "a" };
  const outcomes = judge(
    files,
    { build, test: "nunit-console -nologo -result={results} Tests.dll" },
    {
      expected: { ...edit, pin: "Tests.Expected" },
      named: { ...edit, pin: "Tests.Named" },
    },
  );
  expect(outcomes).toEqual({ expected: "killed", named: "killed" });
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
