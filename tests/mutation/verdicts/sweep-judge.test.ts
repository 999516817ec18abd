// The sweep's judge against a job that answers from a script, since no real test can be made flaky on cue.
import { describe, expect, test } from "vitest";
import { schedule } from "../../../mutation/engine/schedule.ts";
import { Trials } from "../../../mutation/engine/trials.ts";
import { outcomeOfRun } from "../../../mutation/runners/runner.ts";
import { OVERRUN } from "../../../mutation/runners/unit-run.ts";
import { Judge } from "../../../mutation/sweep/judge.ts";

const sourceOf = () => ({ path: "/a.ts", name: "a.ts", text: "use(1);" });
const MUTANT = { id: 0, source: sourceOf(), start: 4, end: 5, replacement: "2" };

/** Its first two tests take a hundredth of its time each. */
function unitOf(name, more = {}) {
  const tests = [1, 1, 98].map((durationMs, place) => ({ place, durationMs }));
  return {
    name,
    tests,
    testCount: 3,
    durationMs: 100,
    startMs: 0,
    steps: 7,
    mayTouchOutside: false,
    needs: "nothing",
    ...more,
  };
}

const green = (observed = {}, more = {}) => ({
  tests: [],
  testCount: 3,
  observed: { reached: true, durationMs: 0, ...observed },
  ...more,
});
const ran = (place, more = {}) => ({ place, durationMs: 0, ...more });
const red = (observed = {}, kind = "body", message = "no") =>
  green(observed, { tests: [ran(0), ran(1, { names: ["t"], failure: { kind, message } })] });
const coverOf = (unit, places = [2], outsideTests = false) => ({ unit, places, activePlaces: places, outsideTests });

/** Runs answer in the order of `script`, and are green after it. A step is `on` or `off`, the unit, and the places. */
function judgeOf(covers, script = [], { units = covers.map(({ unit }) => unit), sources = [], always, memory } = {}) {
  const [steps, attempts] = [[], []];
  const trials = new Trials({
    restart: async () => void steps.push("restart"),
    async run(trial) {
      steps.push(`${trial.mutant === 0 ? "on" : "off"} ${trial.unit.name}${trial.places?.join("") ?? ""}`);
      if (attempts.push(trial) > 50) throw new Error("the judge does not stop");
      const given = script.shift() ?? green();
      const next = typeof given === "function" ? given() : given;
      return next.status ? next : { ...outcomeOfRun(next), ...always };
    },
  });
  const judge = new Judge({ units, covers: new Map([[0, covers]]) }, 5000, sources, memory);
  const runAll = (mutants) => schedule(mutants, [trials], (mutant) => judge.judge(mutant, trials));
  const run = async (mutant = MUTANT) => (await runAll([mutant]))[0];
  return { run, runAll, attempts, steps: () => steps.splice(0).join(", ") };
}

const CHANCE = { usedChance: true, durationMs: 300 };
const MISSED = { reached: false };

test.each([
  ["a red, then a green control", [red()], "Killed", "on a, off a01"],
  ["a stopped loop", [red(CHANCE, "timeout", OVERRUN.message)], "Timeout", "on a, off a01"],
  ["another time limit, once", [red({}, "timeout")], "Survived", "on a, off a01, on a"],
  [
    "a red that only reads like a stopped loop, once",
    [red(CHANCE, "body", OVERRUN.message)],
    "Survived",
    "on a, off a01, on a",
  ],
  ["a red with real timers, twice", [red(CHANCE), green(), red(CHANCE)], "Killed", "on a, off a01, on a"],
  ["a red with real timers, once", [red(CHANCE)], "Survived", "on a, off a01, on a"],
  ["a red that spent its worker, once", [red({ spent: true })], "Survived", "on a, off a01, on a"],
  ["a red in a hook, once", [red({}, "outside")], "Survived", "on a, off a01, on a"],
  ["a red that changed the tests", [{ ...red(), testCount: 4 }], "Killed", "on a, off a"],
  ["a crash, once", [{ tests: [], testCount: 3, failure: { kind: "outside" } }], "Survived", "on a, off a, on a"],
  ["a green", [], "Survived", "on a"],
  ["a green with a package loaded", [green({ usesPackage: true })], "Survived", "on a, restart, on a"],
  ["a green that nothing observed", [{ tests: [], testCount: 3 }], "Survived", "on a"],
  ["a green that missed the mutant, twice", [green(MISSED), green(MISSED)], "NoCoverage", "on a, restart, on a"],
  [
    "a green with fewer tests, and then a red",
    [green({}, { testCount: 2 }), red()],
    "Killed",
    "on a, restart, on a, restart, off a01",
  ],
])("%s has its verdict", async (_, script, status, expected) => {
  const { run, steps } = judgeOf([coverOf(unitOf("a"))], script);
  expect([(await run()).status, steps()]).toEqual([status, expected]);
});

