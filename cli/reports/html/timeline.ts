import type { ShownRun } from "../../../schemas/generated/types.ts";
import { clip } from "../../../conformance/messages/clip.ts";
import { brief, markup, type Markup } from "../../../conformance/messages/markup.ts";

const MAX_LANES = 16;
const MAX_MARKS_IN_LANE = 120;
const MAX_LABEL_CHARACTERS = 34;
const ROW_PIXELS = 22;
const LABEL_PIXELS = 270;
const TRACK_PIXELS = 620;
const AXIS_STEPS = 8;

interface Mark {
  kind: string;
  tick: number;
  isCulprit: boolean;
}

/** A lane for each shot, and one for each other kind. */
function lanesOf(entries: Record<string, unknown>[], prefix: string = "", culprit?: number): Map<string, Mark[]> {
  const lanes = new Map<string, Mark[]>();
  for (const [index, { kind, tick, shot, reason }] of entries.entries()) {
    if (typeof kind !== "string" || typeof tick !== "number") continue;
    const name =
      prefix + (typeof shot === "string" ? `shot ${shot}` : typeof reason === "string" ? `${kind} ${reason}` : kind);
    if (!lanes.has(name)) lanes.set(name, []);
    lanes.get(name)!.push({ kind, tick, isCulprit: index === culprit });
  }
  return lanes;
}

function spell(marks: Mark[] = []): string {
  return marks.map(({ kind, tick }) => `${kind} at tick ${tick}`).join(", ");
}

/** The commands and the build's lanes, with the reference's lane below each that differs from it. */
function listLanes({ script, records, culprit, reference }: ShownRun): [name: string, marks: Mark[]][] {
  const seen = lanesOf(records, "", culprit);
  const expected = lanesOf(reference?.records ?? []);
  const published = [...new Set([...seen.keys(), ...expected.keys()])].flatMap((name): [string, Mark[]][] => {
    const lane: [string, Mark[]] = [name, seen.get(name) ?? []];
    return !reference || spell(lane[1]) === spell(expected.get(name))
      ? [lane]
      : [lane, ["↳ the reference", expected.get(name) ?? []]];
  });
  return [...lanesOf(script?.commands ?? [], "sent: "), ...published];
}

/** The three moments of a shot nest, so that all show when they fall in one tick. */
function drawMark({ kind, tick, isCulprit }: Mark, x: number, y: number): Markup {
  const title = markup`<title>${kind} at tick ${tick}</title>`;
  const style = isCulprit ? "alarm" : kind === "shot.fired" || kind === "shot.committed" ? "hollow" : "mark";
  if (kind === "shot.committed")
    return markup`<path class="${style}" d="M${brief(x)} ${y - 6}l6 6-6 6-6-6z">${title}</path>`;
  const radius = kind === "shot.fired" ? 9 : kind === "shot.resolved" ? 3 : 5;
  return markup`<circle class="${style}" cx="${brief(x)}" cy="${y}" r="${radius}">${title}</circle>`;
}

/** What was sent and published, against ticks. */
export function drawTimeline(run: ShownRun): Markup | undefined {
  const all = listLanes(run);
  const lanes = all.slice(0, MAX_LANES).map(([name, marks]) => ({ name, marks: marks.slice(0, MAX_MARKS_IN_LANE) }));
  const ticks = lanes.flatMap(({ marks }) => marks.map(({ tick }) => tick));
  if (ticks.length === 0) return undefined;
  const first = Math.min(...ticks);
  const stepTicks = Math.max(1, Math.ceil((Math.max(...ticks) - first) / AXIS_STEPS));
  const place = (tick: number): number => LABEL_PIXELS + ((tick - first) / (stepTicks * AXIS_STEPS)) * TRACK_PIXELS;
  const [width, height] = [LABEL_PIXELS + TRACK_PIXELS + 40, (lanes.length + 1) * ROW_PIXELS];
  const axis = Array.from({ length: AXIS_STEPS + 1 }, (_, step) => first + step * stepTicks).map(
    (tick) =>
      markup`<line x1="${place(tick)}" x2="${place(tick)}" y1="0" y2="${height - ROW_PIXELS}"/><text class="middle faint" x="${place(tick)}" y="${height - 6}">${tick}</text>`,
  );
  const rows = lanes.map(({ name, marks }, row) => {
    const y = (row + 0.5) * ROW_PIXELS;
    const label = clip(name, MAX_LABEL_CHARACTERS, Math.max(0, name.length - MAX_LABEL_CHARACTERS));
    return markup`<text class="end" x="${LABEL_PIXELS - 16}" y="${y + 4}">${label}</text><line x1="${LABEL_PIXELS}" x2="${LABEL_PIXELS + TRACK_PIXELS}" y1="${y}" y2="${y}"/>${marks.map((mark) => drawMark(mark, place(mark.tick), y))}`;
  });
  const spoken = lanes.map(({ name, marks }) => `${name}: ${spell(marks.slice(0, 3)) || "nothing"}`).join("; ");
  const legend = [
    lanes.some(({ name }) => name.startsWith("shot ")) && "A shot is fired at ○, committed at ◇ and resolved at •. ",
    run.culprit !== undefined && "The record at fault is red. ",
    all.length > lanes.length && `${all.length - lanes.length} more rows are left out.`,
  ];
  return markup`<figure class="timeline"><figcaption><b>Timeline.</b> <span class="faint">${legend}</span></figcaption><svg role="img" aria-label="${spoken}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${axis}<text class="end faint" x="${LABEL_PIXELS - 16}" y="${height - 6}">tick</text>${rows}</svg></figure>`;
}
