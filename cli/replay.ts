import type { Command } from "commander";
import { CHECK_NAMES, type CheckName } from "../conformance/replay/check-names.ts";
import { addCompareFlags, type CompareFlags, compareOptionOf } from "./compare-flags.ts";
import { addBuildFlags, addReportFlags, addShareFlags, commaSeparated, oneOf, wholeNumber } from "./flags.ts";
import type { BuildFlags, ReportFlags, ShareFlags } from "./flags.ts";

interface ReplayFlags extends BuildFlags, CompareFlags, ReportFlags, ShareFlags {
  update?: boolean;
  dryRun?: boolean;
  accept?: string[];
  checks?: CheckName[];
  profile?: string[];
  restoreEvery?: number;
}

function addChecks(text: string, earlier: CheckName[] = []): CheckName[] {
  // PowerShell hands a script `tape,again` as `tape again`.
  return [
    ...earlier,
    ...text
      .trim()
      .split(/[\s,]+/)
      .map(oneOf(CHECK_NAMES)),
  ];
}

async function replay(tapes: string[], flags: ReplayFlags): Promise<void> {
  const [{ judge }, { buildOptionsOf }, library] = await Promise.all([
    import("./judge.ts"),
    import("./choose-build.ts"),
    import("../library/replay.ts"),
  ]);
  const { dryRun, accept, checks } = flags;
  // The groups come from all the tapes together.
  const jobs = dryRun || accept ? 1 : flags.jobs;
  const options = {
    dryRun,
    accept,
    checks,
    tapes,
    update: flags.update,
    profiles: flags.profile,
    restoreEveryTicks: flags.restoreEvery,
    compare: compareOptionOf(flags),
  };
  await judge({ ...flags, jobs }, (share) => library.replay({ ...buildOptionsOf(flags), ...options, ...share }));
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("play tapes again in five ways, and compare the bytes")
    .usage("[options] <tapes...> -- COMMAND ARGS...")
    .argument("<tapes...>", "files, folders or globs; - is standard input")
    .option("--profile <name>", "leave out the tapes that need any other profile; may be repeated", commaSeparated)
    .option("--update", "record each tape again, if the build is deterministic, and count what changed")
    .option("--dry-run", "with --update: write nothing, and group the tapes by their first difference")
    .option("--accept <group>", "with --update: update only the tapes of this group; may be repeated", commaSeparated)
    .option("--checks <list>", `run only some of ${CHECK_NAMES.join(",")}`, addChecks)
    .option("--restore-every <ticks>", "how often to save and restore (default: by the tape's length)", wholeNumber(1));
  addReportFlags(addBuildFlags(addCompareFlags(addShareFlags(command)))).action(replay);
}
