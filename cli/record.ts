import type { Command } from "commander";
import { InputError } from "../conformance/messages/input-error.ts";
import { addBuildFlags, type BuildFlags, commaSeparated, notBlank } from "./flags.ts";

interface RecordFlags extends BuildFlags {
  out: string;
  profile?: string[];
  update?: boolean;
}

async function record(path: string, flags: RecordFlags): Promise<void> {
  if (flags.out === "-") throw new InputError("a tape is written to a file: name one with --out");
  const [{ judge }, { withBuild }, { findProfile }, { readScript }, { recordTape }] = await Promise.all([
    import("./judge.ts"),
    import("./choose-build.ts"),
    import("../conformance/certify/select.ts"),
    import("../conformance/game/read-script.ts"),
    import("../conformance/replay/record.ts"),
  ]);
  const script = readScript(path);
  const options = { profiles: [...new Set(flags.profile?.map(findProfile))], update: flags.update };
  await judge(flags, () => withBuild(flags, (build) => recordTape(build, script, flags.out, options)));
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
