import type { AnyRecord, Report, Result } from "../../schemas/generated/types.ts";
import { findFiles } from "../files/find-files.ts";
import { InputError } from "../messages/input-error.ts";
import { createChecker, type Checker } from "../game/checker.ts";
import { counted } from "../messages/counted.ts";
import { finishReading, openRecordFile } from "../tapes/tape.ts";
import { rerunCommand } from "../messages/quote.ts";
import { createReport, secondsSince } from "../report/report.ts";
import { takeShard, type Share } from "../report/share.ts";
import type { TeamSchema } from "../schema/load.ts";
import { CONTRACTS } from "../scripts/rule-sets.ts";
import { isObject } from "../wire/canonical.ts";
import { isArrayOfRecords, jsonArrayError } from "../wire/json-array.ts";
import { nameOfInput, parseLine } from "../wire/read.ts";

export interface AuditOptions extends Share {
  /** A team's own JSON Schema for every line, in place of our schemas and laws. */
  schema?: string;
  /** The logs may be cut at either end. */
  partial?: boolean;
}

type Finding = Pick<Result, "verdict" | "message" | "location">;

/**
 * A log has no scenario, but the kinds of every rule set except combat start with its name. A cut log that opens with
 * a combat record may still be a world's, whose contract takes any honest combat record too.
 */
function checkerFor(first: unknown, partial: boolean): Checker {
  const [prefix] = String((first as AnyRecord | null)?.kind).split(".");
  return createChecker(CONTRACTS.get(prefix!) ?? CONTRACTS.get(partial ? "world" : "combat"), partial);
}

function checkerOf(schema: TeamSchema): Checker {
  return {
    see(record) {
      const violation = schema.check(record);
      return violation && `breaks its schema: ${violation.pointer || "the record"} ${violation.message}`;
    },
    end: () => undefined,
  };
}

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

async function auditLog(path: string, schema: TeamSchema | undefined, partial: boolean): Promise<Finding> {
  const name = nameOfInput(path);
  const file = await openRecordFile(path);
  let checker = schema && checkerOf(schema);
  let records = 0;
  for await (const batch of file.batches) {
    for (const line of batch) {
      const record = parseLine(path, line);
      if (records === 0 && isWholeLog(record, schema)) throw jsonArrayError(name);
      checker ??= checkerFor(record, partial);
      records++;
      const broken = checker.see(record);
      if (broken === undefined) continue;
      const isForeign = records === 1 && !schema && broken.includes("/kind");
      const message = `line ${line.number} ${broken}${isForeign ? "\nFor a game with other records, give --schema." : ""}`;
      return { verdict: "fail", message, location: { file: name, line: line.number } };
    }
  }
  if (records === 0) throw new InputError(`${name} holds no record`);
  // A tape knows when its fight stopped. A whole log must leave nothing open, or a lost last record would pass.
  const tape = await finishReading(file);
  const broken = checker!.end(tape ? tape.header.ticks - 1 : Infinity);
  if (broken === undefined) return { verdict: "pass", message: counted(records, "record") };
  const advice = tape ? "" : "\nIf the log stops before its fight does, audit it with --partial.";
  return { verdict: "fail", message: `the end of the log ${broken}${advice}`, location: { file: name } };
}

/** Holds JSON Lines logs or tapes, one fight each, to the schemas and laws, and reports each one's first bad record. */
export async function audit(patterns: readonly string[], options: AuditOptions = {}): Promise<Report> {
  const { schema, partial = false } = options;
  const paths = await findFiles(patterns);
  const own = schema === undefined ? undefined : await (await import("../schema/load.ts")).loadSchema(schema);
  const flags = [...(schema === undefined ? [] : ["--schema", schema]), ...(partial ? ["--partial"] : [])];
  const share = takeShard(paths, options.shard);
  const results: Result[] = [];
  for (const [position, path] of share) {
    const started = performance.now();
    const finding = await auditLog(path, own, partial);
    const rerun = rerunCommand("audit", ...flags, path);
    results.push({
      position,
      id: nameOfInput(path),
      group: "audit",
      ...finding,
      rerun,
      durationSeconds: secondsSince(started),
    });
    options.onProgress?.(results.length, share.length);
  }
  return createReport({
    command: "audit",
    results,
    settings: { logs: paths, schema, partial },
    notes: own?.notes ?? [],
  });
}
