// `snapshots` is something that a build can do in any game, so its proofs are made from the scripts of the games at hand.
import { Rules } from "../compare/rules.ts";
import { Viewer } from "../compare/view.ts";
import { counted } from "../messages/counted.ts";
import type { Play, PlayOptions, Run } from "../scripts/play.ts";
import { readScriptUpTo, readTape } from "../tapes/tape.ts";
import { SNAPSHOTS } from "../wire/profiles.ts";
import { expectMatch, expectSame, expectThat } from "./expect.ts";
import type { Game } from "./game.ts";
import { type LoadedProof, playsOf } from "./proof.ts";

/** Proof 902 starts the build anew for each script, and 901 saves at every tick of it. */
const MAX_SCRIPTS = 8;
const MAX_GOLDEN_TICKS = 200;

/** A run gave the records and states of the plain run of the same script, to the last digit. */
export function expectSameRun({ records, states }: Run, run: Run): void {
  for (const [position, record] of records.entries()) {
    const where = `${run.label}: ${record?.kind} at tick ${record?.tick}, records[${position}]`;
    expectSame(where, run.records[position], record);
  }
  expectMatch(`${run.label}: number of records`, run.records.length, records.length);
  for (const [ticks, state] of states)
    expectSame(`${run.label}: after ${counted(ticks, "tick")}, state`, run.states.get(ticks), state);
}

/** The same of each run, where not all of them are silent. */
export function expectUndisturbed(plain: Run[], disturbed: Run[]): void {
  expectThat(
    "number of records",
    0,
    plain.some(({ records }) => records.length > 0),
    "at least 1",
  );
  for (const [index, run] of plain.entries()) expectSameRun(run, disturbed[index]!);
}

/** A run as its game's comparison rules leave it. A tolerance is not applied, since a build is compared with itself. */
export function underRules(run: Run, games: readonly Game[]): Run {
  const list = games.find(({ rules }) => rules === run.script.scenario.rules)?.compare;
  if (!list) return run;
  const rules = new Rules(list);
  const viewer = new Viewer(rules);
  const records = run.records.filter((record) => !rules.dropOf(record)).map((record) => viewer.ofRecord(record).left);
  const states = [...run.states].map(([ticks, state]) => [ticks, new Viewer(rules).ofState(state).left] as const);
  return { ...run, records, states: new Map(states) } as Run;
}

/** The busiest scripts, since a snapshot that forgets something shows only where something is under way. */
function chooseBusiest(plays: Play[]): Play[] {
  const distinct = new Map(plays.map((play) => [JSON.stringify(play.script), play]));
  const busy = ({ script }: Play): number => new Set(script.commands?.map(({ tick }) => tick)).size;
  return [...distinct.values()].sort((a, b) => busy(b) - busy(a)).slice(0, MAX_SCRIPTS);
}

function playsOfProofs(proofs: readonly LoadedProof[]): Play[] {
  return proofs.flatMap((proof) =>
    playsOf(proof).flatMap(({ play: { script, invalid, needs = proof.profiles[0] } }) =>
      invalid ? [] : [{ script, needs }],
    ),
  );
}

async function playsOfGame(game: Game): Promise<readonly Play[]> {
  const { snapshotPlays } = game;
  if (snapshotPlays) return typeof snapshotPlays === "function" ? snapshotPlays() : snapshotPlays;
  const plays = playsOfProofs(await game.proofs());
  for (const { path } of await game.goldens()) {
    const tape = await readTape(path);
    const script = await readScriptUpTo(path, tape, Math.min(tape.header.ticks, MAX_GOLDEN_TICKS) - 1);
    plays.push({ script, needs: tape.header.profiles[0] });
  }
  return [...new Set(plays.map(({ needs }) => needs))].flatMap((profile) =>
    chooseBusiest(plays.filter(({ needs }) => needs === profile)),
  );
}

/** The proofs of `snapshots`, on the scripts of these games; with no game, on those of these other proofs. */
export async function makeSnapshotProofs(
  games: readonly Game[],
  others: readonly LoadedProof[],
): Promise<LoadedProof[]> {
  const plays: Play[] = games.length > 0 ? [] : chooseBusiest(playsOfProofs(others));
  const middleOf = ({ script }: Play): number => Math.floor(script.ticks / 2);
  for (const game of games) {
    for (const { script, needs } of await playsOfGame(game)) {
      // A game that says nothing of its state need not answer `inspect`.
      plays.push({ script, needs, ...(game.schemas.state && { inspectAt: [middleOf({ script }), script.ticks] }) });
    }
  }
  const viewed = (runs: unknown): Run[] => (runs as Run[]).map((run) => underRules(run, games));
  const prove = (
    number: number,
    name: string,
    claim: string,
    label: string,
    how: (play: Play) => PlayOptions,
  ): LoadedProof => ({
    number,
    name,
    profiles: [SNAPSHOTS],
    claim,
    rule: "docs/rules/inspect.md#snapshots",
    scripts: { plain: plays, [label]: plays.map((play) => ({ ...play, ...how(play) })) },
    check: (runs) => expectUndisturbed(viewed(runs.plain), viewed(runs[label])),
  });
  return [
    prove(
      901,
      "RestoreAtEveryTickChangesNothing",
      "Saving, loading another scenario and restoring, before every tick, changes no record and no state.",
      "restored",
      () => ({ restoreAt: "every-tick" }),
    ),
    prove(
      902,
      "SnapshotsSurviveARestart",
      "A snapshot restored in a fresh process, with no load before it, plays on as if nothing had happened.",
      "restarted",
      (play) => ({ restartAt: [middleOf(play)] }),
    ),
    prove(903, "SavingChangesNothing", "Saving before every tick changes no record and no state.", "saved", () => ({
      saveAt: "every-tick",
    })),
  ];
}
