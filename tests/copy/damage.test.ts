// Mutants that destroy all they can reach. The user's files stay as they were, and so do the later verdicts.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { matchFiles } from "../../mutation/sources/project-files.ts";
import { check, cut, machine, TEMPORARY, VITEST } from "./machine.ts";

/** `wreck` destroys by one of three means, and `expectWhole` throws if anything of an earlier wreck is to be seen. */
const WRECKER = `
  import assert from "node:assert";
  import { execSync } from "node:child_process";
  import * as fs from "node:fs";
  import { homedir, tmpdir } from "node:os";
  const here = (path) => new URL(path, import.meta.url);
  const { env } = process;
  const files = ["saves/slot1", here(".env"), "node_modules/dice/index.js", "../node_modules/hoisted/index.js",
    "relative/file", "absolute/file", env.PWD + "/by-pwd", env.INIT_CWD + "/by-init-cwd", env.NAMED.slice(7)];
  const folders = [process.cwd(), homedir(), tmpdir(), env.XDG_CONFIG_HOME, env.APPDATA];
  export function expectWhole() {
    for (const file of files) assert.equal(fs.readFileSync(file, "utf8"), "whole");
    for (const folder of folders) assert(!fs.readdirSync(folder).includes("litter"));
  }
  export async function wreck(how) {
    if (how === "write") {
      for (const file of files) await fs.promises.writeFile(file, "wrong");
      for (const folder of folders) fs.closeSync(fs.openSync(folder + "/litter", "w"));
    }
    if (how === "remove") for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
    if (how === "spawn") execSync("echo wrong > node_modules/dice/index.js; touch ~/litter; rm -r saves .git absolute/*");
  }`;
const RULES = `export const [isTidy, isKind, isCalm] = Array.of(true, true, true);
  export const spare = (n) => n;`;
const PLAY = `expectWhole();
  rules.spare(1);
  const how = !rules.isTidy ? "write" : !rules.isKind ? "remove" : !rules.isCalm ? "spawn" : undefined;
  await wreck(how);`;
const IMPORTS = 'import { expectWhole, wreck } from "./wrecker.js"; import * as rules from "./rules.js";';
const EDITS = [
  ["of(true,", "of(false,"],
  ["true, true)", "false, true)"],
  ["true)", "false)"],
  ["=> n", "=> 0"],
];
const WHOLE = ["saves/slot1", ".env", "node_modules/dice/index.js", "by-pwd", "by-init-cwd", "by-name"];
const env = { INIT_CWD: "@/alias", NAMED: "sqlite:@/game/by-name" };

function wreckable(hasVitest = true) {
  const made = machine({
    ...(hasVitest ? VITEST : { "game/package.json": VITEST["game/package.json"] }),
    ...Object.fromEntries(WHOLE.map((name) => [`game/${name}`, "whole"])),
    "node_modules/hoisted/index.js": "whole",
    "near/file": "whole",
    "far/file": "whole",
    alias: { link: "game" },
    "game/relative": { link: "../near" },
    "game/absolute": { link: "@/far" },
    "game/.gitignore": ".env\nnode_modules",
    "home/.config/settings": "mine",
    "home/roaming/settings": "mine",
    "game/wrecker.js": WRECKER,
    "game/rules.js": RULES,
    "game/rules.test.js": `${IMPORTS} test("rule", async () => { ${PLAY} expect(how).toBeUndefined(); });`,
    "game/check.js": `${IMPORTS} ${PLAY} if (how) { console.log("it wrecked"); process.exit(1); }`,
    "game/vitest.json": cut({ runner: "vitest" }, "rules.test.js > rule", ...EDITS),
    "game/command.json": cut(
      { runner: "command", test: "node check.js" },
      "rule",
      ...EDITS.map((edit) => [...edit, { because: "it wrecked" }]),
    ),
  });
  made.commit();
  writeFileSync(join(TEMPORARY, "not-ours"), "whole");
  return made;
}

