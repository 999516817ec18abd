// Some tools write the project's absolute path into their files. Left so, these would lead a build back to the original.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { withSlashes } from "../../conformance/files/slashes.ts";
import type { File } from "./entries.ts";
import { type Places, realPathOf } from "./paths.ts";

const MAX_BYTES = 16 * 2 ** 20;
/** Each holds one path. It may be that of another worktree, which git would write to. */
const GIT_POINTER = /\/(\.git|worktrees\/[^/]+\/(gitdir|commondir))$/;
const RECORDS_PATHS = [
  /\/\.git\/(.+\/)?config(\.worktree)?$/,
  /\/(\.env(\.[^/]*)?|\.modules\.yaml|vite(st)?\.config\.\w+)$/,
  // Python's editable installs, and the scripts with which it and pnpm start programs.
  /\/([^/]+\.(pth|egg-link)|__editable__[^/]+\.py)$/,
  /\/(\.bin|bin|Scripts)\/([^/.]+|[^/]+\.(bat|cmd|CMD|ps1))$/,
  // MSBuild and CMake.
  /\/obj\/.+\.(json|props|targets|txt|editorconfig)$/,
  /\/(CMakeCache\.txt|Makefile|[^/]+\.(cmake|ninja)|CMakeFiles\/.+\.(make|txt|d))$/,
];

/** The text that a file must have in the copy, if that is not the one it has. */
export function redirectedText({ source, stamp: [, , bytes] }: File, places: Places): string | undefined {
  const path = withSlashes(source);
  const isPointer = GIT_POINTER.test(path);
  if (bytes > MAX_BYTES || !(isPointer || RECORDS_PATHS.some((pattern) => pattern.test(path)))) return undefined;
  const content = readFileSync(source);
  if (!isUtf8(content) || content.includes(0)) return undefined;
  const text = content.toString();
  const inCopy = (named: string): string => (isAbsolute(named) ? withSlashes(places.inCopy(realPathOf(named))) : named);
  const redirected = isPointer
    ? text.replace(/^(gitdir: )?(.+)/, (_, lead: string = "", named: string) => lead + inCopy(named))
    : places.toCopy(text);
  return redirected === text ? undefined : redirected;
}
