import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createWorkspace, MAIN } from "../replay/command-line.ts";

export { MAIN };

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** BUILD words for the reference with one quirk. */
export const quirky = (...words) => ["--", process.execPath, fixture("quirky.mjs"), ...words];

/** The tests themselves may run under npm or GitHub Actions, and both change what is printed. */
const PLAIN = {
  npm_command: undefined,
  GITHUB_ACTIONS: undefined,
  GITHUB_STEP_SUMMARY: undefined,
  GITHUB_WORKSPACE: undefined,
  FORCE_COLOR: undefined,
};

/** A workspace whose runs do not block, since many of them only wait for a timeout. */
export function createBench() {
  const workspace = createWorkspace();
  let reports = 0;

  function start(words, env = {}, cwd = workspace.path(".")) {
    const child = spawn(process.execPath, [MAIN, ...words], { cwd, env: { ...process.env, ...PLAIN, ...env } });
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"])
      child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
    return { child, printed, ended: once(child, "close").then(([status]) => ({ status, ...printed })) };
  }

  const run = (words, env?, cwd?) => start(words, env, cwd).ended;
  const read = (name) => readFileSync(workspace.path(name), "utf8");

  /** Runs a judging command, and adds its JSON report to what it printed. */
  async function judge([command, ...words], env?) {
    const file = `report-${++reports}.json`;
    const ended = await run([command, "--json", file, ...words], env);
    const report = ended.stdout === "" ? undefined : JSON.parse(read(file));
    return { ...ended, file, report, verdicts: report?.results.map(({ verdict }) => verdict) };
  }

  return { ...workspace, start, run, read, judge, certify: (words, env?) => judge(["certify", ...words], env) };
}
