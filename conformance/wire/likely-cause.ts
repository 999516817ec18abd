/** Each cause is told by the text just before a syntax error, and the text from it on. */
const CAUSES: [before: RegExp, after: RegExp, cause: string][] = [
  [/^$/, /^version https:\/\/git-lfs\./, "a Git LFS pointer, and not the file that it stands for; run git lfs pull"],
  [/\d,$/, /^\d/, "a decimal comma; format numbers in the invariant locale"],
  [/$/, /^[-+]?(nan|inf|\u221e)/i, "a bare NaN or infinity, which JSON cannot hold; look for a division by zero"],
  [/$/, /^(<{7}|={7}|>{7})/, "a merge conflict that was left in the file"],
  [/$/, /^\u2212/, "a typographic minus sign; format numbers in the invariant locale"],
  [/$/, /^(True|False|None)\b/, "a value printed by the language and not by a JSON writer; use true, false or null"],
  [/$/, /^['\u201c\u201d]/, "the wrong quotes; JSON needs plain double quotes"],
  [/,\s*$/, /^[\]}]/, "a trailing comma"],
  [/$/, /^\/[/*]/, "a comment, which JSON does not allow"],
  [/[{,]\s*$/, /^[a-z_]\w*\s*:/i, "a key without quotes"],
  [/$/, /^\\/, "a backslash that is not doubled, as in a Windows path"],
  [/[\]}]\r$/, /^[[{]/, "lines that end in a carriage return alone; save the file with LF or CRLF"],
  [/[\]}]\s*$/, /^[[{]/, "two values with no comma or line end between them"],
  [/$/, /^```/, "a Markdown fence that was pasted with the text"],
  [/^\s*$/, /^$/, "it is empty, or cut short"],
  [/$/, /^$/, "it is cut short, or one value is spread over several lines"],
];

const CONTEXT_CHARACTERS = 80;

/** What most often puts a syntax error at this offset, if anything is known. */
export function likelyCause(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - CONTEXT_CHARACTERS), offset);
  const after = text.slice(offset, offset + CONTEXT_CHARACTERS);
  return CAUSES.find(([left, right]) => left.test(before) && right.test(after))?.[2];
}
