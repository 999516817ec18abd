import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../../../conformance/messages/input-error.ts";

type Exported = string | { import?: Exported; default?: Exported };

export interface InstalledVitest {
  version: string;
  /** Imports an entry such as `./node`. A bare import would run our own vitest on the user's tests. */
  import<Module>(entry: string): Promise<Module>;
}

const OLDEST_MAJOR = 3;

function fileOf(exported: Exported): string {
  return typeof exported === "string" ? exported : fileOf((exported.import ?? exported.default)!);
}

/** The vitest that the project at `root` has installed. */
export function findVitest(root: string): InstalledVitest {
  const require = createRequire(join(root, "package.json"));
  let manifest: string;
  try {
    manifest = require.resolve("vitest/package.json");
  } catch {
    throw new InputError(`vitest is not installed in ${root}: run this from the root of a vitest project`);
  }
  const { version, exports }: { version: string; exports: Record<string, Exported> } = require(manifest);
  if (Number.parseInt(version) < OLDEST_MAJOR) {
    throw new InputError(`this project has vitest ${version}, and ${OLDEST_MAJOR}.0 is the oldest that works`);
  }
  return { version, import: (entry) => import(pathToFileURL(join(dirname(manifest), fileOf(exports[entry]!))).href) };
}