describe("a mutant that writes, removes or has a child do so harms nothing", () => {
  test.each([
    ["sweep rules.js --jobs 2", "Killed Killed Killed Survived"],
    ["sweep rules.js --jobs 2 --slow", "Killed Killed Killed Survived"],
    ["mutate vitest.json", "killed killed killed survived"],
    ["mutate command.json --jobs 2", "killed killed killed survived"],
  ])("under %s", async (line, verdicts) => {
    const { run, look } = wreckable(!line.includes("command"));
    const before = look();
    const result = await run(line.split(" "), { env });
    expect(look()).toEqual(before);
    expect(readFileSync(join(TEMPORARY, "not-ours"), "utf8")).toBe("whole");
    expect(result.verdicts).toBe(verdicts);
  });

  test("under sweep rules.js --jobs 1, in two runs at once", async () => {
    const { run, look } = wreckable();
    const before = look();
    const both = await Promise.all([1, 2].map(() => run(["sweep", "rules.js", "--jobs", "1"], { env })));
    expect([look(), readFileSync(join(TEMPORARY, "not-ours"), "utf8")]).toEqual([before, "whole"]);
    expect(both.map(({ verdicts }) => verdicts)).toEqual(Array(2).fill("Killed Killed Killed Survived"));
  });
});

test("one job's mutant does not spoil what another job is reading", async () => {
  const testOf = (name, body) => `import * as fs from "node:fs"; import { flags } from "./${name}.js";
    const pause = () => new Promise((done) => setTimeout(done, 40));
    test("rule", async () => { ${body} });`;
  const flags = `export const flags = Array.of(${Array(6).fill(true)});`;
  const { run } = machine({
    ...VITEST,
    "game/data": "whole",
    "game/a.js": flags,
    "game/b.js": flags,
    "game/a.test.js": testOf("a", 'if (flags.includes(false)) fs.rmSync("data"); await pause(); fs.statSync("data");'),
    "game/b.test.js": testOf("b", 'void flags; await pause(); fs.statSync("data");'),
  });
  const { verdicts } = await run(["sweep", "a.js", "b.js", "--jobs", "2"]);
  expect(verdicts).toBe(`${"Killed ".repeat(6)}${"Survived ".repeat(6)}`.trim());
});

test.each([[[]], [["--slow"]]])(
  "what the configuration and the global set-up make is put back too %j",
  async (flags) => {
    const { run, look } = machine({
      ...VITEST,
      "game/vitest.config.js": `import { writeFileSync } from "node:fs";
      writeFileSync(new URL("generated", import.meta.url), "whole");
      export default { test: { globals: true, globalSetup: "./set-up.js" } };`,
      "game/set-up.js": `import * as fs from "node:fs"; import { tmpdir } from "node:os";
      export default (project) => { const file = tmpdir() + "/seed"; fs.writeFileSync(file, "whole"); project.provide("file", file); };`,
      "game/rules.js": "export const isKind = true, isIdle = true;",
      "game/rules.test.js": `import * as fs from "node:fs"; import { inject } from "vitest"; import { isKind } from "./rules.js";
      test("rule", () => {
        for (const file of ["generated", inject("file")]) if (isKind) fs.statSync(file); else fs.rmSync(file);
        expect(isKind).toBe(true);
      });`,
    });
    const before = look();
    expect((await run(["sweep", "rules.js", "--jobs", "2", ...flags])).verdicts).toBe("Killed Survived");
    expect(look()).toEqual(before);
  },
);

test("a build may empty node_modules and generate code into it", async () => {
  const { run, look } = machine({
    "game/package.json": '{"type":"module"}',
    "game/node_modules/dice/index.js": "whole",
    "game/rules.js": "export const width = 2, spare = 1;",
    "game/check.js": check('import { width } from "./node_modules/made.mjs";', "width === 2"),
    "game/cut.json": cut(
      {
        runner: "command",
        build: "rm -rf node_modules/* && cp rules.js node_modules/made.mjs",
        test: "node check.js {results}",
      },
      "rule",
      ["2", "3", { because: "red in" }],
      ["1", "0"],
    ),
  });
  const before = look();
  expect((await run(["mutate", "cut.json"])).verdicts).toBe("killed survived");
  expect(look()).toEqual(before);
});

