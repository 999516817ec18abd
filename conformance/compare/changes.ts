import { canonicalJson, isObject } from "../wire/canonical.ts";
import { toPointer } from "../../schemas/pointer.ts";
import type { Batches } from "./sides.ts";
import { Cursor } from "./cursor.ts";
import { counted } from "../messages/counted.ts";
import { showValue } from "./describe.ts";
import { kindOf, tickOf } from "./difference.ts";
import { type FieldChange, sameRecord } from "./fields.ts";
import { Rules } from "./rules.ts";
import { Viewer } from "./view.ts";

/** How many candidates a changed record is compared with, to find the one that it became. */
const MAX_CANDIDATES = 32;
/** A game that keys an object by id has as many pointers as ids. */
const MAX_LISTED_FIELDS = 100;
const OTHER_FIELDS = "other fields";

interface KindChanges {
  changed: number;
  added: number;
  removed: number;
  /** By pointer, with `*` for each array index. */
  fields: Map<string, { count: number; example: FieldChange }>;
  /** The text fields in which all the changed records agree, and those in which all the records do. */
  sharedByChanged?: Map<string, unknown>;
  sharedByAll?: Map<string, unknown>;
}

function narrow(shared: Map<string, unknown> | undefined, record: unknown): Map<string, unknown> {
  const fields = isObject(record) ? record : {};
  if (!shared) return new Map(Object.entries(fields).filter(([, value]) => typeof value === "string"));
  for (const [key, value] of shared) if (fields[key] !== value) shared.delete(key);
  return shared;
}

async function takeTick(cursor: Cursor<unknown>, tick: number): Promise<unknown[]> {
  const records: unknown[] = [];
  for (; (await cursor.fill()) && tickOf(cursor.item) === tick; cursor.step()) records.push(cursor.item);
  return records;
}

/** The records of two tapes, a tick at a time. */
export async function* pairTicks(
  before: Batches<unknown>,
  after: Batches<unknown>,
): AsyncGenerator<[tick: number, old: unknown[], current: unknown[]]> {
  const cursors = [new Cursor(before), new Cursor(after)] as const;
  for (;;) {
    let tick = Infinity;
    for (const cursor of cursors) if (await cursor.fill()) tick = Math.min(tick, tickOf(cursor.item)!);
    if (!Number.isFinite(tick)) return;
    yield [tick, await takeTick(cursors[0], tick), await takeTick(cursors[1], tick)];
  }
}

/** Turns each record of one tape into what the rules leave of it, if anything. */
function viewThrough(rules: Rules): (record: unknown) => unknown[] {
  if (rules.list.length === 0) return (record) => [record];
  const viewer = new Viewer(rules);
  return (record) =>
    rules.dropOf(record) ? [] : [{ kind: kindOf(record), ...(viewer.ofRecord(record).left as object) }];
}

/** Those of `records` that `others` has no copy of. */
function unmatched(records: unknown[], others: unknown[]): unknown[] {
  const copies = new Map<string, number>();
  for (const text of others.map(canonicalJson)) copies.set(text, (copies.get(text) ?? 0) + 1);
  return records.filter((record) => {
    const text = canonicalJson(record);
    copies.set(text, (copies.get(text) ?? 0) - 1);
    return copies.get(text)! < 0;
  });
}

/** Takes out of `candidates` the one that differs least from `record`, and returns how it differs. */
function takeNearest(record: unknown, candidates: unknown[], rules: Rules): FieldChange[] {
  const changes = candidates
    .slice(0, MAX_CANDIDATES)
    .map((candidate) => rules.changesBeyondTolerance(record, candidate));
  const nearest = changes.reduce((best, each) => (each.length < best.length ? each : best));
  candidates.splice(changes.indexOf(nearest), 1);
  return nearest;
}

function countFields(kind: KindChanges, changes: FieldChange[]): void {
  const examples = new Map<string, FieldChange>();
  for (const change of changes.toReversed()) {
    const pointer = toPointer(change.path.map((step) => (typeof step === "number" ? "*" : step)));
    examples.set(kind.fields.has(pointer) || kind.fields.size < MAX_LISTED_FIELDS ? pointer : OTHER_FIELDS, change);
  }
  for (const [pointer, example] of examples) {
    const field = kind.fields.get(pointer) ?? { count: 0, example };
    kind.fields.set(pointer, { ...field, count: field.count + 1 });
  }
}

function describeKind(name: string, kind: KindChanges): string[] {
  const counts = (["changed", "added", "removed"] as const).filter((word) => kind[word] > 0);
  if (counts.length === 0) return [];
  const marks = [...(kind.changed > 1 ? kind.sharedByChanged! : [])].filter(([key]) => !kind.sharedByAll!.has(key));
  const mark = marks.map(([key, value]) => `${key} ${showValue(value)}`).join(" and ");
  return [
    `${name}: ${counts.map((word) => `${kind[word]} ${word}`).join(", ")}${mark && `; each change has ${mark}`}`,
    ...[...kind.fields.keys()].toSorted().map((pointer) => {
      const { count, example } = kind.fields.get(pointer)!;
      return `  ${pointer}: ${count}, such as ${showValue(example.expected)} to ${showValue(example.seen)}`;
    }),
  ];
}

/** Counts what changed between the records of two tapes, by kind and field, pairing them within each tick. */
export async function describeChanges(
  before: Batches<unknown>,
  after: Batches<unknown>,
  rules: Rules = new Rules([]),
): Promise<string[]> {
  const [viewOld, viewCurrent] = [viewThrough(rules), viewThrough(rules)];
  const kinds = new Map<string, KindChanges>();
  let reorderedTicks = 0;

  function changesOf(record: unknown): KindChanges {
    const name = kindOf(record)!;
    if (!kinds.has(name)) kinds.set(name, { changed: 0, added: 0, removed: 0, fields: new Map() });
    return kinds.get(name)!;
  }

  function countTick(old: unknown[], current: unknown[]): void {
    for (const record of old) changesOf(record).sharedByAll = narrow(changesOf(record).sharedByAll, record);
    if (old.length === current.length && old.every((record, index) => sameRecord(record, current[index]))) return;
    const [lost, gained] = [unmatched(old, current), unmatched(current, old)];
    const [keptOld, keptCurrent] = [unmatched(old, lost), unmatched(current, gained)];
    if (!sameRecord(keptOld, keptCurrent)) reorderedTicks += 1;
    for (const name of new Set([...lost, ...gained].map(kindOf))) {
      const [from, to] = [lost, gained].map((records) => records.filter((record) => kindOf(record) === name));
      const kind = changesOf(from![0] ?? to![0]);
      const pairs = Math.min(from!.length, to!.length);
      kind.removed += from!.length - pairs;
      kind.added += to!.length - pairs;
      for (const record of from!.slice(0, pairs)) {
        const changes = takeNearest(record, to!, rules);
        if (changes.length === 0) continue;
        kind.changed += 1;
        countFields(kind, changes);
        kind.sharedByChanged = narrow(kind.sharedByChanged, record);
      }
    }
  }

  for await (const [, old, current] of pairTicks(before, after))
    countTick(old.flatMap(viewOld), current.flatMap(viewCurrent));
  return [
    ...[...kinds.keys()].toSorted().flatMap((name) => describeKind(name, kinds.get(name)!)),
    ...(reorderedTicks > 0 ? [`records reordered in ${counted(reorderedTicks, "tick")}`] : []),
  ];
}
