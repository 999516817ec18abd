// A command that is given again and again often only wears something down, such as health. Taking out a field puts
// its default there, which may be larger, so this comes first: make that something 1, and give the command once.
import { applyChanges, plantTree } from "./places.ts";
import type { Search } from "./search.ts";

const MAX_SHAPES = 8;

export async function weaken(search: Search): Promise<void> {
  const tree = plantTree(search.best);
  const repeats = tree.commands.filter(({ shape }) => shape === tree.commands.at(-1)!.shape).slice(0, -1);
  if (repeats.length === 0) return;
  const stocks = tree.places.filter(({ command, value }) => !command && typeof value === "number" && value > 1);
  const largestFirst = stocks.toSorted((a, b) => (b.value as number) - (a.value as number));
  for (const shape of [...new Set(largestFirst.map((place) => place.shape))].slice(0, MAX_SHAPES)) {
    const lowered = stocks.filter((place) => place.shape === shape).map((place) => ({ place, to: 1 }));
    if (await search.takes(applyChanges(tree, [...lowered, ...repeats.map((place) => ({ place }))]))) return;
  }
}