test("a kill names its test, and a kill outside any test its file", async () => {
  const unit = unitOf("a");
  expect(await judgeOf([coverOf(unit)], [red()]).run()).toEqual({
    status: "Killed",
    reason: "a > t: no",
    killer: { unit, place: 1 },
  });
  const broken = green({ durationMs: 300 }, { failure: { kind: "outside", message: "no" } });
  expect((await judgeOf([coverOf(unit)], [broken, green(), broken]).run()).killer).toEqual({ unit, place: undefined });
});

test("a mutant that no test reaches is not run", async () => {
  const { run, steps } = judgeOf([]);
  expect([await run({ ...MUTANT, id: 1 }), steps()]).toEqual([{ status: "NoCoverage" }, ""]);
});

test.each([
  ["the tests that reach it, and then all", coverOf(unitOf("a"), [0, 1]), "on a01, on a"],
  ["all, where the others cost little", coverOf(unitOf("a"), [2]), "on a"],
  ["the quick ones and then all, where it is reached outside them", coverOf(unitOf("a"), [0], true), "on a01, on a"],
  ["all, where nothing shows what reaches it", { ...coverOf(unitOf("a"), []), isGuess: true }, "on a"],
  ["none, where it is inert", { ...coverOf(unitOf("a")), isInert: true }, ""],
  ["all, where they need each other", coverOf(unitOf("a", { needs: "every-test" }), [0]), "on a"],
  ["all, in a new process if they need one", coverOf(unitOf("a", { needs: "own-process" }), [0]), "restart, on a"],
])("a survivor has met %s", async (_, cover, expected) => {
  const { run, steps } = judgeOf([cover]);
  expect([(await run()).status, steps()]).toEqual(["Survived", expected]);
});

test("a miss by some of the tests is no doubt, and a miss by one file takes nothing from another's verdict", async () => {
  const { run, steps } = judgeOf([coverOf(unitOf("a"), [0])], [green(MISSED)]);
  expect([(await run()).status, steps()]).toEqual(["Survived", "on a0, on a"]);
  const two = judgeOf([coverOf(unitOf("a")), coverOf(unitOf("b"))], [green(), green(MISSED), green(MISSED)]);
  expect((await two.run()).status).toBe("Survived");
});

