import { referenceBuild } from "../cli/choose-build.ts";
import { LEVELS } from "../cli/flags.ts";
import { certifyBuild } from "../conformance/certify/certify.ts";
import { loadOwnProofs } from "../conformance/certify/own-proofs.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import type { Proof } from "../conformance/game/proof.ts";
import type { Level, Profile, Report } from "../schemas/generated/types.ts";
import { withChosenBuild, type BuildOptions } from "./build-choice.ts";
import { demandKnownOptions } from "./options.ts";

export interface CertifyOptions extends BuildOptions {
  /** By default, `behaviour`. */
  level?: Level;
  /** Only these profiles, which the build must claim. By default, all that it claims. */
  profiles?: readonly Profile[];
  /** Only these proofs, by number or name. */
  proofs?: readonly (number | string)[];
  /** Your own proofs, or globs of the files that export them. */
  ownProofs?: readonly (Proof | string)[];
  /** The path of a known-failing list, or the numbers themselves. */
  knownFailing?: string | readonly number[];
  /** Files or folders whose SHA-256 goes into the report. */
  artifacts?: readonly string[];
}

const LISTS = ["profiles", "proofs", "ownProofs", "artifacts"] as const;

/**
 * Runs the proofs on a build, and prints nothing. A build that fails gives a report all the same: ask `exitCodeOf`.
 * Bad options reject with an `InputError`.
 */
export async function certify(options: CertifyOptions): Promise<Report> {
  demandKnownOptions("certify's argument", options, ["build", "timeoutSeconds", "level", "knownFailing", ...LISTS]);
  const { level, ownProofs: given = [] } = options;
  if (level !== undefined && !LEVELS.includes(level)) throw new InputError(`level must be one of ${LEVELS.join(", ")}`);
  const notAList = LISTS.find((key) => options[key] !== undefined && !Array.isArray(options[key]));
  if (notAList) throw new InputError(`${notAList} must be a list`);
  const ownProofs = [
    ...given.filter((proof) => typeof proof !== "string"),
    ...(await loadOwnProofs(given.filter((glob) => typeof glob === "string"))),
  ];
  const report = await withChosenBuild(options, (build) =>
    certifyBuild({ build, reference: referenceBuild() }, { ...options, ownProofs }),
  );
  // No command line can name a proof that came as an object.
  const inline = new Set(given.flatMap((proof) => (typeof proof === "string" ? [] : [String(proof.number)])));
  for (const result of report.results) if (inline.has(result.id)) delete result.rerun;
  return report;
}
