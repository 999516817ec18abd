import { completeScript } from "../conformance/game/complete-script.ts";
import { readScript } from "../conformance/game/read-script.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { demandMembers, either, FLAG, OBJECT, TEXT, TEXTS } from "../conformance/messages/members.ts";
import { nameTapes } from "../conformance/replay/name-tapes.ts";
import { recordLog } from "../conformance/replay/record-log.ts";
import { type Order, recordTapes, type Taping } from "../conformance/replay/record.ts";
import { maskReport } from "../conformance/report/mask.ts";
import type { Report, Script } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions, PATHS } from "./options.ts";

export interface RecordOptions extends Partial<BuildOptions>, Taping {
  /** A script, or the paths, folders and globs of script files. */
  script: Script | string | readonly string[];
  /** The tape to write, or the folder for several. */
  out: string;
  /** In the place of a build: the log that a server wrote when it played the script. */
  log?: string;
}

const MEMBERS = {
  ...BUILD_MEMBERS,
  script: either(OBJECT, TEXT, PATHS),
  out: TEXT,
  log: TEXT,
  profiles: TEXTS,
  update: FLAG,
};

/** A caller's script, or the one in a file, with every default filled in. A flaw in it is an `InputError`. */
export async function takeScript(script: Script | string, suite: Suite): Promise<Script> {
  if (typeof script === "string") return readScript(script, suite);
  const game = await suite.gameOf(script);
  try {
    return completeScript(script, game);
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

async function takeOrders({ script, out }: RecordOptions, suite: Suite): Promise<Order[]> {
  if (OBJECT[1](script)) return [{ script: await takeScript(script as Script, suite), path: out }];
  const orders: Order[] = [];
  for (const { file, path } of await nameTapes([script as string | string[]].flat(), out))
    orders.push({ script: await readScript(file, suite), path });
  return orders;
}

/** Plays scripts on a build and writes their tapes, unless the contract is broken. It reports as `certify` does. */
export async function record(options: RecordOptions): Promise<Report> {
  const { build, log, out } = options ?? {};
  demandMembers("record's argument", options, MEMBERS, [...(log === undefined ? ["build"] : []), "script", "out"]);
  if (out === "-") throw new InputError("a tape is written to a file: name one with --out");
  if (build && log !== undefined) throw new InputError("the records come from a build or from --log: name only one");
  if (log === "-" && [options.script].flat().includes("-"))
    throw new InputError("only one of the script and the log can be standard input");
  const suite = await openSuite(options.game, { isRecording: true });
  const orders = await takeOrders(options, suite);
  if (build)
    return judgeBuild({ ...options, build }, suite, (builds) => recordTapes(builds.build, suite, orders, options));
  if (orders.length > 1) throw new InputError(`--log goes with one script, and there are ${orders.length}`);
  return maskReport(await recordLog(suite, orders[0]!, log!, options));
}
