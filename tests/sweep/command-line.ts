import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { MAIN } from "../replay/command-line.ts";

/** Runs a command with `--json`. `verdicts(file)` joins the statuses of one file's mutants. */
export function proofhouse(root, words, input?) {
  const path = join(root, "..", "report.json");
  rmSync(path, { force: true });
  const options = { cwd: root, input, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words, "--json", path], options);
  const report = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  const verdicts = (file) => report.files[file].mutants.map((mutant) => mutant.status).join(" ");
  return { status, stdout, stderr, report, verdicts };
}
