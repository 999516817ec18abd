import { describe, expect, test } from "vitest";
import { deriveGame } from "../../conformance/game/derive-game.ts";
import { extendGame } from "../../conformance/game/extend-game.ts";

const gameOf = (names, claim) => ({
  rules: "duel",
  profiles: ["duel"],
  schemas: { scenario: {} },
  laws: names.map((name) => ({ name, claim, watch: () => ({}) })),
});
const base = gameOf(["hits-hurt", "wounds-heal", "turns-alternate"], "theirs");
const own = gameOf(["wounds-heal", "seconds-watch"], "ours");

describe.each([
  ["amends its base", (waived) => extendGame(base, own, { [waived]: "Not here." })],
  ["has rules of its own", (waived) => deriveGame(base, own, [waived])],
])("a game that %s", (_, waiving) => {
  test("keeps the laws that it neither waives nor replaces", () => {
    expect(waiving("hits-hurt").laws.map(({ name, claim }) => `${claim} ${name}`)).toEqual([
      "theirs turns-alternate",
      "ours wounds-heal",
      "ours seconds-watch",
    ]);
  });

  test("cannot waive a law that its base lacks", () => {
    expect(() => waiving("hit-hurt")).toThrow('waive: duel has no law "hit-hurt"; did you mean "hits-hurt"');
  });

  test("cannot waive a law that it replaces", () => {
    expect(() => waiving("wounds-heal")).toThrow("waive: the law wounds-heal is also replaced");
  });
});
