import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { combatFights } from "../../conformance/games/combat/fights/fights.ts";
import { generateFight } from "../../conformance/fuzz/fuzz.ts";
import { playRecords } from "../../conformance/game/watch.ts";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import { createHandler } from "../../reference/handler.ts";
import { createWorkspace } from "../replay/command-line.ts";
import { completeScript, gameOf } from "../built-in.ts";

const { run, path } = createWorkspace();
const wrong = (fault) => [process.execPath, fileURLToPath(new URL("fixtures/wrong.mjs", import.meta.url)), fault];
const readJson = (name) =>
  JSON.parse(readFileSync(path(name), "utf8"), (key, value) => (key === "durationSeconds" ? undefined : value));

function fuzz(...words) {
  const { status, stdout } = run(["fuzz", "--json", "report", ...words]);
  return { status, stdout, ...readJson("report") };
}

test("The first of the default fights are legal, obey the laws on the reference, and reach every record kind", () => {
  const { status, stdout, results } = fuzz("--runs", "100", "--reference");
  expect([status, results.filter(({ verdict }) => verdict !== "pass")]).toEqual([0, []]);
  expect(stdout).toMatch(/Of 100 combat fights, [^]*shot\.resolved +\d+/);
  expect(stdout).not.toContain("never reached");
});

test("A record kind that no fight reached is named", () => {
  expect(fuzz("--runs", "1", "--profile", "weapons", "--reference").stdout).toMatch(/ 0 +never reached/);
});

test.each(["resolution", "fire-control", "damage", "weapons"])(
  "Fights for a build that claims only %s publish exactly the kinds listed for it",
  async (profile) => {
    const fights = combatFights(new Set([profile]));
    const build = new Build(inProcess(createHandler));
    const kinds = new Set();
    for (let number = 1; number <= 100; number++) {
      const script = completeScript(generateFight(fights, "kinds", number));
      for await (const records of playRecords(build, gameOf(script), script))
        for (const { kind } of records) kinds.add(kind);
    }
    expect(kinds).toEqual(new Set(fights.kinds));
  },
);

test("A difference is shrunk to two ships and one command, and its saved tape fails only on the wrong build", () => {
  const { status, results } = fuzz("--runs", "10", "--", ...wrong("hotter"));
  const { message, location, rerun } = results.find(({ verdict }) => verdict === "fail");
  expect([status, message]).toEqual([
    1,
    expect.stringMatching(/to 1 command in 1 tick:\ntick 0, record 3: .*\n.*\/costs\/heat/),
  ]);
  expect(readJson(location.file).scenario.entities).toHaveLength(2);
  const tape = `${location.file}l`;
  expect(rerun).toContain(quoteCommand(["proofhouse", "replay", tape, "--", ...wrong("hotter")]));
  expect(run(["replay", tape, "--", ...wrong("hotter")]).status).toBe(1);
  expect(run(["replay", tape, "--reference"]).status).toBe(0);
});

test("Against an older build, a shared change of balance passes and a shared broken law fails", () => {
  const against = (fault) => fuzz("--runs", "10", "--against", quoteCommand(wrong(fault)), "--", ...wrong(fault));
  expect(against("hotter").status).toBe(0);
  expect(against("lawless")).toMatchObject({ status: 1, stdout: expect.stringContaining("breaks the law") });
});

test("A crash of the older build is named as its own", () => {
  const { status, stdout } = fuzz("--runs", "10", "--against", quoteCommand(wrong("crashes")), "--reference");
  expect([status, stdout]).toEqual([3, expect.stringContaining("the build named by --against failed:")]);
});

test("A crash is a build fault and is shrunk; a hang is one too, and is not waited for again", () => {
  const crashed = fuzz("--runs", "20", "--shard", "1/2", "--", ...wrong("crashes"));
  expect([crashed.status, crashed.stdout]).toEqual([3, expect.stringMatching(/to 1 command in [^]*exited/)]);
  const hung = fuzz("--runs", "20", "--shard", "1/2", "--timeout", "1", "--", ...wrong("hangs"));
  expect([hung.status, hung.stdout]).toEqual([3, expect.stringMatching(/fight \d+, \d+ commands in [^]*timed out/)]);
});

test("Two jobs report what one does, failures included, and another seed gives other fights", () => {
  const [one, two, other] = [[], ["--jobs", "2"], ["--seed", "other", "--shard", "1/2"]].map(
    (flags) => fuzz("--runs", "10", ...flags, "--", ...wrong("hotter")).results,
  );
  expect(two).toEqual(one);
  expect(other[0]).not.toEqual(one[0]);
});

test("A build with nothing to generate for is an error", () => {
  expect(run(["fuzz", "--", ...wrong("claims-nothing")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("share no profile"),
  });
  expect(run(["fuzz", "--profile", "host", "--", ...wrong("")]).stderr).toContain("--profile host is not claimed");
});
