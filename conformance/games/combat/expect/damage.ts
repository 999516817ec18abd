// Expectations about a hull's cells. Each failure names the first cell that is wrong.
import {
  type ArmorGrid,
  type Cell,
  type CellDamage,
  expectMatch,
  expectPresent,
  expectRecord,
  expectRecords,
  expectThat,
  type Transaction,
} from "proofhouse/game";
import type { CombatRun } from "./shots.ts";

export function nameOf({ x, y }: Cell): string {
  return `cell (${x}, ${y})`;
}

/** The cells marked `x` in a picture of a hull. Like a shape, it has the stern first. */
export function marked(picture: string[]): Cell[] {
  return picture.flatMap((row, y) => row.split("").flatMap((mark, x) => (mark === "x" ? [{ x, y }] : [])));
}

/** The transaction of a run's only `damage.applied`. */
export function expectHit(run: CombatRun): Transaction {
  return expectRecord(run, "damage.applied").damage;
}

/** The transactions of a run's `damage.applied` records, of which there are this many. */
export function expectHits(run: CombatRun, count: number): Transaction[] {
  return expectRecords(run, "damage.applied", count).map(({ damage }) => damage);
}

/** Exactly these cells are listed, once each and in this order, and each has the figures given for it. */
export function expectCells(where: string, seen: Cell[] | undefined, expected: (Cell & Partial<CellDamage>)[]): void {
  const listed = expectPresent(`${where}: cells`, seen);
  const names = listed.map(nameOf);
  const wanted = expected.map(nameOf);
  const places = listed.map(({ x, y }) => [x, y]);
  for (const name of wanted) expectThat(`${where}: cells`, places, names.includes(name), `${name} among them`);
  for (const name of names) expectThat(`${where}: cells`, places, wanted.includes(name), `no ${name}`);
  expectMatch(`${where}: order of cells`, names, wanted);
  for (const [index, cell] of expected.entries()) expectMatch(`${where}: ${nameOf(cell)}`, listed[index], cell);
}

/** A transaction fell on the cells that a picture marks, and on no other. */
export function expectStruck(where: string, { cells }: Transaction, picture: string[]): void {
  expectCells(where, cells, marked(picture));
}

export function expectGrid(where: string, seen: ArmorGrid | undefined, expected: ArmorGrid): void {
  const grid = expectPresent(where, seen);
  for (const [y, row] of expected.entries()) {
    for (const [x, armor] of row.entries()) expectMatch(`${where} of ${nameOf({ x, y })}`, grid[y]?.[x], armor);
  }
  const widths = (rows: ArmorGrid): number[] => rows.map((row) => row.length);
  expectMatch(`${where}: lengths of the rows`, widths(grid), widths(expected));
}
