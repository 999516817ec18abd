// The pictures of hulls: the hit that went wrong, or failing that, the armor that `inspect` showed.
import { brief, type Cell, type CellDamage, type Content, type Markup, markup, type ShownRun } from "proofhouse/game";
import { combatRecordsOf, combatViewOf, differ, startingArmorOf } from "./fight.ts";
import { drawGrid, nameCell, type GridMarks } from "./grid.ts";

const MAX_NAMED_CELLS = 12;

interface Hit {
  /** The same in both builds for the same hit. */
  key: string;
  title: string;
  entity: string;
  /** Where dice put it. Hits that dice put in different places are not compared. */
  landing: string;
  cells: CellDamage[];
}

interface Fault extends Cell {
  expected?: string;
  seen?: string;
}

function hitsOf(records: unknown[] | undefined): Hit[] {
  const counts = new Map<string, number>();
  return combatRecordsOf(records).flatMap((record) => {
    if ((record.kind !== "damage.applied" && record.kind !== "shot.resolved") || !record.damage) return [];
    const [entity, source, landing] =
      record.kind === "shot.resolved"
        ? [record.target, `shot ${record.shot}`, record.impact?.cell ? nameCell(record.impact.cell) : ""]
        : [record.entity, record.source, ""];
    const title = `Damage to ${entity} at tick ${record.tick}, from ${source}`;
    counts.set(title, (counts.get(title) ?? 0) + 1);
    return [{ key: `${title} ${counts.get(title)}`, title, entity, landing, cells: record.damage.cells }];
  });
}

function describeShare(cell: CellDamage | undefined): string {
  if (!cell) return "not struck";
  const item = cell.item === null ? "" : `${cell.item} took ${brief(cell.itemDamage)}, `;
  return `armor took ${brief(cell.armor)}, ${item}${brief(cell.passed)} passed to the hull`;
}

function faultsOf(seen: Hit, expected: Hit): Fault[] {
  const [ours, theirs] = [seen, expected].map(({ cells }) => new Map(cells.map((cell) => [nameCell(cell), cell])));
  const pairs = [...new Map([...theirs!, ...ours!])].map(([name, { x, y }]) => ({
    x,
    y,
    a: ours!.get(name),
    b: theirs!.get(name),
  }));
  // One cell too many changes every other cell's share, so those would only hide it.
  const strays = pairs.filter(({ a, b }) => !a || !b);
  const faults =
    strays.length > 0
      ? strays
      : pairs.filter(
          ({ a, b }) =>
            a!.item !== b!.item || (["armor", "itemDamage", "passed"] as const).some((key) => differ(a![key], b![key])),
        );
  return faults.map(({ x, y, a, b }) => ({ x, y, seen: describeShare(a), expected: describeShare(b) }));
}

function drawFigure(title: string, legend: string, grids: Content, faults: Fault[]): Markup {
  const named = faults.slice(0, MAX_NAMED_CELLS);
  const more = faults.length > named.length ? ` and ${faults.length - named.length} more` : "";
  const verdict = `${faults.length === 1 ? "Cell" : "Cells"} ${named.map(nameCell).join(", ")}${more}, framed in red, ${faults.length === 1 ? "differs" : "differ"} from the reference.`;
  const rows = named.map(
    (fault) => markup`<tr><th scope="row">${nameCell(fault)}</th><td>${fault.expected}</td><td>${fault.seen}</td></tr>`,
  );
  return markup`<figure class="hull"><figcaption><b>${title}.</b> ${faults.length > 0 && markup`<b class="bad">${verdict}</b>`}<br><span class="faint">${legend}</span></figcaption><div class="pair">${grids}</div>${
    faults.length > 0 &&
    markup`<table><thead><tr><th>Cell (x, y)</th><th>The reference</th><th>This build</th></tr></thead><tbody>${rows}</tbody></table>`
  }</figure>`;
}

function drawHit(run: ShownRun, seen: Hit, expected: Hit | undefined, faults: Fault[]): Markup | undefined {
  const armor = startingArmorOf(run, seen.entity);
  if (!armor) return undefined;
  const marksOf = ({ cells }: Hit): GridMarks => ({
    struck: cells.map(({ x, y, ...share }) => ({ x, y, damage: share.armor + share.itemDamage + share.passed })),
    wrong: faults,
  });
  const grids = [
    expected && drawGrid("The reference", armor, marksOf(expected)),
    drawGrid("This build", armor, marksOf(seen)),
  ];
  return drawFigure(
    seen.title,
    "Each cell shows the armor that it starts with; a shaded one was struck, and shows its share of the damage.",
    grids,
    faults,
  );
}

function drawInspectedArmor({ state, reference }: ShownRun): Markup | undefined {
  for (const entity of combatViewOf(state)?.entities ?? []) {
    const twin = combatViewOf(reference?.state)?.entities.find(({ id }) => id === entity.id);
    for (const field of ["maxArmor", "armor"] as const) {
      const [seen, expected] = [entity[field], twin?.[field]];
      if (!seen || !expected) continue;
      const describe = (value: number | null | undefined): string =>
        typeof value === "number" ? brief(value) : "no cell";
      const wrong = expected.flatMap((row, y) =>
        row.flatMap((value, x) =>
          differ(seen[y]?.[x], value) ? [{ x, y, expected: describe(value), seen: describe(seen[y]?.[x]) }] : [],
        ),
      );
      if (wrong.length === 0) continue;
      const grids = [drawGrid("The reference", expected, { wrong }), drawGrid("This build", seen, { wrong })];
      return drawFigure(`The ${field} of ${entity.id}`, "As the last inspect showed it.", grids, wrong);
    }
  }
  return undefined;
}

/** The hull that says most about a run, and whether it shows a difference from the reference. */
export function drawDamage(run: ShownRun): { picture: Markup | undefined; differs: boolean } {
  const [hits, expectedHits] = [hitsOf(run.records), hitsOf(run.reference?.records)];
  const twinOf = (hit: Hit): Hit | undefined =>
    expectedHits.find(({ key, landing }) => key === hit.key && landing === hit.landing);
  for (const hit of hits) {
    const twin = twinOf(hit);
    const faults = twin ? faultsOf(hit, twin) : [];
    if (faults.length > 0) return { picture: drawHit(run, hit, twin, faults), differs: true };
  }
  const sameDice = !run.recordsLeftOut && hits.length === expectedHits.length && hits.every(twinOf);
  const inspected = sameDice ? drawInspectedArmor(run) : undefined;
  if (inspected) return { picture: inspected, differs: true };
  const [first] = [...hitsOf(run.records.slice(run.culprit ?? 0)), ...hits];
  return { picture: first && drawHit(run, first, undefined, []), differs: false };
}
