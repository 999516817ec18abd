// The section of the rules that a failure cites, since whoever is sent the page may not have the file.
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import { Markup, markup } from "../../../conformance/messages/markup.ts";
import { visibleText } from "../../../conformance/messages/safe-text.ts";
import { rulePathOf } from "../../../conformance/report/wording.ts";
import type { Result } from "../../../schemas/generated/types.ts";
import { type Disk, isWithin } from "./portable.ts";

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_SECTION_CHARACTERS = 8000;

/** Markup in a team's page stays text. A link would lead nowhere, and an image would be loaded. */
const marked = new Marked({
  renderer: {
    html: ({ text }) => markup`${text}`.text,
    image: ({ text }) => markup`${text}`.text,
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
    text(token) {
      return "escaped" in token && token.escaped ? markup`${token.text}`.text : false;
    },
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
    heading({ tokens }) {
      return `<p><b>${this.parser.parseInline(tokens)}</b></p>`;
    },
  },
});

function isHeading(token: Token): token is Tokens.Heading {
  return token.type === "heading";
}

/** As GitHub makes it. */
function anchorOf({ text }: Tokens.Heading): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}

/** A section with its subsections. Of the page's title, or with no anchor, only the opening. */
function takeSection(tokens: Token[], anchor: string | undefined): Token[] {
  const start = anchor ? tokens.findIndex((each) => isHeading(each) && anchorOf(each) === anchor.toLowerCase()) : 0;
  const first = tokens[start];
  if (!first) return [];
  const depth = isHeading(first) && first.depth > 1 ? first.depth : Infinity;
  const taken = [first];
  let characters = 0;
  for (const token of tokens.slice(start + 1)) {
    characters += token.raw.length;
    if ((isHeading(token) && token.depth <= depth) || characters > MAX_SECTION_CHARACTERS) break;
    taken.push(token);
  }
  return taken;
}

export interface RuleText {
  /** The file and the anchor. */
  path: string;
  text: Markup;
}

/** Only Markdown of the project or of Proofhouse is read, whatever a merged report may name. */
export function readRuleText(
  cited: Pick<Result, "rule" | "location">,
  gameFile: string | undefined,
  { cwd, project, packageRoot }: Disk,
): RuleText | undefined {
  const [page = "", anchor] = rulePathOf(cited).split("#");
  const file = [resolve(cwd, page), resolve(cwd, dirname(gameFile ?? "."), page)].find((path) => {
    if (!/\.(md|markdown)$/i.test(path) || !(isWithin(project, path) || isWithin(packageRoot, path))) return false;
    try {
      const stats = statSync(path);
      return stats.isFile() && stats.size <= MAX_FILE_BYTES;
    } catch {
      // A rule may be any words, such as `Design bible: turrets.md`.
      return false;
    }
  });
  if (!file) return undefined;
  const section = takeSection(marked.lexer(visibleText(new TextDecoder().decode(readFileSync(file)))), anchor);
  if (section.length === 0) return undefined;
  // An entity may stand for a character that acts.
  return { path: anchor ? `${file}#${anchor}` : file, text: new Markup(visibleText(marked.parser(section))) };
}
