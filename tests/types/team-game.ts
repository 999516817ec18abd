// A game whose schemas use what teams write, and values for it as pairs of what is read and what is then written.
const HOSTILE = 'Ends */ a </summary> "comment" \\\n\u2028 with """ and & more';

const record = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  description: HOSTILE,
  oneOf: [{ $ref: "#/$defs/Hit" }, { $ref: "#/$defs/Words" }, { $ref: "#/$defs/Status" }],
  $defs: {
    Base: { type: "object", required: ["kind", "tick"], properties: { tick: { type: "integer" } } },
    Hit: {
      allOf: [{ $ref: "#/$defs/Base" }],
      required: ["hp", "by"],
      properties: {
        kind: { const: "hit" },
        hp: { type: "number", description: HOSTILE },
        by: { type: ["string", "null"] },
        crit: { type: "boolean" },
        roll: { anyOf: [{ type: "number" }, { type: "null" }] },
        element: { $ref: "#/$defs/Element" },
        shields: { type: "object", additionalProperties: { type: ["integer", "null"] } },
        at: { type: "array", prefixItems: [{ type: "number" }, { type: "number" }], items: false },
        cause: { $ref: "#/$defs/Cause" },
        label: { type: ["string", "number"] },
        anything: { $ref: "#/$defs/Json" },
        seed: { type: "integer", minimum: 0, maximum: 2 ** 64 },
        id: { type: "integer" },
      },
    },
    Words: {
      $ref: "#/$defs/Base",
      properties: {
        kind: { const: "wörds 1" },
        ...Object.fromEntries(
          `class from self int list extra Extra words toString read Codec system fields __proto__ max_hp maxHp 2d $ 伤害 a"b`
            .split(" ")
            .map((name) => [name, { type: "string" }]),
        ),
      },
    },
    Status: { $ref: "#/$defs/Base", properties: { kind: { enum: ["stunned", "Stunned"] }, level: { enum: [1, 2] } } },
    Element: { enum: ["fire", "FIRE", "", "1st", "none", null] },
    Cause: {
      type: "object",
      properties: { by: { $ref: "#/$defs/Cause" }, system: { $ref: "#/$defs/System" }, math: { $ref: "#/$defs/Math" } },
    },
    System: { type: "object", properties: { on: { type: "boolean" } } },
    Math: { type: "object", properties: { on: { type: "boolean" } } },
    Json: { anyOf: [{ type: "string" }, { type: "array", items: { $ref: "#/$defs/Json" } }] },
  },
};

const when = (kind, then, otherwise?) => ({
  if: { properties: { kind: { const: kind } } },
  ...JSON.parse(`{"then":${JSON.stringify(then)}}`),
  else: otherwise,
});
const command = {
  $schema: "http://json-schema.org/draft-07/schema#",
  type: "object",
  required: ["kind", "tick"],
  properties: { kind: { enum: ["fire", "move", "wait"] }, tick: { type: "integer" } },
  ...when(
    "fire",
    { required: ["target"], properties: { target: { type: "string" }, power: { type: "number", default: 0.843528 } } },
    when("move", {
      properties: {
        to: { allOf: [{ $ref: "#/definitions/Point" }], default: {} },
        note: { type: "string", default: null },
      },
    }),
  ),
  definitions: {
    Point: { type: "object", properties: { x: { type: "number", default: 0 } }, additionalProperties: false },
  },
};

const scenario = {
  type: "object",
  required: ["rules"],
  properties: {
    rules: { const: "3-ships" },
    weapons: {
      type: "array",
      default: [{ type: "gun" }],
      items: {
        anyOf: [
          { properties: { type: { const: "gun" }, rounds: { type: "integer", default: 6 } } },
          { properties: { type: { const: "beam" } } },
        ],
      },
    },
    hard: { type: "boolean" },
  },
  if: { properties: { hard: { const: true } } },
  else: { properties: { hints: { type: "integer" } } },
};

export const TEAM_RULES = "3-ships";
export const TEAM_SCHEMAS = { record, command, scenario };

const hit = { kind: "hit", tick: 1, hp: 2.5, by: null };
const words = Object.keys(record.$defs.Words.properties).map((name) => [name, `${name} 😀\n`]);
const unchanged = (role, value) => [role, value, value];

export const TEAM_VALUES = [
  unchanged("record", hit),
  unchanged("record", { ...hit, by: "ada", crit: false, roll: null, element: null, ext: { list: [1, 0.5, null] } }),
  unchanged("record", { ...hit, roll: 0, element: "FIRE", shields: { a: 1, b: null }, at: [1, 2], label: 3 }),
  unchanged("record", { ...hit, element: "", label: "x", anything: [["a"]], cause: { by: { system: { on: true } } } }),
  unchanged("record", { ...Object.fromEntries(words), kind: "wörds 1", tick: 0 }),
  unchanged("record", { kind: "Stunned", tick: 0, level: 2 }),
  unchanged("command", { kind: "wait", tick: 0 }),
  ["command", { kind: "fire", tick: 0, target: "bo" }, { kind: "fire", tick: 0, target: "bo", power: 0.843528 }],
  ["command", { kind: "move", tick: 0 }, { kind: "move", tick: 0, to: { x: 0 } }],
  ["scenario", { rules: "3-ships" }, { rules: "3-ships", weapons: [{ type: "gun", rounds: 6 }] }],
  unchanged("scenario", { rules: "3-ships", weapons: [{ type: "beam" }], hints: 2 }),
  unchanged("state", { any: { thing: [] } }),
];

/** Values that do not fit, and how the error starts. */
export const TEAM_MISFITS = [
  ["record", { kind: "hit", tick: 1, by: null }, "/hp is missing"],
  ["record", { ...hit, kind: "heal" }, "/kind must be a known kind"],
  ["record", { ...hit, tick: 1.5 }, "/tick must be"],
  ["record", { ...hit, crit: null }, "/crit must be"],
  ["record", { ...hit, element: "ice" }, "/element must be"],
  ["record", { ...hit, at: [1, true] }, "/at/1 must be"],
  ["command", { kind: "move", tick: 0, to: { y: 1 } }, "/to/y is not a known field"],
];
