// The checks that a game's generated fights give. None but the last of `parity` looks at a reference's records.
import type { Level } from "../../../schemas/generated/types.ts";
import type { Build } from "../../builds/build.ts";
import { playInLockstep } from "../../fuzz/lockstep.ts";
import type { Arena } from "./arena.ts";
import type { Check } from "./judge-check.ts";
import { tryLaws, tryRelation } from "./laws.ts";
import { tryRestarts, tryRestores } from "./restores.ts";

const DEFAULT_RUNS = 100;
/** A relation plays two runs of each fight, and a restore three, so they take a part of the fights. */
const SHARE_OF_RELATION = 1 / 6;
const SHARE_OF_RESTORES = 1 / 2;
const SHARE_OF_RESTARTS = 1 / 5;
/** Tries of the shrinker, which are dear for a soak and cost a start for a restart. */
const MOST_PLAYS = { fight: 400, soak: 120, restart: 12 };
const SNAPSHOT_RULE = "docs/rules/inspect.md#snapshots";

export interface NamedCheck extends Check {
  /** After the game's rules, it makes the id of the result. */
  name: string;
  claim: string;
  rule?: string;
  needsFreshProcess?: boolean;
}

function usualRuns({ drawing }: Arena): number {
  return drawing.generator?.runs ?? DEFAULT_RUNS;
}

function onFights(arena: Arena, count: number): Omit<Check, "tryScript"> {
  return { noun: "fight", count: Math.ceil(count), draw: (number) => arena.fight(number), mostPlays: MOST_PLAYS.fight };
}

export interface Demands {
  level: Level;
  runs?: number;
  /** The game's profiles that the fights keep to. */
  profiles: readonly string[];
  reference?: Build;
}

/** The checks that the game's own profiles need. */
export function checksOfRules(
  arena: Arena,
  { level, runs = usualRuns(arena), profiles, reference }: Demands,
): NamedCheck[] {
  const { build, game, drawing } = arena;
  const tryScript = tryLaws(arena, profiles);
  const checks: NamedCheck[] = [
    { name: "fights", claim: "Generated fights obey the laws.", ...onFights(arena, runs), tryScript },
    ...(drawing.generator?.relations ?? []).map((relation) => ({
      name: relation.name,
      claim: relation.claim,
      rule: relation.rule,
      ...onFights(arena, runs * SHARE_OF_RELATION),
      tryScript: tryRelation(arena, relation),
    })),
  ];
  if (!drawing.soak) return checks;
  const count = Math.max(1, Math.floor(runs / usualRuns(arena)));
  const soak = { noun: "soak", count, draw: drawing.soak, mostPlays: MOST_PLAYS.soak };
  checks.push({ name: "soak", claim: "A long and crowded fight obeys the laws.", ...soak, tryScript });
  if (level !== "parity" || !reference) return checks;
  const lockstep = { build, game, expected: { build: reference, name: "the reference" } };
  checks.push({
    name: "soak-parity",
    claim: "A long and crowded fight gives the records of the reference.",
    ...soak,
    tryScript: (script) => playInLockstep(lockstep, script),
  });
  return checks;
}

/** The checks that `snapshots` needs. */
export function checksOfSnapshots(arena: Arena, { runs = usualRuns(arena) }: Demands): NamedCheck[] {
  return [
    {
      name: "restores",
      claim: "Saving, loading another scenario and restoring, along generated fights, changes no record and no state.",
      rule: SNAPSHOT_RULE,
      ...onFights(arena, runs * SHARE_OF_RESTORES),
      tryScript: tryRestores(arena),
    },
    {
      name: "restarts",
      claim: "A generated fight that is restored in a new process plays on as if nothing had happened.",
      rule: SNAPSHOT_RULE,
      ...onFights(arena, runs * SHARE_OF_RESTARTS),
      ...tryRestarts(arena),
      mostPlays: MOST_PLAYS.restart,
      needsFreshProcess: true,
    },
  ];
}
