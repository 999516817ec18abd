// Which files outside the working directory a project needs, and so which belong in its copy.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { foldersAbove, isInside, realPathOf } from "./paths.ts";

const PROJECT_FILE =
  /^(package\.json|pnpm-workspace\.yaml|pyproject\.toml|Cargo\.toml|go\.work|pom\.xml|Directory\.Build\.props|.+\.slnx?)$/;
/** What tools look for in every folder above the one that they work in. */
const INHERITED =
  /^(node_modules|package\.json|[jt]sconfig.*\.json|vite(st)?\.(config|workspace)\.\w+|Directory\.\w+\.(props|targets|rsp)|global\.json|nuget\.config|\.editorconfig|\.npmrc|\.tool-versions|\.(python|node|ruby)-version|rust-toolchain(\.toml)?|conftest\.py|pytest\.ini)$/i;
const MAY_NAME_PATHS = /\.([cm]?[jt]sx?|json|ya?ml|toml|ini|py|sh|cs|\w+proj|props|targets|slnx?)$/;
const MAX_READ_BYTES = 256 * 1024;
const CLIMBING_PATH = /(?<![\w.])(?:\.\.[\\/]+)+[\w@][^"'`<>;\r\n]*/g;

/** The names in a folder. One that cannot be read holds nothing that a test could use. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The home folder, the temporary one and those above them hold much that is no part of any project. */
export function isTooWide(folder: string): boolean {
  return dirname(folder) === folder || [homedir(), tmpdir()].some((wide) => isInside(folder, realPathOf(wide)));
}

/** The repository around a folder. Outside git, the outermost project or workspace around it. */
export function topOf(folder: string): string {
  const candidates = [folder, ...foldersAbove(folder).filter((above) => !isTooWide(above))];
  return (
    candidates.find((each) => existsSync(join(each, ".git"))) ??
    candidates.findLast((each) => namesIn(each).some((name) => PROJECT_FILE.test(name))) ??
    folder
  );
}

/** The packages and settings in one folder that the projects below it inherit. */
export function inheritedFrom(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => INHERITED.test(name))
    .map((name) => join(folder, name));
}

/** Where git keeps the data of a worktree or a submodule, whose `.git` is a file. */
export function gitFoldersOf(gitFile: string): string[] {
  const named = /^gitdir: (.+?)\r?$/m.exec(readFileSync(gitFile, "utf8"))?.[1];
  if (named === undefined) return [];
  const own = resolve(dirname(gitFile), named);
  const pointer = join(own, "commondir");
  return existsSync(pointer) ? [resolve(own, readFileSync(pointer, "utf8").trim()), own] : [own];
}

/** The files or folders that a path means. An import may leave out or change a file's extension. */
function findMeant(path: string): string[] {
  const stemOf = (name: string): string => name.replace(/\.\w+$/, "");
  return namesIn(dirname(path))
    .filter((name) => stemOf(name) === stemOf(basename(path)))
    .map((name) => join(dirname(path), name));
}

/** What a source or a project file names with `../` outside `top`, such as a library that lies beside the game. */
export function neighboursNamedIn(file: string, bytes: number, cwd: string, top: string): string[] {
  if (bytes > MAX_READ_BYTES || !MAY_NAME_PATHS.test(file)) return [];
  // The arguments of `join(here, "..", "shared")` are one path.
  const text = readFileSync(file, "utf8").replace(/["'],\s*["'](?<=\.\.["'],\s*["'])/g, "/");
  const paths = (text.match(CLIMBING_PATH) ?? []).map((path) => path.replaceAll("\\", "/"));
  const isOutside = (path: string): boolean => !isInside(top, path);
  const fromFile = paths.map((path) => resolve(dirname(file), path)).filter(isOutside);
  const fromCwd = paths.map((path) => resolve(cwd, path)).filter((path) => isOutside(path) && existsSync(path));
  return [...fromFile.flatMap(findMeant), ...fromCwd].flatMap((path) => {
    const shared = foldersAbove(top).find((above) => isInside(above, path));
    if (shared === undefined || isInside(path, top)) return [];
    // Tests of bad input name such paths as `../../../etc/passwd`, which exist by chance.
    if (isTooWide(shared) && shared !== dirname(top)) return [];
    if (/^\/(etc|usr|var|proc|sys|dev)(\/|$)/.test(path) && shared === "/") return [];
    const folder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path);
    if (folder === shared) return [path];
    const project = topOf(folder);
    return [isInside(project, top) ? folder : project];
  });
}
