// Diffs as git really writes them, in a repository that has the same path at its top and in `game`.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { createSources } from "../../mutation/anchors/source.ts";
import { chooseMutants } from "../../mutation/sweep/choose.ts";
import { readChangedLines } from "../../mutation/sweep/in-diff.ts";
import { findSources } from "../../mutation/sweep/sources.ts";
import { workIn } from "./workspace.ts";

const textOf = (divisor) =>
  `// Arcs.\nexport const one = 1;\nexport const half = (a) => a / ${divisor};\nexport const two = 2;\n`;
const git = (...words) => execFileSync("git", words, { encoding: "utf8", stdio: "pipe" });

/** Goes into `game`, and gives the tree before the change. */
function repository(files = {}) {
  workIn({ "src/arc.ts": textOf(9), "game/src/arc.ts": textOf(3), ...files });
  git("init", "--quiet");
  git("add", ".");
  process.chdir("game");
  return git("write-tree").trim();
}

function changed(diff) {
  writeFileSync("changes.diff", diff);
  const { lines } = readChangedLines("changes.diff", findSources(["src"], []));
  return Object.fromEntries([...lines].map(([path, numbers]) => [basename(path), [...numbers]]));
}

test.each([
  "diff",
  "diff --relative",
  "diff --relative=game/src",
  "diff --no-prefix",
  "diff --no-prefix --relative",
  "diff --src-prefix=old/ --dst-prefix=new/ --relative",
  "-c diff.mnemonicPrefix=true diff --relative",
  "diff -U0 --relative",
])("git %s gives the line", (command) => {
  const before = repository();
  writeFileSync("src/arc.ts", textOf(2));
  expect(changed(git(...command.split(" "), before))).toEqual({ "arc.ts": [3] });
});

test("a change to the same path at the top is not taken for ours", () => {
  const before = repository();
  writeFileSync("../src/arc.ts", textOf(2));
  expect(changed(git("diff", before))).toEqual({});
});

test.each(["--relative", "--no-prefix"])(
  "a renamed file with a quoted name is followed under %s, and a copy is all new",
  (flag) => {
    const before = repository();
    git("mv", "src/arc.ts", "src/bö gen.ts");
    writeFileSync("src/bö gen.ts", textOf(2));
    expect(changed(git("diff", "-M", flag, before))).toEqual({ "bö gen.ts": [3] });
    git("add", "src");
    const renamed = git("write-tree").trim();
    writeFileSync("src/copy.ts", textOf(2));
    git("add", "src");
    expect(changed(git("diff", "-C", "-C", flag, renamed))).toEqual({ "copy.ts": [1, 2, 3, 4, 5] });
  },
);

test("a source that is marked -diff is refused, and any other such file is not", () => {
  const before = repository({ ".gitattributes": "* -diff", "game/ship.png": "a" });
  writeFileSync("ship.png", "b");
  expect(changed(git("diff", before))).toEqual({});
  writeFileSync("src/arc.ts", textOf(2));
  for (const flag of ["--patch", "--binary", "--relative"])
    expect(() => changed(git("diff", flag, before))).toThrow(
      'changes src/arc.ts but shows none of its lines: make it with "git diff --text"',
    );
  expect(changed(git("diff", "--text", before))).toEqual({ "arc.ts": [3] });
});

test("a diff whose lines cannot be known is refused", () => {
  const before = repository();
  writeFileSync("src/arc.ts", textOf(2));
  const diff = git("diff", "--relative", before);
  expect(() => changed(Buffer.from(`\ufeff${diff}`, "utf16le"))).toThrow("git diff --output=FILE");
  expect(() => changed(git("diff", "--word-diff", before))).toThrow("changes.diff");
  expect(() => changed(diff.replace("@@", "\u001b[36m@@"))).toThrow('has no "@@" line that can be read');
  const submodule =
    "diff --git a/src b/src\n--- a/src\n+++ b/src\n@@ -1 +1 @@\n-Subproject commit 1\n+Subproject commit 2\n";
  const foreign =
    "diff --git a/lib/bow.ts b/lib/bow.ts\nindex 1..2 100644\nBinary files a/lib/bow.ts and b/lib/bow.ts differ\n";
  expect(() => changed(foreign)).toThrow("changes b/lib/bow.ts, which is not here");
  expect(() => readChangedLines("absent.diff", [])).toThrow("absent.diff");
  expect(() => changed(submodule)).toThrow("--submodule=diff");
  writeFileSync("src/arc.ts", textOf(4));
  expect(() => changed(diff)).toThrow("src/arc.ts:3 is not as changes.diff leaves it");
});

test("a line separator in a string does not move the lines below it", async () => {
  workIn({ "a.ts": 'f("\u2028");\na + b;\n' });
  const files = findSources(["a.ts"], []);
  const choice = { files, changedLines: { lines: new Map([[files[0].path, new Set([2])]]) }, knownSurvivors: [] };
  const { mutants } = await chooseMutants(choice, createSources());
  expect(mutants.map(({ replacement }) => replacement)).toContain("a - b");
});
