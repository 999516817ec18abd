// What a kept verdict rests on. Each case sweeps one mutant, changes one thing, and asks for the verdict again.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { maskCommand } from "../../../conformance/messages/secrets.ts";
import { Kept } from "../../../mutation/sweep/kept/kept.ts";

const top = fs.mkdtempSync(join(tmpdir(), "proofhouse-kept-"));
afterAll(() => fs.rmSync(top, { recursive: true }));
let folder;
const pathOf = (name) => join(folder, name);
const write = (name, text) => fs.writeFileSync(pathOf(name), text);

beforeEach(() => {
  folder = fs.mkdtempSync(join(top, "case-"));
  for (const name of ["tmp", "levels"]) fs.mkdirSync(pathOf(name));
  for (const name of ["a.test", "config", "data", "other", "levels/one", "levels/two"]) write(name, name);
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, pathOf("tmp"));
});
afterEach(() => void vi.unstubAllEnvs().useRealTimers());

/** Each pair of braces is the body of a function, and each `+` has a mutant. */
const TEXT = "top (+ {site}) first{one + {inner} +}{second} third{+} end";
const KILLED = { status: "Killed", reason: "red", killer: { place: 1 } };

function mutantsOf(source) {
  const at = (pattern) =>
    [...source.text.matchAll(pattern)].map(({ index, 1: code }) => ({ start: index, end: index + code.length }));
  const [site] = at(/(\(.*?\))/g);
  const signs = at(/(\+)/g).map((span, index) => ({ ...span, site: index === 0 ? site : undefined }));
  const bodies = at(/(?=(\{(?:[^{}]|\{[^{}]*\})*\}))/g).map((span) => ({ ...span, isBody: true }));
  return [...signs, ...bodies.reverse()].map((each, id) => ({ kind: "k", replacement: "-", ...each, id, source }));
}

/** By default the mutant is the first in `first`, and its run enters that and `second`. */
function open({ text = TEXT, id = 1, change = {}, unit = {}, basis = {}, hasSwitch = () => true, ...options } = {}) {
  const source = { path: pathOf("a.ts"), text };
  const mutants = mutantsOf(source);
  const mutant = Object.assign(mutants[id], change);
  const settings = { identity: "sweep", startedMs: Date.now() + 1000, ...options };
  const sources = [{ path: pathOf("b.ts"), text: "b" }, source];
  const kept = new Kept(
    settings,
    { files: [pathOf("config")], facts: 1, ...basis },
    sources,
    mutants.filter(hasSwitch),
  );
  const surveyed = { name: "a", tests: [{ place: 0, names: ["t"] }], inputs: [pathOf("a.test"), source.path], ...unit };
  const idOf = (start) => mutants.find((each) => each.isBody && text.startsWith(start, each.start)).id;
  kept.begin(mutant);
  function run(fate = KILLED, observed = {}) {
    const inputs = [...surveyed.inputs, ...["data", "levels", "absent", "data/below"].map(pathOf)];
    const coverage = new Map([
      [-1, [0]],
      [0, [idOf("{inner"), idOf("{second")]],
    ]);
    kept.note(mutant, surveyed, fate, observed && { inputs, coverage, ...observed });
    return kept.save();
  }
  /** With no mutant on, it reaches the top level and `first`. */
  function survey(observed = {}, names = ["t"]) {
    const first = idOf("{one");
    const coverage = new Map([
      [-1, [0]],
      [0, [first, 1, 2]],
    ]);
    const seen = { steps: 7, inputs: surveyed.inputs, coverage, inert: new Map([[0, [2]]]), ...observed };
    const run = { tests: [{ place: 0, names }], testCount: 1, observed: seen };
    kept.noteRun(surveyed, run);
    kept.save();
    return run;
  }
  return {
    kept,
    mutant,
    surveyed,
    run,
    survey,
    recallRun: () => kept.recallRun(surveyed),
    recall: () => kept.recall(mutant, surveyed),
  };
}

const edited = (find, replace) => ({ text: TEXT.replace(find, replace) });
const storeOf = () => join(pathOf("tmp"), fs.readdirSync(pathOf("tmp"))[0]);
const fileOf = () => join(storeOf(), fs.readdirSync(storeOf())[0]);

test.each([
  ["nothing", () => {}],
  ["a function that the run did not enter", () => edited("third{+", "third{+ more")],
  ["one that stands before the mutant", () => edited("site", "a longer site")],
  ["a file that it did not read", () => write("other", "new")],
  ["a file in a folder that it only listed", () => write("levels/one", "new")],
  ["the shell's own variables", () => void ["_", "OLDPWD", "SHLVL"].map((name) => vi.stubEnv(name, "new"))],
  ["the order of the inputs", () => ({ unit: { inputs: [pathOf("a.ts"), pathOf("a.test")] } })],
  ["the order of the variables", () => void vi.stubEnv("TMPDIR", undefined).stubEnv("TMPDIR", pathOf("tmp"))],
  ["a week", () => void vi.setSystemTime(Date.now() + 7 * 86_400_000)],
])("a kill outlasts a change of %s", (_, change) => {
  vi.setSystemTime(Date.now());
  for (const name of ["_", "OLDPWD", "SHLVL", "LAST"]) vi.stubEnv(name, "old");
  expect(open().run()).toBeUndefined();
  const { recall, surveyed, kept } = open(change());
  expect([kept.count, recall(), kept.count]).toEqual([0, { ...KILLED, killer: { unit: surveyed, place: 1 } }, 1]);
});

