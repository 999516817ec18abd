// What the generated checks of one game play on.
import type { Script } from "../../../schemas/generated/types.ts";
import type { Build } from "../../builds/build.ts";
import type { Fight } from "../../fuzz/guide.ts";
import type { Failure } from "../../fuzz/lockstep.ts";
import type { Game } from "../../game/game.ts";
import { fillRun, type Played, startRun } from "../../game/run.ts";
import type { Step } from "../../scripts/player.ts";
import type { Drawing } from "./draw.ts";

/** Several checks play the first fights, and drawing one can cost as much as playing it. */
const MAX_KEPT_FIGHTS = 500;

/** A failure, with the runs that show it. */
export interface Shown extends Failure {
  played?: Played[];
}

/** Judges one complete script. `idle`: the check has nothing to say of it. */
export type TryScript = (script: Script) => Promise<Shown | "idle" | undefined>;

export class Arena {
  readonly #drawn = new Map<number, Fight>();

  constructor(
    readonly build: Build,
    readonly game: Game,
    readonly drawing: Drawing,
  ) {}

  /** Fight `number`, from 1. */
  async fight(number: number): Promise<Fight> {
    const fight = this.#drawn.get(number) ?? (await this.drawing.fight(number));
    if (number <= MAX_KEPT_FIGHTS) this.#drawn.set(number, fight);
    return fight;
  }

  /** Where a game says nothing of its state, a build need not answer `inspect`. */
  inspecting(points: readonly number[]): { inspectAt?: readonly number[] } {
    return this.game.schemas.state ? { inspectAt: points } : {};
  }

  /** Keeps all that comes of a play. */
  async collect(label: string, script: Script, steps: AsyncIterable<Step>): Promise<Played> {
    const run = startRun(label, script, this.game);
    await fillRun(run, steps);
    return { play: { script }, game: this.game, run, finished: true };
  }
}
