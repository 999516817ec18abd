import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalLine } from "../../conformance/wire/canonical-line.ts";
import { canonicalJson, canonicalRecord } from "../../conformance/wire/canonical.ts";
import { respell } from "../../conformance/wire/respell.ts";
import { parseStrict } from "../../conformance/wire/strict-json.ts";
import { createWorkspace } from "../replay/command-line.ts";

const { run, write } = createWorkspace();
const canon = (text, dropsExt = false) =>
  canonicalLine("log", { bytes: Buffer.from(text), number: 1 }, dropsExt).toString();

test.each([
  ["Keys sort by UTF-16 unit", '{"\uffff":1,"\u{1f600}":2}', '{"\u{1f600}":2,"\uffff":1}'],
  ["Keys that look like indexes sort as text", '{"2":1,"10":2,"":3}', '{"":3,"10":2,"2":1}'],
  ["A key sorts before any that it starts", '{"a b":1,"a":2,"abcd!":3,"abcd":4}', '{"a":2,"a b":1,"abcd":4,"abcd!":3}'],
  ["Numbers take their shortest spelling", "[1.0,1e-07,-0.0,-0,4.50,1E30,0.0000001]", "[1,1e-7,0,0,4.5,1e+30,1e-7]"],
  ["Only what must be is escaped", '"\\u003c\\u0026\\u007f\\u2028\\/\\u000a\\u001F"', '"<&\x7f\u2028/\\n\\u001f"'],
  ["A key named __proto__ is an ordinary key", '{"b":1,"__proto__":{"a":1}}', '{"__proto__":{"a":1},"b":1}'],
])("%s", (_, text, expected) => {
  expect(canon(text)).toBe(expected);
  expect(canonicalJson(JSON.parse(text))).toBe(expected);
});

test("A repeated key and a long integer, which JSON.parse hides, are refused", () => {
  expect(() => canon('{"a":1,"b":2,"a":1}')).toThrow("log:1: a repeated key at /a");
  expect(() => canon('{"ext":1,"ext":2}', true)).toThrow("a repeated key at /ext");
  expect(() => canon('{"id":9007199254740993}')).toThrow("log:1: the integer 9007199254740993 would change");
});

test.each(["9007199254740993.0", "9.007199254740993e15", "90071992547409930E-1", "-1.8446744073709551615e+19"])(
  "The integer %s is refused, as it is without a point or an exponent",
  (seed) => expect(() => canon(`{"seed":${seed}}`)).toThrow(/log:1: the integer .* would change/),
);

