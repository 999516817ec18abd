// The records around the fault, each beside the one that was expected. It knows no game.
import { diffArrays } from "diff";
import { changedFields, type FieldChange } from "../../../conformance/compare/fields.ts";
import { clip } from "../../../schemas/clip.ts";
import { type Content, markup, type Markup } from "../../../conformance/messages/markup.ts";
import type { ShownRun } from "../../../schemas/generated/types.ts";
import { toPointer } from "../../../schemas/pointer.ts";

const ROWS_BEFORE = 4;
const ROWS_AFTER = 2;
const MAX_COMMANDS = 5;
const MAX_FIELDS = 6;
const MAX_CHARACTERS = { calm: 140, atFault: 700 };

type Shown = ShownRun["records"][number];

interface Row {
  expected?: Shown;
  seen?: Shown;
  changes: FieldChange[];
}

/** Records of one tick and kind are partners. The two at which the runs part are, whatever they hold. */
function pairUp({ records, culprit, reference }: ShownRun): Row[] {
  if (!reference) return records.map((seen) => ({ seen, changes: [] }));
  const [theirs, ours] = [[...reference.records], [...records]];
  const areParting = culprit !== undefined && reference.counterpart !== undefined;
  const keysOf = (all: Shown[], parting: number | undefined): string[] =>
    all.map(({ tick, kind }, index) => (areParting && index === parting ? "" : JSON.stringify([tick, kind])));
  return diffArrays(keysOf(theirs, reference.counterpart), keysOf(ours, culprit)).flatMap(({ value, added, removed }) =>
    value.map(() => {
      const [expected, seen] = [added ? undefined : theirs.shift(), removed ? undefined : ours.shift()];
      return { expected, seen, changes: expected && seen ? [...changedFields(expected, seen)] : [] };
    }),
  );
}

function showWhole({ kind, tick: _tick, ...rest }: Shown, mostCharacters: number): Markup {
  const fields = Object.entries(rest).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const name = typeof kind === "string" ? kind : (JSON.stringify(kind) ?? "");
  return markup`<b>${clip(name, MAX_CHARACTERS.calm)}</b> ${clip(fields.join(", "), mostCharacters)}`;
}

function showSide(row: Row, side: "expected" | "seen", mostCharacters: number): Content {
  const [record, { changes }] = [row[side], row];
  if (!record) return "(no such record)";
  if (changes.length === 0 || row.expected!.kind !== row.seen!.kind) return showWhole(record, mostCharacters);
  const lines = changes.slice(0, MAX_FIELDS).map((change) => {
    const value = clip(JSON.stringify(change[side]) ?? "(absent)", MAX_CHARACTERS.calm);
    return markup`<br>${clip(toPointer(change.path), MAX_CHARACTERS.calm)}: <b>${value}</b>`;
  });
  const more = changes.length > lines.length && markup`<br>and ${changes.length - lines.length} more`;
  return [showWhole({ kind: record.kind }, 0), lines, more];
}

function isUnequal({ expected, seen, changes }: Row): boolean {
  return !expected || !seen || changes.length > 0;
}

function tickOf({ seen, expected }: Row): number {
  return Number((seen ?? expected)!.tick);
}

/** Whether there is another run, and nothing in the records to tell the two apart or to blame. */
export function isLikeReference(run: ShownRun): boolean {
  return run.reference !== undefined && run.culprit === undefined && !pairUp(run).some(isUnequal);
}

export function showBothRuns(run: ShownRun): Markup | undefined {
  const { script, records, culprit, reference } = run;
  const rows = pairUp(run);
  if (rows.length === 0) return undefined;
  const differs = (row: Row): boolean => reference !== undefined && isUnequal(row);
  const [blamed, missed] = [records[culprit ?? -1], reference?.records[reference.counterpart ?? -1]];
  const fault = rows.find(({ seen, expected }) => (blamed ? seen === blamed : missed && expected === missed));
  const focus = Math.max(0, fault ? rows.indexOf(fault) : rows.findIndex(differs));
  const first = Math.max(0, focus - ROWS_BEFORE);
  const shown = rows.slice(first, Math.max(focus + ROWS_AFTER, ROWS_BEFORE + ROWS_AFTER) + 1);
  const columns = reference ? 2 : 1;

  function showRow(row: Row): Markup {
    const most = row === fault ? MAX_CHARACTERS.atFault : MAX_CHARACTERS.calm;
    const tone = row === fault ? "removed" : "";
    const cells = differs(row)
      ? markup`<td class="${row === fault && "added"}">${showSide(row, "expected", most)}</td><td class="${tone}">${showSide(row, "seen", most)}</td>`
      : markup`<td class="${tone}" colspan="${columns}">${showSide(row, "seen", most)}</td>`;
    return markup`<tr><th scope="row">${Number.isNaN(tickOf(row)) ? "" : tickOf(row)}</th>${cells}</tr>`;
  }

  const sent = (script?.commands ?? [])
    .filter(({ tick }) => tick <= tickOf(fault ?? shown.at(-1)!))
    .toSorted((a, b) => a.tick - b.tick)
    .slice(-MAX_COMMANDS);
  const body = shown.map((row) => {
    const due = sent.splice(0, sent.findLastIndex(({ tick }) => tick <= tickOf(row)) + 1);
    const commands = due.map(
      (command) =>
        markup`<tr class="sent"><th scope="row">${command.tick}</th><td colspan="${columns}">sent: ${showWhole(command, 2 * MAX_CHARACTERS.calm)}</td></tr>`,
    );
    return [commands, showRow(row)];
  });
  const names = [...(reference ? [reference.name ?? "The reference"] : []), run.name ?? "This build"];
  const legend = [
    reference && "A record that is the same in both is shown once; of the others, the fields that differ. ",
    fault && "The fault is in red. ",
    (shown.length < rows.length || run.recordsLeftOut) && "This is only a part of the fight.",
  ];
  return markup`<figure><figcaption><b>${reference ? "Both runs, side by side." : "What was sent and published."}</b> <span class="faint">${legend}</span></figcaption><table class="runs"><thead><tr><th>Tick</th>${names.map((name) => markup`<th>${name}</th>`)}</tr></thead><tbody>${body}</tbody></table></figure>`;
}
