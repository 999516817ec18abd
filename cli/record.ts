import type { Command } from "commander";

import { addBuildFlags, type BuildFlags, commaSeparated, notBlank } from "./flags.ts";

interface RecordFlags extends BuildFlags {
  out: string;
  log?: string;
  profile?: string[];
  update?: boolean;
}

async function record(script: string[], flags: RecordFlags): Promise<void> {
  const [{ judge }, { buildOptionsOf }, library] = await Promise.all([
    import("./judge.ts"),
    import("./choose-build.ts"),
    import("../library/record.ts"),
  ]);
  const { out, log, game, profile: profiles, update } = flags;
  const hasBuild = [flags.buildCommand, flags.run, flags.connect, flags.module, flags.reference].some(Boolean);
  const source = log === undefined || hasBuild ? buildOptionsOf(flags) : { game };
  await judge(flags, () => library.record({ ...source, script, out, log, profiles, update }));
}

export function addRecord(program: Command): void {
  const command = program
    .command("record")
    .description("play scripts on a build, and write their tapes")
    .usage("[options] <scripts...> --out <tape> -- COMMAND ARGS...")
    .argument(
      "<scripts...>",
      "JSON files of a scenario, its commands and its ticks, or folders or globs; - is standard input",
    )
    .requiredOption("--out <tape>", "the file to write, or the folder for several", notBlank)
    .option("--log <file>", "take the records from the log that a live server wrote, and not from a build", notBlank)
    .option("--update", "replace the tape if it exists")
    .option(
      "--profile <name>",
      "hold only builds that claim this profile to the tape; may be repeated",
      commaSeparated,
    );
  addBuildFlags(command).action(record);
}
