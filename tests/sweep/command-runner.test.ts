// A sweep whose tests are a command of the user's, or a game's proofs on a server that must be built.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RedTests } from "../../mutation/runners/runner.ts";
import { createProjects } from "../game/project.ts";
import { workIn } from "../mutation/workspace.ts";
import { MAIN } from "../replay/command-line.ts";
import { sweepIn } from "./library.ts";

const RULES = "export const isWide = true, isIdle = true, isSound = true;";
const RED = '<failure type="AssertionError" message="too narrow">AssertionError</failure>';
const FILES = {
  "rules.js": RULES,
  "build.sh": "grep -q 'isSound = true' rules.js && cp rules.js built.js",
  "check.sh": `grep -q 'isWide = true' built.js || red='${RED}'
    echo "<testsuite><testcase name='idle'/><testcase name='wide'>$red</testcase></testsuite>" > "$1"`,
};
const COMMANDS = { files: ["rules.js"], build: "sh build.sh", test: "sh check.sh {results}" };

test("each mutant is built and tested, and its killer is named from the results", async () => {
  const { status, report, verdicts } = await sweepIn(workIn(FILES), COMMANDS);
  expect([status, verdicts("rules.js")]).toEqual([1, "Killed Survived CompileError"]);
  const wide = report.testFiles.tests.tests.find(({ name }) => name === "wide");
  expect(report.files["rules.js"].mutants[0].killedBy).toEqual([wide.id]);
  expect(readFileSync("rules.js", "utf8")).toBe(RULES);
});

test.each([
  ["an exit code is enough", "grep -q 'isWide = true' rules.js", "Killed Survived Survived"],
  [
    "what a control cached hides no mutant",
    "test -e cache || cp rules.js cache; grep -q 'isWide = true' cache",
    "Killed Survived Survived",
  ],
  [
    "a C# compiler's error is no kill",
    "grep -q 'isWide = true' rules.js || { echo 'A.cs(1,2): error CS0019: no'; exit 1; }",
    "CompileError Survived Survived",
  ],
])("with no results, %s", async (_, command, expected) => {
  const { verdicts } = await sweepIn(workIn(FILES), { files: ["rules.js"], test: command });
  expect(verdicts("rules.js")).toBe(expected);
});

test("a test that uses the clock kills nothing by failing once", async () => {
  const runs = join(workIn({}), "runs");
  const late = "<failure>quick_test.go:3: 758 is over 700</failure>";
  const check = `sleep 0; printf x >> '${runs}'; test "$(cat '${runs}')" = xx && red='${late}'
    echo "<testsuite><testcase name='quick'>$red</testcase></testsuite>" > "$1"`;
  const root = workIn({ "rules.js": "export const isIdle = true;", "check.sh": check });
  const { verdicts } = await sweepIn(root, { files: ["rules.js"], test: COMMANDS.test });
  expect(verdicts("rules.js")).toBe("Survived");
});

test("a build that breaks for good gives no verdict, and not a perfect score", async () => {
  const sign = join(workIn({}), "sign");
  const build = `test ! -e '${sign}' && touch '${sign}' && sh build.sh`;
  const { status, verdicts } = await sweepIn(workIn(FILES), { ...COMMANDS, build });
  expect([status, verdicts("rules.js")]).toEqual([3, "RuntimeError RuntimeError RuntimeError"]);
});

test("a build that fails with no mutant on is shown", async () => {
  const error = await sweepIn(workIn(FILES), { ...COMMANDS, build: "echo no compiler; exit 2" }).catch((each) => each);
  expect([error instanceof RedTests, error.message]).toEqual([
    true,
    "tests: The build ended with exit code 2.\nno compiler",
  ]);
});

test.each([
  [{ test: "run {pin}" }, "a sweep has no {pin}"],
  [{ runner: "command" }, "needs either --test or --serve"],
  [{ serve: "a", results: "b" }, "--results is for --test"],
  [{ build: "a" }, "--build is for --runner command or proofs"],
  [{ runner: "proofs", slow: true }, "--slow is for --runner vitest"],
  [{ game: "a" }, "--game is for --runner proofs"],
  [{ files: ["rules.js", "A.cs"] }, "the runner dotnet cannot run rules.js: sweep one language at a time"],
  [{ minScore: 101 }, "minScore must be from 0 to 100"],
  [{ tset: "a" }, 'has no member "tset"'],
  [{ test: "echo '<testsuite/>' > {results}" }, "there is no test to run"],
])("%j is refused", async (options, message) => {
  await expect(sweepIn(workIn({ ...FILES, "A.cs": "" }), { files: ["rules.js"], ...options })).rejects.toThrow(message);
});

test("on GitHub, a survivor is marked at its line, and the step has a summary", () => {
  const summary = join(workIn(FILES), "summary");
  const env = { ...process.env, GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: ".", GITHUB_STEP_SUMMARY: summary };
  const words = ["sweep", "rules.js", "--build", COMMANDS.build, "--test", COMMANDS.test];
  const { status, stdout } = spawnSync(process.execPath, [MAIN, ...words], { env, encoding: "utf8" });
  expect([status, stdout.match(/^::error file=.*?,title/gm)]).toEqual([1, ["::error file=rules.js,line=1,title"]]);
  expect(readFileSync(summary, "utf8")).toContain("proofhouse sweep");
});

const project = createProjects();

test("a team's proofs judge a server that is built for each mutant", async () => {
  const { judge } = project({
    "rule.mjs": "export const isHarsh = true, isIdle = true;",
    "duel.mjs": `import { isHarsh } from "./built.mjs";\n${project().read("duel.mjs").replace(": -amount", ": isHarsh ? -amount : 0")}`,
  });
  const { status, report } = await judge([
    "sweep",
    "rule.mjs",
    "--runner",
    "proofs",
    "--build",
    "cp rule.mjs built.mjs",
  ]);
  expect([status, ...report.files["rule.mjs"].mutants]).toMatchObject([
    1,
    { status: "Killed", statusReason: expect.stringContaining("proofs > 1 StrikesTakeTheirAmount") },
    { status: "Survived" },
  ]);
});
