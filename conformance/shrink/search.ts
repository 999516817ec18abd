import type { Script } from "../../schemas/generated/types.ts";

/** A script fails as the first one did. */
export interface Sighting {
  /** The last tick that it takes to show it. */
  tick: number;
  /** What is said of the failure. Whatever it names is likely to be needed. */
  clues: string;
}

/** `passes` is also a failure of another cause. `refused`: the script is not legal. */
export type Miss = "passes" | "refused";

/** What the shrinker knows of a game. */
export interface Judge {
  /** Costs no play. Equal for scripts that differ only in their defaults, and nothing for one that breaks a schema. */
  identify(script: Script): string | undefined;
  play(script: Script): Promise<Sighting | Miss>;
  /** No more plays can be afforded. */
  readonly isSpent: boolean;
  /** The failure says at which tick it happens. A crash does not. */
  readonly isTimed: boolean;
}

export function endingAt(script: Script, lastTick: number): Script {
  if (lastTick + 1 >= script.ticks) return script;
  return { ...script, commands: script.commands.filter(({ tick }) => tick <= lastTick), ticks: lastTick + 1 };
}

/** The smallest failing script so far. No script is played twice. */
export class Search {
  readonly judge: Judge;
  readonly #misses = new Map<string, Miss>();
  #identity: string | undefined;
  best: Script;
  clues: string;

  constructor(script: Script, clues: string, judge: Judge) {
    this.judge = judge;
    this.best = script;
    this.clues = clues.toLowerCase();
    this.#identity = judge.identify(script);
  }

  /** Takes a script for the best, if it still fails. */
  async attempt(candidate: Script): Promise<"fails" | Miss> {
    const identity = this.judge.identify(candidate);
    if (identity === undefined) return "refused";
    if (identity === this.#identity) {
      this.best = candidate;
      return "fails";
    }
    if (this.judge.isSpent) return "passes";
    const outcome = this.#misses.get(identity) ?? (await this.judge.play(candidate));
    if (typeof outcome === "string") {
      this.#misses.set(identity, outcome);
      return outcome;
    }
    [this.best, this.#identity, this.clues] = [candidate, identity, outcome.clues.toLowerCase()];
    if (outcome.tick + 1 < candidate.ticks) await this.attempt(endingAt(candidate, outcome.tick));
    return "fails";
  }

  async takes(candidate: Script): Promise<boolean> {
    return (await this.attempt(candidate)) === "fails";
  }

  /** Takes the first of `count` scripts that fails, by halving. Those after it are supposed to fail as well. */
  async takeFirst(count: number, scriptAt: (index: number) => Script): Promise<boolean> {
    let [low, high] = [0, count];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (await this.takes(scriptAt(middle))) high = middle;
      else low = middle + 1;
    }
    return high < count;
  }

  /** Whether the failure speaks of a text, as a whole word. */
  mentions(value: unknown): boolean {
    if (typeof value !== "string" || value === "") return false;
    const word = value.toLowerCase();
    const isEdge = (index: number): boolean => !/[\w-]/.test(this.clues[index] ?? "");
    for (let at = this.clues.indexOf(word); at >= 0; at = this.clues.indexOf(word, at + 1)) {
      if (isEdge(at - 1) && isEdge(at + word.length)) return true;
    }
    return false;
  }
}
