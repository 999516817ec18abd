import { availableParallelism } from "node:os";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const COMPILED = /^((cli|conformance|library|mutation|reference|schemas)\/.*|index)\.ts$/;

// Most tests start real processes, so the limits only catch a hang: they say nothing about speed.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

/** Leads each import of a source to its file in dist, which Node loads and runs much faster than vitest does a source. */
const intoDist: Plugin = {
  name: "into-dist",
  enforce: "pre",
  async resolveId(specifier, importer) {
    const found = await this.resolve(specifier, importer);
    const path = found && relative(ROOT, found.id).replaceAll(sep, "/");
    return path && COMPILED.test(path) ? this.resolve(join(ROOT, "dist", path.replace(/ts$/, "js"))) : found;
  },
};

// The built-in games import the package by name, which would lead a test of the sources into dist.
const alias = {
  "proofhouse/game": join(ROOT, "conformance/game/index.ts"),
  "proofhouse/fast-check": join(ROOT, "conformance/game/fast-check.ts"),
};

// Node 20 takes three times as long to start when it has extra certificates to read, and the tests start thousands of
// processes. Only those that install packages need them, and tests/system/manual.ts hands them back.
const env = { NODE_EXTRA_CA_CERTS: "", PROOFHOUSE_TEST_CERTIFICATES: process.env.NODE_EXTRA_CA_CERTS ?? "" };

/** Vitest starts the largest files first. This one is short to read and by far the longest to run. */
const isLongest = ({ moduleId }: TestSpecification): boolean => moduleId.endsWith("tests/system/docs.test.ts");

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => Number(isLongest(b)) - Number(isLongest(a)));
  }
}

// `npm test` builds, and then passes `--mode compiled`. Any other run, such as a sweep of the harness, tests the sources.
export default defineConfig(({ mode }) => {
  const project = (name: string, include: string, ...exclude: string[]) => ({
    plugins: mode === "compiled" ? [intoDist] : [],
    test: {
      ...limits,
      name,
      alias,
      env,
      setupFiles: mode === "compiled" ? ["dist/conformance/processes/optimise-later.js"] : [],
      globalSetup: mode === "compiled" ? ["tests/packages.ts"] : [],
      include: [include],
      exclude: [...exclude, "tests/**/fixtures/**"],
      server: { deps: { external: [/\/dist\//, /\/schemas\/generated\/.*\.mjs$/] } },
    },
  });
  return {
    test: {
      // The default leaves a core idle, and so does each test that waits for a time-out.
      maxWorkers: availableParallelism() + 1,
      sequence: { sequencer: LongestFirst },
      projects: [
        project("unit", "tests/**/*.test.ts", "tests/system/**"),
        project("system", "tests/system/**/*.test.ts"),
      ],
    },
  };
});
