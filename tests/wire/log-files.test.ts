import { linkSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { requireJson } from "../../conformance/wire/syntax.ts";
import { createWorkspace, toLines } from "../replay/command-line.ts";

const { run, write, path } = createWorkspace();
const tape = readFileSync(new URL("../../fixtures/tapes/host-match.jsonl", import.meta.url), "utf8");
const records = tape
  .trim()
  .split("\n")
  .flatMap((line) => JSON.parse(line).record ?? []);
const log = toLines(records);
write("plain.jsonl", log);
const refused = (message) => ({ status: 2, stderr: expect.stringMatching(message) });

test("a gzipped log or tape is read by every command, from a file or a pipe", () => {
  write("log.gz", gzipSync(log));
  write("tape.jsonl", gzipSync(tape));
  expect(run(["audit", "log.gz", "tape.jsonl"]).status).toBe(0);
  expect(run(["diff", "tape.jsonl", "-"], gzipSync(log)).stdout).toContain(`${records.length} equal records`);
  expect(run(["diff", "log.gz", write("short.gz", gzipSync(toLines(records.slice(1))))]).status).toBe(1);
  expect(run(["canon", "log.gz"]).stdout).toBe(log);
  expect(run(["replay", "tape.jsonl", "--reference"]).status).toBe(0);
});

test.each([
  ["is cut short", gzipSync(log).subarray(0, -5), /gzipped, and cut short/],
  ["has plain lines after its end", Buffer.concat([gzipSync(log), Buffer.from(log)]), /gzipped, and damaged/],
])("a gzipped log that %s is refused", (_, bytes, message) => {
  expect(run(["audit", write("bad.gz", bytes)])).toMatchObject(refused(message));
});

test.each([
  ["a JSON array on one line", JSON.stringify(records), /is a JSON array/],
  ["an empty JSON array", "[]", /is a JSON array/],
  ["an indented JSON array", JSON.stringify(records, null, 2), /is a JSON array/],
  ["a JSON array with a record on each line", `[${log.trim().replaceAll("\n", ",\r\n")}]`, /is a JSON array/],
  ["a JSON array longer than any line may be", JSON.stringify([{ text: "x".repeat(17e6) }]), /is a JSON array/],
  ["a Git LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n", /Git LFS pointer/],
])("%s is named for what it is", (_, content, message) => {
  expect(run(["audit", write("one", content)])).toMatchObject(refused(message));
  expect(run(["diff", "one", write("two", content)])).toMatchObject(refused(message));
});

test.each([
  ["text", `${log}Unhandled exception\n`],
  ["half a line", `${log}{"kind":"h`],
  ["bytes that are not UTF-8", Buffer.from(`${log}"caf\xe9"\n`, "latin1")],
])("diff refuses two identical files that hold %s", (_, content) => {
  expect(run(["diff", write("one", content), write("two", content)])).toMatchObject(
    refused(`one:${records.length + 1}: `),
  );
});

test("diff passes equal lines that hold a 64-bit id", () => {
  const content = `${log}{"id":18446744073709551615}\n`;
  expect(run(["diff", write("one", content), write("two", content)]).status).toBe(0);
});

test("diff refuses a file and itself, under any name", () => {
  linkSync(path("plain.jsonl"), path("linked.jsonl"));
  for (const name of ["./plain.jsonl", "linked.jsonl"]) {
    expect(run(["diff", "plain.jsonl", name])).toMatchObject(refused(/are the same file/));
  }
});

test("the quick check of a line's syntax agrees with JSON.parse", () => {
  const passes = (action) => {
    try {
      return (action(), true);
    } catch {
      return false;
    }
  };
  const edit = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ...'\t "\\,.:-e0[]{}'));
  fc.assert(
    fc.property(fc.json({ depthSize: "large" }), edit, (whole, [at, removed, added]) => {
      const text = whole.slice(0, at % whole.length) + added + whole.slice((at % whole.length) + removed);
      return (
        passes(() => requireJson("log", { bytes: Buffer.from(text), number: 1 })) === passes(() => JSON.parse(text))
      );
    }),
    { seed: 1, numRuns: 4000 },
  );
});
