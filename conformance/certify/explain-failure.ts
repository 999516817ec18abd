// Looks further into a proof that has failed. It explains a verdict, and never changes one.
import type { Level, ShownRun } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { sameRecord } from "../compare/fields.ts";
import type { Builds } from "../game/builds.ts";
import { isDisproof } from "../game/expect.ts";
import type { Game } from "../game/game.ts";
import { playsOf, type Proof } from "../game/proof.ts";
import { fillRun, type Played, startRun } from "../game/run.ts";
import { nameScript, withScriptNames } from "../game/script-names.ts";
import { playToShow, showBeside, showRun } from "../game/shown-run.ts";
import { expectSameRun, underRules } from "../game/snapshot-proofs.ts";
import type { Suite } from "../game/suite.ts";
import { playInGame } from "../game/watch.ts";
import type { Finding } from "../report/cases.ts";
import { CHANGED_BY_RESTORE, describeStop, findFirstStop } from "../scripts/first-stop.ts";
import type { Play, Run } from "../scripts/play.ts";
import { compareWithReference } from "./parity.ts";
import { straysOf } from "./strays.ts";

const STOPS = { restoreAt: "restore", restartAt: "restore in a new process", saveAt: "save" } as const;

/** A run that stops have changed, beside the plain run of the same build. */
export function showDisturbed(disturbed: Played, plain: Run, what: string = "restore"): ShownRun {
  const [ours, theirs] = [disturbed.run, plain].map((run) => underRules(run, [disturbed.game])) as [Run, Run];
  const culprit = ours.records.findIndex((record, index) => !sameRecord(record, theirs.records[index]));
  const shown = showRun({ ...disturbed, run: ours, breach: undefined }, culprit < 0 ? undefined : culprit);
  return { ...showBeside(shown, theirs, `With no ${what}`), name: `With the ${what}` };
}

function isSameRun(game: Game, plain: Run, run: Run): boolean {
  try {
    expectSameRun(underRules(plain, [game]), underRules(run, [game]));
    return true;
  } catch (error) {
    if (isDisproof(error)) return false;
    throw error;
  }
}

interface Blamed {
  what: string;
  tick: number;
  shown: ShownRun;
}

async function blameStop(build: Build, game: Game, play: Play, label: string): Promise<Blamed | undefined> {
  const option = (Object.keys(STOPS) as (keyof typeof STOPS)[]).find((each) => play[each]);
  const plain = option && !play.invalid && (await playToShow(build, game, play, label));
  if (!plain) return undefined;
  const { script } = plain.run;
  let changed = plain.run;
  const tick = await findFirstStop(play[option]!, script.ticks, async (stops) => {
    const run = startRun(label, script, game);
    await fillRun(run, playInGame(build, game, script, { ...plain.play, [option]: stops }));
    if (isSameRun(game, plain.run, run)) return false;
    changed = run;
    return true;
  });
  if (tick === undefined) return undefined;
  return { what: STOPS[option], tick, shown: showDisturbed({ ...plain, run: changed }, plain.run, STOPS[option]) };
}

/** How the build's run of a script first differs from the reference's, in the words that parity has for it. */
async function findDepartures(builds: Builds, { game, play, run }: Played): Promise<string[]> {
  const own = await playToShow(builds.build, game, play, run.label);
  const finding = own && (await compareWithReference([own], builds));
  return finding?.causes?.[0]?.symptoms ?? [];
}

function withStop(finding: Finding, { what, tick }: Blamed): Finding {
  const causes = finding.causes?.map((cause) =>
    cause.claim === undefined && what !== STOPS.saveAt ? { ...cause, name: CHANGED_BY_RESTORE } : cause,
  );
  return { ...finding, message: `${finding.message}\n${describeStop(what, tick)}`, ...(causes && { causes }) };
}

function withNames({ message, causes, detail, ...rest }: Finding, proof: Proof): Finding {
  const name = (text: string): string => withScriptNames(proof, text);
  const { runs = [], differences } = detail ?? {};
  return {
    ...rest,
    ...(message && { message: name(message) }),
    ...(causes && {
      causes: causes.map((cause) => ({
        ...cause,
        ...(cause.message && { message: name(cause.message) }),
        ...(cause.sequel && { sequel: name(cause.sequel) }),
        ...(cause.symptoms && { symptoms: cause.symptoms.map(name) }),
      })),
    }),
    detail: {
      runs: runs.map((run) => ({ ...run, label: nameScript(proof, run.label) })),
      ...(differences && { differences: differences.map((each) => ({ ...each, field: name(each.field) })) }),
    },
  };
}

/** Names the restore at fault and each script, and puts the reference's run beside each of the build's. */
export async function explainFailure(
  failure: Finding,
  proof: Proof,
  { builds, suite, level }: { builds: Builds; suite: Suite; level: Level },
): Promise<Finding> {
  const runs: ShownRun[] = [];
  const departures = new Set<string>();
  // With several causes, nothing says which of them a difference belongs to.
  const seeksDepartures = level === "parity" && failure.causes?.length === 1;
  let blamed: Blamed | undefined;
  for (const shown of failure.detail?.runs ?? []) {
    const { play } = playsOf(proof).find(({ label }) => label === shown.label)!;
    const game = await suite.gameOf(play.script);
    const own = blamed ? undefined : await blameStop(builds.build, game, play, shown.label);
    blamed ??= own;
    // At the contract level a build has formulas of its own, and the reference's figures would only mislead.
    const reference = own || shown.reference || level === "contract" ? undefined : builds.referenceOf(game);
    const played = reference && (await playToShow(reference, game, play, shown.label));
    runs.push(own?.shown ?? (played ? showBeside(shown, played.run) : shown));
    if (played && seeksDepartures) for (const each of await findDepartures(builds, played)) departures.add(each);
  }
  const strays = [...new Set(runs.flatMap(straysOf))];
  const causes = failure.causes?.map((cause) => ({
    ...cause,
    ...(cause.claim && !cause.symptoms && { strays }),
    ...(departures.size > 0 && { departures: [...departures] }),
  }));
  const finding: Finding = { ...failure, ...(causes && { causes }), detail: { ...failure.detail, runs } };
  return withNames(blamed ? withStop(finding, blamed) : finding, proof);
}
