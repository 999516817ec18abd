import type { Report } from "../../schemas/generated/types.ts";
import { findFiles } from "../files/find-files.ts";
import { type Checker, createChecker } from "../game/checker.ts";
import type { Suite } from "../game/suite.ts";
import { counted } from "../messages/counted.ts";
import { InputError } from "../messages/input-error.ts";
import { blaming } from "../messages/members.ts";
import { rerunCommand } from "../messages/quote.ts";
import { type Case, type Finding, judgeCases } from "../report/cases.ts";
import { createReport } from "../report/report.ts";
import { takeShard, type Share } from "../report/share.ts";
import type { TeamSchema } from "../schema/load.ts";
import { openRecordFile, type RecordFile } from "../tapes/tape.ts";
import { isObject } from "../wire/canonical.ts";
import { isArrayOfRecords, jsonArrayError } from "../wire/json-array.ts";
import { nameOfInput, parseLine } from "../wire/read.ts";
import { gameOfLog } from "./game-of-log.ts";

export interface Audit extends Share {
  /** A JSON Schema for every line, in the place of the game's schema and laws. */
  schema?: string;
  /** The game of the plain logs, where the suite has several. */
  rules?: string;
  /** The logs may be cut at either end. */
  partial?: boolean;
}

interface Auditing extends Pick<Audit, "rules" | "partial"> {
  suite: Suite;
  schema: TeamSchema | undefined;
  notes: Set<string>;
}

const FOREIGN_ADVICE = "\nFor a game with other records, write a proofhouse.game.ts, or give --schema.";

/** A team's schema may be one of arrays, so an array is taken for a whole log only if its elements are what fits. */
function isWholeLog(first: unknown, schema: TeamSchema | undefined): boolean {
  if (!schema) return Array.isArray(first);
  if (isArrayOfRecords(first)) return true;
  return (
    Array.isArray(first) &&
    isObject(first[0]) &&
    schema.check(first)?.pointer === "" &&
    !schema.check(first[0]) &&
    schema.check([]) !== undefined
  );
}

async function checkerFor(first: unknown, scenario: RecordFile["scenario"], auditing: Auditing): Promise<Checker> {
  const { suite, schema, partial, notes } = auditing;
  if (schema) return createChecker({ schemas: { record: schema }, laws: [] }, {});
  const game = await (scenario ? suite.gameOf({ scenario }) : gameOfLog(suite, first, auditing));
  const checker = createChecker(game, { scenario, partial });
  if (!game.schemas.record && checker.notRun.length === game.laws.length) {
    const advice = game.isBare
      ? "write a proofhouse.game.ts for them, or give --schema"
      : "give the game a record schema";
    throw new InputError(`the rules "${game.rules}" have no schema and no law to hold a log to: ${advice}`);
  }
  for (const note of game.schemas.record?.notes ?? []) notes.add(note);
  for (const { name, needs = [] } of checker.notRun) {
    const lacking = needs.includes("state") ? "the state, which no log has" : "the scenario, which only a tape has";
    notes.add(`The law ${name} was not run: it needs ${lacking}.`);
  }
  return checker;
}

async function auditLog(path: string, auditing: Auditing): Promise<Finding> {
  const name = nameOfInput(path);
  const file = await openRecordFile(path);
  let checker: Checker | undefined;
  let records = 0;
  for await (const batch of file.batches) {
    for (const line of batch) {
      const record = parseLine(path, line);
      if (records === 0 && isWholeLog(record, auditing.schema)) throw jsonArrayError(name);
      checker ??= await blaming(name, () => checkerFor(record, file.scenario, auditing));
      records++;
      const broken = checker.see(record);
      if (broken === undefined) continue;
      const isForeign = records === 1 && !auditing.schema && auditing.suite.options.isDefault;
      const advice = isForeign && broken.cause === "schema /kind" ? FOREIGN_ADVICE : "";
      const message = `line ${line.number} ${broken.message}${advice}`;
      return { verdict: "fail", message, location: { file: name, line: line.number } };
    }
  }
  if (!checker) throw new InputError(`${name} holds no record`);
  // A tape knows when its fight stopped. A whole log must leave nothing open, or a lost last record would pass.
  const broken = checker.end(file.tape ? file.tape.header.ticks - 1 : Infinity);
  if (broken === undefined) return { verdict: "pass", message: counted(records, "record") };
  const advice = file.tape ? "" : "\nIf the log stops before its fight does, audit it with --partial.";
  return { verdict: "fail", message: `the end of the log ${broken.message}${advice}`, location: { file: name } };
}

/** Holds JSON Lines logs or tapes, one fight each, to the schemas and laws, and reports each one's first bad record. */
export async function auditLogs(suite: Suite, patterns: readonly string[], options: Audit = {}): Promise<Report> {
  const { schema, rules, partial = false, shard, onProgress } = options;
  const paths = await findFiles(patterns);
  const own = schema === undefined ? undefined : await (await import("../schema/load.ts")).loadSchema(schema);
  const auditing = { suite, schema: own, rules, partial, notes: new Set(own?.notes) };
  const flags = [
    ...suite.words,
    ...(schema === undefined ? [] : ["--schema", schema]),
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...(partial ? ["--partial"] : []),
  ];
  const cases = paths.map((path): Case => ({
    heading: { id: nameOfInput(path), group: "audit", rerun: rerunCommand("audit", ...flags, path) },
    judge: () => auditLog(path, auditing),
  }));
  const share = takeShard(cases, shard);
  const results = await judgeCases(share, (done) => onProgress?.(done, share.length));
  if (own && suite.options.file) auditing.notes.add("--schema stood in the place of the game's schema and laws.");
  return createReport({
    command: "audit",
    ...suite.describe(),
    results,
    settings: { logs: paths, schema, rules, partial },
    notes: [...auditing.notes],
  });
}
