// Our own cuts, against the reference and against copies of it that were edited as people edit code.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { allProofsOf } from "../../conformance/certify/select.ts";
import { createSources } from "../../mutation/anchors/source.ts";
import { findOffences } from "../../mutation/pinned/forbid.ts";
import { loadCut } from "../../mutation/manifests/manifest.ts";
import { planMutation } from "../../mutation/pinned/plan.ts";
import { matchFiles } from "../../mutation/sources/project-files.ts";
import { BUILT_IN } from "../built-in.ts";
import { project } from "../sweep/project.ts";
import { mutate } from "./project.ts";
import { workIn } from "./workspace.ts";

const cuts = matchFiles("mutation/cuts").map(loadCut);
const textsOf = (globs) => Object.fromEntries(matchFiles(globs).map((file) => [file, readFileSync(file, "utf8")]));
const REFERENCE = textsOf("reference");

const parse = (text) => ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest);

/** Code as a tree, without what a formatter may change. */
function shapeOf(node) {
  if (ts.isParenthesizedExpression(node)) return shapeOf(node.expression);
  let children = "";
  ts.forEachChild(node, (child) => void (children += shapeOf(child)));
  return ts.isEmptyStatement(node) ? "" : `${node.kind}${node.operator ?? ""}(${children || (node.text ?? "")})`;
}

/** An edit that leaves most files alone gives most mutants the text that they had. */
const shapesByText = new Map();

function shapeOfFile(text) {
  if (!shapesByText.has(text)) shapesByText.set(text, parse(text).statements.map(shapeOf).sort().join());
  return shapesByText.get(text);
}

/** What each mutation makes of the files under the working directory, whatever the order of their statements. */
async function mutants() {
  const [sources, found] = [createSources(), new Map()];
  for (const cut of cuts) {
    for (const mutation of cut.mutations) {
      const plan = await planMutation(cut, mutation, sources);
      const shape = plan.message ?? [...plan.mutant.values()].map(shapeOfFile);
      found.set(`${cut.file}: ${mutation.name}`, String(shape));
    }
  }
  return found;
}

const EXPECTED = await mutants();

async function mutantsChangedBy(edit) {
  workIn(
    Object.fromEntries(
      await Promise.all(Object.entries(REFERENCE).map(async ([file, text]) => [file, await edit(text)])),
    ),
  );
  return [...(await mutants())]
    .filter(([name, shape]) => shape !== EXPECTED.get(name))
    .map(([name, shape]) => `${name}: ${shape.slice(0, 300)}`);
}

test("every bug of the benchmark still finds its place in the reference", async () => {
  const [sources, bugs] = [createSources(), matchFiles("bench/bugs").map(loadCut)];
  expect(bugs.length).toBeGreaterThan(0);
  const lost = [];
  for (const cut of bugs) {
    for (const mutation of cut.mutations) {
      const { message } = await planMutation(cut, mutation, sources);
      if (message) lost.push(`${cut.file}: ${mutation.name}: ${message}`);
    }
  }
  expect(lost).toEqual([]);
});

test("every proof has a mutation that must turn it red", async () => {
  const pinned = new Set(
    cuts.flatMap(({ mutations }) => mutations.filter((each) => each.expect === "red").map(({ pin }) => pin)),
  );
  const proofs = await allProofsOf(BUILT_IN);
  expect(proofs.length).toBeGreaterThan(0);
  expect(proofs.filter(({ number }) => !pinned.has(number)).map(({ number, name }) => `${number} ${name}`)).toEqual([]);
});

test.each([
  { printWidth: 50, useTabs: true, endOfLine: "crlf" },
  {
    printWidth: 400,
    singleQuote: true,
    trailingComma: "none",
    bracketSpacing: false,
    semi: false,
    objectWrap: "collapse",
  },
])("reformatting the reference with %j leaves every mutant as it was", async (options) => {
  expect(await mutantsChangedBy((text) => format(text, { parser: "typescript", ...options }))).toEqual([]);
});

