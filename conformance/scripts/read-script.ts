import type { Script } from "../../schemas/generated/types.ts";
import { InputError } from "../input-error.ts";
import { lineOfPointer } from "../wire/locate.ts";
import { nameOfInput, readJsonFile } from "../wire/read.ts";
import { fillDefaults } from "./complete.ts";

/** Reads a user's script file, or `-`, and fills in its defaults. An `InputError` names the line and the field. */
export function readScript(path: string): Script {
  const { value, text } = readJsonFile(path);
  const violation = fillDefaults(value);
  if (violation) {
    const { pointer, message } = violation;
    throw new InputError(`${nameOfInput(path)}:${lineOfPointer(text, pointer)}: ${pointer || "the script"} ${message}`);
  }
  const { scenario, commands, ticks } = value as Script;
  return { scenario, commands, ticks };
}
