// A team's project, with a game file for tests/game/fixtures/duel.mjs.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { createBench } from "../certify/command-line.ts";

export const SCRIPT = {
  scenario: { rules: "duel" },
  commands: [
    { tick: 1, kind: "strike", who: "ann", amount: 30 },
    { tick: 3, kind: "heal", who: "ann", amount: 20 },
    { tick: 4, kind: "heal", who: "ann", amount: 20 },
  ],
  ticks: 6,
};

/** A proof file. `members` are written after its own, and so replace them. */
export const proofFile = (members = "", head = "export default") => `
  import { defineProof, expectMatch, expectRecord, expectRecords, expectSame, expectThat } from "proofhouse";
  import { STRUCK } from "../figures.ts";
  ${head} defineProof({
    number: 1, name: "StrikesTakeTheirAmount", claim: "A strike takes its amount.",
    scripts: { fight: { script: ${JSON.stringify(SCRIPT)} } },
    check({ fight }) { expectMatch("hp", expectRecord(fight, "damage").hp, STRUCK); },
    ...{ ${members} },
  });`;

/** A game file, likewise. */
export const gameFile = (members = "") => `
  import { defineGame, defineLaw, fc } from "proofhouse";
  const inBounds = defineLaw({
    name: "hp-stays-in-bounds",
    claim: "Health is never above its maximum.",
    watch: () => ({ see: (record) => (record.hp > record.maxHp ? record.who + " has " + record.hp : undefined) }),
  });
  export default defineGame({
    rules: "duel",
    schemas: { record: "schemas/record.json", scenario: "schemas/scenario.json" },
    laws: [inBounds],
    proofs: "proofs/*.ts",
    reference: { command: [${JSON.stringify(process.execPath)}, "duel.mjs"] },
    ...{ ${members} },
  });`;

const FILES = {
  "duel.mjs": readFileSync(new URL("fixtures/duel.mjs", import.meta.url), "utf8"),
  "proofhouse.game.ts": gameFile(),
  "proofs/strikes.ts": proofFile(),
  "figures.ts": "export const STRUCK = 70;",
  "script.json": JSON.stringify(SCRIPT),
  "schemas/record.json": JSON.stringify({
    type: "object",
    required: ["kind", "tick"],
    properties: { kind: { enum: ["damage", "healed"] }, hp: { type: "number" } },
  }),
  "schemas/scenario.json": JSON.stringify({
    type: "object",
    required: ["maxHp"],
    properties: { maxHp: { type: "integer", default: 100 } },
  }),
};

export const duel = (...faults) => ["--", process.execPath, "duel.mjs", ...faults];

/** Makes projects in one workspace. A file that is given as `undefined` is left out. */
export function createProjects() {
  const bench = createBench();
  let count = 0;
  return function project(files = {}) {
    const folder = `project-${++count}`;
    const path = (name) => bench.path(`${folder}/${name}`);
    function write(name, text) {
      mkdirSync(dirname(path(name)), { recursive: true });
      bench.write(`${folder}/${name}`, text);
    }
    for (const [name, text] of Object.entries({ ...FILES, ...files })) if (text !== undefined) write(name, text);
    const run = (words, from = ".") => bench.run(words, {}, path(from));
    let reports = 0;
    async function judge([command, ...words], from = ".") {
      const file = path(`report-${++reports}.json`);
      const ended = await run([command, "--json", file, ...words], from);
      return { ...ended, report: ended.stdout === "" ? undefined : JSON.parse(readFileSync(file, "utf8")) };
    }
    return { path, write, run, judge, read: (name) => readFileSync(path(name), "utf8") };
  };
}
