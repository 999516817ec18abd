import type { Given } from "../conformance/fuzz/shrink-case.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { blaming } from "../conformance/messages/members.ts";
import { isMeantAsTape } from "../conformance/tapes/tape.ts";
import { nameOfInput } from "../conformance/wire/read.ts";
import { takeScript } from "./record.ts";
import { readTape } from "./tapes.ts";

/** The complete script in a file that holds a script or a tape. Of a tape, it has the records too. */
export async function readScriptOrTape(file: string, suite: Suite): Promise<Given> {
  const name = nameOfInput(file);
  if (file === "-" || !isMeantAsTape(file)) return { name, script: await takeScript(file, suite) };
  const { script, records } = await readTape(file);
  return { name, script: await blaming(name, () => takeScript(script, suite)), records };
}
