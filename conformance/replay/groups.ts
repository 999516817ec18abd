// Sorts tapes by their first difference, since whatever follows one may be only its consequence.
import { createHash } from "node:crypto";
import type { AnyCommand } from "../../schemas/generated/types.ts";
import { causeOf } from "../compare/cause.ts";
import { showValue } from "../compare/describe.ts";
import { type Difference, kindOf } from "../compare/difference.ts";
import { leavesOf, type Mark, Marking, type Scene, type Words, wordsOf } from "../compare/marks.ts";
import type { Rule } from "../compare/rules.ts";
import { openRecordFile, streamScript, type Tape } from "../tapes/tape.ts";
import { iterateCommands } from "../scripts/plan.ts";
import { parseLine } from "../wire/read.ts";

const RECORDS_BEFORE = 8;
const MAX_NAMES = 10_000;

/** A tape, and how a build's records compare with it. */
export interface Compared {
  path: string;
  tape: Tape;
  rules: readonly Rule[];
  difference?: Difference;
  /** The line of the tape at which they part, unless it has ended by then. */
  line?: number;
}

export interface Group<Member> {
  /** What `--accept` takes: the name of its cause, and after a colon its marks, if it has any. */
  name: string;
  /** Such as `changed hit /damage, with /move "jab"`. */
  title: string;
  /** Of the records that differ. */
  kind: string | undefined;
  marks: Mark[];
  members: Member[];
}

/** The record that a difference is about. */
function subjectOf(difference: Difference): unknown {
  return (difference.published ?? difference)[difference.type === "extra" ? "seen" : "expected"];
}

/** The words of each record of these kinds up to a tape's difference, and last those of the difference itself. */
async function* readWords(
  { path, tape, rules, difference, line: lastLine = Infinity }: Compared,
  kinds: Set<string | undefined>,
): AsyncGenerator<[kind: string | undefined, words: Words, line: number]> {
  const hidden = rules.filter(({ type }) => type === "ignore" || type === "alias").map(({ steps }) => steps);
  const [names, before]: [Set<string>, unknown[]] = [new Set(), []];
  function addNames(value: unknown): void {
    for (const [, word] of leavesOf(value)) if (names.size < MAX_NAMES) names.add(String(word));
  }
  addNames(tape.scenario);
  const script = iterateCommands(streamScript(path, tape).commands);
  let [next, commands]: [IteratorResult<AnyCommand>, AnyCommand[]] = [await script.next(), []];

  async function sceneOf(record: unknown): Promise<Scene> {
    for (; !next.done && next.value.tick <= (record as AnyCommand).tick; next = await script.next()) {
      if (commands[0]?.tick !== next.value.tick) commands = [];
      commands.push(next.value);
      addNames(next.value);
    }
    return { record, before, commands };
  }

  try {
    for await (const batch of (await openRecordFile(path)).batches) {
      for (const line of batch.filter(({ number }) => !difference || number < lastLine)) {
        const record = parseLine(path, line);
        if (kinds.has(kindOf(record)))
          yield [kindOf(record), wordsOf(await sceneOf(record), names, hidden), line.number];
        if (before.push(record) > RECORDS_BEFORE) before.shift();
      }
      if (difference && batch.some(({ number }) => number >= lastLine)) break;
    }
    if (difference) yield [undefined, wordsOf(await sceneOf(subjectOf(difference)), names, hidden), lastLine];
  } finally {
    await script.return?.();
  }
}

/** Needs no quotes in any shell. */
function toName(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

function headingOf(cause: string, marks: Mark[]): { name: string; title: string } {
  const shown = marks.map(({ field, word }) => `${field} ${showValue(word)}`).join(" and ");
  const name = `${toName(cause)}${shown && `:${toName(marks.map(({ word }) => word).join(" "))}`}`;
  return { name, title: `${cause}${shown && `, with ${shown}`}` };
}

/** A name must stand for one group, also where letter case or a sign is all that parts two. */
function keepNamesApart<Member>(groups: Group<Member>[]): Group<Member>[] {
  return groups.map((group) => {
    if (groups.every((other) => other === group || other.name !== group.name)) return group;
    return { ...group, name: `${group.name}-${createHash("sha256").update(group.title).digest("hex").slice(0, 6)}` };
  });
}

/** The groups of the tapes that differ, the largest first. The equal records of all tapes show what marks nothing. */
export async function groupTapes<Member extends Compared>(tapes: readonly Member[]): Promise<Group<Member>[]> {
  const causes = new Map<string, { kind: string | undefined; members: Member[]; words: Words[] }>();
  for (const member of tapes.filter(({ difference }) => difference)) {
    const cause = causeOf(member.difference!);
    if (!causes.has(cause)) causes.set(cause, { kind: kindOf(subjectOf(member.difference!)), members: [], words: [] });
    causes.get(cause)!.members.push(member);
    for await (const [, words] of readWords(member, new Set())) causes.get(cause)!.words.push(words);
  }
  if (causes.size === 0) return [];
  const markings = [...causes].map(([cause, found]) => ({ cause, ...found, marking: new Marking(found.words) }));
  for (const each of tapes) {
    for await (const [kind, words] of readWords(each, new Set(markings.map((cause) => cause.kind)))) {
      for (const cause of markings) if (kind !== undefined && cause.kind === kind) cause.marking.seeEqual(words);
    }
  }
  const groups = new Map<string, Group<Member>>();
  for (const { cause, kind, members, marking } of markings) {
    for (const [index, marks] of marking.marks().entries()) {
      const heading = headingOf(cause, marks);
      if (!groups.has(heading.title)) groups.set(heading.title, { ...heading, kind, marks, members: [] });
      groups.get(heading.title)!.members.push(members[index]!);
    }
  }
  return keepNamesApart([...groups.values()].toSorted((a, b) => b.members.length - a.members.length));
}

/** Those of the groups whose marks a tape also has, past its own first difference. */
export async function findLaterGroups<Member>(tape: Compared, groups: Group<Member>[]): Promise<Group<Member>[]> {
  const marked = groups.filter(({ marks }) => marks.length > 0);
  const found = new Set<Group<Member>>();
  if (marked.length === 0) return [];
  const kinds = new Set(marked.map(({ kind }) => kind));
  for await (const [kind, words, line] of readWords({ ...tape, difference: undefined }, kinds)) {
    const hasMarks = ({ marks }: Group<Member>): boolean =>
      marks.every(({ field, word }) => words.get(field)?.includes(word));
    for (const group of marked)
      if (line > (tape.line ?? Infinity) && group.kind === kind && hasMarks(group)) found.add(group);
  }
  return [...found];
}
