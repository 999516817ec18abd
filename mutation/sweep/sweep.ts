import { realpathSync } from "node:fs";
import type { Suite } from "../../conformance/game/suite.ts";
import { PACKAGE_VERSION } from "../../conformance/files/package.ts";
import { secondsSince } from "../../conformance/report/report.ts";
import type { Shard } from "../../schemas/generated/types.ts";
import { createSources } from "../anchors/source.ts";
import type { JudgeOptions } from "./judge-all.ts";
import { SWEEP_REPORT_VERSION, type SweepReport } from "./report.ts";
import { describeUnswept, findSources } from "./sources.ts";
import type { Tester } from "./tester.ts";

export interface SweepOptions extends JudgeOptions {
  /** Files, folders or globs, from the working directory. */
  patterns: string[];
  except: string[];
  runner: "vitest" | "proofs";
  config?: string;
  /** Filters of test files, as vitest's command line takes them. */
  tests: string[];
  slow?: boolean;
  /** For the runner `proofs`. */
  game?: string;
  inDiff?: string;
  shard?: Shard;
  minScore?: number;
  knownSurvivors: string[];
}

/** Where the viewer's colours change. */
const THRESHOLDS = { high: 80, low: 60 };

async function createTester({ config, slow, tests }: SweepOptions, suite: Suite | undefined): Promise<Tester> {
  const root = realpathSync(".");
  if (!suite) return (await import("./vitest-tester.ts")).createVitestTester({ root, config, slow, filters: tests });
  const [{ findGameServer }, { Subjects }] = await Promise.all([
    import("../runners/game-server.ts"),
    import("./subjects.ts"),
  ]);
  const [server, subjects] = [await findGameServer(suite), await Subjects.of(suite)];
  if (server) return (await import("./server-tester.ts")).createServerTester(root, server, subjects);
  return (await import("./proofs-tester.ts")).createProofsTester(root, subjects);
}

/** Generates the mutants of some files and judges each. They run in a copy of the project. */
export async function sweep(options: SweepOptions): Promise<SweepReport> {
  const started = performance.now();
  const { inDiff, shard, minScore, knownSurvivors } = options;
  const files = findSources(options.patterns, options.except);
  const changedLines =
    inDiff === undefined ? undefined : (await import("./in-diff.ts")).readChangedLines(inDiff, files);
  const suite =
    options.runner === "proofs"
      ? await (await import("../../conformance/games/index.ts")).openSuite(options.game)
      : undefined;
  const tester = await createTester(options, suite);
  try {
    // The parser is slow to load, and meanwhile vitest starts in its own process.
    const [{ chooseMutants }, { judgeAll }, { describeTests, findWrongMark, resultOf }] = await Promise.all([
      import("./choose.ts"),
      import("./judge-all.ts"),
      import("./verdicts.ts"),
    ]);
    const anchors = createSources();
    const chosen = await chooseMutants({ files, changedLines, shard, knownSurvivors }, anchors);
    const nothing = {
      judged: [],
      tests: { units: [], covers: new Map() },
      notes: [`Nothing to do: ${chosen.emptyBecause}.`],
    };
    const { judged, tests, notes } = chosen.emptyBecause ? nothing : await judgeAll(chosen, tester, options);
    const results: SweepReport["files"] = {};
    for (const each of judged) {
      const { name, text } = each.mutant.source;
      results[name] ??= {
        language: /\.[cm]?tsx?$/i.test(name) ? "typescript" : "javascript",
        source: text,
        mutants: [],
      };
      results[name].mutants.push(await resultOf(each, tests, anchors));
    }
    return {
      schemaVersion: "2",
      thresholds: THRESHOLDS,
      framework: { name: "Proofhouse", version: PACKAGE_VERSION },
      config: {
        proofhouseSweep: SWEEP_REPORT_VERSION,
        digest: chosen.digest,
        shard,
        minScore,
        wrongEntries: judged.flatMap((each) => findWrongMark(each) ?? []),
        notes: [
          ...(suite?.options.file ? [`Game file: ${suite.options.file}`] : []),
          ...notes,
          ...describeUnswept(options.patterns, options.except),
        ],
        durationSeconds: secondsSince(started),
      },
      files: results,
      testFiles: describeTests(tests),
    };
  } finally {
    await tester.close();
  }
}
