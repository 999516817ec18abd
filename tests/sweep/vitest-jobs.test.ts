// What the vitest runner tells the sweep's policy, on each of its paths.
import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Original } from "../../mutation/copy/original.ts";
import { generateMutants } from "../../mutation/languages/language.ts";
import { OUTSIDE_TESTS, OVERRUN } from "../../mutation/runners/unit-run.ts";
import { basisOf } from "../../mutation/runners/vitest/basis.ts";
import { createVitestRunner } from "../../mutation/runners/vitest/runner.ts";
import { STEP } from "../../mutation/switches/switchboard.ts";
import { outsideFile, PACKAGES, project } from "./project.ts";

const SOURCE = "export const LIMIT = String(1).length + 9; export const isWide = (width) => width > 90;";
const FILES = {
  "src/arc.ts": SOURCE,
  "data/width.txt": "100",
  "tsconfig.json": '{ "extends": "./shared/base" }',
  "shared/base.json": "{}",
  "shared/greeting.txt": "hello",
  "vitest.config.js": `import { readFileSync } from "node:fs";
    export default { test: { globals: true, env: { GREETING: readFileSync("shared/greeting.txt", "utf8") } } };`,
  "arc.test.ts": `import { readFileSync } from "node:fs"; import { isWide } from "./src/arc.ts";
    test("idle", () => {});
    describe("arcs (1)", () => {
      test("wide", () => expect(isWide(Number(readFileSync("data/width.txt", "utf8")))).toBe(true));
      test("edge", () => expect(isWide(90)).toBe(false));
    });`,
  "port.test.ts": `import { createServer } from "node:net";
    test("listens", () => new Promise((done) => { const server = createServer().listen(0, "127.0.0.1", () => server.close(done)); }));`,
  "write.test.ts": `import { existsSync, writeFileSync } from "node:fs";
    test("writes", () => { expect(existsSync("litter")).toBe(false); writeFileSync("litter", ""); });`,
  "stray.test.ts": `import { writeFileSync } from "node:fs"; test("strays", () => writeFileSync(${JSON.stringify(outsideFile())}, ""));`,
  "loop.test.ts": `import { isWide } from "./src/arc.ts";
    test("ends", () => { while (isWide(0)) ${STEP}(JSON.stringify(Array(100))); }, 50);`,
  "clock.test.ts": `import { stamp } from "keeper"; import { isWide } from "./src/arc.ts";
    const old = new Date(0);
    const readings = [() => Date.now(), () => performance.now(), () => process.hrtime(), () => process.hrtime.bigint(),
      () => new Date() - old, () => new Date().getTime(), () => old.getTime(), stamp, () => vi.useFakeTimers() && Date.now()];
    afterEach(() => void vi.useRealTimers());
    readings.forEach((read, place) => test("reads " + place, () => (read(), expect(isWide(0)).toBe(false))));
    test("passes", () => void Date.now());
    test("reads nothing", () => expect(isWide(0)).toBe(false));`,
  "where.test.ts": 'test(String(require("node:worker_" + "threads").threadId > 0), () => {});',
  "mask.test.ts": 'test("masks", () => void process["um" + "ask"](0o22));',
  "zone.test.ts": `test("moves", () => { process.env.TZ = "Asia/Tokyo"; });`,
  "glob.test.ts": 'test("globs", () => void import.meta.glob("./data/*"));',
  "dom.test.ts": `// @vitest-${"environment"} jsdom
    import { isWide } from "./src/arc.ts"; test("shows", () => expect(isWide(document.title.length)).toBe(false));`,
  "kept.test.ts": `import { keep } from "keeper"; import { LIMIT } from "./src/arc.ts";
    test(String(process.pid), () => expect(keep(LIMIT)).toBe(10));`,
  "package.test.ts": `import { keep } from "keeper"; import { LIMIT } from "./src/arc.ts";
    test("uses the package", () => expect(keep && LIMIT).toBe(10));
    test("leaves the package alone", () => expect(LIMIT).toBe(10));`,
  "screen.test.ts": `// @vitest-${"environment"} jsdom
    import { body } from "screen"; import { isWide } from "./src/arc.ts";
    test("sees this document", () => expect([isWide(0), body === document.body]).toEqual([false, true]));`,
  // Testing Library is like this: an ES module imports two CommonJS ones, of which the first requires the second.
  "node_modules/screen/package.json": '{"type":"module","exports":"./index.js"}',
  "node_modules/screen/index.js": 'import "./queries.cjs"; import "./roles.cjs"; export const { body } = document;',
  "node_modules/screen/queries.cjs": 'require("./roles.cjs").roles.entries();',
  "node_modules/screen/roles.cjs": "exports.roles = [];",
  "node_modules/keeper/package.json": '{"type":"module","exports":"./index.js"}',
  "node_modules/keeper/index.js":
    "let kept; export const keep = (value) => (kept ??= value), stamp = () => Date.now();",
};

