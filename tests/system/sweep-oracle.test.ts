// The fast path and the slow one, each against the plainest way to try a mutant: write it to disk and run vitest.
import { describe, expect, test } from "vitest";
import { failsOnDisk, isDetected } from "../../bench/on-disk.ts";
import { proofhouse } from "../sweep/command-line.ts";
import { project } from "../sweep/project.ts";
import { filesOf, folderOf, SITUATIONS } from "../sweep/situations.ts";

const HANG_MS = 5000;
const MAX_RUN_MS = 60_000;

describe("every verdict is that of patching on disk", () => {
  const root = project(filesOf());
  const { report } = proofhouse(root, ["sweep", "*/source.ts"]);

  test.each(Object.keys(SITUATIONS))("with %s", async (title) => {
    const file = `${folderOf(title)}/source.ts`;
    expect(report.files[file].mutants).not.toEqual([]);
    for (const mutant of report.files[file].mutants) {
      const limitMs = mutant.status === "Timeout" ? HANG_MS : MAX_RUN_MS;
      const fails = await failsOnDisk(root, file, mutant, [`${folderOf(title)}/`], limitMs);
      expect(isDetected(mutant), mutant.replacement).toBe(fails);
    }
  });
});

test("the slow path agrees with the fast one", () => {
  const titles = Object.keys(SITUATIONS).filter((title) => /beforeAll|rejection|snapshots|jsdom/.test(title));
  const { verdicts, report } = proofhouse(project(filesOf(titles)), ["sweep", "*/source.ts", "--slow"]);
  expect(report.config.notes).toEqual(["This took the slow path: it was asked for."]);
  for (const title of titles) expect(verdicts(`${folderOf(title)}/source.ts`), title).toBe(SITUATIONS[title].verdicts);
});
