// Each situation is a source file, its tests, and the verdict on each of its mutants, in the order of the text.
// `(n) => n + 1` has two mutants: `n - 1`, and a body of `undefined`.
const INCREMENT = "export const next = (n) => n + 1;";

export const SITUATIONS = {
  "a top-level constant": {
    source: 'export const NAME = "ada"; export const UNREAD = "bo"; export function never() { throw 1; }',
    tests: ['test("name", () => expect(source.NAME).toBe("ada"));'],
    verdicts: "Killed Survived NoCoverage",
  },
  "a mutant that makes beforeAll throw": {
    source: INCREMENT,
    tests: ['beforeAll(() => { if (source.next(1) !== 2) throw new Error("no"); }); test("empty", () => {});'],
    verdicts: "Killed Killed",
  },
  "a mutant that makes an import throw": {
    source: "const table = { ada: 1 }; table.ada.toFixed();",
    tests: ['test("empty", () => { void source; });'],
    verdicts: "Killed",
  },
  "a killed test that skips its own clean-up": {
    source: `${INCREMENT} export const spare = (n) => n;`,
    tests: [
      `test("cleans up last", () => {
        expect([globalThis.busy, process.env.BUSY, [].busy]).toEqual([undefined, undefined, undefined]);
        globalThis.busy = process.env.BUSY = Array.prototype.busy = "yes";
        source.spare(1);
        expect(source.next(1)).toBe(2);
        delete globalThis.busy; delete process.env.BUSY; delete Array.prototype.busy;
      });`,
    ],
    verdicts: "Killed Killed Survived",
  },
  "a killed test that leaves its mark where no guard looks": {
    source: `${INCREMENT} export const spare = (n) => n; export const same = (n) => n;`,
    tests: [
      `test("first", () => expect(source.same(1)).toBe(1));
      test("unlocks last", () => {
        expect(URL.prototype.locked).toBeUndefined();
        URL.prototype.locked = true;
        source.spare(1);
        expect(source.next(1)).toBe(2);
        delete URL.prototype.locked;
      });`,
    ],
    verdicts: "Killed Killed Survived Killed",
  },
  "a killed test that leaves its mark in a dependency": {
    source: `${INCREMENT} export const spare = (n) => n;`,
    tests: [
      `import { held } from "registry";
      test("releases last", () => {
        expect(held.has("lock")).toBe(false);
        held.add("lock");
        source.spare(1);
        expect(source.next(1)).toBe(2);
        held.delete("lock");
      });`,
    ],
    verdicts: "Killed Killed Survived",
  },
  "a test that passes only once in a process": {
    source: "export const spare = (n) => n; export const same = (n) => n;",
    tests: [
      `import { held } from "registry";
      test("registers", () => { source.spare(1); expect(source.same(1)).toBe(1); expect(held.has("once")).toBe(false); held.add("once"); });`,
    ],
    verdicts: "Survived Killed",
  },
  "a value that a dependency remembers": {
    source: "export const same = (n) => n;",
    tests: [
      'import { once } from "registry"; test("computes once", () => expect(once(() => source.same(3))).toBe(3));',
    ],
    verdicts: "Killed",
  },
  "a plugin that a dependency remembers": {
    source: 'import { held } from "registry"; export function install() { held.add(7); }',
    tests: [
      'import { held } from "registry"; test("installs", () => { source.install(); expect(held.has(7)).toBe(true); });',
    ],
    verdicts: "Killed",
  },
  "a value that a test hands to a dependency": {
    source: "export const LIMIT = 2 + 3;",
    tests: [
      'import { held } from "registry"; test("hands over", () => { held.add(source.LIMIT); expect(held.has(5)).toBe(true); });',
    ],
    verdicts: "Killed",
  },
  "a value that reaches a dependency by way of another statement": {
    source: 'import { once } from "memo"; const LIMIT = 2 + 3; export const limit = once(Number.bind(null, LIMIT));',
    tests: ['test("reads", () => expect(source.limit).toBe(5));'],
    files: {
      "node_modules/memo/package.json": '{"type":"module","exports":"./index.js"}',
      "node_modules/memo/index.js": "let kept; export const once = (make) => (kept ??= make());",
    },
    verdicts: "Killed",
  },
  "a value that a dependency of a dependency remembers, in either kind of module": {
    source: "export const FIRST = 2 + 3, SECOND = 2 + 3, THIRD = 2 + 3, SPARE = 2 + 3;",
    tests: [
      `import { first, second, third } from "outer";
      test("reads", () => expect([first(source.FIRST), second(source.SECOND), third(source.THIRD)]).toEqual([5, 5, 5]));`,
    ],
    files: {
      "node_modules/outer/package.json": '{"type":"module","exports":"./index.js"}',
      "node_modules/outer/index.js": `export { first } from "./inner.js"; export { second } from "./outer.cjs";
        export const third = (value) => (process[Symbol.for("third")] ??= value);`,
      "node_modules/outer/inner.js": "let kept; export const first = (value) => (kept ??= value);",
      "node_modules/outer/outer.cjs": 'exports.second = require("./inner.cjs");',
      "node_modules/outer/inner.cjs": "let kept; module.exports = (value) => (kept ??= value);",
    },
    verdicts: "Killed Killed Killed Survived",
  },
  "a value that a required dependency remembers": {
    source: "export const FIRST = 2 + 3;",
    tests: ['test("reads", () => expect(require("keeper")(source.FIRST)).toBe(5));'],
    files: { "node_modules/keeper/index.js": "let kept; module.exports = (value) => (kept ??= value);" },
    verdicts: "Killed",
  },
  "a value that a dependency remembers, where only a new process makes it forget": {
    source: "export const FIRST = 2 + 3;",
    tests: ['import keep from "bridge"; test("reads", () => expect(keep(source.FIRST)).toBe(5));'],
    files: {
      "node_modules/bridge/index.js": 'module.exports = require("./keeper.mjs").keep;',
      "node_modules/bridge/keeper.mjs": "let kept; export const keep = (value) => (kept ??= value);",
    },
    verdicts: "Killed",
  },
  "an alias": {
    source: INCREMENT,
    tests: ['import { next } from "@alias"; test("counts", () => expect(next(0)).toBeTypeOf("number"));'],
    verdicts: "Survived Killed",
  },
  "a value that one test caches and another checks": {
    source: "let cached; export function read(n) { return cached ??= n * 2; }",
    tests: [
      `test("fills", () => void source.read(3));
      test("checks", async () => { await new Promise((done) => setTimeout(done, 30)); expect(source.read(0)).toBe(6); });`,
    ],
    verdicts: "Killed Killed Killed",
  },
  "a test that counts on the one before it": {
    source: "let count = 0; export function take() { return count++; } export const spare = (n) => n;",
    tests: [
      `test("first", async () => { await new Promise((done) => setTimeout(done, 30)); expect(source.take()).toBe(0); });
      test("second", () => { source.spare(1); expect(source.take()).toBe(1); });`,
    ],
    verdicts: "Killed Killed Survived",
  },
  "a mock in one file and the real module in the next": {
    source: INCREMENT,
    tests: [
      'vi.mock("./source.ts", () => ({ next: () => 7 })); test("mocked", () => expect(source.next(1)).toBe(7));',
      'test("real", () => expect(source.next(0)).toBeTypeOf("number"));',
      'vi.mock("./source.ts"); test("automocked", () => expect(source.next(1)).toBeUndefined());',
    ],
    verdicts: "Survived Killed",
  },
  "a loop that never ends, with a catch inside": {
    source: "export function count(n) { let i = 0; while (i !== n) try { i++; } catch {} return i; }",
    tests: ['test("counts", () => expect(source.count(3)).toBe(3));'],
    verdicts: "Killed Killed Killed Timeout Timeout",
  },
  "a promise that never settles": {
    source: "export function soon(done) { queueMicrotask(done); }",
    tests: ['test("calls back", () => new Promise(source.soon));'],
    verdicts: "Timeout",
  },
  "a wait that only a timer ends which does not keep the process alive": {
    source: "export const isQuick = true;",
    tests: [
      'test("global", () => source.isQuick || new Promise((done) => setTimeout(done, 400).unref()));',
      'test("signal", () => source.isQuick || new Promise((done) => (AbortSignal.timeout(400).onabort = done)));',
      'test("module", async () => source.isQuick || (await import("node:timers/promises")).setTimeout(400, 0, { ref: false }));',
    ],
    verdicts: "Survived",
  },
  "a rejection that nothing handles": {
    source: "export const isFine = true;",
    tests: ['test("fires and forgets", () => { if (!source.isFine) Promise.reject(new Error("lost")); });'],
    verdicts: "Killed",
  },
  "a timer that a killed test leaves running": {
    source: "export const same = (n) => n; export const spare = (n) => n;",
    tests: [
      `test("disarms last", async () => {
        const bomb = setTimeout(() => { throw new Error("boom"); }, 20);
        expect(source.same(1)).toBe(1);
        clearTimeout(bomb);
        source.spare(await new Promise((done) => setTimeout(done, 30)));
      });`,
    ],
    verdicts: "Killed Survived",
  },
  "fake timers that stay on": {
    source: "export function later(call, ms) { setTimeout(call, ms * 2); }",
    tests: [
      `test("fake", () => {
        vi.useFakeTimers();
        const call = vi.fn();
        source.later(call, 500);
        vi.advanceTimersByTime(1000);
        expect(call).toHaveBeenCalledOnce();
      });`,
      'test("real", () => expect(vi.isFakeTimers()).toBe(false));',
    ],
    verdicts: "Killed Survived",
  },
  "snapshots in a file and inline": {
    source: 'export const [first, second, third] = String("a b c").split(" ");',
    tests: [
      'test("file", () => expect(source.first).toMatchSnapshot()); test("inline", () => expect(source.second).toMatchInlineSnapshot(`"b"`));',
    ],
    files: {
      "__snapshots__/0.test.ts.snap":
        '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`file 1`] = `"a"`;\n',
    },
    verdicts: "Killed Killed",
  },
  "a table whose rows come from the source": {
    source: "export const WIDTHS = [2, 4]; export const half = (n) => n / 2;",
    tests: [
      'test.each(source.WIDTHS)("halves %i", (n) => expect(source.half(n)).toBeTypeOf("number")); test("other", () => {});',
    ],
    verdicts: "Survived Survived Killed",
  },
  "concurrent tests and fixtures": {
    source: `${INCREMENT} export const spare = (n) => n;`,
    tests: [
      `const withStart = test.extend({ start: async ({}, use) => use(source.spare(1)) });
      withStart.concurrent("slow", async ({ expect }) => { await new Promise((done) => setTimeout(done, 10)); expect(source.next(1)).toBe(2); });
      withStart.concurrent("quick", async ({ start }) => void start);`,
    ],
    verdicts: "Killed Killed Survived",
  },
  "a test that uses a fixed port": {
    source: "export const a = (n) => n, b = (n) => n, c = (n) => n;",
    tests: [
      `import { once } from "node:events"; import { createServer } from "node:net";
      test("takes its port", async () => {
        const server = createServer().listen(${20_000 + (process.pid % 10_000)}, "127.0.0.1");
        await once(server, "listening");
        [source.a, source.b, source.c].forEach((each) => each(1));
        await new Promise((done) => setTimeout(done, 30));
        await once(server.close(), "close");
      });`,
    ],
    verdicts: "Survived Survived Survived",
  },
  "a second project, with jsdom and a set-up file": {
    source: 'export function show(text) { document.body.append(text); document.title = "fight"; }',
    suffix: "dom",
    tests: ['test("shows", () => { source.show(greeting); expect(document.body.textContent).toBe("hello"); });'],
    verdicts: "Killed Survived",
  },
};

