import { join, resolve } from "node:path";
import { createJiti } from "jiti";
import { PACKAGE_ROOT } from "./package.ts";

// `proofhouse` means the running copy: a second one would have classes of its own, such as another `Disproof`.
const jiti = createJiti(import.meta.url, {
  alias: { "proofhouse/schemas": join(PACKAGE_ROOT, "schemas"), proofhouse: join(PACKAGE_ROOT, "dist/index.js") },
});

/** Imports a user's JavaScript or TypeScript file. */
export function loadUserModule(file: string): Promise<Record<string, unknown>> {
  return jiti.import(resolve(file));
}
