import { UNSEEN } from "./safe-text.ts";

const UNPRINTABLE = new RegExp(String.raw`[\t\n${UNSEEN}]`, "gu");

function quoteForPosix(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word) && !word.startsWith("=")) return word;
  if (word.search(UNPRINTABLE) < 0) return `'${word.replaceAll("'", `'\\''`)}'`;
  // Only $'…' can spell a control character, so that the command is safe to print and still right when pasted.
  const toOctal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `$'${word.replace(/['\\]/g, "\\$&").replace(UNPRINTABLE, toOctal)}'`;
}

/** Double quotes are the one form that cmd.exe and PowerShell share. */
function quoteForWindows(word: string): string {
  // PowerShell keeps a bare `--` for itself when the command is a script, as npm's shims are.
  if (/^[\w+:./\\-]+$/.test(word) && word !== "--") return word;
  // A doubled quote keeps both shells inside the string, where a backslash before it would not.
  return `"${word.replace(/(\\*)"/g, '$1$1""').replace(/\\+$/, "$&$&")}"`;
}

/** Words as one line that the platform's shell splits into the same words. */
export function quoteCommand(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  return words.map(platform === "win32" ? quoteForWindows : quoteForPosix).join(" ");
}

/** A command line of ours, for a result's `rerun`. */
export function rerunCommand(...words: string[]): string {
  // Whoever came in through npm or npx most likely has no `proofhouse` on the shell's own path.
  return quoteCommand([...(process.env.npm_command ? ["npx"] : []), "proofhouse", ...words]);
}