test.each([
  ["the mutant's function", () => edited("} +}", "} + more}")],
  ["a function that only the mutant's run entered", () => edited("second", "second!")],
  ["the top level", () => edited("top", "TOP")],
  ["the end of the file", () => edited("end", "END")],
  ["the mutant's place", () => ({ id: 2 })],
  ["the mutant's length", () => ({ change: { end: TEXT.indexOf("+ {inner") + 2 } })],
  ["the mutant's text", () => ({ change: { replacement: "*" } })],
  ["the test file", () => write("a.test", "new")],
  ["the unit's name", () => ({ unit: { name: "b" } })],
  ["the unit's tests", () => ({ unit: { tests: [{ place: 0, names: ["u"] }] } })],
  ["what the unit loads", () => ({ unit: { inputs: ["a.test", "a.ts", "other"].map(pathOf) } })],
  ["what is known of that", () => ({ unit: { inputs: undefined } })],
  ["a file that it read", () => write("data", "new")],
  ["a file that it looked for", () => write("absent", "")],
  ["a folder that it listed", () => write("levels/three", "")],
  [
    "a folder, to names that read alike",
    () => (fs.rmSync(pathOf("levels/one")), fs.renameSync(pathOf("levels/two"), pathOf("levels/onetwo"))),
  ],
  ["the configuration", () => write("config", "new")],
  ["a version", () => ({ basis: { facts: 2 } })],
  ["a variable", () => void vi.stubEnv("GAME_SHLVL", "new")],
  ["a variable that starts as the shell's do", () => void vi.stubEnv("_JAVA_OPTIONS", "new")],
  ["the sweep", () => ({ identity: "another" })],
  ["eight days", () => void vi.setSystemTime(Date.now() + 8 * 86_400_000)],
  [
    "a file while the sweep was starting",
    () => (write("data", "data"), { startedMs: fs.statSync(pathOf("data")).ctimeMs }),
  ],
  ["mind", () => ({ fresh: true })],
  [
    "the store's content",
    () => fs.writeFileSync(fileOf(), fs.readFileSync(fileOf(), "utf8").replace('"red"', '"rod"')),
  ],
  ["the store's version", () => fs.writeFileSync(fileOf(), `2${fs.readFileSync(fileOf(), "utf8").slice(1)}`)],
])("a kill does not outlast a change of %s", (_, change) => {
  open().run();
  expect(open(change()).recall()).toBeUndefined();
});

test.each([
  ["its site", {}, edited("third{+", "third{+!"), edited("site", "sight")],
  ["its file, if it has no site", { site: undefined }, {}, edited("third{+", "third{+!")],
])("a mutant outside any function rests on %s", (_, change, harmless, harmful) => {
  open({ id: 0, change }).run();
  expect([harmless, harmful].map((edit) => open({ id: 0, change, ...edit }).recall()?.status)).toEqual([
    "Killed",
    undefined,
  ]);
});

test("the mutant that empties a function rests on that function alone", () => {
  open({ id: 5 }).run();
  expect(open({ id: 5, ...edited("third{+", "third{+!") }).recall().status).toBe("Killed");
});

test("a source that the configuration imports counts whole, and no other", () => {
  const basis = { files: [pathOf("a.ts")] };
  open({ basis }).run();
  expect([{}, edited("third{+", "third{+!")].map((edit) => open({ basis, ...edit }).recall()?.status)).toEqual([
    "Killed",
    undefined,
  ]);
});

test("a function with no switch counts as part of its file", () => {
  const hasSwitch = ({ id }) => id !== 4;
  open({ hasSwitch }).run();
  expect(open({ hasSwitch, ...edited("third{+", "third{+!") }).recall()).toBeUndefined();
});

test.each([
  ["a run that told nothing", {}, null],
  ["a run whose inputs are not known", {}, { inputs: undefined }],
  ["a run that started a process", {}, { readsFromDisk: true }],
  ["a run that read a device", {}, { inputs: [process.platform === "win32" ? "\0" : "/dev/null"] }],
  ["a run that read what cannot be named", {}, { inputs: ["a".repeat(5000)] }],
  ["a unit that starts a process", { unit: { readsFromDisk: true } }, {}],
  ["a unit that reads what cannot be named", { unit: { inputs: ["a".repeat(5000)] } }, {}],
  ["a configuration that cannot be read", { basis: { files: ["a".repeat(5000), "b"] } }, {}],
  ["a mutant with no switch", { hasSwitch: ({ id }) => id !== 1 }, {}],
])("nothing is kept of %s", (_, settings, observed) => {
  open(settings).run(KILLED, observed);
  expect(open(settings).recall()).toBeUndefined();
});

