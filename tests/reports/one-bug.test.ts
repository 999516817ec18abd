// A report leads its reader to the fault, and to nothing beside it.
import { expect, test } from "vitest";
import { showRuns } from "../../cli/reports/html/run.ts";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { markup } from "../../conformance/messages/markup.ts";
import { groupByCause } from "../../conformance/report/groups.ts";
import { causeOfCheck } from "../../conformance/report/sightings.ts";
import { playScript } from "../../conformance/scripts/player.ts";

const failure = (more) => ({ position: 0, id: "1", group: "g", verdict: "fail", durationSeconds: 0, ...more });
const runOf = (label, kind) => ({
  label,
  records: [{ kind, tick: 0 }],
  reference: { records: [{ kind: "cast", tick: 0 }] },
});

test("a wrong order is one cause, whichever kinds of record it swaps", () => {
  const names = ["reordered cast and fizzle", "reordered fizzle and cast", "reordered cast and cast"];
  const groups = groupByCause(names.map((name) => failure({ causes: [{ name, symptoms: [name] }] })));
  expect(groups.map(({ title, unlike }) => [title, unlike.length])).toEqual([["records come in the wrong order", 2]]);
});

test("an error names all the ticks that were asked for, and is one cause however many they are", async () => {
  const hello = { protocol: 1, name: "n", version: "1", profiles: [] };
  const error = { code: "internal", message: "no" };
  const build = new Build(
    inProcess(
      () =>
        ({ seq, op }) =>
          op === "advance" ? { seq, error } : { seq, ok: hello },
    ),
  );
  const play = (ticks) => playScript(build, { scenario: { rules: "g" }, commands: [], ticks }).next();
  const messages = [await play(1).catch((each) => each.message), await play(15).catch((each) => each.message)];
  expect(messages).toEqual([
    "the build answered advance at tick 0 with the error internal: no",
    "the build answered advance at ticks 0 to 14 with the error internal: no",
  ]);
  expect(groupByCause(messages.map((message) => failure({ message })))).toHaveLength(1);
});

test("the page opens the script that differs from the reference, and folds away records that do not", () => {
  const [same, other] = [runOf("enough", "cast"), runOf("exact", "fizzle")];
  const drawn = new Map([[same, [{ figure: markup`<p>factors</p>`, showsDifference: false }]]]);
  const { text } = markup`${showRuns([same, other], drawn)}`;
  expect(text).toContain("<details open><summary>Script: <b>exact</b>");
  expect(text).toMatch(/enough<\/b><\/summary><details><summary>These records are the same in both runs.*factors/);
});

const ofProof = (id, rule) => failure({ id, rule, causes: [causeOfCheck({ id, rule }, `${id} saw 1`)] });
const ofLaw = (id, rule, claim) => failure({ id, causes: [{ name: "law heat-flows", claim, rule }] });
const idsOf = (groups) => groups.map(({ smallest, others }) => [smallest, ...others].map(({ result }) => result.id));

test("a proof is told with the law that cites its rule, and what it saw is still named", () => {
  const groups = groupByCause([
    ofProof("1", "a.md#arc"),
    ofProof("2", "a.md#heat"),
    ofLaw("fights", "a.md#heat", "A."),
  ]);
  expect(idsOf(groups)).toEqual([["fights", "2"], ["1"]]);
  expect(groups[0].title).toBe("the law heat-flows is broken");
  expect(groups[0].unlike.map(({ symptoms }) => symptoms)).toEqual([["2 saw 1"]]);
});

test("two broken sentences of one rule stay two causes", () => {
  const failures = [ofProof("1", "a.md#heat"), ofLaw("fights", "a.md#heat", "A."), ofLaw("soak", "a.md#heat", "B.")];
  expect(idsOf(groupByCause(failures))).toEqual([["fights", "1"], ["soak"]]);
});

test("a broken rule comes before a mere difference, which a snapshot proof does not lead", () => {
  const differing = (id, group, ticks) =>
    failure({
      id,
      group,
      causes: [{ name: "missing hit" }],
      detail: { runs: [{ script: { ticks }, records: [] }] },
    });
  const failures = [differing("901", "snapshots", 1), differing("tape", "goldens", 9), ofProof("1", "a.md#hits")];
  expect(idsOf(groupByCause(failures))).toEqual([["1"], ["tape", "901"]]);
});

test("a difference that a proof survives does not hide behind one that fails", () => {
  const name = "changed shot /roll";
  const failed = failure({ id: "1", causes: [{ name: "proof 1", departures: [name] }] });
  const held = (id, group) => failure({ id, group, causes: [{ name, claim: "The same.", symptoms: [name] }] });
  expect(idsOf(groupByCause([held("901", "snapshots"), failed]))).toEqual([["1", "901"]]);
  expect(idsOf(groupByCause([held("2", "g"), held("901", "snapshots"), failed]))).toEqual([["1"], ["2", "901"]]);
});