test("moving every function of the reference within its file leaves every mutant as it was", async () => {
  function reverseFunctions(text) {
    const file = parse(text);
    const functions = file.statements.filter(ts.isFunctionDeclaration);
    return file.statements
      .map((each) => (ts.isFunctionDeclaration(each) ? functions.pop() : each).getFullText(file))
      .join("\n");
  }
  expect(await mutantsChangedBy(reverseFunctions)).toEqual([]);
});

test("renaming a function of the reference gives an error that points at the new name", async () => {
  const changed = await mutantsChangedBy((text) => text.replaceAll("rollFor(", "drawByKey("));
  expect(changed).toContainEqual(
    expect.stringMatching(
      /reference\/combat\/dice.ts does not declare rollFor.\nThe code is now in drawByKey \(reference\/combat\/dice.ts:\d+\)/,
    ),
  );
});

test("each rule of the architecture can be broken", async () => {
  const architecture = cuts.find(({ file }) => file.endsWith("architecture.yaml"));
  const offences = `
import { a } from "../../reference/handler.ts";
import { b } from "../../cli/main.ts";
import { c } from "../world/rules.ts";
import { e } from "../gunnery/rules.ts";
import tychei from "seedrandom";
import { d } from "../../game/watch.ts";
console.log(Date.now(), Math.sin(1), a.localeCompare(b), settings.gearRevealThreshold);
entity.armor[cell]! -= 1;`;
  const folders = ["schemas", "conformance", "mutation", "reference/combat", "reference/host", "reference/drive"];
  const files = [...folders, "cli", "library", "conformance/games/drive"].map((folder) => `${folder}/a.ts`);
  workIn(Object.fromEntries([...files, "index.ts"].map((file) => [file, offences])));
  const unbroken = [];
  for (const rule of architecture.forbid) {
    if ((await findOffences(architecture, rule, createSources())).length === 0) unbroken.push(rule.name);
  }
  expect(unbroken).toEqual([]);
});

test("the proofs runner tells a kill from a broken law, an error, a hang and a file that is not loaded", () => {
  const root = project({
    ...REFERENCE,
    ...textsOf("schemas/*.ts"),
    "reference/spare.ts": "export const spare = 1;",
  });
  const record = { file: "reference/handler.ts", anchor: "advance", find: "records.push(record);", pin: 603 };
  const mutations = [
    { ...record, name: "killed", replace: `if (!/rejected/.test((record as any).kind)) records.push(record);` },
    { ...record, name: "survived", replace: "records.push({ ...record });" },
    { ...record, name: "failed-outside-pin", replace: `records.push({ ...record, lane: "none" });` },
    { ...record, name: "not-tolerated", replace: `records.push({ ...record, lane: "none" });`, expect: "green" },
    { ...record, name: "failed-outside-pin by an error", replace: "throw new Error();" },
    {
      name: "failed-outside-pin by an import",
      file: record.file,
      anchor: "HELLO",
      find: '"1"',
      replace: 'JSON.parse("")',
      pin: 603,
    },
    // A hang is given five times its control's time, and the first control, that of 603, includes the worker's start.
    {
      ...record,
      name: "hung",
      replace: "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
      expect: "timeout",
      pin: 604,
    },
    { ...record, name: "pin-missing", replace: ";", pin: 599 },
    { name: "not-reached", file: "reference/spare.ts", find: "1", replace: "2", pin: 603 },
  ];
  writeFileSync(
    join(root, "cut.json"),
    JSON.stringify({ version: 1, runner: "proofs", typeCheck: false, timeoutSeconds: 12, mutations }),
  );
  expect(mutate(root, "cut.json").outcomes).toEqual(
    Object.fromEntries(mutations.map(({ name }) => [name, name.split(" ")[0]])),
  );
});
