import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { schema } from "mutation-testing-report-schema";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { InputError } from "../../conformance/messages/input-error.ts";
import { proofhouse } from "./command-line.ts";
import { sweepIn } from "./library.ts";
import { outsideFile, project } from "./project.ts";

const ARC = `export function half(width: number): number {
  return width / 2;
}

export function isWide(width: number): boolean {
  return width > 90;
}
`;
const ARC_TEST = `import { half, isWide } from "./arc.ts";
test("halves", () => expect(half(4)).toBe(2));
test("is wide", () => expect([isWide(10), isWide(100)]).toEqual([false, true]));`;
const FILES = { "src/arc.ts": ARC, "src/arc.test.ts": ARC_TEST };
const BOUNDARY = { file: "src/arc.ts", anchor: "isWide", find: "width > 90", replace: "width >= 90" };

const sweep = (root, ...words) => proofhouse(root, ["sweep", "src", "--jobs", "1", ...words]);
/** For what is settled before any test runs: this runner starts nothing until then. */
const UNTESTED = { files: ["src"], test: "exit 1" };
const refusal = (message) => ({ constructor: InputError, message: expect.stringContaining(message) });
const listOf = (...survivors) => stringify({ version: 1, survivors });

describe("a sweep with one survivor", () => {
  const root = project(FILES);
  const swept = sweep(root, "--junit", "../junit.xml");

  test("fails, and leaves the source as it was", () => {
    expect(swept.status).toBe(1);
    expect(swept.stdout).toContain("sweep: 7 mutants: 6 killed, 1 survived");
    expect(readFileSync(join(root, "../junit.xml"), "utf8")).toContain('failures="2"');
    expect(readFileSync(join(root, "src/arc.ts"), "utf8")).toBe(ARC);
  });

  test("writes a report in the viewer's format, which says who reaches and kills each mutant", () => {
    const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    expect(validate(swept.report), JSON.stringify(validate.errors)).toBe(true);
    const [halves] = swept.report.testFiles["src/arc.test.ts"].tests;
    expect(swept.report.files["src/arc.ts"].mutants[1]).toMatchObject({
      replacement: "width * 2",
      location: { start: { line: 2, column: 10 }, end: { line: 2, column: 19 } },
      coveredBy: [halves.id],
      killedBy: [halves.id],
    });
  });

  test("prints it as an entry that mutate takes once it has a pin", () => {
    const [entry] = parse(swept.stdout.split("\n\n")[0]);
    expect(entry).toMatchObject(BOUNDARY);
    const mutations = [{ ...entry, pin: "src/edge.test.ts > edge" }];
    const pinned = project({
      ...FILES,
      "src/edge.test.ts": 'import { isWide } from "./arc.ts"; test("edge", () => expect(isWide(90)).toBe(false));',
      "cut.yaml": stringify({ version: 1, runner: "vitest", typeCheck: false, mutations }),
    });
    expect(proofhouse(pinned, ["mutate", "cut.yaml"]).report.results).toMatchObject([{ outcome: "killed" }]);
  });

  test("has shards that are disjoint, complete together, and merge into the whole", async () => {
    const reports = [
      sweep(root, "--shard", "1/2", "--min-score", "85").report,
      (await sweepIn(root, { files: ["src"], shard: { index: 2, count: 2 }, minScore: 85 })).report,
    ];
    const shards = reports.map((report, index) => {
      writeFileSync(join(root, `${index + 1}.json`), JSON.stringify(report));
      return report.files["src/arc.ts"].mutants.map(({ id }) => id);
    });
    expect(shards).toEqual([
      ["0", "2", "4", "6"],
      ["1", "3", "5"],
    ]);
    const merged = proofhouse(root, ["merge", "2.json", "1.json"]);
    expect(merged.report.files).toEqual(swept.report.files);
    expect([merged.status, merged.stdout]).toEqual([
      0,
      expect.stringContaining("85.71%, which meets the least score of 85%"),
    ]);
    expect(proofhouse(root, ["merge", "1.json"]).stderr).toContain("shard 2/2 is missing");
    for (const name of ["1.json", "2.json"]) {
      writeFileSync(
        join(root, `strict-${name}`),
        readFileSync(join(root, name), "utf8").replace('"minScore":85', '"minScore":86'),
      );
    }
    expect(proofhouse(root, ["merge", "strict-*.json"]).status).toBe(1);
    expect(proofhouse(root, ["merge", "1.json", "strict-2.json"]).stderr).toContain("different sweeps");
  });
});

