import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "proofhouse-init-"))));
afterEach(() => rmSync(folder, { recursive: true }));

const init = (...words) =>
  spawnSync(process.execPath, [resolve("dist/cli/main.js"), "init", ...words], { cwd: folder, encoding: "utf8" });

test.each([
  ["csharp", "Proofhouse/Protocol.cs"],
  ["python", "protocol.py"],
  ["typescript", "protocol.ts"],
])("init %s copies that example, with its CI job, into a new folder", (language, loop) => {
  const { status, stdout } = init(language, "My Game/adapter");
  expect(status).toBe(0);
  const read = (file) => readFileSync(join(folder, "My Game/adapter", file), "utf8");
  expect(read(loop)).toBe(readFileSync(join("examples", language, loop), "utf8"));
  expect(read(".github/workflows/proofhouse.yml")).toContain("npx --no proofhouse certify --profile host");
  expect(stdout).toMatch(/cd ['"]My Game\/adapter['"]/);
  expect(stdout).toContain("only at the root of a repository");
});

test("at the root of a repository it keeps the files that are there, and has no advice about moving the job", () => {
  mkdirSync(join(folder, ".git"));
  writeFileSync(join(folder, "package.json"), "{}");
  const { status, stdout } = init("typescript");
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/cd |root of a repository/);
  expect(readFileSync(join(folder, "package.json"), "utf8")).toBe("{}");
});

test("one file in the way is named and kept, and nothing else is written", () => {
  writeFileSync(join(folder, "server.py"), "mine");
  const { status, stderr } = init("python");
  expect(status).toBe(2);
  expect(stderr).toContain("would overwrite server.py");
  expect(readdirSync(folder)).toEqual(["server.py"]);
  expect(readFileSync(join(folder, "server.py"), "utf8")).toBe("mine");
});

test("a link that leads nowhere is not written through", () => {
  symlinkSync("elsewhere.py", join(folder, "server.py"));
  expect(init("python").status).toBe(2);
  expect(readdirSync(folder)).toEqual(["server.py"]);
});

test.each([
  ["a folder that is a file", ["python", "notes"], "cannot write the starter to notes"],
  ["an unknown language", ["rust"], "csharp, python, typescript"],
  ["no language and no log", [], "name a language, or a log with --from"],
  ["Mono for another language", ["python", "--mono"], "--mono is for csharp"],
  ["an empty folder name", ["python", ""], "empty"],
])("%s is a usage error", (_what, words, message) => {
  writeFileSync(join(folder, "notes"), "");
  const { status, stderr } = init(...words);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(readdirSync(folder)).toEqual(["notes"]);
});

test("init warns of a file that git ignores", () => {
  spawnSync("git", ["init", "-q"], { cwd: folder });
  writeFileSync(join(folder, ".gitignore"), "*.csproj\n");
  expect(init("csharp", "server").stdout).toMatch(/git ignores[^]*git add -f server\/Server.csproj\n/);
  expect(init("python", "other").stdout).not.toContain("git ignores");
});