async function open(root, runner) {
  const sources = [{ path: join(root, "src/arc.ts"), name: "src/arc.ts", text: SOURCE }];
  const mutants = await generateMutants(sources);
  const opened = await runner.open({ policy: "swept", sources, mutants, jobCount: 1 });
  const run = (name, trial = { recordCoverage: true }) =>
    opened.jobs[0].run({
      unit: opened.units.find((unit) => unit.name === `${name}.test.ts`),
      patch: new Map(),
      timeoutMs: 60_000,
      ...trial,
    });
  return { ...opened, run, idOf: (text) => mutants.find(({ replacement }) => replacement === text).id };
}

describe.each([
  ["the fast path", false],
  ["the slow path", true],
])("on %s", (_, slow) => {
  const root = project(FILES);
  const runner = createVitestRunner({ root, slow });
  let swept;
  beforeAll(async () => void (swept = await open(root, runner)));
  afterAll(() => runner.close());

  test("each test has its own coverage, and runs alone when asked", async () => {
    const { run, sealed } = await swept.run("arc");
    const { coverage, inert } = run.observed;
    const [edge, limit] = [swept.idOf("width >= 90"), swept.idOf("String(1).length - 9")];
    const placesOf = (id, byPlace) => [...byPlace].flatMap(([place, ids]) => (ids.includes(id) ? [place] : []));
    expect([placesOf(edge, coverage), placesOf(edge, inert), placesOf(limit, coverage)]).toEqual([
      [1, 2],
      [1],
      [OUTSIDE_TESTS],
    ]);
    expect(sealed).toBe(true);
    const passed = await swept.run("arc", { mutant: edge, places: [1] });
    expect(passed).toMatchObject({ status: "passed", run: { tests: [{ place: 1 }], observed: { reached: true } } });
    const failed = await swept.run("arc", { mutant: edge, places: [2] });
    expect(failed).toMatchObject({ status: "failed", sealed: true, run: { tests: [{ place: 2 }] } });
  });

  test("a switch works in a DOM", async () => {
    expect(await swept.run("dom", { mutant: swept.idOf("true") })).toMatchObject({ status: "failed", sealed: true });
  });

  test("a red is doubted if that test itself read the real clock", async () => {
    await swept.run("clock");
    const doubted = [];
    for (const places of [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9, 10]]) {
      const { status, mayBeChance } = await swept.run("clock", { mutant: swept.idOf("true"), places });
      expect(status).toBe("failed");
      if (mayBeChance) doubted.push(places[0]);
    }
    expect(doubted).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test("a port or a file outside the copy is shared, and a file inside it is not, and is taken away", async () => {
    const seen = [];
    for (const name of ["port", "stray", "write", "write"]) {
      const { status, run } = await swept.run(name);
      seen.push([status, run.observed.mayTouchOutside]);
    }
    expect(seen).toEqual([true, true, false, false].map((isShared) => ["passed", isShared]));
  });

  if (slow) {
    test("a file runs in a thread, until something could tell that from a process", async () => {
      const isInThread = async () => (await swept.run("where")).run.tests[0].names[0];
      expect([(await swept.run("mask")).status, await isInThread()]).toEqual(["passed", "true"]);
      expect([(await swept.run("zone")).status, await isInThread()]).toEqual(["passed", "false"]);
    });

    return;
  }

  test("a loop that is far from its count of steps is stopped once its test's own time is up", async () => {
    const { message, run } = await swept.run("loop", { mutant: swept.idOf("true"), maxSteps: 1e7 });
    expect([message, run.observed.steps < 1e7]).toEqual([OVERRUN.message, true]);
  });

  test("a package forgets, and the process stays", async () => {
    const control = await swept.run("kept");
    const mutated = await swept.run("kept", { mutant: swept.idOf("String(1).length - 9") });
    expect([control.status, mutated.status]).toEqual(["passed", "failed"]);
    expect(mutated.run.tests[0].names).toEqual(control.run.tests[0].names);
  });

  test("a package that binds to the DOM as it loads is loaded anew for each run", async () => {
    const statuses = [];
    for (const trial of [
      undefined,
      undefined,
      { mutant: swept.idOf("width >= 90") },
      {},
      { mutant: swept.idOf("true") },
    ])
      statuses.push((await swept.run("screen", trial)).status);
    expect(statuses).toEqual(["passed", "passed", "passed", "passed", "failed"]);
  });

  test("a red is sealed only if it made no use of a package that an earlier run loaded", async () => {
    const mutant = swept.idOf("String(1).length - 9");
    await swept.run("package", { mutant });
    expect(await swept.run("package", { mutant, places: [0] })).toMatchObject({ status: "failed", sealed: false });
    expect(await swept.run("package", { mutant, places: [1] })).toMatchObject({ status: "failed", sealed: true });
  });

  test("a run names the files that it rests on, unless they cannot be known", async () => {
    const inputsOf = async (name) => (await swept.run(name)).run.observed.inputs;
    const wanted = ["", "arc.test.ts", "data/width.txt", "src", "src/arc.ts", "__snapshots__/arc.test.ts.snap"];
    expect((await inputsOf("arc")).sort()).toEqual(wanted.map((name) => join(root, name)).sort());
    expect([await inputsOf("glob"), await inputsOf("port")]).toEqual([undefined, undefined]);
  });

  test("every verdict rests on the settings, on what they read, and on the packages", async () => {
    const wanted = ["package.json", "shared/base.json", "shared/greeting.txt", "tsconfig.json", "vitest.config.js"];
    expect(swept.basis.files).toEqual(expect.arrayContaining(wanted.map((name) => join(root, name))));
    expect(swept.basis.files).not.toContain(join(root, "src/arc.ts"));
    const factsNow = () => basisOf(new Original(root), { configFiles: [] }).facts;
    expect(factsNow()).toBe(swept.basis.facts);
    writeFileSync(join(root, "node_modules/keeper/other.js"), "");
    expect(factsNow()).not.toBe(swept.basis.facts);
  });
});

test.each([
  ["{}", 2],
  ["{ maxWorkers: 1 }", 1],
  ["{ fileParallelism: false }", 1],
])("of two jobs, the settings %s leave %i", async (settings, count) => {
  const root = project({ "vitest.config.js": `export default { test: ${settings} };` });
  const runner = createVitestRunner({ root });
  onTestFinished(() => runner.close());
  expect((await runner.open({ policy: "swept", sources: [], mutants: [], jobCount: 2 })).jobs).toHaveLength(count);
});

test("a vitest whose internals have changed gets the slow path", async () => {
  const installed = realpathSync(join(PACKAGES, "vitest"));
  const reexport = (name) => `export * from ${JSON.stringify(pathToFileURL(join(installed, "dist", name)))};`;
  const exports = {
    ".": "./index.js",
    "./node": "./node.js",
    "./worker": "./worker.js",
    "./package.json": "./package.json",
  };
  const root = project({
    "src/arc.ts": SOURCE,
    "arc.test.ts": 'import { isWide } from "./src/arc.ts"; test("edge", () => expect(isWide(90)).toBe(false));',
    "node_modules/vitest/package.json": JSON.stringify({ type: "module", version: "5.99.0", exports }),
    "node_modules/vitest/index.js": reexport("index.js"),
    "node_modules/vitest/node.js": reexport("node.js"),
    "node_modules/vitest/worker.js": "export {};",
  });
  const runner = createVitestRunner({ root });
  onTestFinished(() => runner.close());
  const { notes, run, idOf } = await open(root, runner);
  expect(notes).toEqual([expect.stringContaining("slow path, since on the fast one vitest could not start a worker")]);
  expect(await run("arc", { mutant: idOf("width >= 90") })).toMatchObject({ status: "failed" });
});
