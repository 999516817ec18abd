import { join, resolve } from "node:path";
import { createJiti } from "jiti";
import { PACKAGE_ROOT } from "./package.ts";

const ENTRIES = {
  "proofhouse/game": join(PACKAGE_ROOT, "dist/conformance/game/index.js"),
  "proofhouse/fast-check": join(PACKAGE_ROOT, "dist/conformance/game/fast-check.js"),
  proofhouse: join(PACKAGE_ROOT, "dist/index.js"),
};
/** What loaders ask of any module. */
const PROBES: unknown[] = ["then", "default", "__esModule"];

/** The whole library holds the reference and every built-in game, so each name comes from the lightest entry that has it. */
const library = new Proxy(
  {},
  {
    get(_target, name) {
      if (typeof name === "symbol" || PROBES.includes(name)) return name === "__esModule" || undefined;
      for (const entry of Object.values(ENTRIES)) if (name in jiti(entry)) return jiti(entry)[name];
      return undefined;
    },
    has: (_target, name) => name in jiti(ENTRIES.proofhouse),
    ownKeys: () => Object.keys(jiti(ENTRIES.proofhouse)),
    getOwnPropertyDescriptor: (_target, name) => ({
      enumerable: true,
      configurable: true,
      value: Reflect.get(library, name),
    }),
  },
) as Record<string, unknown>;

// `proofhouse` means the running copy, also in a project that has not installed it.
const jiti: ReturnType<typeof createJiti> = createJiti(import.meta.url, {
  alias: { "proofhouse/schemas": join(PACKAGE_ROOT, "schemas"), ...ENTRIES },
  virtualModules: { proofhouse: library },
  nativeModules: ["proofhouse"],
});

/** Imports a user's JavaScript or TypeScript file. */
export function loadUserModule(file: string): Promise<Record<string, unknown>> {
  return jiti.import(resolve(file));
}

/** The URL that an import in a user's file leads to, if any. */
export function resolveUserImport(specifier: string, from: URL): string | undefined {
  return jiti.esmResolve(specifier, { parentURL: from, try: true });
}
