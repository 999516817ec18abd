import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import { shrinkScript } from "../../conformance/shrink/shrink.ts";
import { defineLaw, exitCodeOf, fc, fuzz, record, replay, shrink } from "../../index.ts";
import { createBench } from "../certify/command-line.ts";

const { path, write, run } = createBench();
const ledger = (...faults) => ({
  command: [process.execPath, fileURLToPath(new URL("fixtures/ledger.mjs", import.meta.url)), ...faults],
});

const TAGS = ["ann", "bob", "cy"];
const script = {
  scenario: { rules: "ledger", weather: "rain", units: TAGS.map((tag) => ({ tag, hp: 900 })) },
  commands: [
    ...Array.from({ length: 24 }, (_, tick) => ({
      tick,
      kind: "strike",
      who: TAGS[tick % 3],
      amount: tick === 7 ? 77 : 3,
    })),
    ...TAGS.map((who) => ({ tick: 40, kind: "report", who })),
  ],
  ticks: 50,
};
const STRIKE = { tick: 0, kind: "strike", who: "bob", amount: 50 };

let folders = 0;
async function shrunk(options) {
  const report = await shrink({ script, outFolder: path(`out-${++folders}`), ...options });
  const [result] = report.results;
  const saved = result.location && JSON.parse(readFileSync(result.location.file, "utf8"));
  return { ...result, status: exitCodeOf(report), saved };
}

test("A tape is shrunk on the command line, the states point at the cause, and the rerun fails on the new build alone", async () => {
  await record({ script, out: path("fight.jsonl"), build: ledger() });
  const against = quoteCommand(ledger().command);
  const { status, stdout } = await run([
    "shrink",
    "fight.jsonl",
    "--against",
    against,
    "--out",
    "small",
    "--",
    ...ledger("harder").command,
  ]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining("from 27 commands in 50 ticks to 2 commands in 1 tick"),
  ]);
  expect(stdout).toMatch(/the states first differ after tick 0:\s+\/units\/bob\/hp: expected -49, saw -50\n/);
  const tapes = [path(/proofhouse replay (\S+)/.exec(stdout)[1])];
  const verdictOn = async (build) => (await replay({ tapes, build })).results[0].verdict;
  expect([await verdictOn(ledger("harder")), await verdictOn(ledger())]).toEqual(["fail", "pass"]);
});

test("Shrinking ends where a number happens to be one thing's name, and the other names are no numbers", async () => {
  const failing = {
    scenario: { rules: "ledger", units: [{ tag: "10" }, { tag: "ann" }] },
    commands: [{ tick: 0, kind: "strike", who: "10", amount: 10 }],
    ticks: 1,
  };
  let tries = 0;
  function identify(tried) {
    if (++tries > 10_000) throw new Error("it goes round in circles");
    return JSON.stringify(tried);
  }
  const judge = { identify, play: async () => "passes" as const, isSpent: false, isTimed: true };
  expect(await shrinkScript(failing, { tick: 0, clues: "" }, judge)).toEqual(failing);
});

test("Servers that crash on nonsense and answer no inspect are shrunk as far, in few starts", async () => {
  const { saved, message } = await shrunk({
    build: ledger("harder", "brittle", "blind"),
    against: ledger("brittle", `starts=${path("starts")}`),
  });
  expect(saved.scenario).toEqual({ rules: "ledger", units: [{ tag: "bob", hp: 1 }] });
  expect(saved.commands).toEqual([STRIKE, { tick: 0, kind: "report", who: "bob" }]);
  expect(message).not.toContain("states");
  expect(readFileSync(path("starts")).length).toBeLessThanOrEqual(24);
});

test.each([
  ["crash", ["crashes", "brittle"], 3, "exited with code 7"],
  ["caught exception", ["throws"], 1, "overflow by 50"],
])("With no other build, a %s is shrunk, and never into what nonsense causes", async (_what, faults, code, words) => {
  const { status, saved, message, rerun } = await shrunk({ build: ledger(...faults) });
  expect([status, saved.commands[0].amount, saved.commands.length, saved.ticks]).toEqual([code, 50, 1, 1]);
  expect([message, rerun]).toEqual([expect.stringContaining(words), expect.stringContaining("proofhouse shrink ")]);
});

test("A broken law is shrunk with no other build, and keeps the fields that it reads", async () => {
  const watch = ({ scenario }) => ({
    see: ({ hp }) => scenario.weather.length > 0 && hp < 850 && hp > 800 && `it has ${hp}`,
  });
  const game = {
    rules: "ledger",
    laws: [defineLaw({ name: "not-wounded", claim: "None is wounded.", needs: ["scenario"], watch })],
  };
  const { status, message, saved } = await shrunk({ game, build: ledger() });
  expect([status, saved.commands.length, message]).toEqual([
    1,
    2,
    expect.stringContaining("breaks the law not-wounded"),
  ]);
});

