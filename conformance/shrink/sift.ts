// Most trims are harmless, so they are tried in batches that have about an even chance. A batch that spoils the failure
// is halved until the one trim at fault is found. What comes of each trim corrects the odds of those like it.
import type { Script } from "../../schemas/generated/types.ts";
import { applyChanges, type Change, isRemoval, lineage, type Place, type Tree } from "./places.ts";
import { endingAt, type Miss, type Search } from "./search.ts";

/** One way to make a trim, such as with or without all that names the thing. */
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

export interface Trim {
  place: Place;
  /** Equal for trims that are likely to fare alike. */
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
/** The risk of a trim's other ways, once one was legal and lost the failure. */
const SECOND_WAY_RISK = 0.7;
/** To hold each trim to the schemas on its own reads the whole script, which above this costs more than it saves. */
const MAX_VETTED_CHARACTERS = 4_000_000;

export interface Limits {
  /** A way that is refused this often, and has never worked, is given up. */
  patience: number;
  /** Ends the sifting once this many more trims have missed than worked. */
  mostMisses?: number;
}

export interface Sifted {
  /** The game refused some trim. */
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

  riskOf({ risk, shape }: Trim): number {
    return Math.min(MOST_RISK, risk * this.#correction(this.#tallies.has(shape) ? shape : ""));
  }

  winsOf({ shape }: Trim, { name }: Way): number {
    return this.#wins.get(`${name} ${shape}`) ?? 0;
  }

  /** How often a way was refused, unless it has ever worked. */
  refusalsOf(trim: Trim, way: Way): number {
    return this.winsOf(trim, way) > 0 ? 0 : (this.#refusals.get(`${way.name} ${trim.shape}`) ?? 0);
  }

  note({ shape, risk, ways }: Trim, outcome: "fails" | Miss): void {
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
    place === other.place && Object.is(to, other.to) && by === other.by;
  return left.length === right.length && left.every((change, index) => isSame(change, right[index]!));
}

const removedBy = (changes: Change[]): Place[] => changes.filter(isRemoval).map(({ place }) => place);

/** Makes as many of the trims as keep the script failing. */
export async function sift(
  search: Search,
  tree: Tree,
  trims: Trim[],
  { patience, mostMisses = Infinity }: Limits,
): Promise<Sifted> {
  const odds = new Odds();
  let made: Change[] = [];
  let waiting = trims;
  let [netMisses, isStrict] = [0, false];

  const changesOf = (batch: Trim[]): Change[] => [...made, ...batch.flatMap(({ ways }) => ways[0]!.changes)];
  const scriptOf = (batch: Trim[]): Script => endingAt(applyChanges(tree, changesOf(batch)), search.best.ticks - 1);
  const identify = (batch: Trim[]): string | undefined => search.judge.identify(scriptOf(batch));

  async function attempt(batch: Trim[]): Promise<"fails" | Miss> {
    const outcome = await search.attempt(scriptOf(batch));
    if (outcome !== "fails") return outcome;
    made = changesOf(batch);
    netMisses -= batch.length;
    for (const trim of batch) odds.note(trim, outcome);
    return outcome;
  }

  /** Puts first the way to try next, and says whether there is one. */
  function chooseWay(trim: Trim, isVetted: boolean): boolean {
    trim.ways = trim.ways
      .filter((way) => odds.refusalsOf(trim, way) < patience)
      .toSorted((a, b) => odds.winsOf(trim, b) - odds.winsOf(trim, a));
    const isOfNoUse = (way: Way): boolean => way.changes.length === 0 || (isVetted && identify([trim]) === undefined);
    while (trim.ways.length > 0 && isOfNoUse(trim.ways[0]!)) trim.ways.shift();
    return trim.ways.length > 0;
  }

  function takeBatch(): Trim[] {
    const gone = new Set(removedBy(made));
    const isGone = ({ place }: Trim): boolean => lineage(place).some((each) => gone.has(each));
    const queue = waiting.filter((trim) => !isGone(trim)).toSorted((a, b) => odds.riskOf(a) - odds.riskOf(b));
    const isVetted = queue.length * JSON.stringify(search.best).length <= MAX_VETTED_CHARACTERS;
    const batch: Trim[] = [];
    let [chance, identity] = [1, identify([])];
    waiting = [];
    for (const trim of queue) {
      const joint = chance * (1 - odds.riskOf(trim));
      if (isGone(trim) || (batch.length > 0 && joint < LEAST_BATCH_CHANCE)) {
        waiting.push(trim);
        continue;
      }
      if (!chooseWay(trim, isVetted)) continue;
      const next = isVetted ? identify([...batch, trim]) : "";
      if (next === undefined) {
        waiting.push(trim);
        continue;
      }
      batch.push(trim);
      for (const place of removedBy(trim.ways[0]!.changes)) gone.add(place);
      // A trim that changes nothing, as of a default, rides along at no risk.
      if (!isVetted || next !== identity) [chance, identity] = [joint, next];
    }
    return batch;
  }

  function halve(batch: Trim[]): [Trim[], Trim[]] {
    const risks = batch.map((trim) => odds.riskOf(trim));
    let left = risks.reduce((sum, risk) => sum + risk) / 2;
    const count = Math.max(1, risks.findIndex((risk) => (left -= risk) < -risk / 2) % batch.length);
    return [batch.slice(0, count), batch.slice(count)];
  }

  async function settle(trim: Trim): Promise<void> {
    const outcome = await attempt([trim]);
    if (outcome === "fails") return;
    odds.note(trim, outcome);
    netMisses += 1;
    isStrict ||= outcome === "refused";
    const ways = trim.ways.filter((way) => (outcome === "refused" || !way.isRepair) && !isSameWay(way, trim.ways[0]!));
    trim.onMiss?.(outcome);
    if (ways.length > 0) waiting.push({ ...trim, ways, risk: Math.max(trim.risk, SECOND_WAY_RISK) });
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
