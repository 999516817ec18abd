import { describe, expect, test } from "vitest";
import { judgeProof } from "../../conformance/certify/judge-proof.ts";
import { expectRecords } from "../../conformance/game/expect.ts";
import { tryProof } from "../../conformance/game/try-proof.ts";
import { NO_BAD, refusing, scriptOf, suiteOf, toyBuild, toyGame } from "./toy.ts";

const suite = suiteOf(toyGame({ profiles: ["a", "b", "c"], schemas: { record: NO_BAD } }));
const play = (more = {}, record = {}) => ({ script: scriptOf([{ kind: "hit", tick: 0, ...record }]), ...more });
const SILENT = { script: scriptOf([]) };
const proofOf = (members) => ({
  number: 7,
  name: "Toy",
  claim: "Toy.",
  profiles: [],
  scripts: { one: play() },
  check() {},
  ...members,
});
const disproving = ({ one }) => void expectRecords(one, "miss");
const tripping = ({ one }) => one.records[9].hp;

function judge(members, { level = "behaviour", build = toyBuild(), reference = undefined } = {}) {
  return judgeProof(proofOf(members), { build, referenceOf: () => reference }, suite, level);
}

describe("a proof is not run", () => {
  const needing = (...needs) => ({ scripts: { one: play(), some: needs.map((each) => play({ needs: each })) } });

  test.each([
    [{ profiles: ["a", "b", "c"] }, "it needs b and c, which the build does not claim"],
    [needing("b", "c", "b"), "it needs b or c, which the build does not claim"],
    [needing(), "there is no script for it to play"],
  ])("with %j", async (members, message) => {
    expect(await judge(members, { build: toyBuild({ profiles: ["a"] }) })).toEqual({ verdict: "not-run", message });
  });

  test("and has played nothing", async () => {
    expect((await tryProof(proofOf({ profiles: ["b"] }), toyBuild(), suite)).played).toEqual([]);
  });

  test("only in part, where some of a list's plays need what is not claimed", async () => {
    for (const other of ["a", undefined]) {
      let runs;
      const proof = proofOf({ ...needing("b", other), profiles: ["a"], check: (given) => void (runs = given) });
      const attempt = await tryProof(proof, toyBuild({ profiles: ["a"] }), suite);
      expect([attempt.notRun, runs.one.label, runs.some.map(({ label }) => label)]).toEqual([
        undefined,
        "one",
        ["some[1]"],
      ]);
    }
  });

  test("where it needs a fresh process and has none, but for the contract level", async () => {
    const [members, build] = [
      { scripts: { one: play(), two: play({ fresh: true }) } },
      () => toyBuild({ whyNotFresh: "it is a port" }),
    ];
    expect(await judge(members, { build: build() })).toEqual({
      verdict: "not-run",
      message: "it needs a fresh process, and it is a port",
    });
    const others = [
      judge(members),
      judge({}, { build: build() }),
      judge(members, { build: build(), level: "contract" }),
    ];
    expect(await Promise.all(others)).toEqual(Array(3).fill({ verdict: "pass" }));
  });
});