describe("after a red control", () => {
  test.each([
    [
      "a mutant's leftovers are blamed",
      [2],
      [red(), red()],
      "nothing",
      "on a, off a01, restart, off a, off a, restart, restart, on a",
    ],
    [
      "a file that is red in a new process",
      [2],
      [red(), red(), red()],
      "own-process",
      "on a, off a01, restart, off a, restart, restart, on a",
    ],
    [
      "a file that is green only once",
      [2],
      [red(), red(), green(), red()],
      "own-process",
      "on a, off a01, restart, off a, off a, restart, restart, on a",
    ],
    [
      "tests that need the others",
      [1],
      [red(), red(), red()],
      "every-test",
      "on a1, off a01, restart, off a01, restart, on a, on a",
    ],
    [
      "tests that do not",
      [1],
      [red(), red()],
      "nothing",
      "on a1, off a01, restart, off a01, off a, off a, restart, restart, on a, on a",
    ],
    [
      "a red that missed the mutant is its own control",
      [2],
      [red(MISSED)],
      "nothing",
      "on a, restart, off a, off a, restart, restart, on a",
    ],
  ])("%s", async (_, places, script, needs, expected) => {
    const unit = unitOf("a");
    const { run, steps } = judgeOf([coverOf(unit, places)], script);
    expect([(await run()).status, unit.needs, steps()]).toEqual(["Survived", needs, expected]);
  });

  test("the runs that find out why get twice the time", async () => {
    const { run, attempts } = judgeOf([coverOf(unitOf("a"))], [red(), red()]);
    await run();
    expect(attempts[2].timeoutMs).toBe(12_000);
  });

  test("a file that turns out to need a new process while a part of it waits its turn is run whole", async () => {
    const unit = unitOf("a", { mayTouchOutside: true });
    const { run, steps } = judgeOf([coverOf(unit, [0])]);
    const judging = run();
    unit.needs = "own-process";
    await judging;
    expect(steps()).toBe("restart, on a, restart, on a");
  });

  test("a whole file that needs every test is tried again in a new process", async () => {
    const { run, steps } = judgeOf([coverOf(unitOf("a", { needs: "every-test" }))], [red(), red()]);
    await run();
    expect(steps()).toMatch(/restart, restart, on a$/);
  });

  test("in a new process there is no verdict, unless another file kills", async () => {
    const covers = [coverOf(unitOf("a", { needs: "own-process" })), coverOf(unitOf("b"))];
    expect(await judgeOf(covers, [red(), red()]).run()).toEqual({
      status: "RuntimeError",
      reason: expect.stringContaining("a > t: no"),
    });
    expect((await judgeOf(covers, [red(), red(), red()]).run()).status).toBe("Killed");
  });
});

test("limits grow with the unit, and a control or a second try gets twice the time", async () => {
  const { run, attempts } = judgeOf([coverOf(unitOf("a"))], [red(CHANCE)]);
  await run();
  expect(attempts[0]).toMatchObject({ maxSteps: 1_000_700 });
  expect(attempts.map(({ timeoutMs }) => timeoutMs)).toEqual([6000, 12_000, 12_000]);
});

test("the cheapest file goes first, until a dearer one has killed a neighbour", async () => {
  const dear = unitOf("b", { tests: [{ place: 1, durationMs: 220 }] });
  const { run, steps } = judgeOf([coverOf(dear, [1]), coverOf(unitOf("a"))], [green(), red()]);
  await run();
  expect(steps()).toBe("on a, on b, off b01");
  await run();
  expect(steps()).toBe("on b, on a");
  await run({ ...MUTANT, source: sourceOf() });
  expect(steps()).toBe("on a, on b");
});

test("the test that killed a neighbour goes first, alone, where slow ones stand before it", async () => {
  const unit = unitOf("a", { tests: [100, 100, 100].map((durationMs, place) => ({ place, durationMs })) });
  const kill = green({}, { tests: [ran(2, { failure: { kind: "body" } })] });
  const { run, steps } = judgeOf([coverOf(unit, [0, 1, 2])], [green(), kill, green(), kill]);
  await run();
  expect(steps()).toBe("on a0, on a, off a2");
  await run();
  expect(steps()).toBe("on a2, off a2");
});

test.each([
  [true, "on a, off a01, on a"],
  [false, "on a, on a, off a01"],
])("two jobs take turns with a file only if it may touch the outside: %s", async (mayTouchOutside, expected) => {
  const { run, steps } = judgeOf([coverOf(unitOf("a", { mayTouchOutside }))], [red()]);
  await Promise.all([run(), run()]);
  expect(steps()).toBe(expected);
});

test("the control of a red outside any test runs all that was asked", async () => {
  const { run, steps } = judgeOf([coverOf(unitOf("a"))], [{ ...red(), failure: { kind: "outside" } }]);
  await run();
  expect(steps()).toBe("on a, off a");
});

