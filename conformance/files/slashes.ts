/** A path as globs, reports and GitHub want it. Windows writes backslashes, which a glob would take for escapes. */
export function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}
