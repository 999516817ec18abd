import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { AnyRecord, TapeEnd } from "../../schemas/generated/types.ts";
import { canonicalJson, canonicalRecord } from "../wire/canonical.ts";
import type { Batches } from "./compare.ts";
import { RECORD_OPENING, type Tape } from "./tape.ts";

/**
 * Streams a fight into a file, each command above the records of its tick, and returns how many records it holds. The
 * digest stands only in the last line, so that one changed record changes two lines in a review and not all the rest.
 */
export async function writeTape(path: string, { header, script }: Tape, batches: Batches<AnyRecord>): Promise<number> {
  const hash = createHash("sha256");
  const commands = script.commands.toSorted((a, b) => a.tick - b.tick);
  let commandCount = 0;
  let recordCount = 0;
  let text = "";

  // A script keeps the order of its keys, which another game's build may depend on.
  function addScriptLine(value: object): void {
    hash.update(`${canonicalJson(value)}\n`);
    text += `${JSON.stringify(value)}\n`;
  }

  function addCommandsUpTo(tick: number): void {
    for (; commandCount < commands.length && commands[commandCount]!.tick <= tick; commandCount++) {
      addScriptLine({ command: commands[commandCount] });
    }
  }

  const file = await open(path, "w");
  try {
    addScriptLine(header);
    addScriptLine({ scenario: script.scenario });
    for await (const batch of batches) {
      for (const record of batch) {
        addCommandsUpTo(record.tick);
        const line = `${RECORD_OPENING}${canonicalRecord(record)}}\n`;
        hash.update(line);
        text += line;
      }
      recordCount += batch.length;
      await file.appendFile(text);
      text = "";
    }
    addCommandsUpTo(Infinity);
    const end: TapeEnd = { end: { records: recordCount, sha256: hash.digest("hex") } };
    await file.appendFile(`${text}${JSON.stringify(end)}\n`);
  } finally {
    await file.close();
  }
  return recordCount;
}