test("a red in a file that only the mutant leads outside is tried again in its turn", async () => {
  const outside = { mayTouchOutside: true };
  const { run, steps } = judgeOf([coverOf(unitOf("a"))], [red(outside), green(), green(outside)]);
  expect([(await run()).status, steps()]).toEqual(["Survived", "on a, off a01, on a"]);
  const calm = judgeOf([coverOf(unitOf("a"))], [green(outside)]);
  await calm.run();
  expect(calm.steps()).toBe("on a");
});

test("a mutant that its own build refuses does not compile, and meets no other unit", async () => {
  const covers = [coverOf(unitOf("a")), coverOf(unitOf("b"))];
  const refused = { status: "does-not-compile", message: "no", output: "CS1" };
  const { run, steps } = judgeOf(covers, [{ ...refused, isolated: true }, green(), { ...refused, output: "" }]);
  expect([await run(), steps()]).toEqual([{ status: "CompileError", reason: "no\nCS1" }, "on a, off a"]);
  expect((await run()).reason).toBe("no");
});

test.each([
  ["is followed by one on fresh code", coverOf(unitOf("a")), "a:false a:true"],
  ["of a part is followed by the whole, on fresh code", coverOf(unitOf("a"), [0]), "a0:false a:true"],
  ["is not sought in a slow unit", coverOf(unitOf("a", { durationMs: 2001 })), "a:true"],
  ["is sought in a unit that is nearly slow", coverOf(unitOf("a", { durationMs: 2000 })), "a:false a:true"],
  ["is sought in a part of a slow unit", coverOf(unitOf("a", { durationMs: 2001 }), [0]), "a0:false a:true"],
  ["that was asked to be fresh is final", coverOf(unitOf("a", { needs: "every-test" }), [0], true), "a:true"],
])("a green on warm code %s", async (_, cover, expected) => {
  const { run, attempts } = judgeOf([cover], Array(3).fill(green({ isWarm: true })));
  expect(await run()).toEqual({ status: "Survived" });
  expect(attempts.map(({ places = [], isStatic }) => `a${places}:${isStatic}`).join(" ")).toBe(expected);
});

test("a run that was lost is a kill if it is lost twice", async () => {
  const lost = { status: "timed-out", message: "stopped" };
  const { run } = judgeOf([coverOf(unitOf("a"))], [lost, green(), lost]);
  expect(await run()).toMatchObject({ status: "Timeout", reason: "a: stopped" });
});