test("A script that does not fail, or is refused, is an error, and nothing is written", async () => {
  const outFolder = path("never");
  const crowd = { ...script, scenario: { rules: "ledger", units: Array(10).fill({ tag: "ann", hp: 1 }) } };
  await expect(shrink({ script, outFolder, build: ledger(), against: ledger() })).rejects.toThrow(
    /does not fail, so there is nothing to shrink/,
  );
  await expect(shrink({ script, outFolder, build: ledger("harder") })).rejects.toThrow(/compared with no other build/);
  await expect(shrink({ script: crowd, outFolder, build: ledger(), against: ledger() })).rejects.toThrow(
    /is refused by .*too many units/,
  );
  await record({ script, out: path("old.jsonl"), build: ledger() });
  await expect(shrink({ script: path("old.jsonl"), outFolder, build: ledger("harder") })).rejects.toThrow(
    /differs from the tape \(tick 40.*--against/,
  );
  expect(existsSync(outFolder)).toBe(false);
});

test("A build that will not start has not failed on the script", async () => {
  const { status, message, saved } = await shrunk({ build: { command: [process.execPath, "-e", "0"] } });
  expect([status, saved, message]).toEqual([3, undefined, expect.not.stringContaining("shrunk")]);
});

test("Stamps are called not deterministic, and the flags that are given lay bare the true difference", async () => {
  const builds = { build: ledger("harder", "stamps"), against: ledger("stamps") };
  const { status, message } = await shrunk(builds);
  expect([status, message]).toEqual([1, expect.stringContaining("the build is not deterministic: a second play")]);
  expect(message).toMatch(/Nor is the build named by --against[^]*\n {2}--ignore \/?at --alias \/?unit$/);
  const ruled = await shrunk({ ...builds, compare: { ignore: ["/at"], alias: ["/unit"] } });
  expect([ruled.saved.commands[0], ruled.rerun]).toEqual([
    STRIKE,
    expect.stringMatching(/replay .*--ignore \/?at --alias/),
  ]);
});

test("What differs only between processes is found, also with no other build", async () => {
  const { status, message } = await shrunk({ build: ledger("session") });
  expect([status, message]).toEqual([
    1,
    expect.stringMatching(/a play in a fresh process differs[^]*--alias \/?session$/),
  ]);
});

test("An expected build that is the unsteady one is named, and no flag is offered that would not work", async () => {
  const { status, message } = await shrunk({ build: ledger(), against: ledger("stutters") });
  expect([status, message]).toEqual([3, expect.stringContaining("the build named by --against is not deterministic")]);
  expect(message).not.toMatch(/--ignore|shrunk/);
});

test("A tape that is there already, with other records, is kept", async () => {
  const options = { outFolder: path("kept"), build: ledger("harder"), against: ledger() };
  const { location } = await shrunk(options);
  write(`${location.file.slice(path("").length).replace(/^[\\/]/, "")}l`, "my own notes");
  expect((await shrunk(options)).rerun).toContain("-2.jsonl");
  expect(readFileSync(`${location.file}l`, "utf8")).toBe("my own notes");
});

test("replay gives the flags for a second run and for a fresh process, and passes under them", async () => {
  const [tapes, build] = [[path("stamped.jsonl")], ledger("stamps", "session")];
  await record({ script, out: tapes[0], build });
  const { results } = await replay({ tapes, build });
  const flagsOf = (check) =>
    results
      .find(({ group }) => group === check)
      .message.split("\n")
      .at(-1)
      .replaceAll("/", "");
  expect([flagsOf("again"), flagsOf("fresh")]).toEqual([
    "  --ignore at --alias unit",
    "  --ignore at --alias session --alias unit",
  ]);
  const compare = { ignore: ["/at"], alias: ["/session", "/unit"] };
  expect(exitCodeOf(await replay({ tapes, build, compare }))).toBe(0);
});

test("fuzz calls a build with stamps not deterministic, and gives the flags", async () => {
  await record({ script, out: path("founder.jsonl"), build: ledger() });
  const { results } = await fuzz({
    from: [path("founder.jsonl")],
    runs: 1,
    build: ledger("stamps"),
    against: ledger(),
  });
  expect(results[0].message).toMatch(/the build is not deterministic[^]*--ignore \/?at --alias \/?unit\n/);
});

test("States whose keys are GUIDs are compared, and the command at which they part is named", async () => {
  const { message } = await shrunk({ build: ledger("harder", "guids"), against: ledger("guids") });
  const field = "  /units/id 1/hp: expected -49, saw -50";
  expect(message.split("\n").slice(-4)).toEqual([
    "the states first differ after tick 0:",
    field,
    `with one command a tick, they first differ after command 1 of 2, ${JSON.stringify(STRIKE)}:`,
    field,
  ]);
});

test.each([
  ["a tie", "ties", [{ tick: 0, kind: "report", who: "u0" }], "missing status"],
  ["an empty list", "lonely", [], "no units"],
])("Fights bred from a tape of eight unlike units reach %s", async (_what, fault, commands, words) => {
  const units = Array.from({ length: 8 }, (_, index) => ({ tag: `u${index}`, hp: 101 + 37 * index }));
  const out = path(`${fault}.jsonl`);
  const old = ledger("greets");
  await record({ script: { scenario: { rules: "ledger", units }, commands, ticks: 1 }, out, build: old });
  const report = await fuzz({ from: [out], runs: 250, build: ledger("greets", fault), against: old });
  expect(report.results.map(({ message }) => message).join()).toContain(words);
});

test("A misspelt claim of either build is a fault in fuzz, and one of another game is not", async () => {
  const game = { rules: "ledger", profiles: ["strikes", "reports"], fights: fc.constant(script) };
  const [honest, misspelt] = [ledger("claim=strikes", "claim=reports"), ledger("claim=strikes", "claim=Reports")];
  for (const [build, against] of [
    [misspelt, honest],
    [honest, misspelt],
  ]) {
    const report = await fuzz({ game, runs: 1, build, against });
    expect([exitCodeOf(report), report.results[0].message]).toEqual([3, expect.stringContaining('claims "Reports"')]);
  }
  expect(
    exitCodeOf(await fuzz({ game, runs: 1, build: ledger("claim=strikes", "claim=chess"), against: honest })),
  ).toBe(0);
});
