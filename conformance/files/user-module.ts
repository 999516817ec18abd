import { createRequire } from "node:module";
import { join, resolve } from "node:path";
// An `import` of jiti would have Node scan all of its text for its exports, which takes longer than to run it.
import jitiPackage = require("jiti");
import { PACKAGE_ROOT } from "./package.ts";

const ENTRIES = {
  "proofhouse/game": join(PACKAGE_ROOT, "dist/conformance/game/index.js"),
  "proofhouse/fast-check": join(PACKAGE_ROOT, "dist/conformance/game/fast-check.js"),
  proofhouse: join(PACKAGE_ROOT, "dist/index.js"),
};
/** What loaders ask of any module. */
const PROBES: unknown[] = ["then", "default", "__esModule"];

const found = new Map<string, unknown>();

/** Node before 22.12 cannot `require` a module of ours, and jiti then compiles a second copy. */
const entryAt = (path: string): Record<string, unknown> =>
  process.features.require_module ? createRequire(import.meta.url)(path) : jiti(path);

/** The whole library holds the reference and every built-in game, so each name comes from the lightest entry that has it. */
const library = new Proxy(
  {},
  {
    get(_target, name) {
      if (typeof name === "symbol" || PROBES.includes(name)) return name === "__esModule" || undefined;
      if (!found.has(name))
        found.set(
          name,
          entryAt(Object.values(ENTRIES).find((path) => name in entryAt(path)) ?? ENTRIES.proofhouse)[name],
        );
      return found.get(name);
    },
    has: (_target, name) => Reflect.get(library, name) !== undefined,
    ownKeys: () => Object.keys(entryAt(ENTRIES.proofhouse)),
    getOwnPropertyDescriptor: (_target, name) => ({
      enumerable: true,
      configurable: true,
      value: Reflect.get(library, name),
    }),
  },
) as Record<string, unknown>;

// `proofhouse` means the running copy, also in a project that has not installed it.
const jiti: ReturnType<typeof jitiPackage.createJiti> = jitiPackage.createJiti(import.meta.url, {
  alias: { "proofhouse/schemas": join(PACKAGE_ROOT, "schemas"), ...ENTRIES },
  virtualModules: { proofhouse: library },
});

/** Imports a user's JavaScript or TypeScript file. */
export function loadUserModule(file: string): Promise<Record<string, unknown>> {
  return jiti.import(resolve(file));
}

/** The URL that an import in a user's file leads to, if any. */
export function resolveUserImport(specifier: string, from: URL): string | undefined {
  return jiti.esmResolve(specifier, { parentURL: from, try: true });
}
