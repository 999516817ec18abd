// A long fight can hang together so that no one cut keeps it failing, though all that it does is bring two fighters
// face to face. So this puts them there at once: one thing from each list, and only the last turns, at the start.
import type { Script } from "../../schemas/generated/types.ts";
import { Names } from "./names.ts";
import { applyChanges, isContainer, type Place, plantTree } from "./places.ts";
import type { Search } from "./search.ts";

const SHORT_FIGHT_TICKS = 3;
const MAX_LINEUPS = 12;
const LAST_TURNS = [1, 2];
/** In many games tick 0 is for setting up. */
const FIRST_TICKS = [1, 0];

/** Each way to keep one thing of each list, the likeliest first. */
function lineupsOf(search: Search, names: Names, lists: Place[]): Place[][] {
  const isMentioned = (thing: Place): number => Number(names.namesOf(thing).some((name) => search.mentions(name)));
  return lists.reduce<Place[][]>(
    (lineups, { children }) => {
      const likeliest = children.toReversed().toSorted((a, b) => isMentioned(b) - isMentioned(a));
      return lineups.flatMap((lineup) => likeliest.map((thing) => [...lineup, thing])).slice(0, MAX_LINEUPS);
    },
    [[]],
  );
}

function withLastTurns(script: Script, turns: number, firstTick: number): Script {
  const from = [...new Set(script.commands.map(({ tick }) => tick))].slice(-turns)[0] ?? 0;
  const saved = Math.max(0, from - firstTick);
  const commands = script.commands
    .filter(({ tick }) => tick >= from)
    .map((each) => ({ ...each, tick: each.tick - saved }));
  return { ...script, commands };
}

export async function leap(search: Search): Promise<void> {
  if (search.best.ticks <= SHORT_FIGHT_TICKS) return;
  const tree = plantTree(search.best);
  const names = new Names(tree);
  const lists = tree.places.filter(
    ({ depth, value, children }) =>
      depth === 2 && Array.isArray(value) && children.length > 1 && children.every(isContainer),
  );
  for (const lineup of lineupsOf(search, names, lists)) {
    const others = lists.flatMap(({ children }) => children.filter((thing) => !lineup.includes(thing)));
    const script = applyChanges(tree, names.removeWithMentions(others, true));
    for (const candidate of LAST_TURNS.flatMap((turns) =>
      FIRST_TICKS.map((tick) => withLastTurns(script, turns, tick)),
    )) {
      const outcome = await search.attempt(candidate);
      if (outcome === "fails") return;
      if (outcome === "refused") break;
    }
  }
}