test("each status comes back as it was, and only a kill has a killer", () => {
  for (const fate of [{ status: "Survived" }, { ...KILLED, status: "Timeout" }]) {
    open().run(fate);
    const { recall, surveyed } = open();
    expect(recall()).toEqual({ ...fate, killer: fate.killer && { unit: surveyed, place: 1 } });
  }
});

test("a verdict that is used is kept again, with all that it rests on", () => {
  open().run();
  const second = open();
  second.recall();
  second.kept.save();
  expect(open().recall().status).toBe("Killed");
  expect(open(edited("second", "second!")).recall()).toBeUndefined();
});

test("a kill that is taken back is not kept, and a mutant that had a run is not counted", () => {
  const first = open();
  first.run();
  const second = open();
  second.recall();
  second.run();
  expect(second.kept.count).toBe(0);
  first.kept.begin(first.mutant);
  first.kept.save();
  expect(open().recall()).toBeUndefined();
});

test("a password in a test's words is not stored", () => {
  maskCommand(["login --password hunter2222"]);
  open().run({ ...KILLED, reason: "hunter2222 is wrong" });
  expect(fs.readFileSync(fileOf(), "utf8")).toContain("*** is wrong");
});

test.skipIf(process.platform === "win32")("a folder that others can write is neither read nor written", () => {
  open().run();
  fs.chmodSync(storeOf(), 0o777);
  expect([open().recall(), open().run()]).toEqual([undefined, expect.stringMatching(/could not be kept.*only you/)]);
});

test("a kill does not outlast another version of Node", () => {
  open().run();
  const { versions } = process;
  Object.defineProperty(process, "versions", { value: { ...versions, node: "99" } });
  onTestFinished(() => Object.defineProperty(process, "versions", { value: versions }));
  expect(open().recall()).toBeUndefined();
});

test.each([
  ["that follows a function inside another", { text: "(+) a{+ {inner}}{second} b{c{x} tail}" }, "tail", "a tale"],
  ["to the functions just before the mutant's", { text: TEXT, id: 5 }, /site|one/g, "longer"],
])("a kill outlasts an edit %s", (_, settings, find, replace) => {
  open(settings).run(KILLED, { coverage: new Map() });
  expect(open({ ...settings, text: settings.text.replace(find, replace) }).recall().status).toBe("Killed");
});

test("each unit has a verdict of its own, and may look for files that are not there", () => {
  const [first, unit] = [open(), { name: "b", inputs: ["absent", "data/below"].map(pathOf) }];
  first.run();
  first.kept.note(
    first.mutant,
    { ...first.surveyed, ...unit },
    { status: "Survived" },
    { inputs: [pathOf("data")], coverage: new Map() },
  );
  first.kept.save();
  expect([open(), open({ unit })].map(({ recall }) => recall().status)).toEqual(["Killed", "Survived"]);
});

test("nothing is written while the configuration is in doubt", () => {
  open({ startedMs: 0 }).run();
  expect(fs.readdirSync(pathOf("tmp"))).toEqual([]);
});

test("a run with no mutant on comes back with today's ids, and is kept again for the rest of its week", () => {
  const run = open().survey();
  expect(open().recallRun()).toEqual(run);
  vi.setSystemTime(Date.now() + 4 * 86_400_000);
  const second = open(edited("third{+", "third{+ +"));
  const { coverage } = run.observed;
  expect(second.recallRun().observed.coverage).toEqual(new Map([...coverage, [0, [coverage.get(0)[0] + 1, 1, 2]]]));
  second.kept.save();
  expect(open().recallRun()).toEqual(run);
  vi.setSystemTime(Date.now() + 4 * 86_400_000);
  expect(open().recallRun()).toBeUndefined();
});

test("a runner need not tell what is inert", () => {
  open().survey({ inert: undefined });
  expect(open().recallRun().observed.inert).toEqual(new Map());
});

test.each([
  ["a function that it entered", () => edited("one", "won")],
  ["the top level", () => edited("top", "TOP")],
  ["the test file", () => write("a.test", "new")],
  ["the unit's name", () => ({ unit: { name: "b" } })],
  ["the mutants in a function that it entered", () => ({ change: { replacement: "*" } })],
  ["the mutants at the top level", () => ({ hasSwitch: ({ id }) => id !== 0 })],
])("a run with no mutant on does not outlast a change of %s", (_, change) => {
  open().survey();
  expect(open(change()).recallRun()).toBeUndefined();
});

test.each([
  ["has inputs that are not known", { inputs: undefined }],
  ["reached a source that it does not name", { inputs: [] }],
  ["started a process", { readsFromDisk: true }],
  ["used dice", { usedChance: true }],
  ["has a password in a title", {}, ["hunter2222"]],
])("a run with no mutant on is not kept if it %s", (_, observed, names) => {
  maskCommand(["login --password hunter2222"]);
  open().survey(observed, names);
  expect(open().recallRun()).toBeUndefined();
});
