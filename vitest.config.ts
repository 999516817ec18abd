import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Most tests start real processes, so the limits only catch a hang: they say nothing about speed.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

// The built-in games import the package by name, which would lead a test of the sources into dist.
const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const alias = {
  "proofhouse/game": source("conformance/game/index.ts"),
  "proofhouse/fast-check": source("conformance/game/fast-check.ts"),
};

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a runner with two is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...limits,
          alias,
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/system/**", "tests/**/fixtures/**"],
        },
      },
      {
        test: {
          ...limits,
          alias,
          name: "system",
          include: ["tests/system/**/*.test.ts"],
          exclude: ["tests/**/fixtures/**"],
        },
      },
    ],
  },
});
