import { InputError } from "../conformance/input-error.ts";
import type { Sources } from "./anchors/source.ts";
import type { Cut, ForbidRule } from "./manifest.ts";
import { matchFiles } from "./project-files.ts";

export interface Offence {
  file: string;
  line: number;
  code: string;
}

/** The files that a rule searches. A glob that matches nothing is an error, as the rule would hold for ever. */
function filesOf(cut: Cut, rule: ForbidRule): string[] {
  const refuse = (message: string): InputError => new InputError(`${cut.file}:${rule.line}: ${message}`);
  const idle = [rule.in].flat().find((glob) => !glob.startsWith("!") && matchFiles(glob).length === 0);
  if (idle !== undefined) throw refuse(`"in" matches no file with ${idle}`);
  const files = matchFiles(rule.in, rule.except);
  if (files.length === 0) throw refuse(`"except" leaves no file to search`);
  return files;
}

/** Each line that holds what a rule forbids. */
export async function findOffences(cut: Cut, rule: ForbidRule, sources: Sources): Promise<Offence[]> {
  const offences: Offence[] = [];
  for (const file of filesOf(cut, rule)) {
    const { code } = await sources(file);
    // So that a pattern reads a file with a byte order mark or CRLF as it reads a clean one.
    const clean = code.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
    let [line, lineStart] = [1, 0];
    const lines = clean.split("\n");
    for (const { index } of clean.matchAll(rule.pattern)) {
      while (lineStart + lines[line - 1]!.length < index) lineStart += lines[line++ - 1]!.length + 1;
      const last = offences.at(-1);
      if (last?.file !== file || last.line !== line) offences.push({ file, line, code: lines[line - 1]!.trim() });
    }
  }
  return offences;
}