describe("sealed kills", () => {
  const failing = (place, ...before) => green({}, { tests: [...before, ran(place, { failure: { kind: "body" } })] });
  const outside = { ...green({}, { failure: { kind: "body" } }) };
  const sealedOf = (script, covers = [coverOf(unitOf("a"))]) => judgeOf(covers, script, { always: { sealed: true } });

  test.each([
    ["the tests that the survey ran first", failing(1, ran(0)), ""],
    ["those, and one that is skipped", failing(1, ran(0), ran(9, { state: "skipped" })), ""],
    ["all the tests", outside, ""],
    ["any others", failing(2, ran(0)), "off a02, "],
    ["more tests than the survey passed", failing(3, ran(0), ran(1), ran(2)), "off a0123, "],
  ])("by %s", async (_, first, control) => {
    const { runAll, steps } = sealedOf([first, first, failing(0)]);
    await runAll([MUTANT, MUTANT, MUTANT]);
    expect(steps().replace(/(on a\d*, )*/, "")).toBe(`${control}off a0`);
  });

  test("by some tests, outside them, get a control of those tests", async () => {
    const { runAll, steps } = sealedOf([outside, failing(0)], [coverOf(unitOf("a"), [1])]);
    await runAll([MUTANT, MUTANT]);
    expect(steps()).toBe("on a1, on a1, off a1, off a0");
  });

  test("need a control of the same tests only once", async () => {
    const { runAll, steps } = sealedOf([failing(2), failing(0), green(), green(), failing(2), failing(0)]);
    await runAll([MUTANT, MUTANT]);
    expect(steps()).toMatch(/off a2, off a0$/);
    await runAll([MUTANT, MUTANT]);
    expect(steps()).not.toContain("off a2");
  });

  test("each close their own unit with a control", async () => {
    const covers = ["a", "b"].map((name, index) => coverOf(unitOf(name, { index })));
    const { runAll, steps } = sealedOf([failing(0), green(), failing(0)], covers);
    await runAll([MUTANT, MUTANT]);
    expect(steps()).toBe("on a, on a, on b, off a0, off b0");
  });

  describe("in a process that may be spoilt", () => {
    const [here, elsewhere] = [{}, {}];
    const within = (sharedProcess, run) => ({ ...outcomeOfRun(run), sealed: true, sharedProcess });
    const passed = (place) => ran(place, { state: "passed" });
    const passing = (...places) => green({}, { tests: places.map(passed) });
    const [first, second] = [failing(0), failing(1, passed(0))].map((run) => within(here, run));
    const all = within(here, passing(0, 1));

    test.each([
      ["stand once the killer has passed there", [first, second, all], "on a, on a, off a01"],
      ["get a control if it has not", [second, first, all, all], "on a, on a, off a01, off a0"],
      ["and not if it only ran", [second, second, first, all, all], "on a, on a, on a, off a01, off a0"],
      [
        "stand outside any test once a run has passed",
        [within(here, outside), all, first, all],
        "on a, on a, on a, off a0",
      ],
      ["and not before", [within(here, outside), first, all, all], "on a, on a, off a, off a0"],
      [
        "are judged again if it is gone",
        [first, first, within(elsewhere, passing(0))],
        "on a, on a, off a0, on a, on a",
      ],
    ])("%s", async (_, script, expected) => {
      const { runAll, steps } = sealedOf(script);
      await runAll(
        expected
          .split(", off")[0]
          .split(", ")
          .map(() => MUTANT),
      );
      expect(steps()).toBe(expected);
    });

    test.each([
      ["a test of another unit", [within(here, passing(1)), all]],
      ["the killer failing again", [first]],
    ])("are not cleared by %s", async (_, between) => {
      const covers = ["a", "b"].map((name, index) => coverOf(unitOf(name, { index })));
      const { runAll, steps } = sealedOf([first, ...between, within(elsewhere, passing(0))], covers);
      await runAll([MUTANT, MUTANT]);
      expect(steps().split("off a0")[1].match(/on a/g)).toHaveLength(3 - between.length);
    });
  });

  test("that missed the mutant are not put off", async () => {
    const { run, steps } = sealedOf([red(MISSED)]);
    expect([(await run()).status, steps()]).toEqual(["Survived", expect.stringMatching(/^on a, restart/)]);
  });

  test("by a test that needs the one before it are taken back", async () => {
    const unit = unitOf("a");
    const { run } = sealedOf(Array(5).fill(failing(1)), [coverOf(unit, [1])]);
    expect([(await run()).status, unit.needs]).toEqual(["Survived", "every-test"]);
  });
});

describe("what is remembered", () => {
  function rememberingOf(covers, script, known = {}, more = {}) {
    const notes = [];
    const memory = {
      recall: (_, unit) => known[unit.name],
      note: (_, unit, { status }, observed) => notes.push(`${unit.name} ${status} ${Boolean(observed)}`),
    };
    return { ...judgeOf(covers, script, { memory, ...more }), notes };
  }

  test("spares the runs of its unit, and a kill all runs", async () => {
    const covers = [coverOf(unitOf("a")), coverOf(unitOf("b"))];
    const spared = rememberingOf(covers, [], { a: { status: "Survived" } });
    expect([(await spared.run()).status, spared.steps()]).toEqual(["Survived", "on b"]);
    const killed = rememberingOf(covers, [], { b: { status: "Killed" } });
    expect([(await killed.run()).status, killed.steps()]).toEqual(["Killed", ""]);
  });

  test.each([
    ["a green of the whole unit, and not of a part", {}, [], ["a Survived false", "a Survived true"]],
    ["a kill by a part", {}, [red()], ["a Killed true"]],
    ["nothing that has no verdict", { needs: "own-process" }, [red(), red()], ["a RuntimeError false"]],
  ])("is %s", async (_, more, script, expected) => {
    const { run, notes } = rememberingOf([coverOf(unitOf("a", more), [0])], script);
    await run();
    expect(notes).toEqual(expected);
  });

  test("is nothing that came from the disk", async () => {
    const { run, notes } = rememberingOf(
      [],
      [red(), red(), red()],
      {},
      { units: [unitOf("a", { readsFromDisk: true })] },
    );
    await run();
    expect(notes).toEqual(["a Killed false"]);
  });

  test("needs coverage with the mutant on, which is asked for only then", async () => {
    const covers = [coverOf(unitOf("a"), [0], true)];
    for (const [{ run, attempts }, recordCoverage] of [
      [rememberingOf(covers, []), true],
      [judgeOf(covers), false],
    ]) {
      await run();
      expect(attempts[0]).toMatchObject({ recordCoverage, isStatic: true, patch: new Map([["/a.ts", "use(2);"]]) });
    }
  });
});