const CONFIGURATION = `export default { test: { projects: [
  { test: { name: "node", globals: true, include: ["*/*.test.ts"], typecheck: { enabled: true },
    alias: { "@alias": import.meta.dirname + "/an-alias/source.ts" } } },
  { test: { name: "dom", globals: true, include: ["*/*.dom.ts"], environment: "jsdom", setupFiles: ["./set-up.ts"] } },
] } };`;

export const folderOf = (title) => title.replaceAll(/\W+/g, "-");

/** One project that holds the named situations, so that what one leaves behind meets the next. */
export function filesOf(titles = Object.keys(SITUATIONS)) {
  const files = {
    "vitest.config.js": CONFIGURATION,
    "types.test-d.ts": 'test("is left to the compiler", () => expectTypeOf(1).toBeString());',
    "set-up.ts": 'beforeEach(() => void (globalThis.greeting = "hello"));',
    "node_modules/registry/package.json": '{"type":"module","exports":"./index.js"}',
    "node_modules/registry/index.js":
      "export const held = new Set(); let kept; export const once = (make) => (kept ??= [make()])[0];",
  };
  for (const title of titles) {
    const { source, tests, suffix = "test", files: others = {} } = SITUATIONS[title];
    const own = tests.map((text, index) => [
      `${index}.${suffix}.ts`,
      `import * as source from "./source.ts";\n${text}`,
    ]);
    for (const [name, text] of [["source.ts", source], ...own, ...Object.entries(others)])
      files[`${folderOf(title)}/${name}`] = text;
  }
  return files;
}
