import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mergeSweeps } from "../../mutation/sweep/merge.ts";
import { project } from "../sweep/project.ts";
import { MAIN } from "./project.ts";

test("shards merge though a message was cut inside an emoji", () => {
  const root = project({
    "arc.js": "export const half = (a) => a / 2;",
    "arc.test.js": `import { half } from "./arc.js";
      test("halves", () => { if (half(4) !== 2) throw new Error("x" + "🚀".repeat(400)); });`,
  });
  const run = (...words) => spawnSync(process.execPath, [MAIN, ...words], { cwd: root, encoding: "utf8" });
  for (const index of [1, 2]) run("sweep", "arc.js", "--jobs", "1", "--shard", `${index}/2`, "--json", `${index}.json`);
  expect(run("merge", "1.json", "2.json")).toMatchObject({ status: 0, stderr: "" });

  // A shard that was stored with the half in it.
  const shards = [join(root, "1.json"), join(root, "2.json")];
  const whole = mergeSweeps(shards);
  const text = readFileSync(shards[0], "utf8");
  expect(text).toContain("🚀\ufffd");
  writeFileSync(shards[0], text.replaceAll("\ufffd", "\\ud83d"));
  expect(mergeSweeps(shards)).toEqual(whole);
});
