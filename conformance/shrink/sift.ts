// Most cuts are harmless, so they are tried in batches that have about an even chance. A batch that spoils the failure
// is halved until the one cut at fault is found. What comes of each cut corrects the odds of those like it.
import type { Script } from "../../schemas/generated/types.ts";
import { applyChanges, type Change, isRemoval, lineage, type Place, type Tree } from "./places.ts";
import { endingAt, type Miss, type Search } from "./search.ts";

/** One way to make a cut, such as with or without all that names the thing. */
export interface Way {
  name: string;
  /** Empty where this way does not apply. */
  readonly changes: Change[];
  /** Worth a play only where the way before it was refused. */
  isRepair?: boolean;
}

/** Most ways are never tried, so their changes are worked out when first asked for. */
export function lazyWay(name: string, plan: () => Change[], isRepair: boolean = false): Way {
  let planned: Change[] | undefined;
  return {
    name,
    isRepair,
    get changes() {
      return (planned ??= plan());
    },
  };
}

export interface Cut {
  place: Place;
  /** Equal for cuts that are likely to fare alike. */
  shape: string;
  /** A guess at the chance that it spoils the failure. */
  risk: number;
  /** The likeliest first. */
  ways: Way[];
  /** Hears that a way of it did not work. */
  onMiss?(miss: Miss): void;
}

const LEAST_BATCH_CHANCE = 0.4;
const MOST_RISK = 0.9;
/** The risk of a cut's other ways, once one was legal and lost the failure. */
const SECOND_WAY_RISK = 0.7;
/** To hold each cut to the schemas on its own reads the whole script, which above this costs more than it saves. */
const MAX_VETTED_CHARACTERS = 4_000_000;

export interface Limits {
  /** A way that is refused this often, and has never worked, is given up. */
  patience: number;
  /** Ends the sifting once this many more cuts have missed than worked. */
  mostMisses?: number;
}

export interface Sifted {
  /** The game refused some cut. */
  isStrict: boolean;
  isGivenUp: boolean;
}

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

function isSameWay({ changes: left }: Way, { changes: right }: Way): boolean {
  const isSame = ({ place, to, by }: Change, other: Change): boolean =>
    place === other.place && to === other.to && by === other.by;
  return left.length === right.length && left.every((change, index) => isSame(change, right[index]!));
}

const removedBy = (changes: Change[]): Place[] => changes.filter(isRemoval).map(({ place }) => place);

/** Makes as many of the cuts as keep the script failing. */
export async function sift(
  search: Search,
  tree: Tree,
  cuts: Cut[],
  { patience, mostMisses = Infinity }: Limits,
): Promise<Sifted> {
  const odds = new Odds();
  let made: Change[] = [];
  let waiting = cuts;
  let [netMisses, isStrict] = [0, false];

  const changesOf = (batch: Cut[]): Change[] => [...made, ...batch.flatMap(({ ways }) => ways[0]!.changes)];
  const scriptOf = (batch: Cut[]): Script => endingAt(applyChanges(tree, changesOf(batch)), search.best.ticks - 1);
  const identify = (batch: Cut[]): string | undefined => search.judge.identify(scriptOf(batch));

  async function attempt(batch: Cut[]): Promise<"fails" | Miss> {
    const outcome = await search.attempt(scriptOf(batch));
    if (outcome !== "fails") return outcome;
    made = changesOf(batch);
    netMisses -= batch.length;
    for (const cut of batch) odds.note(cut, outcome);
    return outcome;
  }

  /** Puts first the way to try next, and says whether there is one. */
  function chooseWay(cut: Cut, isVetted: boolean): boolean {
    cut.ways = cut.ways
      .filter((way) => odds.refusalsOf(cut, way) < patience)
      .toSorted((a, b) => odds.winsOf(cut, b) - odds.winsOf(cut, a));
    const isOfNoUse = (way: Way): boolean => way.changes.length === 0 || (isVetted && identify([cut]) === undefined);
    while (cut.ways.length > 0 && isOfNoUse(cut.ways[0]!)) cut.ways.shift();
    return cut.ways.length > 0;
  }

  function takeBatch(): Cut[] {
    const gone = new Set(removedBy(made));
    const isGone = ({ place }: Cut): boolean => lineage(place).some((each) => gone.has(each));
    const queue = waiting.filter((cut) => !isGone(cut)).toSorted((a, b) => odds.riskOf(a) - odds.riskOf(b));
    const isVetted = queue.length * JSON.stringify(search.best).length <= MAX_VETTED_CHARACTERS;
    const batch: Cut[] = [];
    let [chance, identity] = [1, identify([])];
    waiting = [];
    for (const cut of queue) {
      const joint = chance * (1 - odds.riskOf(cut));
      if (isGone(cut) || (batch.length > 0 && joint < LEAST_BATCH_CHANCE)) {
        waiting.push(cut);
        continue;
      }
      if (!chooseWay(cut, isVetted)) continue;
      const next = isVetted ? identify([...batch, cut]) : "";
      if (next === undefined) {
        waiting.push(cut);
        continue;
      }
      batch.push(cut);
      for (const place of removedBy(cut.ways[0]!.changes)) gone.add(place);
      // A cut that changes nothing, as of a default, rides along at no risk.
      if (!isVetted || next !== identity) [chance, identity] = [joint, next];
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
    netMisses += 1;
    isStrict ||= outcome === "refused";
    const ways = cut.ways.filter((way) => (outcome === "refused" || !way.isRepair) && !isSameWay(way, cut.ways[0]!));
    cut.onMiss?.(outcome);
    if (ways.length > 0) waiting.push({ ...cut, ways, risk: Math.max(cut.risk, SECOND_WAY_RISK) });
  }

  while (waiting.length > 0 && netMisses < mostMisses && !search.judge.isSpent) {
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
  return { isStrict, isGivenUp: waiting.length > 0 };
}
