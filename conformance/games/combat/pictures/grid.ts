import { type ArmorGrid, brief, type Cell, type Markup, markup } from "proofhouse/game";

const CELL_PIXELS = 46;
const MARGIN_PIXELS = 34;

export interface GridMarks {
  /** The cells struck, each with the damage that fell on it. */
  struck?: (Cell & { damage: number })[];
  /** The cells to frame in red. */
  wrong: Cell[];
}

export function nameCell({ x, y }: Cell): string {
  return `(${x}, ${y})`;
}

/** A hull from above, its bow at the top, with each cell's armor. */
export function drawGrid(title: string, armor: ArmorGrid, { struck = [], wrong }: GridMarks): Markup {
  const columns = Math.max(0, ...armor.map((row) => row.length));
  const left = (x: number): number => MARGIN_PIXELS + x * CELL_PIXELS;
  const top = (y: number): number => (armor.length - 1 - y) * CELL_PIXELS + MARGIN_PIXELS / 2;
  const middle = CELL_PIXELS / 2;
  const square = ({ x, y }: Cell, style: string): Markup =>
    markup`<rect class="${style}" data-cell="${x},${y}" x="${left(x)}" y="${top(y)}" width="${CELL_PIXELS}" height="${CELL_PIXELS}"/>`;
  const write = ({ x, y }: Cell, down: number, style: string, text: string): Markup =>
    markup`<text class="middle ${style}" x="${left(x) + middle}" y="${top(y) + down}">${text}</text>`;
  const cells = armor.flatMap((row, y) => row.flatMap((value, x) => (value === null ? [] : [{ x, y, value }])));
  const description = [
    title,
    struck.length > 0 && `struck: ${struck.map(nameCell).join(" ")}`,
    wrong.length > 0 && `differing: ${wrong.map(nameCell).join(" ")}`,
  ];
  const [width, height] = [left(columns) + 4, top(-1) + MARGIN_PIXELS / 2 + 4];
  return markup`<div><p><b>${title}</b></p><svg role="img" aria-label="${description.filter(Boolean).join("; ")}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${[
    markup`<text class="middle faint" x="${left(columns / 2)}" y="11">↑ bow</text>`,
    cells.map((cell) => square(cell, "cell")),
    struck.map((cell) => [
      square(cell, "cell struck"),
      write(cell, middle + 13, "", `−${Number(cell.damage.toPrecision(3))}`),
    ]),
    cells.map((cell) => write(cell, middle - 4, "faint", brief(Number(cell.value.toPrecision(4))))),
    wrong.map((cell) => square(cell, "wrong")),
    armor.map(
      (_, y) => markup`<text class="end faint" x="${MARGIN_PIXELS - 5}" y="${top(y) + middle + 4}">y=${y}</text>`,
    ),
    Array.from({ length: columns }, (_, x) => write({ x, y: -1 }, 15, "faint", `x=${x}`)),
  ]}</svg></div>`;
}
