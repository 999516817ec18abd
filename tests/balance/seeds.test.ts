import { expect, test } from "vitest";
import { varySeeds } from "../../conformance/balance/seeds.ts";

function seedsFor(seed, { fits = () => true, vary = "/scenario/seed", runs = 100 } = {}) {
  const script = { scenario: { rules: "table", seed }, commands: [], ticks: 1 };
  const check = (scenario) => (fits(scenario.seed) ? undefined : { pointer: "/seed", message: "does not fit" });
  const fights = varySeeds(script, { schemas: { scenario: { check } } }, { vary: [vary], runs, seed: "1" });
  return Array.from(fights, (fight) => structuredClone(fight.script.scenario.seed));
}

test.each([
  [7, /^\d{1,10}$/],
  [0.25, /^0\.\d+$/],
  ["7", /^"\d{1,10}"$/],
  ["proof", /^"proof[a-z]{8}"$/],
  ["match-7", /^"match-\d+"$/],
  ["1,2,3,4", /^"(\d{1,5},){3}\d{1,5}"$/],
  ["sodium,00ff00ff00ff00ff", /^"sodium,[\da-f]{16}"$/],
  ["3f2504e0-4f89-41d3-9a0c-0305e82c3301", /^"[\da-f]{8}-4f89-41d3-9a0c-[\da-f]{12}"$/],
  [[1, 2, 3, 4], /^\[(\d{1,5},){3}\d{1,5}\]$/],
])("the seed %j keeps its type and its form, and none comes twice", (seed, form) => {
  const texts = seedsFor(seed).map((each) => JSON.stringify(each));
  expect(texts.filter((text) => !form.test(text))).toEqual([]);
  expect(new Set(texts).size).toBe(100);
});

test.each([
  [500, (seed) => seed >= 400 && seed < 500 + 1],
  [1e12, (seed) => seed >= 1e12],
  ["abcd", (seed) => /^[a-z]{4}$/.test(seed)],
  ["beef", (seed) => /^[\da-f]{4}$/.test(seed)],
])("other seeds for %j fit the schema", (seed, fits) => {
  expect(new Set(seedsFor(seed, { fits }).filter(fits)).size).toBe(100);
});

test("a pointer may start at the scenario, and leave out its slash", () => {
  expect(seedsFor(7, { vary: "seed" })).toEqual(seedsFor(7));
});

test.each([
  [7, { vary: "/scenario/sede" }, 'names no text or number in the script; did you mean "/scenario/seed"?'],
  [true, {}, "names no text or number"],
  [7, { vary: "/scenario" }, "names more than a seed"],
  [7, { fits: (seed) => seed === 7 }, "no other value for /scenario/seed"],
  [7, { fits: (seed) => seed >= 1 && seed <= 10 }, "found only 10 seeds"],
])("%j with %j is an error", (seed, options, words) => {
  expect(() => seedsFor(seed, options)).toThrow(words);
});
