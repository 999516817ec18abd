import type { Outline, Span } from "./outline.ts";

export interface Token extends Span {
  text: string;
  /** A formatter may add or drop it. One that is not in the file, but could be, is empty in width. */
  optional?: boolean;
  /** The other half of an optional pair of parentheses. */
  partner?: Token;
}

// A number or an operator is one token, so that `5` is not found in `0.5`, nor `a <` in `a <= b`.
const TOKEN =
  /\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*|[\p{L}\p{N}_$]+|[=!]==?|=>|(?:\*\*|&&|\|\||\?\?)=?|\+\+|--|[-+*/%&|^<>]=|\S/gu;

export function tokenize(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** The text with spaces where its comments were, so that every offset and line stays. */
export function blankComments(text: string, comments: Span[]): string {
  let blanked = "";
  for (const { start, end } of comments) {
    if (start >= blanked.length)
      blanked += text.slice(blanked.length, start) + text.slice(start, end).replace(/./g, " ");
  }
  return blanked + text.slice(blanked.length);
}

/** The tokens again, with those that a formatter may drop marked, and those that it may add put in. */
export function withOptionalTokens(tokens: Token[], { wrappable = [], statementEnds = [] }: Outline): Token[] {
  const real = tokens.map((token) => ({ ...token }));
  const byStart = new Map(real.map((token) => [token.start, token]));
  const byEnd = new Map(real.map((token) => [token.end, token]));
  const added: Token[] = [];
  const add = (text: string, at: number): Token => added[added.push({ text, start: at, end: at, optional: true }) - 1]!;

  // Inner expressions first, since where two end together the inner parenthesis closes first.
  for (const { start, end, wrapped } of wrappable.toReversed()) {
    const [open, close] = wrapped ? [byStart.get(start)!, byEnd.get(end)!] : [add("(", start), add(")", end)];
    Object.assign(open, { optional: true, partner: close });
    Object.assign(close, { optional: true, partner: open });
  }
  for (const end of new Set(statementEnds)) {
    const last = byEnd.get(end);
    if (last?.text === ";") last.optional = true;
    else add(";", end);
  }
  for (const [index, token] of real.entries()) {
    const previous = real[index - 1];
    if (!previous || !")]}".includes(token.text)) continue;
    if (previous.text === ",") previous.optional = true;
    else if (!"([{;".includes(previous.text)) add(",", previous.end);
  }
  return [...added, ...real].sort((a, b) => a.start - b.start || a.end - b.end);
}
