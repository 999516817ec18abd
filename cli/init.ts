import { resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../conformance/messages/input-error.ts";
import { quoteCommand } from "../conformance/messages/quote.ts";
import { terminalText } from "../conformance/messages/safe-text.ts";
import type { InitOptions } from "../library/init.ts";
import { LANGUAGES } from "../library/options.ts";
import { notBlank } from "./flags.ts";

type InitFlags = Pick<InitOptions, "game" | "from" | "mono">;
type InitArguments = Pick<InitOptions, "language"> & { folder: string };

const IGNORED_WARNING = "Warning: git ignores some of these files, so CI would not get them. Add them by force:";

const paragraph = (heading: string, lines: string[]): string => [heading, ...lines].join("\n  ");

function readArguments(first: string | undefined, second: string | undefined, { from }: InitFlags): InitArguments {
  const language = LANGUAGES.find((each) => each === first?.toLowerCase());
  if (language) return { language, folder: second ?? "." };
  if (from !== undefined && second === undefined) return { folder: first ?? "." };
  const cause = first === undefined ? "name a language, or a log with --from" : `there is no starter for "${first}"`;
  throw new InputError(`${cause}. The languages are ${LANGUAGES.join(", ")}`);
}

async function init(first: string | undefined, second: string | undefined, flags: InitFlags): Promise<void> {
  const options = { ...flags, ...readArguments(first, second, flags) };
  const { files, ignored, commands, notes } = await (await import("../library/init.ts")).init(options);
  const enter = resolve(options.folder) === process.cwd() ? [] : [quoteCommand(["cd", options.folder])];
  const paragraphs = [paragraph("Wrote:", files), paragraph("Next:", [...enter, ...commands]), ...notes];
  if (ignored.length > 0) paragraphs.push(paragraph(IGNORED_WARNING, [quoteCommand(["git", "add", "-f", ...ignored])]));
  console.log(terminalText(paragraphs.join("\n\n")));
}

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a small server with its checks and a CI job; nothing is overwritten")
    .argument("[language]", `${LANGUAGES.join(", ")}; with --from it may be left out`, notBlank)
    .argument("[dir]", "where to write it (default: the working directory)", notBlank)
    .option("--game <name>", "start a game of your own; without it, the server passes our host profile", notBlank)
    .option("--from <log>", "draft your game's record schema from a JSON Lines log", notBlank)
    .option("--mono", "for csharp: build with Mono, and not with the .NET SDK")
    .action(init);
}