describe("a list of known survivors", () => {
  const withList = (text) =>
    sweep(project({ ...FILES, "[old] (2)/known.yaml": text }), "--known-survivors", "[old] (2)");

  test("accepts a survivor with its reason, however the list was saved", async () => {
    const list = listOf({ ...BOUNDARY, find: "width>90", equivalent: "no arc is 90 wide" });
    const root = project({ ...FILES, "known.yaml": `\ufeff\r\n${list.replaceAll("\n", "\r\n")}` });
    const { status, report } = await sweepIn(root, { files: ["src"], knownSurvivors: ["known.yaml"] });
    expect(status).toBe(0);
    expect(report.files["src/arc.ts"].mutants[5]).toMatchObject({
      status: "Ignored",
      statusReason: "equivalent: no arc is 90 wide",
    });
  });

  test("is trusted under skipKnown, which the report says, and a survivor that is not listed still fails", async () => {
    const root = project({
      ...FILES,
      "known.yaml": listOf({ ...BOUNDARY, replace: "width <= 90", equivalent: "a lie" }),
    });
    const { status, report } = await sweepIn(root, { files: ["src"], knownSurvivors: ["known.yaml"], skipKnown: true });
    expect([status, report.config.wrongEntries]).toEqual([1, []]);
    expect(report.config.notes).toContainEqual(expect.stringContaining("an entry may be stale"));
  });

  test("fails where a test kills the mutant, or no golden kills a parity-only one", () => {
    const killed = { ...BOUNDARY, replace: "width <= 90", equivalent: "a lie" };
    const { status, stdout } = withList(listOf(killed, { ...BOUNDARY, parityOnly: "another" }));
    expect(status).toBe(1);
    expect(stdout).toContain("WRONG ENTRY [old] (2)/known.yaml:3: take this entry out");
    expect(stdout).toContain("WRONG ENTRY [old] (2)/known.yaml:8: it is not parity-only");
  });

  test.each([
    [listOf({ ...BOUNDARY, equivalent: " " }), "known.yaml:3: /survivors/0 needs one reason"],
    [listOf({ ...BOUNDARY, replace: "width > 91", equivalent: "x" }), "known.yaml:3: the sweep makes no such mutant"],
    [listOf({ ...BOUNDARY, anchor: "isBroad", equivalent: "x" }), "known.yaml:3: src/arc.ts does not declare isBroad"],
    ["version: 2", "known.yaml:1: /version is 2"],
  ])("is refused with its line and the cause (%#)", async (text, message) => {
    const swept = sweepIn(project({ ...FILES, "known.yaml": text }), { ...UNTESTED, knownSurvivors: ["known.yaml"] });
    await expect(swept).rejects.toMatchObject(refusal(message));
  });
});

