import type { Command } from "commander";

import { addBuildFlags, type BuildFlags, commaSeparated, notBlank } from "./flags.ts";

interface RecordFlags extends BuildFlags {
  out: string;
  profile?: string[];
  update?: boolean;
}

async function record(script: string, flags: RecordFlags): Promise<void> {
  const [{ judge }, { buildOptionsOf }, library] = await Promise.all([
    import("./judge.ts"),
    import("./choose-build.ts"),
    import("../library/record.ts"),
  ]);
  const { out, profile: profiles, update } = flags;
  await judge(flags, () => library.record({ ...buildOptionsOf(flags), script, out, profiles, update }));
}

export function addRecord(program: Command): void {
  const command = program
    .command("record")
    .description("play a script on a build, and write a tape")
    .usage("[options] <script> --out <tape> -- COMMAND ARGS...")
    .argument("<script>", "a JSON file of a scenario, its commands and its ticks; - is standard input")
    .requiredOption("--out <tape>", "the file to write", notBlank)
    .option("--update", "replace the tape if it exists")
    .option(
      "--profile <name>",
      "hold only builds that claim this profile to the tape; may be repeated",
      commaSeparated,
    );
  addBuildFlags(command).action(record);
}
