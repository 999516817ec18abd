/** For a character class: control characters but tab and line feed, marks that reorder text, and spaces of no width. */
export const UNSEEN = String.raw`\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\p{Bidi_Control}\u200b\u2060\ufeff`;
/** Those, and what XML cannot hold. */
const UNSAFE = new RegExp(String.raw`[${UNSEEN}\ufffe\uffff\p{Surrogate}]`, "gu");

function spell(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Spells out every character that would act rather than show. Line breaks stay. */
export function visibleText(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, spell);
}

/** Text for a terminal or a CI log: no escape sequence works, and no line is a command to GitHub's runner. */
export function terminalText(text: string): string {
  // The runner obeys `::` after any leading space, and its older `##[` anywhere in a line.
  return visibleText(text)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1\\:")
    .replaceAll("##[", "##\\[");
}

/** The same, kept to one line. */
export function terminalLine(text: string): string {
  return terminalText(text).replaceAll("\n", "\\n");
}
