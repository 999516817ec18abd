// Most cuts are harmless, so they are tried in batches that have about an even chance. A batch that spoils the failure
// is halved until the one cut at fault is found. What comes of each cut corrects the odds of those like it.
import type { Script } from "../../schemas/generated/types.ts";
import { applyChanges, type Change, type Tree } from "./places.ts";
import { endingAt, type Miss, type Search } from "./search.ts";

/** One way to make a cut, such as with or without all that names the thing. */
export interface Way {
  name: string;
  changes: Change[];
  /** Worth a play only where the way before it was refused. */
  isRepair?: boolean;
}

export interface Cut {
  /** Equal for cuts that are likely to fare alike. */
  shape: string;
  /** A guess at the chance that it spoils the failure. */
  risk: number;
  /** The likeliest first. */
  ways: Way[];
  /** Hears that no way of it worked. */
  onMiss?(miss: Miss): void;
}

const LEAST_BATCH_CHANCE = 0.4;
const MOST_RISK = 0.9;
/** The risk of a cut's other ways, once one was legal and lost the failure. */
const SECOND_WAY_RISK = 0.7;
/** Above this, to hold each cut to the schemas on its own would cost more than the plays that it saves. */
const MAX_VETTED_CHARACTERS = 100_000;

interface Tally {
  guessed: number;
  missed: number;
}

/** How the guesses have turned out so far. */
class Odds {
  readonly #tallies = new Map<string, Tally>();
  readonly #wins = new Map<string, number>();
  readonly #refusals = new Map<string, number>();

  #correction(shape: string): number {
    const { guessed = 0, missed = 0 } = this.#tallies.get(shape) ?? {};
    return (missed + 1) / (guessed + 1);
  }

  riskOf({ risk, shape }: Cut): number {
    return Math.min(MOST_RISK, risk * this.#correction(this.#tallies.has(shape) ? shape : ""));
  }

  winsOf({ shape }: Cut, { name }: Way): number {
    return this.#wins.get(`${name} ${shape}`) ?? 0;
  }

  /** How often a way was refused, unless it has ever worked. */
  refusalsOf(cut: Cut, way: Way): number {
    return this.winsOf(cut, way) > 0 ? 0 : (this.#refusals.get(`${way.name} ${cut.shape}`) ?? 0);
  }

  note({ shape, risk, ways }: Cut, outcome: "fails" | Miss): void {
    for (const key of [shape, ""]) {
      const { guessed = 0, missed = 0 } = this.#tallies.get(key) ?? {};
      this.#tallies.set(key, { guessed: guessed + risk, missed: missed + (outcome === "fails" ? 0 : 1) });
    }
    if (outcome === "passes") return;
    const [counts, key] = [outcome === "fails" ? this.#wins : this.#refusals, `${ways[0]!.name} ${shape}`];
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
}

/** Makes as many of the cuts as keep the script failing. A way that is refused `patience` times over is given up. */
export async function sift(search: Search, tree: Tree, cuts: Cut[], patience: number): Promise<void> {
  const odds = new Odds();
  const isVetted = JSON.stringify(search.best).length <= MAX_VETTED_CHARACTERS;
  let made: Change[] = [];
  let waiting = cuts;

  const changesOf = (batch: Cut[]): Change[] => [...made, ...batch.flatMap(({ ways }) => ways[0]!.changes)];
  const scriptOf = (batch: Cut[]): Script => endingAt(applyChanges(tree, changesOf(batch)), search.best.ticks - 1);
  const identify = (batch: Cut[]): string | undefined => search.judge.identify(scriptOf(batch));

  async function attempt(batch: Cut[]): Promise<"fails" | Miss> {
    const outcome = await search.attempt(scriptOf(batch));
    if (outcome !== "fails") return outcome;
    made = changesOf(batch);
    for (const cut of batch) odds.note(cut, outcome);
    return outcome;
  }

  /** Puts first the way to try next, and says whether there is one. */
  function chooseWay(cut: Cut): boolean {
    cut.ways = cut.ways
      .filter((way) => odds.refusalsOf(cut, way) < patience)
      .toSorted((a, b) => odds.winsOf(cut, b) - odds.winsOf(cut, a));
    while (isVetted && cut.ways.length > 0 && identify([cut]) === undefined) cut.ways.shift();
    return cut.ways.length > 0;
  }

  function takeBatch(): Cut[] {
    const queue = waiting.toSorted((a, b) => odds.riskOf(a) - odds.riskOf(b));
    const batch: Cut[] = [];
    let [chance, identity] = [1, identify([])];
    waiting = [];
    for (const cut of queue) {
      const joint = chance * (1 - odds.riskOf(cut));
      if (batch.length > 0 && joint < LEAST_BATCH_CHANCE) waiting.push(cut);
      else if (chooseWay(cut)) {
        const next = isVetted ? identify([...batch, cut]) : "";
        (next === undefined ? waiting : batch).push(cut);
        // A cut that changes nothing, as of a default, rides along at no risk.
        if (next !== undefined && (!isVetted || next !== identity)) [chance, identity] = [joint, next];
      }
    }
    return batch;
  }

  function halve(batch: Cut[]): [Cut[], Cut[]] {
    const risks = batch.map((cut) => odds.riskOf(cut));
    let left = risks.reduce((sum, risk) => sum + risk) / 2;
    const count = Math.max(1, risks.findIndex((risk) => (left -= risk) < -risk / 2) % batch.length);
    return [batch.slice(0, count), batch.slice(count)];
  }

  async function settle(cut: Cut): Promise<void> {
    const outcome = await attempt([cut]);
    if (outcome === "fails") return;
    odds.note(cut, outcome);
    const ways = cut.ways.slice(1).filter(({ isRepair }) => outcome === "refused" || !isRepair);
    cut.onMiss?.(outcome);
    if (ways.length > 0) waiting.push({ ...cut, ways, risk: Math.max(cut.risk, SECOND_WAY_RISK) });
  }

  while (waiting.length > 0 && !search.judge.isSpent) {
    let suspects = takeBatch();
    if (suspects.length === 0 || (await attempt(suspects)) === "fails") continue;
    while (suspects.length > 1) {
      const [first, rest] = halve(suspects);
      const isHarmless = (await attempt(first)) === "fails";
      if (!isHarmless) waiting = [...waiting, ...rest];
      suspects = isHarmless ? rest : first;
    }
    await settle(suspects[0]!);
  }
}
