import type { Script } from "../../schemas/generated/types.ts";
import { InputError } from "../messages/input-error.ts";

import { lineOfPointer } from "../wire/locate.ts";
import { nameOfInput, readJsonFile } from "../wire/read.ts";
import { fillDefaults } from "./complete-script.ts";
import type { Suite } from "./suite.ts";

/** Reads a user's script file, or `-`, and fills in its defaults. An `InputError` names the line and the field. */
export async function readScript(path: string, suite: Suite): Promise<Script> {
  const { value, text } = readJsonFile(path);
  function refuse(pointer: string, message: string): never {
    throw new InputError(`${nameOfInput(path)}:${lineOfPointer(text, pointer)}: ${message}`);
  }
  const game = await suite.gameOf(value as Script).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return refuse("/scenario/rules", `/scenario/rules: ${error.message}`);
  });
  const violation = fillDefaults(value, game);
  if (violation) refuse(violation.pointer, `${violation.pointer || "the script"} ${violation.message}`);
  const { scenario, commands, ticks } = value as Script;
  return { scenario, commands, ticks };
}
