import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cut, machine } from "../copy/machine.ts";

/** As setuptools writes one for a project with no `src` folder. */
const finderOf = (source) => `import sys, importlib.util
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, ${JSON.stringify(source)}) if name == "rules" else None
sys.meta_path.append(Finder)
`;

test.each([
  ["a path", (source) => ({ "game.pth": source })],
  ["a finder", (source) => ({ "game.pth": "import finder", "finder.py": finderOf(join(source, "rules.py")) })],
])("an editable install by %s, in a Python outside the project, imports the mutant", async (_, install) => {
  const settings = {
    runner: "command",
    build: "@/python/bin/python -m compileall -q src",
    test: "@/python/bin/python check.py",
  };
  const { folder, run, look } = machine({
    "game/src/rules.py": "width = 2",
    "game/check.py": 'import builtins, rules\nassert builtins.is_customised\nassert rules.width == 2, "too wide"',
    "game/cut.json": cut(settings, undefined, ["2", "3", { file: "src/rules.py", because: "too wide" }]),
    "startup/sitecustomize.py": "import builtins\nbuiltins.is_customised = True",
  });
  execFileSync("python3", ["-m", "venv", "--without-pip", join(folder, "python")]);
  const question = ["-c", "import site; print(site.getsitepackages()[0])"];
  const packages = String(execFileSync(join(folder, "python/bin/python"), question)).trim();
  for (const [name, text] of Object.entries(install(join(folder, "game/src"))))
    writeFileSync(join(packages, name), text);
  const before = look().game;
  expect((await run(["mutate", "cut.json"], { env: { PYTHONPATH: "@/startup" } })).verdicts).toBe("killed");
  expect(look().game).toEqual(before);
});
