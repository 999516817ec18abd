import { realpathSync } from "node:fs";
import type { Suite } from "../../conformance/game/suite.ts";
import type { RunnerSettings } from "../manifests/manifest.ts";
import type { Runner } from "./runner.ts";

/** What a manifest says, or a sweep's options under the same names. */
export interface RunnerChoice extends RunnerSettings {
  /** Where the tests are proofs: their games. */
  suite?: Suite;
  buildTimeoutMs: number;
  /** The files that pinned mutations name. With these, a first build can start before their edits are found. */
  mutatedFiles?: string[];
  /** In a sweep: filters of the test files. */
  tests?: string[];
  slow?: boolean;
  /** A team's server is run by Node from sources that have switches, so one copy of it serves all mutants. */
  switchesServer?: boolean;
}

/** Each runner loads only when it is chosen. One may start its tools at once, while the sources are being parsed. */
export async function createRunner(choice: RunnerChoice): Promise<Runner> {
  const { runner, config, serve, suite, slow, tests } = choice;
  const root = realpathSync(".");
  if (runner === "vitest")
    return (await import("./vitest/runner.ts")).createVitestRunner({ root, config, slow, filters: tests });
  if (runner === "dotnet") {
    const filters = [tests ?? choice.projects ?? []].flat();
    return (await import("./dotnet/runner.ts")).createDotnetRunner({
      root,
      filters,
      buildTimeoutMs: choice.buildTimeoutMs,
    });
  }
  if (!suite) return (await import("./command/runner.ts")).createCommandRunner(choice, choice.buildTimeoutMs);

  const named = serve === undefined ? undefined : { choice: { run: serve }, folder: root };
  const server = named ?? (await (await import("./proofs/game-server.ts")).findGameServer(suite));
  if (!server) return (await import("./proofs/runner.ts")).createProofsRunner(root, suite);
  if (choice.switchesServer)
    return (await import("./proofs/switched-server.ts")).createServerRunner(root, server, suite);
  const [{ createCommandRunner }, { proofsOn }] = await Promise.all([
    import("./command/runner.ts"),
    import("./proofs/patched-server.ts"),
  ]);
  return createCommandRunner(choice, choice.buildTimeoutMs, await proofsOn(server, suite, !named));
}
