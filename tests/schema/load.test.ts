import { mkdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { InputError } from "../../conformance/messages/input-error.ts";
import { loadSchema } from "../../conformance/schema/load.ts";
import { isMultipleOf } from "../../conformance/schema/multiple-of.ts";
import { createWorkspace } from "../replay/command-line.ts";

const { write, path } = createWorkspace();
const DRAFT_4 = { $schema: "http://json-schema.org/draft-04/schema#" };
const DRAFT_7 = { $schema: "http://json-schema.org/draft-07/schema#" };
const DRAFT_2019 = { $schema: "https://json-schema.org/draft/2019-09/schema" };
const LATEST = { $schema: "https://json-schema.org/draft/2020-12/schema" };
const save = (name, schema) => write(name, JSON.stringify(schema, null, 1));
const load = (schema) => loadSchema(save("own.json", schema));
const ofKind = (kind, properties = {}) => ({
  type: "object",
  properties: { kind: { const: kind }, ...properties },
  required: ["kind", ...Object.keys(properties)],
});

test.each([
  ["hundredths", { multipleOf: 0.01 }, [0.07, 1234567.89], [0.075, 1e-12]],
  ["tenths", { multipleOf: 0.1 }, [0.3], [0.1 + 0.2]],
  ["draft 7 spelt with https", { $schema: "https://json-schema.org/draft-07/schema#", type: "object" }, [{}], [1]],
  ["draft 4's exclusive bound", { ...DRAFT_4, minimum: 0, exclusiveMinimum: true }, [1], [0]],
  ["draft 7's tuple", { items: [{ type: "string" }], additionalItems: false }, [["a"]], [[1], ["a", "b"]]],
  ["draft 7's dependencies", { dependencies: { a: ["b"], c: { required: ["d"] } } }, [{ b: 1 }], [{ a: 1 }, { c: 1 }]],
  ["a tuple with no $schema, as pydantic writes", { prefixItems: [{ type: "string" }] }, [["a"]], [[1]]],
  [
    "draft 7's $ref, which hides its siblings",
    { ...DRAFT_7, $ref: "#/definitions/n", minimum: 5, definitions: { n: { type: "number" } } },
    [1],
    ["a"],
  ],
  [
    "2020-12's $ref, which does not",
    { ...LATEST, $ref: "#/$defs/n", minimum: 5, $defs: { n: { type: "number" } } },
    [5],
    [1],
  ],
  ["a format in draft 7", { ...DRAFT_7, format: "date" }, ["2027-01-02"], ["2 Jan"]],
  ["a format in 2020-12", { ...LATEST, type: "string", format: "date" }, ["2 Jan"], [1]],
  ["OpenAPI's nullable", { type: "string", nullable: true }, ["a"], [null]],
  ["a default", { required: ["a"], properties: { a: { default: 1 } } }, [{ a: 2 }], [{}]],
  [
    "the names of Object's members",
    { required: ["toString"], properties: { constructor: { type: "number" } } },
    [{ toString: 1 }],
    [{}],
  ],
  ["a pattern, on whole characters", { pattern: "^.$" }, ["😀"], ["ab"]],
  ["a pattern with .NET's needless escapes", { pattern: "^a\\_\\-$" }, ["a_-"], ["a"]],
  [
    "a discriminator with a mapping",
    {
      discriminator: { propertyName: "kind", mapping: { hit: "#/$defs/Hit" } },
      oneOf: [{ $ref: "#/$defs/Hit" }, ofKind("miss")],
      $defs: { Hit: ofKind("hit") },
    },
    [{ kind: "hit" }, { kind: "miss" }],
    [{ kind: "heal" }, {}, null, "restarted", [1]],
  ],
  [
    "unevaluated items under a union",
    {
      ...LATEST,
      anyOf: [{ prefixItems: [{ const: 1 }] }, { prefixItems: [{ const: 2 }, true] }],
      unevaluatedItems: false,
    },
    [[1], [2, 0]],
    [[1, 0]],
  ],
  [
    "a dynamic reference",
    {
      ...LATEST,
      $ref: "list",
      $defs: {
        own: { $dynamicAnchor: "item", type: "string" },
        list: { $id: "list", items: { $dynamicRef: "#item" }, $defs: { any: { $dynamicAnchor: "item" } } },
      },
    },
    [["a"]],
    [[1]],
  ],
  [
    "a recursive reference",
    {
      ...DRAFT_2019,
      $recursiveAnchor: true,
      $ref: "tree",
      required: ["id"],
      $defs: { tree: { $id: "tree", $recursiveAnchor: true, properties: { next: { $recursiveRef: "#" } } } },
    },
    [{ id: 1, next: { id: 2 } }],
    [{ id: 1, next: {} }],
  ],
])("a schema means what the standard says of %s", async (_, schema, good, bad) => {
  const { check } = await load(schema);
  expect(good.map(check)).toEqual(good.map(() => undefined));
  expect(bad.map(check)).not.toContain(undefined);
});

test("multipleOf is exact on decimals of any size", () => {
  const digits = fc.integer({ min: 1, max: 9_999_999 });
  fc.assert(
    fc.property(digits, digits, fc.nat(2), fc.integer({ min: -25, max: 25 }), (divisor, times, rest, exponent) => {
      const value = divisor * times + rest;
      return (
        isMultipleOf(Number(`${divisor}e${exponent}`))(Number(`-${value}e${exponent}`)) === (value % divisor === 0)
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a union gives the verdicts of a validator that tries every branch", async () => {
  const kind = fc.constantFrom({ const: "a" }, { const: "b" }, { enum: ["a", "c"] }, { const: 1 });
  const branch = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record(
        {
          type: fc.constant("object"),
          required: fc.constantFrom(["kind"], ["n"]),
          properties: fc.record({ kind, n: kind }, { requiredKeys: ["kind"] }),
        },
        { requiredKeys: ["properties"] },
      ),
    },
    fc.constantFrom({ type: "null" }, { type: ["integer", "string"] }, { type: "number" }, { const: "a" }, false),
  );
  const unions = fc.tuple(fc.constantFrom("oneOf", "anyOf"), fc.array(branch, { minLength: 2, maxLength: 4 }));
  const scalars = ["a", "b", "c", 1, 1.5, null];
  const values = [...scalars, [], {}, ...scalars.flatMap((tag) => [{ kind: tag }, { n: tag }, { kind: tag, n: "a" }])];
  const ajv = new Ajv2020({ strict: false });
  for (const [union, branches] of fc.sample(unions, { seed: 1, numRuns: 150 })) {
    const { check } = await load({ [union]: branches });
    const plain = ajv.compile({ [union]: branches });
    expect(
      values.filter((value) => !check(value)),
      JSON.stringify(branches),
    ).toEqual(values.filter((value) => plain(value)));
  }
});

describe("a violation names the field that is wrong", () => {
  const point = { type: "object", required: ["x", "y", "z"] };
  const hit = ofKind("hit", {
    hp: { multipleOf: 0.5 },
    at: { anyOf: [{ type: "null" }, point] },
    who: { pattern: "^p" },
  });
  const good = { kind: "hit", hp: 1, at: null, who: "p1" };

  test.each([
    [{ ...good, hp: 0.3 }, "/hp must be a multiple of 0.5, saw 0.3"],
    [{ ...good, at: {} }, "/at/x is missing"],
    [{ ...good, at: 3 }, "/at must be object, null, saw 3"],
    [{ ...good, who: "q" }, '/who must match pattern "^p", saw "q"'],
    [{ ...good, extra: 1 }, "/extra is not a known field"],
    [{ kind: "hit" }, "/hp is missing"],
    [{ kind: "heal" }, '/kind must be one of miss, hit, saw "heal"'],
    [{ hp: 1 }, "/kind is missing"],
  ])("in %j", async (record, expected) => {
    for (const union of ["oneOf", "anyOf"]) {
      const { check } = await load({
        ...LATEST,
        [union]: [ofKind("miss"), { allOf: [{ $ref: "#/$defs/Hit" }] }],
        unevaluatedProperties: false,
        $defs: { Hit: hit },
      });
      expect(Object.values(check(record)).join(" ")).toBe(expected);
    }
  });
});

test.each([
  [{}, /every value fits it/],
  [true, /every value fits it/],
  [{ $ref: "#" }, /every value fits it/],
  [{ properties: { hp: { description: "Health" } }, required: [] }, /every value fits it/],
  [{ anyOf: [{ type: "string" }, {}] }, /every value fits it/],
  [{ if: { required: ["a"] } }, /every value fits it/],
  [{ type: "object", $defs: { Hit: ofKind("hit") } }, /\/\$defs checks nothing/],
  [{ kind: "buff", maximum: 3 }, /it is a record/],
  [
    { properties: { hp: { type: "number", minimun: 0 } } },
    /own.json:5: \/properties\/hp\/minimun checks nothing.*"minimum"/,
  ],
  [{ type: "object", additional_properties: false }, /"additionalProperties"/],
  [{ required: ["a"], tpye: "object" }, /"type"/],
  [{ properties: { cells: { type: "array", minLength: 1 } } }, /only to the type "string"; did you mean "minItems"/],
  [{ type: ["integer", "null"], maxLength: 3 }, /did you mean "maximum"/],
  [{ type: "object", else: { required: ["hp"] } }, /\/else checks nothing: it has no "if"/],
  [{ type: "number", max: 3 }, /"maximum"/],
  [{ type: "string", format: "datetime" }, /"date-time"/],
  [{ type: "object", hp: { type: "number" } }, /goes under "properties"/],
  [{ ...DRAFT_7, type: "object", unevaluatedProperties: false }, /keyword of draft 2019-09/],
  [{ properties: { hp: { required: true } } }, /\/properties\/hp\/required must be array/],
  [{ $ref: "#/$defs/a", $defs: { a: { minimum: "0" } }, ...DRAFT_7 }, /\/\$defs\/a\/minimum must be number/],
  [{ pattern: "([" }, /must be a regular expression/],
  [{ pattern: "\\Aship\\z" }, /must be a regular expression/],
  [{ $ref: "#/definitions/Hit" }, /has no schema at #\/definitions\/Hit/],
  [{ $ref: "absent.json" }, /absent.json is not a file/],
  [{ $schema: "http://json-schema.org/draft-03/schema#", type: "object" }, /must name draft 4/],
])("the schema %j is refused", async (schema, message) => {
  const error = await load(schema).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test("words of a team's own are no slips, and fields may have any name", async () => {
  const { notes } = await load({
    properties: { requierd: { type: "string", format: "guid" } },
    note: "n",
    "x-enumNames": [],
  });
  expect(notes).toEqual([
    expect.stringContaining('"note" is not a keyword'),
    expect.stringContaining('"guid" is not checked'),
  ]);
});

test.each([
  ["a relative path", {}, "shared%20parts/é.json#/definitions/Hp"],
  ["a path under its own $id", { $id: "https://game.example/v1/own" }, "shared%20parts/é.json#/definitions/Hp"],
  ["an $id", {}, "urn:game:values#/definitions/Hp"],
  ["an anchor", {}, "urn:game:values#hp"],
])("a file of another draft is reached by %s", async (_, head, $ref) => {
  mkdirSync(path("shared parts"), { recursive: true });
  const values = {
    ...DRAFT_4,
    id: "urn:game:values",
    definitions: { Hp: { id: "#hp", minimum: 0, exclusiveMinimum: true } },
  };
  const file = save("shared parts/é.json", values);
  const { check, files } = await load({ ...LATEST, ...head, properties: { hp: { $ref } } });
  expect([check({ hp: 1 }), check({ hp: 0 })?.pointer]).toEqual([undefined, "/hp"]);
  expect(files).toEqual([path("own.json"), file]);
});

test("our own schemas load with nothing to note, and take every line of the goldens", async () => {
  const root = fileURLToPath(new URL("../../", import.meta.url));
  for (const rules of ["combat", "host", "drive", "world"]) {
    const [command, record, scenario, state] = await Promise.all(
      globSync(`schemas/${rules}/{command,record,scenario,state}*`, { cwd: root, absolute: true })
        .sort()
        .map(loadSchema),
    );
    expect([command, record, scenario, state].flatMap(({ notes }) => notes)).toEqual([]);
    const [tape] = globSync(`fixtures/tapes/${rules}-*`, { cwd: root, absolute: true });
    for (const line of readFileSync(tape, "utf8").trim().split("\n").slice(1, -1)) {
      const [[member, value]] = Object.entries(JSON.parse(line));
      const { check } = { command, record, scenario }[member];
      expect(check(value)).toBeUndefined();
      if (member !== "scenario") expect(check({ ...value, tick: -1 }).pointer).toBe("/tick");
    }
  }
});
