import type { Command } from "commander";
import { terminalLine } from "../conformance/messages/safe-text.ts";
import { LANGUAGES } from "../library/options.ts";
import type { TypesOptions } from "../library/types.ts";
import { addGameFlag, notBlank, oneOf } from "./flags.ts";

async function writeTypes({ out, ...options }: TypesOptions): Promise<void> {
  const { types } = await import("../library/types.ts");
  const file = out === "-" ? undefined : out;
  const { text, rules, gameFile } = await types({ ...options, out: file });
  if (gameFile !== undefined) console.error(terminalLine(`Game file: ${gameFile}`));
  if (file === undefined) process.stdout.write(text);
  else console.log(terminalLine(`Wrote the types of ${rules} to ${file}`));
}

export function addTypes(program: Command): void {
  const command = program
    .command("types")
    .description("write types from a game's schemas")
    .requiredOption("--lang <language>", LANGUAGES.join(", "), oneOf(LANGUAGES))
    .option("--out <file>", "the file to write (default: standard output)", notBlank)
    .option("--rules <name>", "which game, where there are several", notBlank);
  addGameFlag(command).action(writeTypes);
}
