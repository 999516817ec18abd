// Each limit from both sides, and whatever we write at a limit can be read back.
import { Readable, PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { serveLines } from "../../dist/conformance/builds/serve.js";
import { demandReplaceable } from "../../dist/conformance/files/replaceable.js";
import { readReport } from "../../dist/conformance/report/read-report.js";
import { certify, diff, exitCodeOf, fuzz, loadGames, readTape, record } from "../../dist/index.js";
import { createWorkspace } from "../replay/command-line.ts";

const { path, write } = createWorkspace();
const game = { rules: "mine" };
const script = { scenario: game, commands: [], ticks: 1 };
const recordWith = (value) => `{"kind":"a","tick":0,"x":${value}}`;
const nested = (levels, core = "1") => recordWith("[".repeat(levels - 1) + core + "]".repeat(levels - 1));
const sized = (bytes) => recordWith(`"${"y".repeat(bytes - recordWith('""').length)}"`);
const DENSE = "{},".repeat(500_001);

test.each([
  ["deep", nested, 63, "may nest 63 deep"],
  ["long", sized, 2 ** 24 - '{"record":}'.length, "does not fit in a tape"],
])("a record that is too %s for a tape leaves the old tape as it was", async (name, make, most, message) => {
  const options = { game, script, out: path(`${name}.jsonl`), update: true };
  await record({ ...options, log: write("at.log", make(most)) });
  await expect(record({ ...options, log: write("over.log", make(most + 1)) })).rejects.toThrow(message);
  expect((await readTape(options.out)).records).toHaveLength(1);
});

test("a report on the deepest records can be read back", async () => {
  const report = await diff({ expected: write("a.log", nested(64)), seen: write("b.log", nested(64, "2")) });
  expect(exitCodeOf(readReport(write("deep.json", JSON.stringify(report))))).toBe(1);
});

test("stepTicks and runs have the limits of the protocol and the flag", async () => {
  await loadGames({ ...game, stepTicks: 1_000_000 });
  await expect(loadGames({ ...game, stepTicks: 1_000_001 })).rejects.toThrow("from 1 to 1000000");
  for (const call of [certify, fuzz])
    await expect(call({ game: "none", build: {}, runs: 1e9 + 1 })).rejects.toThrow("from 1 to 1000000000");
});

test("each of very many empty values gets its defaults", async () => {
  const cell = { type: "object", properties: { hp: { type: "integer", default: 7 } } };
  const scenario = write("scenario.json", JSON.stringify({ type: "object", properties: { first: cell } }));
  const text = `{"scenario":{"rules":"mine","first":{},"rest":[${DENSE}{}]},"commands":[],"ticks":1}`;
  const [out, log] = [path("dense.jsonl"), write("one.log", nested(2))];
  await record({ game: { ...game, schemas: { scenario } }, script: write("dense.json", text), out, log });
  const { first, rest } = (await readTape(out)).script.scenario;
  expect([first, rest[0]]).toEqual([{ hp: 7 }, {}]);
});

test("a module may write to each of very many empty values", async () => {
  const output = new PassThrough();
  const respond = ({ cells }) => ({ ok: [Object.assign(cells[0], { hp: 7 }), cells[1]] });
  await serveLines(respond, Readable.from([Buffer.from(`{"seq":1,"cells":[${DENSE}{}]}`)]), output);
  expect(JSON.parse(output.read()).ok).toEqual([{ hp: 7 }, {}]);
});

test("among very many empty values, diff lets by a 64-bit id in equal lines, but nothing that is not JSON", async () => {
  const diffOf = (last) => {
    const text = `${nested(2)}\n${recordWith(`[${DENSE}${last}]`)}`;
    return diff({ expected: write("a.log", text), seen: write("b.log", text) });
  };
  expect(exitCodeOf(await diffOf("9007199254740993"))).toBe(0);
  await expect(diffOf("{}5")).rejects.toThrow("a.log:2: not JSON");
});

test("of very many fields that differ, only the first are looked for", async () => {
  const [expected, seen] = [1, 2].map((each) => write(`${each}.log`, recordWith(`[${Array(10_001).fill(each)}]`)));
  expect((await diff({ expected, seen })).results[0].message).toMatch(/and at least 9,?995 more fields/);
});

test.each([
  ["wide.ts", "utf16le", "line 1: the text is UTF-16"],
  ["narrow.ts", "latin1", "line 2: the text is not valid UTF-8"],
  ["loud.TS", "utf8", "Node needs .ts in small letters"],
])("the game file %s, in %s, is refused with the cause", async (name, encoding, message) => {
  const file = write(name, Buffer.from('export default {\r\n  rules: "Café" };', encoding));
  await expect(loadGames(file)).rejects.toThrow(message);
});

test("a known-failing list that was typed with names may be written again, and a list of files may not", () => {
  demandReplaceable(write("typed.txt", "Star-Siege-fights # soon\r\n12\r\n"), "known-failing list");
  for (const text of ["# ignored\nproofhouse-failures\n", "1\n-rf\n"])
    expect(() => demandReplaceable(write("other.txt", text), "known-failing list")).toThrow("would be lost");
});
