import type { Span } from "./outline.ts";
import type { Source } from "./source.ts";
import { type Token, tokenize } from "./tokens.ts";

/** The cheapest way to spell the start of what is wanted, from the token at `first` on. */
interface Way {
  changes: number;
  first: number;
}

/** The run of tokens that the fewest changes of a token turn into `wanted`. */
function nearestRun(tokens: Token[], wanted: string[]): (Span & { changes: number }) | undefined {
  let best: (Span & { changes: number }) | undefined;
  let ways: Way[] = Array.from({ length: wanted.length + 1 }, (_, changes) => ({ changes, first: 0 }));
  for (const [index, token] of tokens.entries()) {
    const next: Way[] = [{ changes: 0, first: index + 1 }];
    for (const [count, word] of wanted.entries()) {
      const replaced = { ...ways[count]!, changes: ways[count]!.changes + (word === token.text ? 0 : 1) };
      const shifted = [ways[count + 1]!, next[count]!].map((way) => ({ ...way, changes: way.changes + 1 }));
      next.push(shifted.reduce((a, b) => (b.changes < a.changes ? b : a), replaced));
    }
    ways = next;
    const { changes, first } = ways.at(-1)!;
    const start = tokens[first]?.start ?? token.start;
    // At the same cost, a changed last token tells more than a missing one.
    const isLonger = changes === best?.changes && start === best.start;
    if (!best || changes < best.changes || isLonger) best = { start, end: token.end, changes };
  }
  return best;
}

/** The code inside the spans that is most like `find`, if it has more than half of its tokens. */
export function findNearestCode(source: Source, find: string, within: Span[]): Span | undefined {
  const wanted = tokenize(find).map(({ text }) => text);
  const tokens = source.tokens.filter((token) =>
    within.some(({ start, end }) => start <= token.start && token.end <= end),
  );
  const nearest = nearestRun(tokens, wanted);
  return nearest && nearest.changes < wanted.length / 2 ? nearest : undefined;
}
