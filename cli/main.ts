#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { InputError } from "../conformance/input-error.ts";

const program = new Command("proofhouse")
  .description("Tells whether a game's combat server still plays the same game.")
  .exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    process.exitCode = 2;
  } else {
    console.error(error);
    process.exitCode = 4;
  }
}
