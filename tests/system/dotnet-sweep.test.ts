import { describe, expect, onTestFinished, test, vi } from "vitest";
import { proofhouse } from "../sweep/command-line.ts";
import { filesOf, processesWith, solution } from "./dotnet-solution.ts";

vi.setConfig({ testTimeout: 600_000 });

test("a solution with a test project for each framework is swept with no configuration", () => {
  const root = solution();
  const files = filesOf(root);
  const mark = `dotnet-sweep-${process.pid}`;
  vi.stubEnv("PROOFHOUSE_TEST_MARK", mark);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { status, stdout, stderr, report } = proofhouse(root, ["sweep", "Rules", "--timeout", "10"]);
  expect(status, stderr).toBe(1);
  const mutants = Object.values(report.files).flatMap(({ source, mutants }) =>
    mutants.map((mutant) => ({ ...mutant, line: source.split("\n")[mutant.location.start.line - 1] })),
  );
  const find = (code, replacement) =>
    mutants.find((each) => each.line.includes(code) && each.replacement === replacement);
  const testsOf = (ids) =>
    Object.entries(report.testFiles).flatMap(([unit, { tests }]) =>
      tests.filter(({ id }) => ids.includes(id)).map(({ name }) => `${unit}: ${name}`),
    );
  const verdicts = (...rows) => rows.map(([code, replacement]) => find(code, replacement)?.status);

  // Rows, async tests and tests that run in parallel by default are each told apart.
  expect(testsOf(find("width / 2", "width * 2").coveredBy)).toHaveLength(11);
  expect(testsOf(find("ticks - 1", "ticks + 1").coveredBy)).toEqual([
    expect.stringMatching(/^Three.StaticTests: .*Reloads$/),
  ]);
  expect(find("width + 1", "width - 1").status).toBe("NoCoverage");

  // A warm host would miss an initialiser, a fixture, a data source, a lazy field and a test that passes only once.
  expect(
    verdicts(
      ["6 * 7", "6 / 7"],
      ["cells * 4", "cells / 4"],
      ["cells + 4", "cells - 4"],
      ["names == null", "names != null"],
      ["last += 2", "last -= 2"],
    ),
  ).toEqual(["Killed", "Killed", "Killed", "Killed", "Killed"]);
  // And its cache, filled with the mutant off, would kill this one.
  expect(find("level * 5", "level / 5").status).toBe("Survived");

  expect(find("args.Length", "args.Length - 7").statusReason, "in a program that a test starts").toContain("Exits");

  const reasonOf = (code, replacement) => find(code, replacement).statusReason;
  expect(reasonOf("left--", "left++")).toContain("a loop ran far longer");
  expect(reasonOf("depth - 1", "depth + 1")).toContain("the stack overflowed");
  expect(reasonOf("Environment.Exit", "!(isBroken)")).toContain("exit code 0");
  expect(reasonOf("Thread.Sleep", "!(isBroken)")).toContain("stopped after");
  expect(reasonOf("GC.KeepAlive", "!(isBroken)")).toContain("MB of memory");
  expect(reasonOf("File.Delete", "!(isBroken)")).toContain("Game.slnx");
  expect(mutants.filter((each) => each.status === "RuntimeError")).toEqual([]);

  expect(stdout).not.toContain("new process");
  expect(filesOf(root)).toEqual(files);
  expect(processesWith(mark)).toEqual([]);
});

test("a slow test that never reaches a mutant kills it by what an earlier test left behind", () => {
  const root = solution({
    "Rules/Arc.cs": () => `namespace Game;
      public static class Purse { public static int Gold; public static void Earn() => Gold = 2 + 3; }`,
    "NUnit/Tests.cs": () => `using Game; using NUnit.Framework;
      public class PurseTests {
        [Test, Order(1)] public void Earns() => Purse.Earn();
        [Test, Order(2)] public void Keeps() { System.Threading.Thread.Sleep(400); Assert.That(Purse.Gold, Is.EqualTo(5)); }
      }`,
  });
  const { stderr, report } = proofhouse(root, ["sweep", "Rules/Arc.cs", "--tests", "NUnit", "--jobs", "1"]);
  const mutant = report?.files["Rules/Arc.cs"].mutants.find(({ replacement }) => replacement === "2 - 3");
  expect(mutant, stderr).toMatchObject({ status: "Killed", statusReason: expect.stringContaining("Keeps") });
});

describe("bad input gets a message that says what to do, and writes nothing", () => {
  function refusal(edits, ...words) {
    const root = solution(edits);
    const files = filesOf(root);
    const { status, stdout, stderr } = proofhouse(root, ["sweep", "Rules/Arc.cs", "--jobs", "1", ...words]);
    expect(filesOf(root)).toEqual(files);
    return `${status} ${stdout}${stderr}`;
  }

  test("no test project", () => {
    expect(refusal({}, "--tests", "Rules")).toMatch(/^2 .*no test project references Rules\/Rules.csproj: add one/s);
  });

  test("a .NET Framework target", () => {
    const edits = { "NUnit/NUnit.Tests.csproj": (text) => text.replace("net10.0", "net472") };
    expect(refusal(edits, "--tests", "NUnit")).toMatch(/^2 .*NUnit.Tests.csproj targets net472.*add net\d+.0 to its/s);
  });

  test("an output folder outside the copy", () => {
    const edits = {
      "Rules/Rules.csproj": (text) => text.replace("<PropertyGroup>", "$&<OutDir>/proofhouse-no-such-folder/</OutDir>"),
    };
    expect(refusal(edits, "--tests", "NUnit")).toMatch(/^2 .*Rules.csproj builds into a folder with an absolute path/s);
  });

  test("a solution that does not build", () => {
    const edits = { "NUnit/Tests.cs": (text) => text.replace("Arc.Crew", "Arc.Cruise") };
    expect(refusal(edits, "--tests", "NUnit")).toMatch(
      /^3 .*Make `dotnet build` pass first:\s+NUnit\/Tests.cs:\d+: CS0117/s,
    );
  });

  test("red tests", () => {
    const edits = { "Rules/Arc.cs": (text) => text.replace("guns * 3", "guns * 4") };
    expect(refusal(edits, "--tests", "NUnit")).toMatch(/^3 .*HookTests.AssertsNothing/s);
  });
});
