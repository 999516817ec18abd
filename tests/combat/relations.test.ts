import { expect, test } from "vitest";
import { Arena } from "../../conformance/certify/generated/arena.ts";
import { drawGenerated } from "../../conformance/certify/generated/draw.ts";
import { tryRelation } from "../../conformance/certify/generated/laws.ts";
import { fightsFor, GAMES } from "../built-in.ts";
import { patched, reference } from "../replay/patched.ts";

const fights = await fightsFor("combat");

// The relation, and a bug that it finds.
const CASES = [
  [
    "twins",
    "combat/rounds.ts",
    "weapon.heat += costs.heat;",
    "for (const each of entity.items) if (each.stats.id === weapon.stats.id) each.heat += costs.heat;",
  ],
  ["reordered", "combat/fitting.ts", "hardpoint?.arcDegrees ?? null", "hardpoint === hull.hardpoints[0] ? 360 : null"],
  ["long-ids", "combat/dice.ts", "tychei(key)", "tychei(key.slice(0, 64))"],
  ["bystanders", "combat/dice.ts", "rollFor(combat.seed,", "rollFor(combat.seed + combat.shots.length,"],
];

async function findBreach(build, relation, count) {
  const arena = new Arena(build, GAMES.combat, drawGenerated(build, GAMES.combat, fights, "relations"));
  for (let number = 1; number <= count; number++) {
    const failure = await tryRelation(arena, relation)((await arena.fight(number)).script);
    if (typeof failure === "object") return failure.finding.message;
  }
  return undefined;
}

test.each(CASES)("The relation %s holds on the reference, and finds its bug", async (name, ...bug) => {
  const relation = fights.relations.find((each) => each.name === name);
  expect(await findBreach(reference(), relation, 4)).toBeUndefined();
  expect(await findBreach(patched(...bug), relation, 20)).toContain(`breaks the relation ${name}`);
});

test("Each relation has a case above", () => {
  expect(CASES.map(([name]) => name)).toEqual(fights.relations.map(({ name }) => name));
});
