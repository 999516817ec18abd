import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { warnOfRefusals } from "../../conformance/replay/refusals.ts";
import { exitCodeOf, formatReport, record, replay } from "../../index.ts";
import { createWorkspace } from "../replay/command-line.ts";
import { arena, fight, verdicts } from "./arena.ts";

const { path, write, run } = createWorkspace();
const FIGHTS = [
  fight("ann throw", "ann jab", "bob throw"),
  fight("bob throw", "bob jab", "ann kick"),
  fight("bob throw", "ann kick"),
  fight("ann throw", "bob kick", "ann throw"),
  fight("ann throw", "bob throw"),
];
const [WEAK, DRY] = [["weak=jab", "weak=kick"], { update: true, dryRun: true, checks: ["tape"] }];

async function tapesOf(folder, words = [], fights = FIGHTS) {
  const script = fights.map((each, index) => write(`${index}.json`, JSON.stringify(each)));
  await record({ build: arena(...words), script, out: `${path(folder)}/` });
  const read = () => fights.map((_, index) => readFileSync(path(`${folder}/${index}.jsonl`), "utf8"));
  const before = read();
  return { tapes: [path(folder)], changed: () => read().map((text, index) => text !== before[index]) };
}

const groupsOf = ({ results }) => results.filter(({ group }) => group === "update").map(({ name }) => name);

test("a dry run names both weakened moves, and --accept updates the tapes of one", async () => {
  const { tapes, changed } = await tapesOf("both");
  const dry = await replay({ build: arena(...WEAK), tapes, ...DRY });
  const [jab, kick] = ["changed-hit-damage:jab", "changed-hit-damage:kick"];
  expect([exitCodeOf(dry), groupsOf(dry)]).toEqual([1, [jab, jab, kick, kick, undefined]]);
  expect(formatReport(dry)).toContain('2 tapes: changed hit /damage, with /move "kick"');
  expect(exitCodeOf(await replay({ build: arena(...WEAK), tapes, ...DRY, accept: ["changed-hit-damage:all"] }))).toBe(
    0,
  );
  const vague = replay({ build: arena(...WEAK), tapes, ...DRY, accept: [jab, "changed-hit-damage"] });
  await expect(vague).rejects.toThrow("changed-hit-damage names no group");
  expect(changed()).not.toContain(true);

  const flags = ["--update", "--accept", jab, "--jobs", "2"];
  const { status, stdout } = run(["replay", "both", ...flags, "--", ...arena(...WEAK).command]);
  expect([status, changed()]).toEqual([1, [true, true, false, false, false]]);
  expect(stdout.match(/^Warning.*/gm)).toEqual([
    expect.stringContaining(`both/1.jsonl: the update may also take in ${kick}`),
  ]);
  const after = await replay({ build: arena(...WEAK), tapes, checks: ["tape"] });
  expect(verdicts(after)).toEqual(["tape pass", "tape pass", "tape fail", "tape fail", "tape pass"]);
});

test("a move is named where only the record before holds it, among GUIDs", async () => {
  const { tapes } = await tapesOf("words", ["words", "guids"]);
  const compare = {
    normalise: ({ words, ...rest }) => ({ ...rest, words: words.filter(({ length }) => length < 36) }),
  };
  const report = await replay({ build: arena("words", "guids", ...WEAK), tapes, compare, ...DRY });
  const names = ["jab", "jab", "kick", "kick"].map((move) => `changed-damage-words:${move}`);
  expect(groupsOf(report)).toEqual([...names, undefined]);
});

test("two moves stay apart where no record stayed equal", async () => {
  const { tapes } = await tapesOf("bare", [], [fight("ann jab"), fight("ann kick")]);
  const names = groupsOf(await replay({ build: arena(...WEAK), tapes, ...DRY }));
  expect(names).toEqual([expect.stringContaining("jab"), expect.stringContaining("kick")]);
});

test("an accepted tape is still not recorded from a build that is not deterministic", async () => {
  const { tapes, changed } = await tapesOf("unsteady", [], [fight("ann jab", "wait")]);
  const report = await replay({
    build: arena("weak=jab", "stamps"),
    tapes,
    update: true,
    accept: ["changed-hit-damage:all"],
  });
  expect([exitCodeOf(report), changed()]).toEqual([1, [false]]);
});

test("an update warns of refusals, and keeps a gzipped tape gzipped", async () => {
  const tape = path("packed.jsonl");
  await record({ build: arena(), script: FIGHTS[0], out: tape });
  writeFileSync(tape, gzipSync(readFileSync(tape)));
  expect(formatReport(await replay({ build: arena("weak=jab"), tapes: [tape], update: true }))).not.toContain(
    "Warning",
  );
  const report = await replay({ build: arena("bans=throw"), tapes: [tape], update: true });
  expect(formatReport(report)).toContain("the update turns 2 commands into refusals, first refused at tick 0");
  expect(gunzipSync(readFileSync(tape)).toString()).toContain('"kind":"refused"');
});

test.each([
  [[{ kind: "cast", tick: 1, ok: false }], "turns 1 command into refusals"],
  [[{ kind: "cooling", tick: 1 }], "tick 1 has cooling in the place of cast"],
  [[], "tick 1 has nothing in the place of cast"],
  [[{ kind: "cast", tick: 1, ok: true, error: null }], undefined],
])("a refusal is known in any game: %o", async (after, words) => {
  const { warning } = await warnOfRefusals(
    [{ kind: "cast", tick: 1 }],
    [[{ kind: "cast", tick: 1, ok: true }]],
    [after],
  );
  expect(warning).toEqual(words && expect.stringContaining(words));
});

test("--checks runs only those, and fails one that cannot be run or whose fight breaks a law", async () => {
  const { tapes } = await tapesOf("some", [], [FIGHTS[0]]);
  const build = arena("weak=jab");
  expect(verdicts(await replay({ build, tapes, checks: ["again", "join"] }))).toEqual(["again pass", "join fail"]);
  const game = { rules: "arena", laws: [{ name: "none", claim: "None.", watch: () => ({ see: () => "so" }) }] };
  expect(verdicts(await replay({ build, tapes, game, checks: ["again"] }))).toEqual(["again fail"]);
});

test.each([
  [{ dryRun: true }, "go with --update"],
  [{ update: true, checks: ["tape"] }, "only after every check"],
  [{ update: true, accept: ["a"], shard: { index: 1, count: 2 } }, "no --shard"],
  [{ checks: [] }, "at least one"],
])("%o is refused", async (options, message) => {
  await expect(replay({ build: arena(), tapes: ["none"], ...options })).rejects.toThrow(message);
});
