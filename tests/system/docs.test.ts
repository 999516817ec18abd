// A new user's first day: the packed package, and the docs alone. The tests share one install, and run in order.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { Reader, readSections } from "./manual.ts";

// One test runs dozens of commands, and some install packages.
vi.setConfig({ testTimeout: 600_000 });

const FRENCH = { LANG: "fr_FR.UTF-8", LC_ALL: "fr_FR.UTF-8" };
const adopting = readSections("docs/adopting.md");
const root = mkdtempSync(join(tmpdir(), "proofhouse-docs-"));
const project = join(root, "My Game");
const STARTERS = ["C\\#", "Python", "TypeScript"];

beforeAll(async () => {
  mkdirSync(project);
  // Packing builds, which must not rewrite the dist that other test files are running.
  const clone = join(root, "proofhouse");
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    encoding: "utf8",
  });
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(clone, file));
  symlinkSync(resolve("node_modules"), join(clone, "node_modules"));
  await new Reader(project).follow(adopting.get("Install"));
  // From here on, nothing may lean on the clone.
  rmSync(clone, { recursive: true });
}, 600_000);
afterAll(() => rmSync(root, { recursive: true }));

function newFolder(name) {
  mkdirSync(join(project, name));
  return join(project, name);
}

test.each(STARTERS)("the %s starter is certified, and a one-line bug in it names the rule", async (heading) => {
  await new Reader(project).follow(adopting.get(heading));
});

test("the C# starter does the same under a French locale", async () => {
  await new Reader(newFolder("french"), FRENCH).follow(adopting.get("C\\#"));
});

test.each(["python", "typescript"])("the commands of the %s CI job give a certificate", (language) => {
  const reader = new Reader(newFolder(`job-${language}`));
  reader.run(`npx proofhouse init ${language}`);
  const { steps } = parse(readFileSync(join(reader.folder, ".github/workflows/proofhouse.yml"), "utf8")).jobs.certify;
  for (const { run } of steps) if (run && run !== "npm ci") reader.run(run);
  expect(JSON.parse(readFileSync(join(reader.folder, "certificate.json"), "utf8")).certified.profiles).toEqual([
    "host",
  ]);
});

test("a server with its own rules goes from replay to a certified profile, and under a debugger", async () => {
  const rest = [...adopting].filter(([heading]) => !["Install", ...STARTERS].includes(heading));
  await new Reader(project).follow(rest.flatMap(([, blocks]) => blocks));
  const { certified } = JSON.parse(readFileSync(join(project, "paintball/certificate.json"), "utf8"));
  expect(certified).toMatchObject({ level: "behaviour", profiles: ["host"], reference: false });
});

test.each(["examples/paintball/README.md", "docs/library.md"])("%s works as written", async (page) => {
  await new Reader(project).follow([...readSections(page).values()].flat());
});

test("the library's types reach a user's compiler", async () => {
  const reader = new Reader(join(project, "library-example"));
  const check = "npx tsc --noEmit --strict --module nodenext --target es2023 --types node";
  reader.run("cp proofs/first-shot-wins.ts right.mts");
  reader.run(`${check} right.mts`);
  reader.run("sed s/host.death/host.dance/ right.mts > wrong.mts");
  expect(reader.run(`! ${check} wrong.mts`)).toContain('"host.dance"');
});

test("the reader fails on a command, an output or an edit that is not as shown", async () => {
  const follow = (...blocks) => new Reader(project).follow(blocks.map(([language, text]) => ({ language, text })));
  await expect(follow(["sh", "false"])).rejects.toThrow("exited with 1, not 0");
  await expect(follow(["sh", "true # exits 1"])).rejects.toThrow("exited with 0, not 1");
  await expect(follow(["sh", "echo green"], ["text", "red"])).rejects.toThrow("the docs show");
  await expect(follow(["diff", "--- package.json\n-absent\n+present"])).rejects.toThrow("0 times");
  await expect(follow(["js", "unnamed();"])).rejects.toThrow("names no file");
});