test("a variable that names a folder above the project leads into the copy", async () => {
  const { run, look } = machine({
    "work/game/save": "whole",
    "work/game/rules.js": "a;",
    "work/game/cut.json": cut({ runner: "command", test: 'rm "$WORKSPACE/game/save"; test -e save' }, "rule", [
      "a",
      "b",
      { because: "no" },
    ]),
  });
  const before = look();
  expect((await run(["mutate", "cut.json"], { cwd: "work/game", env: { WORKSPACE: "@/work" } })).verdicts).toBe(
    "control-red",
  );
  expect(look()).toEqual(before);
});

test("git commands in the copy of a worktree reach neither it, its repository nor its siblings", async () => {
  const build =
    "git rev-parse HEAD > version && git add . && git commit -qm two && git branch -f gone && git worktree repair";
  const { run, look, commit, git } = machine({
    "home/.gitconfig": "[user]\nname = Ada\nemail = ada@example.invalid\n[user]\nuseConfigOnly = true\n",
    "main/package.json": '{"type":"module"}',
    "main/rules.js": "export const width = 2;",
    "main/check.js": check('import { width } from "./rules.js";', "width === 2"),
    "main/cut.json": cut({ runner: "command", build, test: "node check.js {results}" }, "rule", [
      "2",
      "3",
      { because: "red in" },
    ]),
  });
  commit("main");
  for (const name of ["game", "sibling"]) git("main", "worktree", "add", `../${name}`);
  const before = look();
  expect((await run(["mutate", "cut.json"])).verdicts).toBe("killed");
  expect(look()).toEqual(before);
});

test("a mutant of the reference writes in a copy", async () => {
  const reference = Object.fromEntries(
    matchFiles(["reference/**/*.ts", "schemas/*.ts"]).map((name) => [`game/${name}`, readFileSync(name)]),
  );
  const edit = ["export function createHandler", 'require("node:fs").rmSync("save"); export function createHandler'];
  const { run, look } = machine({
    ...reference,
    "game/save": "whole",
    "game/cut.json": cut({ runner: "proofs", typeCheck: false }, 102, [...edit, { file: "reference/handler.ts" }]),
  });
  const before = look();
  expect((await run(["mutate", "cut.json"])).verdicts).toBe("survived");
  expect(look()).toEqual(before);
});

test.each([[[]], [["--slow"]]])("a mutant that takes memory outside the heap is stopped %j", async (flags) => {
  const { run } = machine({
    ...VITEST,
    "game/rules.js": "export const isThrifty = true;",
    "game/rules.test.js": `import { isThrifty } from "./rules.js";
      test("rule", () => {
        if (isThrifty) return;
        const kept = Array.from({ length: 22 }, () => Buffer.alloc(64 * 2 ** 20, 1));
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10_000);
        expect(kept).toHaveLength(22);
      }, 60_000);`,
  });
  // Linux hands out huge pages in a part of the time.
  const hugePages = { env: { GLIBC_TUNABLES: "glibc.malloc.hugetlb=1" } };
  const { report } = await run(["sweep", "rules.js", "--jobs", "1", "--timeout", "60", ...flags], hugePages);
  const [mutant] = report.files["rules.js"].mutants;
  expect(mutant).toMatchObject({
    status: "Killed",
    statusReason: expect.stringContaining("more than 1280 MB of memory"),
  });
});

test("a link in a bin folder leads to the user's file only if that is a program", async () => {
  const { run, look } = machine({
    "settings.json": "whole",
    "game/bin/settings.json": { link: "../../settings.json" },
    "game/bin/node": { link: process.execPath },
    "game/package.json": '{"type":"module"}',
    "game/rules.js": "export const isTidy = true;",
    "game/check.js": check(
      'import { isTidy } from "./rules.js"; if (!isTidy) fs.writeFileSync("bin/settings.json", "wrong");',
      "isTidy && process.execPath === process.env.REAL_NODE",
    ),
    "game/cut.json": cut({ runner: "command", test: "bin/node check.js {results}" }, "rule", [
      "true",
      "false",
      { because: "red in" },
    ]),
  });
  const before = look();
  expect((await run(["mutate", "cut.json"], { env: { REAL_NODE: process.execPath } })).verdicts).toBe("killed");
  expect(look()).toEqual(before);
});
