import { spawnSync } from "node:child_process";
import { globSync } from "tinyglobby";

/** Windows users write backslashes, which a glob would take for escapes. */
export function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

/** The files that globs match, sorted. A folder stands for all that is in it. Packages are left out unless named. */
export function matchFiles(globs: string | string[], except: string | string[] = []): string[] {
  const patterns = [globs].flat().map(withSlashes);
  const packages = patterns.some((pattern) => pattern.includes("node_modules")) ? [] : ["**/node_modules/**"];
  const ignore = [...[except].flat().map(withSlashes), ...packages, "**/.git/**"];
  return globSync(patterns, { dot: true, ignore }).sort();
}

/** The files under the working directory that git does not ignore; outside a repository, all but packages. */
export function listProjectFiles(): string[] {
  const listed = spawnSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return listed.status === 0 && listed.stdout !== ""
    ? [...new Set(listed.stdout.slice(0, -1).split("\0"))]
    : matchFiles("**");
}
