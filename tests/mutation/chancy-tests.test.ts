import { resolve } from "node:path";
import { expect, test } from "vitest";
import { ChancyTests } from "../../mutation/runners/chancy-tests.ts";
import { workIn } from "./workspace.ts";

test.each([
  ["new Random().Next()", true],
  ["DateTime.UtcNow", true],
  ["new Thread(Work).Start()", true],
  ["await Task.Delay(5)", true],
  ["new Random(42).Next()", false],
  ["using System.Threading.Tasks;", false],
  ["// now it bears", false],
  ["Random random = new(); random.Next();", true],
  ["Random.Shared.Next()", true],
  ["Random random = new Random(seed); random.Next();", false],
  ["Dice.Rolls()", true],
])("a pin in a file with %s is chancy: %s", (code, isChancy) => {
  workIn({
    "ArcTests.cs": `void Bears() { Fail("too wide"); ${code} }`,
    "Dice.cs": "class Dice { void Rolls() { new Random(); } }",
  });
  const pins = new ChancyTests();
  const found = [
    pins.has("Game.ArcTests.Bears(1.5)"),
    pins.has([resolve("ArcTests.cs"), "a"]),
    pins.has(undefined, "too wide"),
  ];
  expect(found).toEqual([isChancy, isChancy, isChancy]);
  expect([pins.has(102), pins.has(undefined, undefined)]).toEqual([false, false]);
});

const CSHARP = { "Luck.cs": "static class Odds { static int Jitter<T>(this T ship) => new Random().Next(); }" };
const SCRIPTS = { "luck/index.ts": "Math.random()", "ship.ts": 'import { roll } from "./luck";' };
const PYTHON = { "game/luck.py": "import random" };

test.each([
  ["a type in another file", "a.cs", "new Ship()", { ...CSHARP, "Fleet.cs": "record Ship(Odds odds);" }, true],
  ["an extension method", "a.cs", "ship.Jitter()", CSHARP, true],
  ["a fixture for all tests", "a.cs", "", { "All.cs": "[SetUpFixture] class All { Random dice = new(); }" }, true],
  ["a comment", "a.cs", "\n/// Unlike Odds.", CSHARP, false],
  ["a word of another language", "a.cs", "luck", PYTHON, false],
  ["an import of an import", "a.ts", 'import "./ship.js";', SCRIPTS, true],
  ["an import of the folder above", "luck/tests/a.ts", 'require("..");', SCRIPTS, true],
  ["a variable with a script's name", "a.ts", "const ship = 1;", SCRIPTS, false],
  ["a module of Python", "a.py", "from game.luck import roll", PYTHON, true],
  ["conftest.py", "a.py", "", { "conftest.py": "import random" }, true],
  ["a program that it runs", "a.sh", "python game/luck.py", PYTHON, true],
])("chance is followed through %s: %s", (_, file, code, others, isChancy) => {
  workIn({ ...others, [file]: `Bears ${code}` });
  expect(new ChancyTests().has("Bears")).toBe(isChancy);
});
