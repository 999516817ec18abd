import type { Command } from "commander";
import { addCompareFlags, type CompareFlags, compareOptionOf } from "./compare-flags.ts";
import { addBuildFlags, addReportFlags, addShareFlags, commaSeparated, wholeNumber } from "./flags.ts";
import type { BuildFlags, ReportFlags, ShareFlags } from "./flags.ts";

interface ReplayFlags extends BuildFlags, CompareFlags, ReportFlags, ShareFlags {
  update?: boolean;
  profile?: string[];
  restoreEvery?: number;
}

async function replay(tapes: string[], flags: ReplayFlags): Promise<void> {
  const [{ judge }, { buildOptionsOf }, library] = await Promise.all([
    import("./judge.ts"),
    import("./choose-build.ts"),
    import("../library/replay.ts"),
  ]);
  const options = {
    tapes,
    update: flags.update,
    profiles: flags.profile,
    restoreEveryTicks: flags.restoreEvery,
    compare: compareOptionOf(flags),
  };
  await judge(flags, (share) => library.replay({ ...buildOptionsOf(flags), ...options, ...share }));
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("play tapes again in five ways, and compare the bytes")
    .usage("[options] <tapes...> -- COMMAND ARGS...")
    .argument("<tapes...>", "files, folders or globs; - is standard input")
    .option("--profile <name>", "leave out the tapes that need any other profile; may be repeated", commaSeparated)
    .option("--update", "record each tape again, if the build is deterministic, and count what changed")
    .option("--restore-every <ticks>", "how often to save and restore (default: by the tape's length)", wholeNumber(1));
  addReportFlags(addBuildFlags(addCompareFlags(addShareFlags(command)))).action(replay);
}
