import { defineConfig } from "vitest/config";

// Most tests start real processes, so the limits only catch a hang: they say nothing about speed.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a runner with two is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...limits,
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/system/**", "tests/**/fixtures/**"],
        },
      },
      {
        test: { ...limits, name: "system", include: ["tests/system/**/*.test.ts"], exclude: ["tests/**/fixtures/**"] },
      },
    ],
  },
});
