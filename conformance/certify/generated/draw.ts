// Where the fights of the generated checks come from.
import type { Build } from "../../builds/build.ts";
import { BuildFault } from "../../builds/connection.ts";
import { bredSource } from "../../fuzz/breed/source.ts";
import { foundersOf, readFounders } from "../../fuzz/breed/stock.ts";
import { drawFight, type Generator } from "../../fuzz/generator.ts";
import { type Fight, Guide } from "../../fuzz/guide.ts";
import { steer } from "../../fuzz/steer.ts";
import type { Builds } from "../../game/builds.ts";
import type { Game } from "../../game/game.ts";
import { once } from "../../game/load-game.ts";
import { shownPath } from "../../game/origin.ts";
import { ErrorReplied } from "../../scripts/player.ts";

export interface Drawing {
  /** Only a game's own `fights` have one. */
  generator?: Generator;
  /** Fight `number`, from 1. */
  fight(number: number): Promise<Fight>;
  soak?(number: number): Fight;
}

/** A fight that is steered follows this build's own records, since its dice may be its own. */
export function drawGenerated(build: Build, game: Game, generator: Generator, seed: string): Drawing {
  const { steering, soak } = generator;
  return {
    generator,
    async fight(number) {
      const owner = `the fights of ${game.rules}, in fight ${number}`;
      const fight = drawFight(generator, game, seed, number, owner);
      if (!steering) return fight;
      await steer(build, fight, { steering, game, owner, seed: `${seed}|${number}` }).catch((error: unknown) => {
        // The script holds what was sent, so the check meets the same error, and can shrink it.
        if (!(error instanceof ErrorReplied || error instanceof BuildFault)) throw error;
      });
      fight.records = [];
      return fight;
    },
    soak: soak && ((number) => drawFight({ scripts: soak }, game, `${seed}|soak`, number, `the soak of ${game.rules}`)),
  };
}

/** The fights that `fuzz` breeds from the goldens. It takes a reference to say which of them are legal. */
export async function drawBred(
  builds: Builds,
  game: Game,
  profiles: readonly string[],
  seed: string,
): Promise<Drawing | undefined> {
  const reference = builds.referenceOf(game);
  if (!reference) return undefined;
  const goldens = await readFounders((await game.goldens()).map(({ path }) => shownPath(path)));
  const founders = foundersOf(goldens, game, profiles);
  if (founders.length === 0) return undefined;
  const source = once(() => bredSource(founders, game, profiles, seed));
  const guide = new Guide({ build: builds.build, game, expected: { build: reference, name: "the reference" } }, true);
  return { fight: async (number) => (await source()).draw(number, guide) };
}
