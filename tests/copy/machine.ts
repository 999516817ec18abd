import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, inject } from "vitest";

const MAIN = process.env.PROOFHOUSE_MAIN ?? resolve("dist/cli/main.js");
const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "proofhouse-machine-")));
afterAll(() => fs.rmSync(top, { recursive: true, force: true }));

/** The machines of one test file share it, so that our packages are copied once. */
export const TEMPORARY = join(top, "tmp");
fs.mkdirSync(TEMPORARY);

export const VITEST = {
  "node_modules/vitest": { link: resolve(inject("vitestAlone") ?? "node_modules", "vitest") },
  "game/package.json": '{"type":"module"}',
  "game/vitest.config.js": "export default { test: { globals: true } };",
};

function look(path) {
  const stats = fs.lstatSync(path);
  if (stats.isSymbolicLink()) return fs.readlinkSync(path);
  if (stats.isFile()) return `${stats.mtimeMs} ${stats.mode} ${fs.readFileSync(path, "latin1")}`;
  return Object.fromEntries(fs.readdirSync(path).map((name) => [name, look(join(path, name))]));
}

/** A throwaway folder with a `home` and a `game`. `@` and a slash in a text or a link stand for that folder. */
export function machine(files) {
  const folder = fs.mkdtempSync(join(top, "machine-"));
  const fill = (text) => text.replaceAll("@/", `${folder}/`);
  for (const [name, content] of Object.entries({ "home/diary": "dear", ...files })) {
    const path = join(folder, name);
    fs.mkdirSync(dirname(path), { recursive: true });
    if (Object.hasOwn(content, "link")) fs.symlinkSync(fill(content.link), path);
    else fs.writeFileSync(path, typeof content === "string" ? fill(content) : content);
  }
  const home = { HOME: "@/home", USERPROFILE: "@/home", XDG_CONFIG_HOME: "@/home/.config", APPDATA: "@/home/roaming" };

  function start(words, { cwd = "game", env = {} } = {}) {
    const own = Object.entries({ ...home, TMPDIR: TEMPORARY, PWD: `@/${cwd}`, ...env });
    const filled = Object.fromEntries(own.map(([name, value]) => [name, fill(value)]));
    return spawn(process.execPath, [MAIN, ...words], { cwd: join(folder, cwd), env: { ...process.env, ...filled } });
  }

  /** `verdicts` joins those of every mutant or mutation. */
  async function run(words, options?) {
    const path = join(fs.mkdtempSync(join(top, "report-")), "report.json");
    const child = start([...words, "--json", path], options);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
    const [status] = await once(child, "close");
    const report = fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, "utf8")) : undefined;
    const judged = report?.results ?? Object.values(report?.files ?? {}).flatMap(({ mutants }) => mutants);
    return { status, output, report, verdicts: judged.map((each) => each.outcome ?? each.status).join(" ") || output };
  }

  const git = (cwd, ...words) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...words], {
      cwd: join(folder, cwd),
      stdio: "pipe",
    });

  function commit(cwd = "game") {
    for (const words of [["init"], ["add", "."], ["commit", "-m", "one"]]) git(cwd, ...words);
  }

  return { folder, start, run, git, commit, look: () => look(folder) };
}

/** A manifest whose mutations are `[find, replace, more]` in `rules.js`. */
export function cut(settings, pin, ...edits) {
  const mutations = edits.map(([find, replace, more], index) => {
    return { name: `mutation ${index}`, file: "rules.js", find, replace, pin, ...more };
  });
  return JSON.stringify({ version: 1, ...settings, mutations });
}

/** A script for the command runner, with one test named `rule`. What `setUp` throws is outside the test. */
export function check(setUp, isGreen) {
  return `import * as fs from "node:fs"; ${setUp}
    const failure = (${isGreen}) ? "" : '<failure type="AssertionError" message="red in ' + process.cwd() + '">AssertionError</failure>';
    fs.writeFileSync(process.argv[2], '<testsuite><testcase name="rule">' + failure + "</testcase></testsuite>");`;
}
