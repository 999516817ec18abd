import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { MAIN } from "../replay/command-line.ts";
import { project } from "../sweep/project.ts";

test("proofs kill mutants of the reference, and a golden exposes one that is wrongly listed as equivalent", () => {
  const file = "reference/trigonometry.ts";
  const lines = readFileSync(file, "utf8").split("\n");
  const index = lines.findIndex((line) => line.includes("Math.floor((degrees + 90)"));
  const survivors = [
    { file, anchor: "sinDegrees", find: "degrees + 90", replace: "degrees - 90", equivalent: "a lie" },
  ];
  const folder = project({
    "known.yaml": stringify({ version: 1, survivors }),
    "line.diff": `--- a/${file}\n+++ b/${file}\n@@ -${index},0 +${index + 1} @@\n+${lines[index]}\n`,
  });
  const words = ["--in-diff", join(folder, "line.diff"), "--known-survivors", join(folder, "known.yaml")];
  const { status, stdout } = spawnSync(process.execPath, [MAIN, "sweep", "--runner", "proofs", file, ...words], {
    encoding: "utf8",
  });
  expect(stdout).toMatch(/known.yaml:3: it is not equivalent: fixtures\/tapes\/\S+ > replays: record \d+ differs/);
  expect(stdout).toContain("sweep: 5 mutants: 4 killed, 1 survived");
  expect(status).toBe(1);
});
