// Plays the fights of one check until one fails, and shrinks that one.
import type { Script, ShownRun } from "../../../schemas/generated/types.ts";
import type { Build } from "../../builds/build.ts";
import { describeReduced, NOT_AGAIN } from "../../fuzz/conclude.ts";
import type { Fight } from "../../fuzz/guide.ts";
import { failureOfError } from "../../fuzz/lockstep.ts";
import { reduce } from "../../fuzz/reduce.ts";
import { saveFight } from "../../fuzz/save-fight.ts";
import { completeScript } from "../../game/complete-script.ts";
import type { Played } from "../../game/run.ts";
import { playToShow, showBeside, showRun } from "../../game/shown-run.ts";
import { playInGame } from "../../game/watch.ts";
import { counted } from "../../messages/counted.ts";
import { InputError } from "../../messages/input-error.ts";
import type { Finding } from "../../report/cases.ts";
import { ErrorReplied } from "../../scripts/player.ts";
import type { Arena, Shown, TryScript } from "./arena.ts";

/** A check may have to look this far for the fights that it applies to. */
const LEAST_DRAWN = 100;
const MOST_DRAWN_FOR_EACH = 4;
const BATCH_FIGHTS = 50;

export interface Check {
  /** What one of its scripts is called, such as `fight`. */
  noun: string;
  /** How many scripts it must judge. */
  count: number;
  draw(number: number): Fight | Promise<Fight>;
  /** Is shown each batch of scripts before they are tried. */
  prepare?(scripts: Script[]): Promise<void>;
  tryScript: TryScript;
  /** The most tries that shrinking may make. */
  mostPlays: number;
}

export interface Setting {
  arena: Arena;
  /** It is asked only whether a script that the build refuses is legal. */
  referee?: Build;
  /** The one script to judge, in the place of those that are drawn. */
  given?: Fight;
  /** Where a shrunk script goes. With none, nothing is written. */
  outFolder?: string;
  /** The command that judges this saved script alone. */
  rerunOf(file: string): string;
}

/** Whether the game's reference plays a script. A steered one follows the build's own dice, so the reference cannot say. */
async function isKnownLegal({ arena, referee, given }: Setting, script: Script): Promise<boolean> {
  if (!referee || arena.drawing.generator?.steering) return given !== undefined;
  try {
    for await (const _step of playInGame(referee, arena.game, script));
    return true;
  } catch (error) {
    if (error instanceof ErrorReplied) return given !== undefined;
    throw error;
  }
}

async function tryScript(check: Check, setting: Setting, script: Script): ReturnType<TryScript> {
  const { build, game } = setting.arena;
  const failure = await check.tryScript(script).catch((error) => failureOfError({ build, game }, script, error));
  const isWronglyRefused = typeof failure === "object" && failure.type === "refusal";
  return isWronglyRefused && (await isKnownLegal(setting, script)) ? { ...failure, type: "error" } : failure;
}

/** Each run, beside the reference's where that can play its script. */
async function showAll(played: Played[], { arena, referee }: Setting): Promise<ShownRun[]> {
  const runs: ShownRun[] = [];
  for (const each of played) {
    const play = { ...each.play, ...arena.inspecting([each.run.script.ticks]) };
    const other = referee && (await playToShow(referee, arena.game, play, "reference"));
    runs.push(other ? showBeside(showRun(each), other.run) : showRun(each));
  }
  return runs;
}

async function conclude(check: Check, setting: Setting, label: string, fight: Fight, first: Shown): Promise<Finding> {
  const { arena, outFolder, given } = setting;
  const builds = { build: arena.build, game: arena.game };
  async function play(script: Script): Promise<Shown | undefined> {
    const failure = await tryScript(check, setting, script).catch((error: unknown) => {
      // A relation has the right to count on what its generator always draws.
      if (!(error instanceof InputError)) throw error;
    });
    return failure === "idle" ? undefined : (failure ?? undefined);
  }

  // Every try at a hang would wait out the timeout, and a script that was given is to be seen as it is.
  const isLeftWhole = first.type === "timeout" || given !== undefined;
  const reduced = isLeftWhole
    ? undefined
    : await reduce(builds, fight.draft, first, { mostPlays: check.mostPlays, play });
  const shown = reduced ?? { script: fight.draft, failure: first, isShrunk: false };
  const { script, failure } = shown;
  const { finding, played } = failure as Shown;
  const bare = [{ label, script: completeScript(script, arena.game), records: [] }];
  const found = {
    detail: { runs: played ? await showAll(played, setting) : bare },
    ...finding,
    message: describeReduced(label, fight.draft, shown, reduced || isLeftWhole ? [] : [NOT_AGAIN]),
  };
  if (outFolder === undefined || given) return found;
  const [file] = await saveFight(builds, script, outFolder);
  return { ...found, location: { file }, rerun: setting.rerunOf(file) };
}

/** The verdict on one check, with the number of scripts that it judged. */
export async function judgeCheck(check: Check, setting: Setting): Promise<Finding> {
  const { arena, given } = setting;
  const count = given ? 1 : check.count;
  const mostDrawn = given ? 1 : Math.max(LEAST_DRAWN, MOST_DRAWN_FOR_EACH * count);
  let [drawn, played, refused] = [0, 0, 0];
  let refusal: string | undefined;
  while (played < count && drawn < mostDrawn) {
    const batch: Fight[] = [];
    await arena.build.start();
    const size = check.prepare ? Math.min(BATCH_FIGHTS, count - played, mostDrawn - drawn) : 1;
    while (batch.length < size) batch.push(given ?? (await check.draw(drawn + batch.length + 1)));
    await check.prepare?.(batch.map(({ script }) => script));
    for (const fight of batch) {
      drawn += 1;
      arena.build.takeOutput();
      const failure = await tryScript(check, setting, fight.script);
      if (failure === "idle") continue;
      if (failure?.type === "refusal") {
        [refused, refusal] = [refused + 1, failure.finding.message];
        continue;
      }
      played += 1;
      const label = given ? "the script" : `${check.noun} ${drawn}`;
      if (failure) return { ...(await conclude(check, setting, label, fight, failure)), played };
    }
  }
  // A generator may draw some scripts that are not legal, but a build that refuses most must not pass on the rest.
  if (refused > played) return { verdict: "fail", message: `${refused} of ${drawn} scripts were refused; ${refusal}` };
  if (played === 0) return { verdict: "not-run", message: `none of ${drawn} scripts gave it anything to judge` };
  return {
    verdict: "pass",
    played,
    ...(refused > 0 && { warning: `the build refused ${counted(refused, "script")} as invalid` }),
  };
}
