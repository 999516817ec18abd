import { balanceBuild, type Balancing, type NamedScript } from "../conformance/balance/balance.ts";
import { MAX_RUNS } from "../conformance/balance/defaults.ts";
import type { BuildChoice } from "../conformance/builds/choice.ts";
import { findFiles } from "../conformance/files/find-files.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { openSuite } from "../conformance/games/index.ts";
import { blaming, countUpTo, type Demand, demandMembers } from "../conformance/messages/members.ts";
import { FUNCTION, OBJECT, TEXT, TEXTS } from "../conformance/messages/members.ts";
import { isMeantAsTape } from "../conformance/tapes/tape.ts";
import type { Report, Script } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions } from "./options.ts";
import { takeScript } from "./record.ts";
import { readScriptOrTape } from "./script-or-tape.ts";

export interface BalanceOptions extends BuildOptions, Omit<Balancing, "against" | "vary"> {
  /** Scripts, or the paths, folders and globs of scripts and tapes. */
  scripts: readonly (Script | string)[];
  /** Where each script has its seed, such as `/scenario/seed`. */
  vary: string | readonly string[];
  /** The build whose odds are expected. By default, the game's reference. */
  against?: BuildChoice;
}

function listOf(words: string, holds: (item: unknown) => boolean): Demand {
  return [words, (value) => Array.isArray(value) && value.length > 0 && value.every(holds)];
}

const POINTERS = listOf("a pointer, or a list of them", TEXT[1]);
const MEMBERS: Record<string, Demand> = {
  ...BUILD_MEMBERS,
  scripts: listOf("a list of at least one script or path", (item) => TEXT[1](item) || OBJECT[1](item)),
  vary: [POINTERS[0], (value) => POINTERS[1]([value].flat())],
  runs: countUpTo(MAX_RUNS),
  seed: TEXT,
  against: OBJECT,
  compare: OBJECT,
  onProgress: FUNCTION,
};

async function gatherScripts(given: BalanceOptions["scripts"], suite: Suite): Promise<NamedScript[]> {
  const patterns = given.filter((each) => typeof each === "string");
  const named: NamedScript[] = [];
  for (const file of await findFiles(patterns, (path) => /\.json$/i.test(path) || isMeantAsTape(path))) {
    const { name, script } = await readScriptOrTape(file, suite);
    named.push({ name, file, script });
  }
  for (const [index, script] of given.entries()) {
    const name = `scripts[${index}]`;
    if (typeof script !== "string") named.push({ name, script: await blaming(name, () => takeScript(script, suite)) });
  }
  return named;
}

/** Plays scripts under many seeds on two builds, and compares their odds. It reports, and rejects, as `certify` does. */
export async function balance(options: BalanceOptions): Promise<Report> {
  demandMembers("balance's argument", options, MEMBERS, ["build", "scripts", "vary"]);
  demandMembers("balance's compare", options.compare ?? {}, { drop: TEXTS, ignore: TEXTS });
  const suite = await openSuite(options.game);
  const scripts = await gatherScripts(options.scripts, suite);
  return judgeBuild(options, suite, async (builds) => {
    const against = options.against && (await builds.add("against", options.against));
    return balanceBuild(builds, suite, scripts, { ...options, vary: [options.vary].flat(), against });
  });
}
