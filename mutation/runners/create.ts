import type { Cut } from "../manifest.ts";
import type { Runner } from "./runner.ts";

/** The runner that a manifest asks for. Each loads only when it is needed. */
export async function createRunner({ settings, timeoutSeconds }: Cut): Promise<Runner> {
  switch (settings.runner!) {
    case "proofs":
      return (await import("./proofs/runner.ts")).createProofsRunner();
    case "vitest":
      return (await import("./vitest/runner.ts")).createVitestRunner({ root: process.cwd(), config: settings.config });
    case "command":
      return (await import("./command/runner.ts")).createCommandRunner(settings, timeoutSeconds * 1000);
  }
}
