import { brief, type Factors, type Markup, markup, type Receipt, type ShownRun } from "proofhouse/game";
import { combatRecordsOf, differ } from "./fight.ts";

const ROW_PIXELS = 19;
const LABEL_PIXELS = 120;
const BAR_PIXELS = 260;
const WIDTH_PIXELS = 620;

function receiptsOf(records: unknown[] | undefined): Receipt[] {
  return combatRecordsOf(records).filter((record) => record.kind === "shot.resolved");
}

function drawBar(name: string, seen: number | undefined, expected: number | undefined, row: number): Markup {
  const y = row * ROW_PIXELS;
  const length = (value: number): number => Math.min(1, Math.max(0, value)) * BAR_PIXELS;
  const differs = expected !== undefined && differ(seen, expected);
  const text = `${seen === undefined ? "absent" : brief(seen)}${differs ? ` (reference ${brief(expected)})` : ""}`;
  const pinX = LABEL_PIXELS + length(expected ?? 0);
  return markup`<text class="end" x="${LABEL_PIXELS - 8}" y="${y + 13}">${name}</text><rect class="cell" x="${LABEL_PIXELS}" y="${y + 3}" width="${BAR_PIXELS}" height="12"/><rect class="${differs ? "alarm" : "mark"}" x="${LABEL_PIXELS}" y="${y + 3}" width="${brief(length(seen ?? 0))}" height="12"/>${
    differs && markup`<line class="pin" x1="${brief(pinX)}" x2="${brief(pinX)}" y1="${y}" y2="${y + 18}"/>`
  }<text x="${LABEL_PIXELS + BAR_PIXELS + 8}" y="${y + 13}">${text}</text>`;
}

/** The factors of the first shot that differs from the reference in one, or else of the first shot. */
export function drawFactors(run: ShownRun): Markup | undefined {
  const expected = new Map(receiptsOf(run.reference?.records).map((receipt) => [receipt.shot, receipt]));
  const namesOf = (factors: Factors = {}): string[] => Object.keys(factors);
  const differs = ({ shot, factors }: Receipt): boolean =>
    namesOf(expected.get(shot)?.factors).some((name) => differ(factors[name], expected.get(shot)!.factors[name]));
  const receipts = receiptsOf(run.records);
  const receipt =
    receipts.find((each) => each === (run.records[run.culprit ?? -1] as unknown)) ??
    receipts.find(differs) ??
    receipts[0];
  if (!receipt) return undefined;
  const twin = expected.get(receipt.shot);
  const names = [...new Set([...namesOf(receipt.factors), ...namesOf(twin?.factors)])].filter(
    (name) => typeof (receipt.factors[name] ?? 0) === "number",
  );
  const bars = [
    ...names.map((name, row) => drawBar(name, receipt.factors[name], twin?.factors[name], row)),
    drawBar("= probability", receipt.probability, twin?.probability, names.length),
  ];
  const height = bars.length * ROW_PIXELS;
  const spoken = names.map((name) => `${name} ${receipt.factors[name] ?? "absent"}`).join(", ");
  return markup`<figure class="factors"><figcaption><b>The factors of shot ${receipt.shot}.</b> It rolled ${receipt.rolls.hit} against ${receipt.probability}, and ${receipt.hit ? "hit" : "missed"}.</figcaption><svg role="img" aria-label="${spoken}" width="${WIDTH_PIXELS}" height="${height}" viewBox="0 0 ${WIDTH_PIXELS} ${height}">${bars}</svg></figure>`;
}
