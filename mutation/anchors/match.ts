import { outlineOf, type Span } from "./outline.ts";
import type { Source } from "./source.ts";
import { blankComments, type Token, tokenize } from "./tokens.ts";

export interface Splice extends Span {
  text: string;
}

export interface Match extends Span {
  /** Where the match takes in one half of a formatter's parentheses, what must become of the other half. */
  repairs: Splice[];
}

/** The tokens that spell `wanted` from `first` on, if they do. An optional one may be passed over. */
function spell(
  tokens: Token[],
  first: number,
  wanted: string[],
  same: (a: string, b: string) => boolean,
): Token[] | undefined {
  const taken: Token[] = [];
  const choices: [index: number, count: number][] = [];
  for (let index = first; taken.length < wanted.length; index++) {
    const token = tokens[index];
    const passable = token?.optional && taken.length > 0;
    if (token && same(token.text, wanted[taken.length]!) && mayTake(token, taken)) {
      if (passable) choices.push([index, taken.length]);
      taken.push(token);
    } else if (!passable || (token.partner && taken.includes(token.partner))) {
      const choice = choices.pop();
      if (!choice) return undefined;
      [index, taken.length] = choice;
    }
  }
  return taken;
}

/** Optional parentheses go in pairs. One that is not in the file must never stand in for one that is. */
function mayTake({ text, start, end, partner }: Token, taken: Token[]): boolean {
  const isInFile = start < end;
  if (taken.length === 0) return isInFile;
  if (!partner || text === "(") return true;
  return taken.includes(partner) || (isInFile && partner.start < taken[0]!.start);
}

function toMatch(tokens: Token[], first: number, taken: Token[]): Match {
  const covered = tokens.slice(first, tokens.indexOf(taken.at(-1)!, first) + 1);
  const repairs = covered
    .filter((token) => token.partner && !covered.includes(token.partner))
    .map((token) => ({ ...token.partner!, text: taken.includes(token) ? token.partner!.text : "" }));
  return { start: taken[0]!.start, end: taken.at(-1)!.end, repairs };
}

function search(tokens: Token[], wanted: string[], within: Span[], same: (a: string, b: string) => boolean): Match[] {
  const matches: Match[] = [];
  for (const [first, token] of tokens.entries()) {
    if (wanted.length === 0 || !same(token.text, wanted[0]!)) continue;
    const taken = spell(tokens, first, wanted, same);
    const match = taken && toMatch(tokens, first, taken);
    if (match && within.some(({ start, end }) => start <= match.start && match.end <= end)) matches.push(match);
  }
  return matches;
}

const wordsOf = (text: string): string[] => tokenize(text).map((token) => token.text);
const isEqual = (a: string, b: string): boolean => a === b;
const isEqualOrQuote = (a: string, b: string): boolean => a === b || (`"'`.includes(a) && `"'`.includes(b));

/**
 * Every place inside the spans where the code reads as `find`, whatever its spacing. Only if there is none are the
 * other things that a formatter changes set aside: quotes, final commas and semicolons, parentheses around a result.
 */
export async function findCode(source: Source, find: string, within: Span[]): Promise<Match[]> {
  const exact = search(source.tokens, wordsOf(find), within, isEqual);
  if (exact.length > 0) return exact;
  const uncommented = wordsOf(blankComments(find, (await outlineOf(source.path, find)).comments));
  return search(source.looseTokens, uncommented, within, isEqualOrQuote);
}

/** Whether two pieces of code differ in nothing but their spacing outside strings. */
export function isSameCode(a: string, b: string): boolean {
  const essence = (code: string): string => JSON.stringify([wordsOf(code), code.match(/(["'`]).*?\1/g)]);
  return essence(a) === essence(b);
}
