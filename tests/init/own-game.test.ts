// The system tests build each starter and run its CI job. Here the TypeScript one runs as it is, through jiti.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import { parse } from "yaml";
import { audit, certify, exitCodeOf, formatReport, init, readTape } from "../../dist/index.js";

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "proofhouse-init-"))));
afterEach(() => rmSync(folder, { recursive: true }));

const at = (path) => join(folder, path);
const read = (path) => readFileSync(at(path), "utf8");
const JITI = resolve("node_modules/jiti/lib/jiti-cli.mjs");
const LOG = '{"kind":"death","tick":1,"target":"ann"}\r\n{"kind":"spawn","tick":2,"x":0.5}\r\n';

function certifyStarter() {
  const build = { command: [process.execPath, JITI, at("server.ts")] };
  return certify({ game: at("proofhouse.game.ts"), build, level: "parity" });
}

async function auditText(text) {
  writeFileSync(at("other.log"), text);
  return audit({ game: at("proofhouse.game.ts"), logs: [at("other.log")] });
}

test.each(['Star "Siege" $& 2: Zoë 😀', "constructor", "damage"])("a game named %s is certified", async (game) => {
  await init({ language: "typescript", folder, game: ` ${game} ` });
  expect((await certifyStarter()).certified).toMatchObject({ level: "parity", profiles: [game, "snapshots"] });
  expect((await readTape(at("tapes/first-fight.jsonl"))).script).toEqual(JSON.parse(read("scripts/first-fight.json")));
});

test("the starter's law can fail", async () => {
  await init({ language: "python", folder, game: "duel" });
  const lines = ["demo.death", "demo.healed"].map((kind) => JSON.stringify({ kind, tick: 0, target: "bo", hp: 0 }));
  expect(formatReport(await auditText(lines.join("\n")))).toContain("the-dead-stay-dead: bo is dead");
});

test.each([
  ["Combat", 'extends: "combat"'],
  ["snapshots", "a profile"],
  ["proofhouse.game.ts", "not a file"],
  ["games\\duel", "not a file"],
  ["cats, dogs", "no comma"],
  ["two\nlines", "control character"],
  ["--from", "no hyphen"],
  ["x".repeat(101), "at most 100"],
])("the name %j is refused, and nothing is written", async (game, message) => {
  await expect(init({ language: "csharp", folder, game })).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test("a game file of another type is not given a twin", async () => {
  writeFileSync(at("proofhouse.game.json"), "{}");
  await expect(init({ language: "python", folder, game: "duel" })).rejects.toThrow("proofhouse.game.json already");
  expect(readdirSync(folder)).toEqual(["proofhouse.game.json"]);
});

test("the CI job runs the commands that init prints", async () => {
  const { commands: next } = await init({ language: "csharp", folder, game: "duel" });
  const { steps } = parse(read(".github/workflows/proofhouse.yml")).jobs.certify;
  const run = steps.flatMap((step) => step.run?.replace(/ --no| --json \S+ --html \S+/g, "") ?? []);
  expect(run).toEqual(["npm ci", ...next.map((line) => line.replace('"--"', "--"))]);
  expect(next).toHaveLength(6);
});

test("on Windows, no command has what cmd.exe or PowerShell would take for itself", () => {
  // The library that lists files must first see the real platform.
  const pretend = 'Object.defineProperty(process, "platform", { value: "win32" }); process.env.TEMP = ".";';
  const asWindows = at("as-windows.mjs");
  writeFileSync(asWindows, `import "${pathToFileURL("node_modules/tinyglobby/dist/index.mjs")}"; ${pretend}`);
  for (const language of ["csharp", "python"]) {
    const words = [
      "--import",
      pathToFileURL(asWindows).href,
      resolve("dist/cli/main.js"),
      "init",
      language,
      `My ${language}`,
      "--game=a",
    ];
    const { stdout } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
    const { build = "", serve } = parse(read(`My ${language}/mutations.yaml`));
    expect(stdout).toContain(`cd "My ${language}"`);
    expect(stdout).toContain(`fuzz "--" ${serve}`);
    expect([/Next:[^]*?\n\n/.exec(stdout)[0], build, serve].join(" ")).not.toMatch(/['$%&;]| -- |python3|\.\//);
  }
});

test("a log alone gives a game file and a schema, which pass that log and fail another", async () => {
  writeFileSync(at("match.log"), LOG);
  const words = [resolve("dist/cli/main.js"), "init", "--from", "match.log", "log checks"];
  const { stdout } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
  expect(stdout).toMatch(/npx proofhouse audit \.\..match\.log/);
  expect(readdirSync(at("log checks"))).toEqual(["proofhouse.game.ts", "schemas"]);
  writeFileSync(at("bad.log"), LOG.replace("0.5", '"far"'));
  const report = await audit({ game: at("log checks/proofhouse.game.ts"), logs: [at("match.log"), at("bad.log")] });
  expect(Object.fromEntries(report.results.map(({ id, verdict }) => [id.slice(folder.length + 1), verdict]))).toEqual({
    "match.log": "pass",
    "bad.log": "fail",
  });
});

test.each([
  ["kinds", LOG],
  ["no kinds", '{"type":"death","x":0.5}\n{"type":"spawn"}\n'],
])("with a language, the stand-in and a log with %s both pass, and each schema can fail", async (_what, log) => {
  writeFileSync(at("match.log"), log);
  const { notes } = await init({ language: "typescript", folder, game: "duel", from: at("match.log") });
  expect(notes.join()).toContain("the draft");
  expect((await certifyStarter()).certified.profiles).toEqual(["duel", "snapshots"]);
  expect(exitCodeOf(await auditText(log))).toBe(0);
  expect(formatReport(await auditText(log.replace("0.5", '"far"')))).toContain("/x must be");
  expect(formatReport(await auditText('{"kind":"demo.hit","tick":0,"target":"bo","hp":-1}'))).toContain("/hp must");
});

test("a tape names its own game, and another name is refused", async () => {
  const from = resolve("examples/paintball/goldens/skirmish.jsonl");
  await expect(init({ folder, from, game: "duel" })).rejects.toThrow('a tape of the game "paintball"');
  await init({ folder, from });
  expect(exitCodeOf(await audit({ game: at("proofhouse.game.ts"), logs: [from] }))).toBe(0);
});

test.each([
  ["that is not there", undefined, "match.log"],
  ["with a broken line", `${LOG}{"kind":\n`, "match.log:3"],
])("a log %s is an error, and nothing is written", async (_what, text, message) => {
  if (text) writeFileSync(at("match.log"), text);
  await expect(init({ language: "python", folder: at("new"), from: at("match.log") })).rejects.toThrow(message);
  expect(existsSync(at("new"))).toBe(false);
});

test("the library lists what it wrote, and checks its options", async () => {
  await expect(init({ folder })).rejects.toThrow("language is missing");
  await expect(init({ langauge: "python", folder })).rejects.toThrow('did you mean "language"');
  expect((await init({ language: "python", folder })).files).toContain(at("server.py"));
});
