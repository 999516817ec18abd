import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";

function runVitest(options) {
  const { status, stdout } = spawnSync(
    process.execPath,
    [resolve("node_modules/vitest/vitest.mjs"), "run", "--reporter", "json"],
    {
      cwd: "tests/library/fixtures",
      env: { ...process.env, OPTIONS: JSON.stringify({ build: { module: "forgetful.mjs" }, ...options }) },
      encoding: "utf8",
    },
  );
  const [file] = JSON.parse(stdout).testResults;
  const statuses = Object.fromEntries(file.assertionResults.map((each) => [each.fullName, each.status]));
  return { status, statuses, file };
}

test("each proof is a test, and a failing one says what was seen and names its rule", () => {
  const { status, statuses, file } = runVitest({ proofs: [601, 613] });
  expect(status).toBe(1);
  expect(statuses).toEqual({
    "host 601 AcceptedShotsEmitInOrder": "passed",
    "host 613 InspectShowsTheMatch": "failed",
  });
  expect(file.assertionResults[1].failureMessages[0]).toMatch(/saw 0, expected 5[^]*host\.md#inspection/);
});

test("a proof that is known to fail is skipped, and a listed one that passes fails", () => {
  const { statuses } = runVitest({ proofs: [601, 613], knownFailing: [601, 613] });
  expect(Object.values(statuses)).toEqual(["failed", "skipped"]);
});

test("a build that does not start fails the file", () => {
  const { status, statuses } = runVitest({ build: { command: [process.execPath, "-e", ""] } });
  expect([status, statuses]).toEqual([1, { "start hello": "failed" }]);
});