test("A large double is taken in its shortest spelling, and in the 17 digits that C and Mono write", () => {
  expect(canon("[9007199254740992.0,9.9999999999999992E+22,100000000000000000000000.00]")).toBe(
    "[9007199254740992,1e+23,1e+23]",
  );
  const large = fc.double({ min: 2 ** 53, noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(large, (value) => canon(value.toExponential(16)) === String(value)),
    { seed: 1, numRuns: 500 },
  );
});

test("Only a record's own ext is left out", () => {
  const text = '{"z":{"ext":1},"ext":{"a":2},"extra":[{"ext":3}]}';
  const expected = '{"extra":[{"ext":3}],"z":{"ext":1}}';
  expect([canon(text, true), canonicalRecord(JSON.parse(text))]).toEqual([expected, expected]);
  expect([canon('{"ext":1}', true), canon('[{"ext":1}]', true)]).toEqual(["{}", '[{"ext":1}]']);
});

test("The writer agrees with the canonicalize package on any value", () => {
  const values = fc.oneof(fc.jsonValue({ stringUnit: "binary" }), fc.jsonValue());
  fc.assert(
    fc.property(values, (value) => {
      expect(canonicalJson(value)).toBe(canonicalize(value));
      expect(canon(JSON.stringify(value))).toBe(canonicalize(value));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

const space = fc.constantFrom("", "", "", " ");
const numberText = fc.oneof(
  fc.stringMatching(/^-?(0|[1-9]\d{0,16})(\.0{0,7}\d{1,9}0?)?([eE][-+]?\d{1,3})?$/),
  fc.stringMatching(/^-?[01]\.0{0,8}\d{1,16}$/, { size: "medium" }),
);
const keyText = fc.stringMatching(/^"(ext|abcd|a)?[a !~]{0,2}"$/);
const stringText = fc.stringMatching(/^"([a:é😀]|\\["\\/n]|\\u00[0-7]f|\\ud83d|\\ude00){0,3}"$/u);
const { text: jsonText } = fc.letrec((tie) => {
  const spaced = (part) => fc.tuple(space, part, space).map((parts) => parts.join(""));
  const member = fc.tuple(keyText, spaced(tie("text"))).map((parts) => parts.join(":"));
  return {
    text: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(numberText, stringText, fc.constantFrom("true", "false", "null")),
      fc.array(spaced(tie("text")), { maxLength: 4 }).map((elements) => `[${elements}]`),
      fc.array(spaced(member), { maxLength: 5 }).map((members) => `{${members}}`),
    ),
  };
});

test("The quick path gives what the package gives, and accepts nothing that the parser refuses", () => {
  const damage = fc.option(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ...'\0\t"\\,.:-e05[]{}')), { freq: 2 });
  const outcomes = { quick: 0, refused: 0 };
  fc.assert(
    fc.property(jsonText, damage, (whole, edit) => {
      const at = edit ? edit[0] % whole.length : 0;
      const bytes = Buffer.from(edit ? whole.slice(0, at) + edit[2] + whole.slice(at + edit[1]) : whole);
      const quick = respell(bytes, false)?.toString();
      try {
        parseStrict(bytes);
      } catch {
        outcomes.refused += 1;
        return quick === undefined;
      }
      if (quick !== undefined) outcomes.quick += 1;
      return quick === undefined || quick === canonicalize(JSON.parse(bytes.toString()));
    }),
    { seed: 1, numRuns: 8000 },
  );
  expect(Math.min(outcomes.quick, outcomes.refused)).toBeGreaterThan(1500);
});

test.each([
  ["the most growth", `[${Array(209_000).fill("9e15")}]`],
  ["the most spans", `[${Array(149_000).fill('{"":0}')}]`],
  ["a wide object", JSON.stringify(Object.fromEntries(Array.from({ length: 129 }, (_, i) => [`k${200 - i}`, i])))],
  ["the deepest nesting", `${'{"b":1,"a":'.repeat(64)}1.0${"}".repeat(64)}`],
  ["two megabytes", `{"b":"${"x".repeat(2 ** 21)}","a":1.0}`],
])("A line with %s comes out right", (_, text) => {
  expect(canon(text) === canonicalize(JSON.parse(text))).toBe(true);
});

test("Nesting past the limit is refused on the quick path too", () => {
  expect(() => canon(`${"[".repeat(65)}${"]".repeat(65)}`)).toThrow("limit of 64");
});

test("canon prints each line, and --digest the SHA-256 of that output", () => {
  const log = '\ufeff{"b": 1.0, "a": 2, "ext": 3}\r\n\r\n[1E3]';
  const expected = '{"a":2,"b":1,"ext":3}\n[1000]\n';
  expect(run(["canon"], log)).toEqual({ status: 0, stdout: expected, stderr: "" });
  const digest = createHash("sha256").update(expected).digest("hex");
  expect(run(["canon", "--digest", write("log", log)]).stdout).toBe(`${digest}\n`);
  expect(run(["canon", "--without-ext", "-"], log).stdout).toBe('{"a":2,"b":1}\n[1000]\n');
});

test("canon gives no digest for a bad or an empty log", () => {
  const bad = run(["canon", "--digest"], '{}\n\n{"roll":0,5}\n');
  expect(bad).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/input:3: .*decimal comma/) });
  expect(run(["canon", "--digest"], "\n")).toMatchObject({ status: 2, stdout: "" });
});