describe("--in-diff", () => {
  const top = project({
    "game/src/arc.ts": ARC.replace("/ 2", "/ 3"),
    "game/src/arc.test.ts": ARC_TEST,
    "game/old.ts": "1;\n",
  });
  const root = join(top, "game");
  const git = (...words) => execFileSync("git", words, { cwd: top, encoding: "utf8" });
  git("init", "--quiet");
  git("add", ".");
  const before = git("write-tree").trim();
  git("mv", "game/old.ts", "game/src/new.ts");
  const renaming = git("diff", "-M", before);
  writeFileSync(join(root, "src/arc.ts"), ARC);
  writeFileSync(join(root, "vitest.config.js"), "export default { test: { globals: true } };");
  const changing = git("diff", "-M", before);
  const inDiff = (diff, ...words) =>
    proofhouse(root, ["sweep", "src", "--jobs", "1", "--in-diff", "-", ...words], diff);

  test("sweeps only what the diff touches, from a folder below the repository's top", () => {
    const { status, verdicts } = inDiff(`\ufeff${changing.replaceAll("\n", "\r\n")}`);
    expect([status, verdicts("src/arc.ts")]).toEqual([0, "Killed Killed"]);
  });

  test.each([
    ["empty", "", "the diff is empty"],
    ["rename-only", renaming, "the diff changes none of the swept files"],
  ])("has nothing to do for a diff that is %s", (_, diff, cause) => {
    expect(inDiff(diff, "--test", UNTESTED.test)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Nothing to do: ${cause}, so no mutant was judged.`),
    });
  });

  test.each([
    ["no diff", "fatal: bad revision\n", "is not a unified diff"],
    [
      "of other text",
      changing.replace("+  return width / 2", "+  return width / 4"),
      "src/arc.ts:2 is not as standard input leaves it",
    ],
    ["of another tree", changing.replaceAll("game/src/arc", "elsewhere/arc"), "which is not here"],
  ])("refuses input that is %s, and does not pass", (_, diff, message) => {
    expect(inDiff(diff)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("no mutant is tried", () => {
  test("when a test is red, as one that is slower than its time limit", () => {
    const slow = 'test("dawdles", () => new Promise((done) => setTimeout(done, 500)), 10);';
    const { status, stderr, report } = sweep(project({ ...FILES, "src/arc.test.ts": slow }));
    expect([status, report]).toEqual([3, undefined]);
    expect(stderr).toContain("src/arc.test.ts > dawdles: Test timed out in 10ms");
  });

  test.each([
    ["there is no test file", { "src/arc.ts": ARC }, "there is no test to run"],
    [
      "every test is skipped",
      { ...FILES, "src/arc.test.ts": 'test.skip("later", () => {});' },
      "there is no test to run",
    ],
    [
      "the folder holds no source",
      { "src/arc.test.ts": ARC_TEST },
      "src names no TypeScript, JavaScript or C# source file",
    ],
    ["a source does not parse", { ...FILES, "src/cut.ts": "\nlet = = 1" }, "src/cut.ts:2: ", UNTESTED],
    [
      "vitest's configuration throws",
      { ...FILES, "vitest.config.js": 'throw new Error("broken");' },
      "vitest could not start",
    ],
  ])("when %s", async (_, files, message, options = { files: ["src"] }) => {
    await expect(sweepIn(project(files), options)).rejects.toMatchObject(refusal(message));
  });
});

test("a source that is imported through a symlink in node_modules is mutated, and global set-up is done once", async () => {
  const log = outsideFile();
  const root = project({
    "src/index.js": "export const same = (n) => n;",
    "src/package.json": '{"name":"linked","type":"module","exports":"./index.js"}',
    "a.test.ts":
      'import { same } from "linked"; import { inject } from "vitest"; test("same", () => expect(same(inject("port"))).toBe(7));',
    "vitest.config.js": 'export default { test: { globals: true, globalSetup: "./set-up.js" } };',
    "set-up.js": `import { appendFileSync } from "node:fs";
      export default (project) => { project.provide("port", 7); appendFileSync(${JSON.stringify(log)}, "up "); return () => appendFileSync(${JSON.stringify(log)}, "down"); };`,
  });
  mkdirSync(join(root, "node_modules"));
  symlinkSync(join(root, "src"), join(root, "node_modules/linked"), "junction");
  expect((await sweepIn(root, { files: ["src"] })).verdicts("src/index.js")).toBe("Killed");
  expect(readFileSync(log, "utf8")).toBe("up down");
});

test("--type-check sets aside the mutants that add a type error", async () => {
  const root = project({ ...FILES, "tsconfig.json": '{"compilerOptions":{"strict":true,"lib":["es5"],"types":[]}}' });
  expect((await sweepIn(root, { files: ["src"], typeCheck: true })).verdicts("src/arc.ts")).toBe(
    "CompileError Killed CompileError Killed Killed Survived Killed",
  );
});
