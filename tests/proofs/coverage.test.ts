import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function coverage(...flags) {
  const command = ["node_modules/jiti/lib/jiti-cli.mjs", "tools/coverage.ts", ...flags];
  return spawnSync(process.execPath, command, { encoding: "utf8" });
}

test("coverage fails each rule set whose proofs are left out, and only those", () => {
  const { status, stdout } = coverage("--profile", "host");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^FAIL reference\/combat: \d+ of \d+ lines/m);
  expect(stdout).toMatch(/^FAIL reference\/drive: \d+ of \d+ lines/m);
  expect(stdout).toMatch(/^PASS reference\/host: (\d+) of \1 lines/m);
  expect(stdout).toMatch(/^PASS reference\/host: \d+ of \d+ branches/m);
});

test("coverage fails when the proofs could not be run", () => {
  const { status, stdout } = coverage("--proof", "99999");
  expect(status).toBe(1);
  expect(stdout).not.toContain("PASS reference");
});
