import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, parse } from "node:path";
import { findToolVariables } from "./home.ts";
import type { Original } from "./original.ts";
import { isInside, type Places, realPathOf } from "./paths.ts";
import { isTooWide } from "./reach.ts";

/** A value may be a list of paths, which may reach the original through a link, or a text with a path in it. */
function redirect(name: string, value: string, original: Original, places: Places): string {
  const isSearchPath = name.toUpperCase() === "PATH";
  const parts = value.split(delimiter);
  const redirected = parts.map((part) => {
    const real = isAbsolute(part) && !part.startsWith("//") ? realPathOf(part) : undefined;
    if (real === undefined) return part;
    // The project can be reached from a folder above it, such as a CI job's workspace.
    const isAbove = !isSearchPath && isInside(real, original.cwd) && !isTooWide(real);
    if (!isAbove && !original.holds(real)) return part;
    // A program that `copy` leaves out is still found.
    return isSearchPath && !existsSync(places.inCopy(real)) ? part : places.inCopy(real);
  });
  return isSearchPath ? redirected.join(delimiter) : places.toCopy(redirected.join(delimiter));
}

/** Our own environment, with the copy's folders in the place of the project, the user's folders and the temporary one. */
export function environmentFor(original: Original, places: Places, pythonStartUp: string): NodeJS.ProcessEnv {
  const own: Record<string, string> = {};
  for (const [name, folder] of original.userFolders) own[name] = places.inCopy(folder);
  for (const name of ["TMPDIR", "TMP", "TEMP"]) own[name] = places.temporary;
  for (const name of ["PWD", "OLDPWD"]) own[name] = places.inCopy(original.cwd);
  // A project that is in no repository must not find one around the temporary folder.
  own.GIT_CEILING_DIRECTORIES = places.files;
  if (process.platform === "win32") {
    own.HOMEDRIVE = parse(own.HOME!).root.replace(/\\$/, "");
    own.HOMEPATH = own.HOME!.slice(own.HOMEDRIVE.length);
  }
  own.npm_config_logs_dir = join(places.temporary, "npm-logs");
  own.npm_config_update_notifier = "false";
  const pythonPath = redirect("PYTHONPATH", process.env.PYTHONPATH ?? "", original, places);
  own.PYTHONPATH = [pythonStartUp, pythonPath].filter(Boolean).join(delimiter);
  const inherited = Object.entries({ ...process.env, ...findToolVariables() })
    // To Windows, `Temp` and `TEMP` are one name.
    .filter(([name]) => !(name.toUpperCase() in own))
    .map(([name, value]) => [name, redirect(name, value!, original, places)]);
  return { ...Object.fromEntries(inherited), ...own };
}