describe("a proof fails", () => {
  const bad = { one: play({}, { bad: "/hp" }), two: play({}, { bad: "/mp" }) };
  const BREACH = "one: record 1 (hit at tick 0) breaks its schema: /hp is bad";
  const DISPROOF = "one: number of miss records: saw 0, expected at least 1";

  test.each([
    ["its check", { check: disproving }, "behaviour", DISPROOF],
    ["the first breach", { scripts: bad }, "contract", BREACH],
    ["both", { scripts: bad, check: disproving }, "behaviour", `${BREACH}\n${DISPROOF}`],
    ["a breach that its check trips over", { scripts: bad, check: tripping }, "behaviour", BREACH],
    ["silence", { scripts: { one: SILENT } }, "contract", "the build published no record on any script"],
    ["its check, and not also by silence", { scripts: { one: SILENT }, check: disproving }, "behaviour", DISPROOF],
  ])("by %s", async (_, members, level, message) => {
    expect(await judge(members, { level })).toEqual({
      verdict: "fail",
      message,
      causes: expect.any(Array),
      detail: expect.objectContaining({ runs: expect.any(Array) }),
    });
  });

  test("by an error reply, which no check reads, and shows only what the build printed meanwhile", async () => {
    const build = toyBuild(refusing("advance", "internal"));
    const printed = ["before", "during"];
    build.takeOutput = () => printed.shift();
    const finding = await judge({ check: disproving }, { build });
    expect(finding).toMatchObject({
      message: "one: the build answered advance at ticks 0 to 3 with the error internal: no",
      output: "during",
    });
  });

  test("at parity alone by other bytes than the reference's", async () => {
    const reference = () =>
      toyBuild({ change: ({ op }, reply) => (op === "advance" ? { ok: { records: [] } } : reply) });
    expect((await judge({}, { level: "parity", reference: reference() })).message).toContain(
      "one differs from the reference",
    );
    const others = [judge({}, { reference: reference() }), judge({}, { level: "parity", reference: toyBuild() })];
    expect(await Promise.all(others)).toEqual(Array(2).fill({ verdict: "pass" }));
  });
});

test.each([
  ["a check that fails, at the contract level", { check: disproving }, "contract"],
  ["a check that trips, at the contract level", { check: tripping }, "contract"],
  ["one silent script of two", { scripts: { one: SILENT, two: play() } }, "behaviour"],
  ["only a state", { scripts: { one: { ...SILENT, inspectAt: [1] } } }, "behaviour"],
  ["only a script that is wrong on purpose", { scripts: { one: { ...SILENT, invalid: true } } }, "behaviour"],
  ["a check that returns what an expectation found", { check: ({ one }) => expectRecords(one, "hit") }, "behaviour"],
  ["a check that returns true", { check: () => true }, "behaviour"],
])("a proof passes with %s", async (_, members, level) => {
  expect(await judge(members, { level })).toEqual({ verdict: "pass" });
});

test.each([
  [tripping, "Cannot read properties of undefined"],
  [
    () => {
      throw undefined;
    },
    "the check threw nothing",
  ],
  [() => Promise.reject(new Error("unseen")), "the check of proof 7 is async"],
  [
    function* () {
      yield;
    },
    "the check of proof 7 is a generator",
  ],
  [() => false, 'the check of proof 7 returned "false"'],
  [() => "wrong", 'the check of proof 7 returned "wrong"'],
  [() => new Error("wrong"), 'the check of proof 7 returned "Error: wrong"'],
])("the check %s is at fault", async (check, message) => {
  await expect(judge({ check })).rejects.toThrow(message);
});

describe("a proof that needs luck", () => {
  /** The run of attempt n rolls n, and is out of luck below `lucky`. The check passes from `passing` on. */
  async function tryLuck(lucky, passing, record = {}) {
    const luck = {
      failed: ({ records }) => records[0].roll < lucky,
      reroll: (_, attempt) => play({}, { roll: attempt, rerolled: true }),
    };
    const check = ({ one }) => void expectRecords(one, "hit", one.records[0].roll >= passing ? 1 : 2);
    const scripts = { one: play({}, { roll: 0, ...record }), other: play({}, { roll: 99 }) };
    const { played, thrown } = await tryProof(proofOf({ scripts, luck, check }), toyBuild(), suite);
    const { roll, rerolled = false } = played[0].run.records[0];
    return [roll, rerolled, thrown === undefined];
  }

  test("is played again until it passes", async () => expect(await tryLuck(9, 3)).toEqual([3, true, true]));
  test("is played once if it passes", async () => expect(await tryLuck(9, 0)).toEqual([0, false, true]));
  test("fails on the first run that had its luck", async () => expect(await tryLuck(2, 3)).toEqual([2, true, false]));
  test("fails when no luck comes", async () => expect(await tryLuck(99, 99)).toEqual([50, true, false]));
  test("is not played again after a breach", async () => {
    expect(await tryLuck(9, 3, { bad: "/roll" })).toEqual([0, false, false]);
  });
});
