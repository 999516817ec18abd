// A tape from what a live server wrote, with no build to ask.
import { basename } from "node:path";
import type { AnyRecord, Hello, Report } from "../../schemas/generated/types.ts";
import { createChecker, describeNotRun, findBareViolation } from "../game/checker.ts";
import type { Suite } from "../game/suite.ts";
import { counted } from "../messages/counted.ts";
import { InputError } from "../messages/input-error.ts";
import type { Finding } from "../report/cases.ts";
import { createReport } from "../report/report.ts";
import { openLog } from "../tapes/tape.ts";
import { writeTape } from "../tapes/write-tape.ts";
import { nestsDeeperThan } from "../wire/nesting.ts";
import { nameOfInput, parseLine } from "../wire/read.ts";
import { MAX_NESTING } from "../wire/scan.ts";
import { type Drafter, makeTapes, type Order, type Taping } from "./record.ts";

/** Writes the tape of a script with a log's records, unless one of them breaks a schema or a law. */
export async function recordLog(suite: Suite, order: Order, log: string, options: Taping = {}): Promise<Report> {
  const [name, { scenario, ticks }] = [nameOfInput(log), order.script];
  const notes: string[] = [];

  const copy: Drafter = async (script, profiles, draft) => {
    const checker = createChecker(await suite.gameOf(script), { scenario });
    notes.push(...checker.notRun.map(describeNotRun));
    let breach: Pick<Finding, "message" | "location"> | undefined;
    let lastTick = 0;

    /** No build could ever pass a tape whose records do not fit the ticks of its script. */
    function demandPlace(record: AnyRecord, place: string): void {
      const violation = findBareViolation(record);
      if (violation) throw new InputError(`${place}: no record: ${violation.pointer || "it"} ${violation.message}`);
      if (nestsDeeperThan(MAX_NESTING - 1, record))
        throw new InputError(`${place}: a record in a tape may nest ${MAX_NESTING - 1} deep, and this one is deeper`);
      if (record.tick >= ticks)
        throw new InputError(`${place}: tick ${record.tick} is past the script's ${counted(ticks, "tick")}`);
      if (record.tick < lastTick)
        throw new InputError(
          `${place}: tick ${record.tick} follows tick ${lastTick}; a tape holds one match, in order`,
        );
      lastTick = record.tick;
    }

    async function* readRecords(): AsyncGenerator<AnyRecord[]> {
      for await (const batch of (await openLog(log)).batches) {
        const records = batch.map((line) => parseLine(log, line) as AnyRecord);
        for (const [index, record] of records.entries()) demandPlace(record, `${name}:${batch[index]!.number}`);
        // Checked once it is written, so that no law can change it.
        yield records;
        for (const [index, record] of records.entries()) {
          const [broken, line] = [checker.see(record), batch[index]!.number];
          if (!broken) continue;
          breach = { message: `line ${line} of ${name} ${broken.message}`, location: { file: name, line } };
          return;
        }
      }
      const broken = checker.end(ticks - 1);
      if (broken) breach = { message: `the end of ${name} ${broken.message}`, location: { file: name } };
    }

    const hello: Hello = { protocol: 1, name: "a log", version: basename(name), profiles };
    const count = await writeTape(draft, { script, profiles, hello, batches: readRecords() });
    if (breach) return { verdict: "fail", ...breach, message: `${breach.message}\nno tape was written` };
    if (count === 0) throw new InputError(`${name} holds no record, and a tape of none would prove nothing`);
    return count;
  };

  const results = await makeTapes([order], suite, options, copy);
  return createReport({ command: "record", ...suite.describe(), results, ...(notes.length > 0 && { notes }) });
}
