import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { AnyRecord, Hello, TapeEnd, TapeHeader } from "../../schemas/generated/types.ts";
import { iterateCommands, type StreamedScript } from "../scripts/plan.ts";
import { canonicalJson, canonicalRecord } from "../wire/canonical.ts";
import { LineTooLongError, MAX_LINE_BYTES } from "../wire/lines.ts";
import { asWriteError } from "../files/write-file.ts";
import { InputError } from "../messages/input-error.ts";
import { maskSecrets } from "../messages/secrets.ts";
import { RECORD_OPENING, TAPE_VERSION } from "./tape.ts";

const FLUSH_CHARACTERS = 256 * 1024;

export interface Recording {
  script: StreamedScript;
  /** What a build must claim to be held to the tape. */
  profiles: string[];
  /** Of the build that publishes the records. */
  hello: Hello;
  batches: AsyncIterable<AnyRecord[]> | Iterable<AnyRecord[]>;
}

/** A tape that cannot be read back must not take the place of one that can. */
function demandRoom(line: string, what: string): string {
  // No character takes more than three bytes.
  if (3 * line.length <= MAX_LINE_BYTES || Buffer.byteLength(line) <= MAX_LINE_BYTES + "\n".length) return line;
  throw new InputError(`${what} does not fit in a tape: ${new LineTooLongError().message}`);
}

/**
 * Streams a fight into a file, each command above the records of its tick, and returns how many records it holds. The
 * digest stands only in the last line, so that one changed record changes two lines in a review and not all the rest.
 */
export async function writeTape(path: string, { script, profiles, hello, batches }: Recording): Promise<number> {
  function refuse(error: unknown): never {
    throw asWriteError(error, path);
  }

  const file = await open(path, "w").catch(refuse);
  const hash = createHash("sha256");
  const commands = iterateCommands(script.commands);
  let recordCount = 0;
  let text = "";

  async function flush(): Promise<void> {
    await file.appendFile(text).catch(refuse);
    text = "";
  }

  // A script keeps the order of its keys, which another game's build may depend on.
  function addScriptLine(value: object): void {
    hash.update(`${canonicalJson(value)}\n`);
    text += demandRoom(`${JSON.stringify(value)}\n`, "the script");
  }

  try {
    let next = await commands.next();
    const addCommandsUpTo = async (tick: number): Promise<void> => {
      for (; !next.done && next.value.tick <= tick; next = await commands.next()) {
        addScriptLine({ command: next.value });
        if (text.length > FLUSH_CHARACTERS) await flush();
      }
    };
    const recordedBy = { name: maskSecrets(hello.name), version: maskSecrets(hello.version) };
    addScriptLine({ proofhouseTape: TAPE_VERSION, ticks: script.ticks, profiles, recordedBy } satisfies TapeHeader);
    addScriptLine({ scenario: script.scenario });
    for await (const batch of batches) {
      for (const record of batch) {
        if (!next.done && next.value.tick <= record.tick) await addCommandsUpTo(record.tick);
        const line = `${RECORD_OPENING}${canonicalRecord(record)}}\n`;
        hash.update(line);
        text += demandRoom(line, "a record");
      }
      recordCount += batch.length;
      if (text.length > FLUSH_CHARACTERS) await flush();
    }
    await addCommandsUpTo(Infinity);
    text += `${JSON.stringify({ end: { records: recordCount, sha256: hash.digest("hex") } } satisfies TapeEnd)}\n`;
    await flush();
    return recordCount;
  } finally {
    await commands.return?.();
    await file.close();
  }
}
