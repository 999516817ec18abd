import { type Certification, certifyBuild } from "../conformance/certify/certify.ts";
import { type CompareRules, parseRules, settingsOfRules } from "../conformance/compare/rules.ts";
import { MAX_RUNS } from "../conformance/fuzz/defaults.ts";
import { loadAddedProofs } from "../conformance/game/added-proofs.ts";
import type { Proof } from "../conformance/game/proof.ts";
import { Suite } from "../conformance/game/suite.ts";
import { withRules } from "../conformance/game/with-rules.ts";
import { once } from "../conformance/game/load-game.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { openSuite } from "../conformance/games/index.ts";
import { countUpTo, demandMembers, either, LIST, OBJECT, oneOf, TEXT, TEXTS } from "../conformance/messages/members.ts";
import type { Report } from "../schemas/generated/types.ts";
import { judgeBuild } from "./builds.ts";
import { BUILD_MEMBERS, type BuildOptions, LEVELS, SHARE_MEMBERS } from "./options.ts";

export interface CertifyOptions extends BuildOptions, Omit<Certification, "added" | "given"> {
  /** The file of a script or a tape, for the generated checks in `proofs` to judge in the place of their own. */
  script?: string;
  /** Proofs to run beside the game's, or globs of the files that export them. */
  ownProofs?: readonly (Proof | string)[];
  /** Comparison rules for the parity level, which add to the game's. */
  compare?: CompareRules;
}

const MEMBERS = {
  ...BUILD_MEMBERS,
  ...SHARE_MEMBERS,
  level: oneOf(LEVELS),
  profiles: TEXTS,
  proofs: LIST,
  ownProofs: LIST,
  knownFailing: either(TEXT, LIST),
  artifacts: TEXTS,
  compare: OBJECT,
  runs: countUpTo(MAX_RUNS),
  seed: TEXT,
  outFolder: TEXT,
  script: TEXT,
};

/**
 * Runs the proofs on a build, and prints nothing. A build that fails gives a report all the same: ask `exitCodeOf`.
 * Bad options reject with an `InputError`.
 */
export async function certify(options: CertifyOptions): Promise<Report> {
  demandMembers("certify's argument", options, MEMBERS, ["build"]);
  const flags = parseRules(options.compare, true);
  if (flags.length > 0 && options.level !== "parity")
    throw new InputError("comparison rules are for --level parity, the only level that compares records");
  const opened = await openSuite(options.game);
  const entries = opened.entries.map((entry) => ({
    ...entry,
    load: once(async () => withRules(await entry.load(), flags)),
  }));
  const suite = flags.length > 0 ? new Suite(entries, opened.options) : opened;
  const added = await loadAddedProofs(options.ownProofs ?? [], suite);
  const { script: file } = options;
  const read = file && (await (await import("./script-or-tape.ts")).readScriptOrTape(file, suite));
  const given = read ? { file, script: read.script } : undefined;
  const report = await judgeBuild(options, suite, (builds) =>
    certifyBuild(builds, suite, { ...options, added, given }),
  );
  return { ...report, settings: { ...report.settings, ...settingsOfRules(flags) } };
}
