import type { Level } from "../../schemas/generated/types.ts";
import type { Proof } from "../game/proof.ts";
import { compareWithReference } from "./parity.ts";
import type { Finding } from "../report/cases.ts";
import { needsFreshProcess } from "../scripts/player.ts";
import type { Builds } from "./certify.ts";
import { gatherEvidence } from "./evidence.ts";
import type { Played } from "./run.ts";
import { disproofOf, tryProof } from "./try-proof.ts";

function isSilent({ play, run }: Played): boolean {
  return run.records.length === 0 && run.states.size === 0 && !play.invalid;
}

/** The verdict on one proof. Throws a `BuildFault`, or the error of a check that has a bug. */
export async function judgeProof(proof: Proof, { build, reference }: Builds, level: Level): Promise<Finding> {
  build.takeOutput();
  const attempt = await tryProof(proof, build);
  const { played, notRun, breach, thrown } = attempt;
  if (notRun) return { verdict: "not-run", message: notRun };

  const isChecked = level !== "contract";
  const disproof = isChecked ? disproofOf(attempt) : undefined;
  const complaints = [breach, disproof?.message].filter((complaint) => complaint !== undefined);
  if (complaints.length === 0 && played.every(isSilent)) complaints.push("the build published no record on any script");
  if (complaints.length > 0) {
    const output = build.takeOutput();
    return {
      verdict: "fail",
      message: complaints.join("\n"),
      ...(output && { output }),
      detail: gatherEvidence(played, disproof),
    };
  }
  // The check tripped over records that keep the contract, so the fault is in the check.
  if (isChecked && thrown !== undefined) throw thrown;
  const gap = level === "parity" && (await compareWithReference(played, reference));
  if (gap) return gap;

  if (isChecked && build.whyNotFresh && played.some(({ play }) => needsFreshProcess(play))) {
    return { verdict: "not-run", message: `it needs a fresh process, and ${build.whyNotFresh}` };
  }
  return { verdict: "pass" };
}
