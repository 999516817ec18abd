import type { Build } from "../../conformance/builds/build.ts";
import { BuildFault } from "../../conformance/builds/connection.ts";
import { findProof } from "../../conformance/certify/select.ts";
import { disproofOf, tryProof } from "../../conformance/certify/try-proof.ts";
import type { Proof } from "../../conformance/game/proof.ts";
import type { Outcome, Pin } from "./runner.ts";

async function outcomeOfProof(proof: Proof, build: Build): Promise<Outcome> {
  const title = `${proof.number} ${proof.name}`;
  try {
    const attempt = await tryProof(proof, build);
    const { notRun, breach, thrown } = attempt;
    const disproof = disproofOf(attempt);
    if (notRun) return { status: "pin-skipped", message: `${title}: ${notRun}` };
    if (disproof) return { status: "failed", message: `${title}: ${disproof.message}` };
    if (breach) return { status: "failed-outside", message: `${title}: ${breach}` };
    if (thrown === undefined) return { status: "passed" };
    return { status: "failed-outside", message: `${title}: its check broke before it could say no: ${thrown}` };
  } catch (error) {
    if (!(error instanceof BuildFault)) throw error;
    return { status: "failed-outside", message: `${title}: ${error.message}`, output: error.output };
  }
}

/** What the pinned proof makes of a build; with no pin, every proof that it claims, at the behaviour level. */
export async function outcomeOfProofs(proofs: Proof[], pin: Pin | undefined, build: Build): Promise<Outcome> {
  if (pin !== undefined) {
    let proof: Proof;
    try {
      proof = findProof(proofs, Number(pin));
    } catch (error) {
      return { status: "pin-missing", message: (error as Error).message };
    }
    return outcomeOfProof(proof, build);
  }
  let testsRun = 0;
  for (const proof of proofs) {
    const next = await outcomeOfProof(proof, build);
    if (next.status === "passed") testsRun++;
    else if (next.status !== "pin-skipped") return next;
  }
  return testsRun > 0
    ? { status: "passed", testsRun }
    : { status: "pin-skipped", message: "The build claims no profile." };
}
