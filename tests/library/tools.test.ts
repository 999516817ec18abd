// What a team builds its own tools from.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { createProjects, SCRIPT } from "../game/project.ts";

const { path } = createProjects()();
const game = path("proofhouse.game.ts");
const duel = (...faults) => ({ game, build: { command: [process.execPath, path("duel.mjs"), ...faults] } });

async function withBuild(options, work) {
  const build = await library.openBuild(options);
  return work(build).finally(build.close);
}

describe.concurrent("with a team's game", () => {
  test("a build plays scripts in turn, with their defaults, and shows the states that are asked for", async () => {
    const [long, short] = await withBuild(duel(), (build) =>
      Promise.all([build.play(SCRIPT, { inspectAt: [2] }), build.play({ ...SCRIPT, commands: [], ticks: 1 })]),
    );
    expect([long.records.map(({ hp }) => hp), long.states.get(2).fighters.ann.hp, short.records]).toEqual([
      [70, 90, 100],
      70,
      [],
    ]);
  });

  test("a broken law rejects the play, with the run so far, and so do a bad script and a bad option", async () => {
    await withBuild(duel("overheals"), async (build) => {
      const error = await build.play(SCRIPT).catch((thrown) => thrown);
      expect([error instanceof library.ContractError, error.run.records.length]).toEqual([true, 3]);
      await expect(build.play({ ...SCRIPT, ticks: 2 })).rejects.toThrow(library.InputError);
      await expect(build.play(SCRIPT, { inspectsAt: [1] })).rejects.toThrow('did you mean "inspectAt"');
    });
  });

  test("a tape is recorded and read back, and its first difference from another build is found", async () => {
    const out = join(path("tapes"), "one.jsonl");
    expect(library.exitCodeOf(await library.record({ ...duel(), script: SCRIPT, out }))).toBe(0);
    const { script, records } = await library.readTape(out);
    expect(script).toEqual({ ...SCRIPT, scenario: { rules: "duel", maxHp: 100 } });
    const playOn = (...faults) => withBuild(duel(...faults), async (build) => (await build.play(script)).records);
    expect(await library.findDifference(records, await playOn())).toBeUndefined();
    expect(await library.findDifference(records, await playOn("soft"))).toMatchObject({
      tick: 1,
      message: expect.stringContaining("/hp: expected 70, saw 85"),
    });
    expect(library.exitCodeOf(await library.audit({ game, logs: [out] }))).toBe(0);
  });

  test("a game may be an object", async () => {
    const law = library.defineLaw({
      name: "never-heals",
      claim: "No.",
      watch: () => ({ see: ({ kind }) => kind === "healed" && "healed" }),
    });
    const script = { ...SCRIPT, scenario: { rules: "duel", maxHp: 9 } };
    const proof = library.defineProof({
      number: 1,
      name: "Plays",
      claim: "It plays.",
      scripts: { one: { script } },
      check() {},
    });
    const certify = (laws) =>
      library.certify({ ...duel(), game: library.defineGame({ rules: "duel", laws, proofs: [proof] }) });
    const [lax, strict] = await Promise.all([certify([]), certify([law])]);
    expect([lax.certified.profiles, strict.certified.profiles]).toEqual([["duel"], []]);
    expect(lax.suite.digest).not.toBe(strict.suite.digest);
  });

  test("its schemas check a record and complete a script", async () => {
    const games = await library.loadGames(game);
    expect(library.checkRecord("duel", { kind: "damage", tick: 1, hp: "9" }, games).pointer).toBe("/hp");
    expect(library.completeScript(SCRIPT, games).scenario.maxHp).toBe(100);
  });
});
