import type { Game } from "../../game/game.ts";
import { Guide, type Source, startFight } from "../guide.ts";
import { Brood } from "./brood.ts";
import { loadLimits } from "./limits.ts";
import { createTraitReader } from "./novelty.ts";
import { Pool } from "./pool.ts";
import type { Founder } from "./stock.ts";

/**
 * Each brood starts again from the tapes. So a fight depends on no more than this many before it, which a job or a
 * shard that starts in the middle can breed again, and memory stays flat.
 */
const BROOD_FIGHTS = 250;

/** Fights bred from tapes, for a build that claims these of the game's profiles. */
export async function bredSource(
  founders: readonly Founder[],
  game: Game,
  profiles: readonly string[],
  seed: string,
): Promise<Source> {
  const mayInvent = game.profiles.every((profile) => profiles.includes(profile));
  const stock = { pool: new Pool(founders), limitsAt: await loadLimits(game), mayInvent };
  const traitsOf = createTraitReader(founders);
  let brood: Brood;
  let next = 0;

  const drawNext: Source["draw"] = async (number, guide) => {
    if (number % BROOD_FIGHTS === 1) brood = new Brood(stock, traitsOf);
    // Every other fight is a tape as it stands, until each has been played.
    const script = number % 2 === 1 ? founders[(number - 1) / 2]?.script : undefined;
    const plain = script && startFight(script, script);
    return plain && (await guide.play(plain)) ? plain : brood.breed(`${seed}|${number}`, guide);
  };

  return {
    isBred: true,
    async draw(number, guide) {
      const first = number - ((number - 1) % BROOD_FIGHTS);
      const from = next >= first && next <= number ? next : first;
      // After an error the brood is in no known state.
      next = 0;
      const uncounted = new Guide(guide.builds, true);
      for (let earlier = from; earlier < number; earlier++) await drawNext(earlier, uncounted);
      const fight = await drawNext(number, guide);
      next = number + 1;
      return fight;
    },
  };
}
