import { randomInt, randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { brawl, plunder, roll, volley } from "../../bench/dice-games.ts";
import { Ratio } from "../../conformance/balance/ratio.ts";
import { adding, compare, SCRIPT } from "./tables.ts";

const shotsWith = (more) => adding(volley(), more);

test("of yes-or-no outcomes, the test is McNemar's", () => {
  const ratio = new Ratio();
  for (let pair = 0; pair < 100; pair++) ratio.add(Number(pair < 10 || pair >= 60), 1, Number(pair >= 35), 1);
  // Ten pairs go one way and 25 the other: chi-squared is 225 / 35, on one degree of freedom.
  expect(ratio.test(0.05, 1).pValue).toBeCloseTo(0.01123, 5);
});

describe("a difference is found, and leads the report", () => {
  test("a hit rate that falls from 80% to 77%, with its size and interval", async () => {
    const { code, message, differing } = await compare(volley(), volley(0.77), { runs: 2000 });
    expect(code).toBe(1);
    expect(message).toMatch(/^shot \/hit, share of true: expected [\d.]+%, saw [\d.]+%: -[\d.]+ points \(interval -/);
    expect(differing[0].low).toBeLessThan(-0.03);
    expect(differing[0].high).toBeGreaterThan(-0.03);
  });

  test.each([
    ["a hit rate", { hitChance: 0.6 }, "/hit", "share of true"],
    ["more damage", { damageOf: (dice) => 2 + roll(dice, 6) + roll(dice, 6) }, "/amount", "mean"],
    ["1d11+1 for 2d6", { damageOf: (dice) => 1 + roll(dice, 11) }, "/amount", "spread"],
  ])("%s, before all that follows from it", async (_, change, field, name) => {
    const { differing, message } = await compare(brawl(), brawl(change), { runs: 400 });
    expect(differing[0]).toMatchObject({ field, name: expect.stringContaining(name) });
    expect(message.split("\n").length).toBeLessThanOrEqual(6);
  });

  const bothWith = (old, port) => [old, port].map((make) => shotsWith((dice) => ({ x: make(dice) })));
  test.each([
    ["a constant", () => 12, () => 13, "/x"],
    ["a large constant", () => 1_000_000, () => 1_000_001, "/x"],
    ["a small constant", () => 0.0001, () => 0.0002, "/x"],
    ["a constant as text", () => "12.5", () => "12.75", "/x"],
    ["a text", () => "fire", () => "ice", "/x"],
    ["a number for a text", () => "fire", () => 3, "/x"],
    ["a field that is gone", () => 1, () => undefined, "/x"],
    ["a field deep in a list", () => [{ a: { b: 1 } }], () => [{ a: { b: 2 } }], "/x/*/a/b"],
    ["a pair the other way round", () => [1, 2], () => [2, 1], "/x/0"],
    ["a longer list", () => [{}], () => [{}, {}], "/x"],
    ["only even numbers", (dice) => roll(dice, 3) + roll(dice, 3), (dice) => 2 * roll(dice, 3), "/x"],
    ["a shift under a heavy tail", (dice) => 1 / (1 - dice()), (dice) => 0.2 + 1 / (1 - dice()), "/x"],
  ])("%s", async (_, old, port, field) => {
    expect((await compare(...bothWith(old, port), { runs: 60 })).differing[0]).toMatchObject({ field });
  });

  test("a small die that is named a roll, and an id that the script gave", async () => {
    const dieOf = (sides) => shotsWith((dice) => ({ roll: roll(dice, sides) }));
    expect((await compare(dieOf(20), dieOf(12))).differing[0].field).toBe("/roll");
    const aimAt = (targetId) => shotsWith(() => ({ targetId }));
    expect((await compare(aimAt("ann"), aimAt("bob"))).differing[0].field).toBe("/targetId");
  });

  test("the wrong one of two GUIDs that the script gave", async () => {
    const fighters = [randomUUID(), randomUUID()];
    const [old, port] = fighters.map((target) => shotsWith(() => ({ target })));
    const scripts = [{ ...SCRIPT, scenario: { ...SCRIPT.scenario, fighters } }];
    expect((await compare(old, port, { scripts, runs: 60 })).differing[0].field).toBe("/target");
  });

  test("one roll for a whole fight, though each shot has the same odds", async () => {
    const once = (dice) => Array(10).fill({ kind: "shot", hit: dice() < 0.8 });
    expect((await compare(volley(), once)).differing[0].name).toContain("two of one fight");
  });

  test("a rare kind that one build lacks; with too few fights, the pass points at it", async () => {
    expect((await compare(plunder(0), plunder(0.05), { runs: 1000 })).differing[0]).toMatchObject({ kind: "jackpot" });
    const { code, message } = await compare(plunder(0), plunder(0.05), { runs: 100 });
    expect(code).toBe(0);
    expect(message).toContain("Too rare to tell from luck, so raise --runs: jackpot, count per fight: expected 0,");
  });
});

describe("the same odds pass", () => {
  test.each([false, true])("and say what could have been missed (shared dice: %s)", async (sharesDice) => {
    const { code, message, measures } = await compare(brawl(), brawl(), { sharesDice });
    expect(code).toBe(0);
    expect(message).toMatch(/could have been missed:\n {2}shot \/hit, share of true: [\d.]+ points/);
    expect(message).toMatch(/anything that happens in under [\d.]+% of fights/);
    expect(measures.find(({ field }) => field === "/hit").missable).toBeGreaterThan(0.005);
  });

  test("what is called missable is the size that is found", async () => {
    const { missable } = (await compare(volley(), volley())).measures.find(({ field }) => field === "/hit");
    expect((await compare(volley(), volley(0.8 - 1.3 * missable))).code).toBe(1);
    expect((await compare(volley(), volley(0.8 - 0.3 * missable))).code).toBe(0);
  });

  test("where the records of a fight hang together, under many scripts", async () => {
    const lucky = (dice) => Array(30).fill({ kind: "shot", hit: dice() < 0.5, gold: 1 / (1 - dice()) });
    for (const seed of ["a", "b", "c"]) {
      const scripts = [1, 2, 3].map((each) => ({ ...SCRIPT, scenario: { ...SCRIPT.scenario, seed: `s${each}x` } }));
      expect((await compare(lucky, lucky, { scripts, seed, runs: 50 })).code).toBe(0);
    }
  });

  test.each([false, true])("with float32 noise (shared dice: %s)", async (sharesDice) => {
    const rounded = (round) =>
      shotsWith((dice) => ({ a: round(0.1), b: round(1234.567), c: round(0.3 * roll(dice, 40)), d: round(dice()) }));
    expect((await compare(rounded(Number), rounded(Math.fround), { sharesDice })).differing).toEqual([]);
  });

  test("whatever the ids, clocks and raw rolls, each of which is named", async () => {
    let [counter, session] = [1000, randomUUID()];
    const old = shotsWith((dice, { seed }, index) => {
      const clocks = { when: Date.now(), stamp: new Date().toISOString(), elapsedMs: Math.random() };
      return {
        ...clocks,
        shotId: index,
        who: randomUUID(),
        session,
        rolls: { aim: dice() },
        ref: randomInt(2 ** 30),
        from: seed,
      };
    });
    const port = shotsWith((dice, { seed }) => {
      const clocks = { when: Date.now() / 1000, stamp: new Date(0).toISOString(), elapsedMs: 5 * Math.random() };
      const ids = { shotId: counter++, who: dice().toString(36), session: "f".repeat(31) + 1, ref: randomInt(2 ** 40) };
      return { ...clocks, ...ids, rolls: { aim: roll(dice, 2 ** 32) }, from: seed };
    });
    const { code, leftOut } = await compare(old, port);
    expect(code).toBe(0);
    expect(
      leftOut
        .map(({ field }) => field.slice(1))
        .sort()
        .join(" "),
    ).toBe("elapsedMs from ref rolls/aim session shotId stamp when who");
  });
});

describe("none of these is a pass", () => {
  const fixed = () => [{ kind: "shot", hit: true }];
  const echoing = adding(fixed, (_, { seed }) => ({ match: `m-${seed}`, id: randomUUID(), at: Date.now() }));
  test.each([
    ["on either build", fixed, fixed, "of the build named by --against or of the build in"],
    ["on the build", volley(), () => Array(10).fill({ kind: "shot", hit: true }), "of the build in"],
    ["but for the seed, ids and clocks", echoing, echoing, "apart from /id, /at"],
    ["where there is none", () => [], () => [], "changes no record"],
  ])("a seed that changes no record %s", async (_, old, port, words) => {
    const { code, message } = await compare(old, port);
    expect([code, message]).toEqual([2, expect.stringContaining(words)]);
  });

  test("too few fights for any difference to show", async () => {
    const { code, message } = await compare(volley(0.9), volley(0.2), { runs: 5 });
    expect([code, message]).toEqual([2, expect.stringMatching(/no difference can show in 5 fights; give --runs \d+/)]);
  });

  test("a broken law, with its seed", async () => {
    const law = { name: "hits", claim: "All hit.", watch: () => ({ see: ({ hit }) => (hit ? undefined : "a miss") }) };
    const { code, message } = await compare(volley(), volley(), { game: { rules: "table", laws: [law] } });
    expect([code, message]).toEqual([1, expect.stringMatching(/^with the seed "first\w+": record .* the law hits/)]);
  });

  test("keys without end", async () => {
    const keyed = shotsWith((dice) => ({ by: { [dice().toString(36)]: 1 } }));
    await expect(compare(keyed, keyed, { runs: 500 })).rejects.toThrow("--ignore /by");
  });
});

test("flags and the game's rules leave things out, and one that matches nothing is an error", async () => {
  const port = (dice) => [...shotsWith(() => ({ note: "x" }))(dice), { kind: "debug" }];
  const rules = { ignore: ["/note"], drop: ["debug"] };
  expect((await compare(volley(), port)).differing).toHaveLength(2);
  expect((await compare(volley(), port, { compare: rules })).code).toBe(0);
  expect((await compare(volley(), port, { game: { rules: "table", compare: rules } })).code).toBe(0);
  const { code, report } = await compare(volley(), volley(), { compare: { ignore: ["/hitt"] } });
  expect([code, report.results.at(-1).message]).toEqual([2, expect.stringContaining("matches nothing")]);
});
