import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalLog } from "../../conformance/wire/canonical-log.ts";
import { LineSplitter, LineTooLongError, MAX_LINE_BYTES } from "../../conformance/wire/lines.ts";
import { parseLine, readJsonFile, readLines } from "../../conformance/wire/read.ts";
import { createWorkspace } from "../replay/command-line.ts";

const { path, write } = createWorkspace();

function split(chunks) {
  const splitter = new LineSplitter();
  const lines: Buffer[] = [];
  for (const chunk of chunks) splitter.push(chunk, (line) => lines.push(line));
  const last = splitter.end();
  return [...lines, ...(last ? [last] : [])].map(String);
}

async function readAll(file) {
  const found: unknown[] = [];
  for await (const batch of readLines(file)) for (const line of batch) found.push([line.number, parseLine(file, line)]);
  return found;
}

test("Lines do not depend on where the chunks end", () => {
  const line = fc.string({ unit: fc.constantFrom("a", "\u2028", "\u{1f600}", "\rb"), minLength: 1 });
  const ending = fc.constantFrom("\n", "\r\n");
  fc.assert(
    fc.property(fc.array(fc.tuple(line, ending)), fc.array(fc.nat(120)), fc.boolean(), (lines, cuts, marked) => {
      const bytes = Buffer.from((marked && lines.length > 0 ? "\ufeff" : "") + lines.flat().join(""));
      const ends = [0, ...cuts.toSorted((a, b) => a - b)];
      const chunks = ends.map((start, index) => bytes.subarray(start, ends[index + 1]));
      expect(split(chunks)).toEqual(lines.map(([text]) => text));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("A fault in the middle of a log is named with its line", async () => {
  const around = (line) => Buffer.concat([Buffer.from("1\n\n2\n"), Buffer.from(line), Buffer.from("\n3\n")]);
  await expect(readAll(write("twice", around('{"a":1,"a":2}')))).rejects.toThrow("twice:4: a repeated key");
  await expect(readAll(write("latin", around([0x22, 0xe9, 0x22])))).rejects.toThrow(/latin:4: .*not valid UTF-8/);
  await expect(readAll(write("joined", around(Buffer.from("{}", "utf16le"))))).rejects.toThrow(/joined:4: .*UTF-16/);
});

test("The bytes of an unfinished line can be looked at", () => {
  const splitter = new LineSplitter();
  for (const text of ['one\n{"se', 'q":1']) splitter.push(Buffer.from(text), () => {});
  expect(splitter.pending().toString()).toBe('{"seq":1');
});

test("A line at the limit passes, and a longer one is refused before it ends", () => {
  const full = Buffer.alloc(MAX_LINE_BYTES, "a");
  expect(split([full, Buffer.from("\r"), Buffer.from("\n")])[0].length).toBe(MAX_LINE_BYTES);
  expect(() => split([full, Buffer.from("a\n")])).toThrow(LineTooLongError);
  const splitter = new LineSplitter();
  splitter.push(full, () => {});
  expect(() => splitter.push(Buffer.from("aaaaa"), () => {})).toThrow("16 MiB");
});

test("Blank lines are skipped and counted", async () => {
  expect(await readAll(write("blank", "\ufeff1\r\n\r\n \t\r\n2"))).toEqual([
    [1, 1],
    [4, 2],
  ]);
});

test("An unreadable file is named, with its line and the cause", async () => {
  await expect(readAll(write("wide", Buffer.from("\ufeff{}\r\n", "utf16le")))).rejects.toThrow(/wide:1: .*as UTF-8/);
  await expect(readAll(write("long", `1\n${"1".repeat(MAX_LINE_BYTES + 9)}`))).rejects.toThrow(/long:2: .*16 MiB/);
  await expect(readAll(path("absent"))).rejects.toThrow(/cannot read .*absent: no such file/);
  expect(() => readJsonFile(write("script", '\ufeff{\r\n"a": 1,\r\n"a": 2}'))).toThrow("script:3: a repeated key");
});

test("A log of many chunks comes out as the canonicalize package writes its lines", async () => {
  const values = fc.sample(fc.jsonValue({ stringUnit: "binary" }), { seed: 1, numRuns: 300 });
  const repeated = [...Array(40).fill(values).flat(), "x".repeat(2 ** 20), 1];
  const file = write("many", repeated.map((value) => JSON.stringify(value)).join("\r\n"));
  const blocks: Buffer[] = [];
  for await (const block of canonicalLog(file, false)) blocks.push(Buffer.from(block));
  expect(Buffer.concat(blocks).toString() === repeated.map((value) => `${canonicalize(value)}\n`).join("")).toBe(true);
});