test("what another job learns of a file meanwhile is heeded, and kept", async () => {
  const [a, b] = [unitOf("a"), unitOf("b", { startMs: 1 })];
  const learning = (unit, needs, result) => () => {
    unit.needs = needs;
    return result;
  };
  const heeding = judgeOf([coverOf(a, [0]), coverOf(b, [0])], [learning(b, "every-test", green())]);
  await heeding.run();
  expect(heeding.steps()).toBe("on a0, on a, on b");
  await judgeOf([coverOf(a, [1])], [red(), red(), learning(a, "own-process", red())]).run();
  expect(a.needs).toBe("own-process");
});

describe("a file that may run sources from the disk", () => {
  const other = { path: "/b.ts", name: "b.ts", text: "use(1);" };
  const mutant = MUTANT;
  const probes = (count) => Array(count).fill("restart, off a, restart").join(", ");

  function diskJudgeOf(script, names = ["a"]) {
    const units = names.map((name, index) => unitOf(name, { index, readsFromDisk: true }));
    return judgeOf([], script, { units, sources: [mutant.source, other] });
  }

  test.each([
    ["any", [], 1],
    ["the mutant's", [red()], 2],
  ])("and is green with %s unloadable is asked once, and does not reach it", async (_, script, count) => {
    const { run, steps } = diskJudgeOf(script);
    expect([(await run(mutant)).status, steps()]).toEqual(["NoCoverage", probes(count)]);
    expect([(await run(mutant)).status, steps()]).toEqual(["NoCoverage", ""]);
  });

  test("kills a mutant that is written there, in a process that nothing else uses", async () => {
    const { run, steps, attempts } = diskJudgeOf([red(), red(), red(MISSED)], ["a", "b"]);
    expect([(await run(mutant)).status, steps()]).toEqual([
      "Killed",
      `${probes(2)}, restart, on a, restart, restart, off a01`,
    ]);
    const unloadable = expect.stringMatching(/^throw /);
    expect(attempts.map(({ onDisk, patch }) => onDisk && Object.fromEntries(patch))).toEqual([
      { "/a.ts": unloadable, "/b.ts": unloadable },
      { "/a.ts": unloadable },
      { "/a.ts": "use(2);" },
      undefined,
    ]);
  });

  test("gives a probe the limit of a mutant, and a verdict to a mutant that it lets through", async () => {
    const { run, attempts } = diskJudgeOf([red(), red(), green(MISSED)]);
    expect([(await run(mutant)).status, attempts[0].timeoutMs]).toEqual(["Survived", 6000]);
  });

  test("is asked anew for another source", async () => {
    const { run } = diskJudgeOf([red(), green(), red()]);
    expect((await run(mutant)).status).toBe("NoCoverage");
    expect((await run({ ...mutant, source: other })).status).toBe("Survived");
  });

  test.each([
    ["Killed", [green()], [red()]],
    ["RuntimeError", [red(), red()], [green()]],
  ])("and a second one give the verdict %s together", async (status, first, second) => {
    const { run } = diskJudgeOf([red(), red(), ...first, red(), red(), ...second], ["a", "b"]);
    expect((await run(mutant)).status).toBe(status);
  });
});
