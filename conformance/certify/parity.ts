// What the parity level adds to the proofs: the reference's bytes on their scripts, the goldens, and generated fights.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Profile } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import type { Builds, Requirement } from "./certify.ts";
import type { Played } from "./run.ts";
import { PACKAGE_ROOT } from "../files/package.ts";
import type { Finding } from "../report/cases.ts";
import { rerunCommand } from "../messages/quote.ts";
import type { PlayOptions } from "../scripts/play.ts";
import { CONTRACTS } from "../scripts/rule-sets.ts";
import { CLAIMS, failAt } from "../replay/checks.ts";
import { compareRecords } from "../compare/compare.ts";
import { counted } from "../messages/counted.ts";
import { explainDifference } from "../compare/describe.ts";
import { readRecords, readTape, streamScript, type Tape } from "../tapes/tape.ts";
import { failWrongAnswer, playRecords } from "../replay/watch.ts";

export const GOLDENS_FOLDER = join(PACKAGE_ROOT, "fixtures", "tapes");
const INSPECTIONS = 8;

/** The first of a proof's runs whose records are not the reference's, as a failure. */
export async function compareWithReference(played: Played[], reference: Build): Promise<Finding | undefined> {
  for (const { play, run } of played) {
    // The rules say nothing of what follows from a wrong script, and the reference nothing of another game.
    if (play.invalid || !CONTRACTS.has(run.script.scenario.rules)) continue;
    const { difference } = await compareRecords(playRecords(reference, run.script), [run.records]);
    if (!difference) continue;
    const { message, detail } = explainDifference(difference, run.script);
    return { verdict: "fail", message: `${run.label} differs from the reference at ${message}`, detail };
  }
  return undefined;
}

async function checkGolden(build: Build, path: string, tape: Tape, options?: PlayOptions): Promise<Finding> {
  const played = playRecords(build, streamScript(path, tape), options);
  const { difference } = await compareRecords(readRecords(path), played);
  return difference ? failAt(difference, path, tape) : { verdict: "pass" };
}

/** Plays a golden as `replay` does, then in short steps with an `inspect` after each, which must change nothing. */
async function judgeGolden(build: Build, path: string, tape: Tape): Promise<Finding> {
  const plain = await checkGolden(build, path, tape);
  if (plain.verdict !== "pass") return plain;
  const everyTicks = Math.ceil(tape.header.ticks / INSPECTIONS);
  const inspected = await checkGolden(build, path, tape, { inspectAt: { everyTicks } });
  if (inspected.verdict === "pass") return inspected;
  const message = `only with an inspect every ${counted(everyTicks, "tick")}:\n${inspected.message}`;
  const filter = ["--profile", tape.header.profiles.join()];
  return { ...inspected, message, rerun: rerunCommand("certify", "--level", "parity", ...filter, ...build.words) };
}

/** The goldens that use only claimed profiles. */
export async function requireGoldens(build: Build, claimed: Profile[]): Promise<Requirement[]> {
  const required: Requirement[] = [];
  for (const name of readdirSync(GOLDENS_FOLDER).toSorted()) {
    const path = join(GOLDENS_FOLDER, name);
    const tape = await readTape(path);
    const { profiles } = tape.header;
    if (!profiles.every((profile) => claimed.includes(profile))) continue;
    required.push({
      heading: { id: name, group: "goldens", claim: CLAIMS.tape, rerun: rerunCommand("replay", path, ...build.words) },
      profiles,
      judge: () => judgeGolden(build, path, tape).catch(failWrongAnswer),
    });
  }
  return required;
}

/** The goldens and the generated fights of the default `fuzz`, for a build that claims these profiles. */
export async function requireParity({ build, reference }: Builds, claimed: Profile[]): Promise<Requirement[]> {
  const { planFuzz } = await import("../fuzz/fuzz.ts");
  return [...(await requireGoldens(build, claimed)), ...planFuzz({ build, oracle: reference, reference }, claimed, {})];
}
