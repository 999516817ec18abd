import type { Report } from "../../schemas/generated/types.ts";
import { toPointer } from "../../schemas/pointer.ts";
import { matchOf, parseSplit } from "../compare/split.ts";
import { clip } from "../../schemas/clip.ts";
import { Breaches } from "./breaches.ts";
import { findFiles } from "../files/find-files.ts";
import { isStream } from "../files/write-file.ts";
import { type Checker, createChecker, describeNotRun } from "../game/checker.ts";
import type { Broken } from "../game/complaint.ts";
import { needsTicks } from "../game/law.ts";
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
import { extensionOfLog, gameOfLog } from "./game-of-log.ts";

export interface Audit extends Share {
  /** A JSON Schema for every line, in the place of the game's schema and laws. */
  schema?: string;
  /** The game of the plain logs, where the suite has several. */
  rules?: string;
  /** The logs may be truncated at either end. */
  partial?: boolean;
  /** For logs of many matches: the pointer to the field that tells them apart. */
  splitBy?: string;
  /** Goes on past the first breach, and counts them all. */
  all?: boolean;
}

interface Auditing extends Pick<Audit, "rules" | "partial" | "all"> {
  /** Of `splitBy`. */
  steps: string[] | undefined;
  suite: Suite;
  schema: TeamSchema | undefined;
  notes: Set<string>;
}

const MAX_LIST_CHARACTERS = 400;
const NONE: Broken[] = [];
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
  if (!game.schemas.record && game.laws.every((law) => needsTicks(law) || checker.notRun.includes(law))) {
    const advice = game.isBare
      ? "write a proofhouse.game.ts for them, or give --schema"
      : "give the game a record schema";
    throw new InputError(`the rules "${game.rules}" have no schema and no law to hold a log to: ${advice}`);
  }
  for (const note of game.schemas.record?.notes ?? []) notes.add(note);
  for (const law of checker.notRun) notes.add(describeNotRun(law));
  return checker;
}

/** A copy of a record with no field at these steps. */
function without(value: unknown, [step, ...rest]: string[]): unknown {
  if (!isObject(value)) return value;
  const { [step!]: inner, ...others } = value;
  return rest.length === 0 ? others : { ...others, [step!]: without(inner, rest) };
}

function breachesOf(record: unknown, checker: Checker, { all, steps }: Auditing): Broken[] {
  const see = (value: unknown): Broken[] => {
    if (all) return checker.seeAll(value);
    const broken = checker.see(value);
    return broken ? [broken] : NONE;
  };
  // The name of the match is the log's, so a schema that does not know it is no reason to fail.
  return see(steps && checker.isUnknownField(record, toPointer(steps)) ? without(record, steps) : record);
}

interface Match {
  checker: Checker;
  isBroken: boolean;
}

function auditAgain(path: string, auditing: Auditing): Promise<Finding> {
  if (path !== "-" && !isStream(path)) return auditLog(path, auditing);
  const { rules } = auditing;
  throw new InputError(
    `${nameOfInput(path)} is a log of ${rules}, which its first record did not tell: give --rules ${rules}`,
  );
}

async function auditLog(path: string, auditing: Auditing): Promise<Finding> {
  const { all, steps, notes } = auditing;
  const [name, file] = [nameOfInput(path), await openRecordFile(path)];
  const [matches, breaches] = [new Map<string, Match>(), new Breaches()];
  const within = (id: string): string => (steps ? `, of match ${id},` : "");
  const isGuessed = !auditing.schema && auditing.rules === undefined && !file.scenario;
  let first: unknown;
  let records = 0;
  for await (const batch of file.batches) {
    for (const line of batch) {
      const record = parseLine(path, line);
      if (records++ === 0 && isWholeLog(record, auditing.schema)) throw jsonArrayError(name);
      first ??= record;
      const id = steps ? matchOf(record, steps, path, line) : "";
      let match = matches.get(id);
      if (!match) {
        match = { checker: await blaming(name, () => checkerFor(record, file.scenario, auditing)), isBroken: false };
        matches.set(id, match);
      }
      if (match.isBroken && !all) continue;
      for (const broken of breachesOf(record, match.checker, auditing)) {
        const { cause, message } = broken;
        const extension =
          isGuessed && cause === "schema /kind" && (await extensionOfLog(auditing.suite, first, record));
        if (extension) return auditAgain(path, { ...auditing, rules: extension.rules });
        const isForeign = records === 1 && !auditing.schema && auditing.suite.options.isDefault;
        const advice = isForeign && cause === "schema /kind" ? FOREIGN_ADVICE : "";
        breaches.add({ ...broken, message: message + advice }, `line ${line.number}${within(id)}`, line.number);
        match.isBroken = true;
      }
      if (match.isBroken && !all && !steps) return breaches.first(name);
    }
  }
  if (records === 0) throw new InputError(`${name} holds no record`);

  // A tape knows when its fight stopped. A whole log must leave nothing open, or a lost last record would pass.
  const lastTick = file.tape ? file.tape.header.ticks - 1 : Infinity;
  const advice = file.tape ? "" : "\nIf the log stops before its fight does, audit it with --partial.";
  for (const [id, match] of matches) {
    const { checker, isBroken } = match;
    for (const broken of all ? checker.endAll(lastTick) : isBroken ? [] : [checker.end(lastTick) ?? []].flat()) {
      breaches.add({ ...broken, message: broken.message + advice }, `the end of ${steps ? `match ${id}` : "the log"}`);
      match.isBroken = true;
    }
    for (const law of checker.gaveUp) notes.add(`The law ${law.name} threw after a breach, so it may have more.`);
  }
  const inMatches = counted(matches.size, "match", "matches");
  const size = `${counted(records, "record")}${steps ? ` in ${inMatches}` : ""}`;
  if (breaches.isEmpty) return { verdict: "pass", message: size };
  if (!all && !steps) return breaches.first(name);
  const failed = [...matches].filter(([, { isBroken }]) => isBroken).map(([id]) => id);
  const heading = steps
    ? `${failed.length} of ${inMatches} failed: ${clip(failed.join(", "), MAX_LIST_CHARACTERS)}`
    : size;
  if (!all) return breaches.tally(name, heading, ["match", "matches"]);
  return { ...breaches.tally(name, heading, ["breach", "breaches"]), breaches: breaches.counts };
}

/** Holds JSON Lines logs or tapes, to the schemas and laws, and reports the first bad record of each fight. */
export async function auditLogs(suite: Suite, patterns: readonly string[], options: Audit = {}): Promise<Report> {
  const { schema, rules, partial = false, splitBy, all, shard, onProgress } = options;
  const steps = splitBy === undefined ? undefined : parseSplit(splitBy);
  const paths = await findFiles(patterns);
  const own = schema === undefined ? undefined : await (await import("../schema/load.ts")).loadSchema(schema);
  const auditing = { suite, schema: own, rules, partial, steps, all, notes: new Set(own?.notes) };
  const flags = [
    ...suite.words,
    ...(schema === undefined ? [] : ["--schema", schema]),
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...(partial ? ["--partial"] : []),
    ...(splitBy === undefined ? [] : ["--split-by", splitBy]),
    ...(all ? ["--all"] : []),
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
    settings: { logs: paths, schema, rules, partial, ...(splitBy && { splitBy }), ...(all && { all }) },
    notes: [...auditing.notes],
  });
}
