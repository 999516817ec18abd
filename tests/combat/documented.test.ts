import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMBAT_LAWS } from "../../conformance/games/combat/laws/index.ts";
import { rollFor } from "../../reference/combat/dice.ts";
import { angleDegrees, sinDegrees } from "../../reference/trigonometry.ts";
import { recordsOf } from "./skirmish.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const vectors = JSON.parse(read("fixtures/roll-vectors.json"));

/** The generator as the page on dice spells it out, with nothing taken from seedrandom. */
function documentedOutput(key) {
  let [a, b, c, d] = [0, 0, 2654435769, 1367130551];
  const next = () => {
    b = (b << 25) ^ (b >>> 7) ^ c;
    c = (c - d) | 0;
    d = (d << 24) ^ (d >>> 8) ^ a;
    a = (a - b) | 0;
    b = (b << 20) ^ (b >>> 12) ^ c;
    c = (c - d) | 0;
    d = (d << 16) ^ (c >>> 16) ^ a;
    return (a = (a - b) | 0);
  };
  for (const character of key) {
    b ^= character.charCodeAt(0);
    next();
  }
  for (let round = 0; round < 20; round++) next();
  return next() >>> 0;
}

test.each(vectors)("the page, its generator and the reference agree on the roll of $key", ({ key, output, roll }) => {
  const [seed, id, attacker, weapon, target, salt] = key.split("|");
  expect(documentedOutput(key)).toBe(output);
  expect(rollFor(seed, { id, attacker, weapon, target }, salt)).toBe(roll);
  expect(read("docs/rules/dice.md").replace(/ +/g, " ")).toContain(`${key} ${output} ${roll}`);
});

test("the worked shot shows the records that the reference publishes", () => {
  const shown = [...read("docs/rules/worked-shot.md").matchAll(/```json\n([^`]+)```/g)].map(([, text]) =>
    JSON.parse(text),
  );
  expect(shown).toEqual(recordsOf(JSON.parse(read("fixtures/scripts/duel.json"))));
});

test("the series give the results that the page on numbers lists", () => {
  const rows = [...read("docs/rules/numbers.md").matchAll(/^\| `(sin|angle)\((.+)\)` +\| (\S+)/gm)];
  const call = ([, name, inputs]) => ({ sin: sinDegrees, angle: angleDegrees })[name](...inputs.split(",").map(Number));
  expect(rows).toHaveLength(4);
  expect(rows.map(call)).toEqual(rows.map((row) => Number(row[3])));
});

test("the series stay within 10^-12 of the platform's own functions", () => {
  for (let degrees = -720; degrees <= 720; degrees += 0.73) {
    const radians = (degrees * Math.PI) / 180;
    const [x, y] = [Math.cos(radians), Math.sin(radians)];
    expect(sinDegrees(degrees)).toBeCloseTo(y, 12);
    expect(angleDegrees(3 * x, 3 * y)).toBeCloseTo((Math.abs(Math.atan2(y, x)) * 180) / Math.PI, 12);
  }
});

test.each(COMBAT_LAWS)("the page on audit states the law $name", ({ name, claim }) => {
  expect(read("docs/audit.md").replace(/ +/g, " ")).toContain(`| \`${name}\` | ${claim} |`);
});
