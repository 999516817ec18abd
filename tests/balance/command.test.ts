import { expect, test } from "vitest";
import { readReport } from "../../conformance/report/read-report.ts";
import { balance, exitCodeOf } from "../../index.ts";
import { createBench } from "../certify/command-line.ts";
import { portWith, SCRIPT, volley } from "./volley.ts";

const { run, read, path, write } = createBench();

test("a port that hits less exits with 1, and its reports open", async () => {
  write("script.json", SCRIPT);
  const { status, stdout } = await run([
    "balance",
    "script.json",
    "--json",
    "r.json",
    "--html",
    "r.html",
    ...portWith(0.6),
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain("shot /hit, share of true: expected");
  expect(stdout).toMatch(/rerun: .*balance script.json --vary \/scenario\/seed --runs 150 --against /);
  expect(readReport(path("r.json")).results[0].detail.balance.measures[0].differs).toBe(true);
  expect(read("r.html")).toContain('<figure class="odds">');
  expect(read("r.html")).not.toContain("/<b>");
});

test("a tape's script is played against the game's reference", async () => {
  const options = { scripts: ["fixtures/tapes/resolution-skirmish.jsonl"], vary: "/seed", runs: 30 };
  const report = await balance({ ...options, build: { reference: true } });
  expect(report.results).toMatchObject([{ verdict: "pass", detail: { balance: { fights: 30 } } }]);
});

test("a crash names its seed, and the build that crashed", async () => {
  const script = { ...JSON.parse(SCRIPT), scenario: { rules: "volley", seed: "text" } };
  const [build, against] = [{ command: volley(0.8) }, { command: volley(0.8, "old") }];
  const report = await balance({ scripts: [script], vary: "/seed", build, against });
  expect(exitCodeOf(report)).toBe(3);
  expect(report.results[0].message).toMatch(/^with the seed "text\w+": the build named by --against failed/);
});

test.each([
  [{ vary: "/nothing" }, "scripts[0]: --vary /nothing names no text or number"],
  [{ against: undefined }, "volley has no reference"],
  [{ runs: 0 }, "runs must be"],
  [{ compare: { alias: ["/id"] } }, 'no member "alias"'],
])("the call refuses %j", async (change, words) => {
  const build = { command: volley(0.8) };
  const options = { scripts: [JSON.parse(SCRIPT)], vary: "/seed", build, against: build };
  await expect(balance({ ...options, ...change })).rejects.toThrow(words);
});
