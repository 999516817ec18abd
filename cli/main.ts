#!/usr/bin/env node
import "../conformance/processes/optimise-later.ts";
import { inspect } from "node:util";
import { Command, CommanderError } from "commander";
import { maskCommand, maskSecrets } from "../conformance/messages/secrets.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { PACKAGE_VERSION } from "../conformance/files/package.ts";
import { addAudit } from "./audit.ts";
import { addBalance } from "./balance.ts";
import { addCanon } from "./canon.ts";
import { addCertify } from "./certify.ts";
import { addDiff } from "./diff.ts";
import { addExplain } from "./explain.ts";
import { refuseSecondFiles, takeBuildCommand } from "./flags.ts";
import { addFuzz } from "./fuzz.ts";
import { addList } from "./list.ts";
import { addInit } from "./init.ts";
import { addMutate } from "./mutate.ts";
import { addMerge } from "./merge.ts";
import { terminalText } from "../conformance/messages/safe-text.ts";
import { prepareOutputs } from "./output-files.ts";
import { addRecord } from "./record.ts";
import { addReplay } from "./replay.ts";
import { addServe } from "./serve.ts";
import { addShrink } from "./shrink.ts";
import { guardStandardStreams } from "./standard-streams.ts";
import { addSweep } from "./sweep.ts";
import { addTypes } from "./types.ts";

/** A job gets its parent's command line, and leaves the files to the parent. */
const isJob = process.send !== undefined && process.env.PROOFHOUSE_JOB !== undefined;

const program = new Command("proofhouse")
  .description("Tells whether a game's combat server still plays the same game.")
  .version(PACKAGE_VERSION)
  .configureOutput({ outputError: (text, write) => write(terminalText(maskSecrets(text))) })
  .exitOverride();

// Each command adds itself, in the order that --help lists them.
addCertify(program);
addAudit(program);
addRecord(program);
addReplay(program);
addFuzz(program);
addShrink(program);
addBalance(program);
addDiff(program);
addCanon(program);
addMutate(program);
addSweep(program);
addInit(program);
addTypes(program);
addServe(program);
addList(program);
addExplain(program);
addMerge(program);

function handleError(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError) {
    console.error(terminalText(maskSecrets(`error: ${error.message}`)));
    process.exitCode = Math.max(2, Number(process.exitCode ?? 0));
  } else {
    console.error(terminalText(maskSecrets(inspect(error))));
    process.exitCode = 4;
  }
}

// Left to Node, a stray exception would exit with 1, which means that something judged is wrong.
process.on("uncaughtException", (error) => {
  handleError(error);
  process.exit();
});
guardStandardStreams();

async function run(typed: string[]): Promise<void> {
  // A message may quote any word of the line.
  maskCommand(typed);
  const command = program.commands.find((each) => each.name() === typed[0]);
  const words = command ? takeBuildCommand(command, typed) : typed;
  if (command && !isJob) prepareOutputs(command, words);
  if (command) refuseSecondFiles(command);
  await program.parseAsync(words, { from: "user" });
}

await run(process.argv.slice(2)).catch(handleError);
