// docs/rules/gunnery.md#wounds and #view-channels. These records follow from the tick's others, so they need no ledger.
import {
  type Cell,
  type CombatRecord,
  type GunneryRecord,
  type GunneryScenario,
  type GunneryView,
  type GunneryWounded,
  type Law,
  roomAround,
  type Tick,
  type Transaction,
} from "proofhouse/game";
import { covers, inGridOrder } from "../../combat/formulas/grid.ts";
import { sum } from "../../combat/formulas/numbers.ts";
import { victimOf } from "../../combat/laws/destruction.ts";
import { Curves } from "../../combat/laws/steps/curves.ts";
import { findMismatch, show } from "../../combat/laws/steps/mismatch.ts";
import { CLAUSES } from "./clauses.ts";
import { designRow } from "./gunners.ts";

type GunneryLaw = Law<GunneryRecord, GunneryScenario, GunneryView>;
type GunneryTick = Tick<GunneryRecord, GunneryView>;

interface Blow {
  entity: string;
  source: string;
  damage: Transaction;
}

/** A wound that may be this great must be above 0. */
const TELLING_WOUND = 0.01;

function ofKind<Kind extends GunneryRecord["kind"]>(
  { records }: GunneryTick,
  kind: Kind,
): Extract<GunneryRecord, { kind: Kind }>[] {
  return records.filter((record): record is Extract<GunneryRecord, { kind: Kind }> => record.kind === kind);
}

function mismatchIn(subject: string, seen: unknown, expected: unknown): string | undefined {
  const mismatch = findMismatch(seen, expected);
  return mismatch && subject + mismatch;
}

function firstComplaint<Each>(
  list: Each[],
  judge: (each: Each, index: number) => string | undefined,
): string | undefined {
  return list.map(judge).find(Boolean);
}

/** The tick's transactions that no shield took, and whose entity is still alive. */
function blowsOf({ gunnery }: GunneryScenario, { records, after }: GunneryTick): Blow[] {
  if (!gunnery.wounds) return [];
  return records.flatMap((record) => {
    const [entity, damage] = victimOf(record as CombatRecord) ?? [];
    if (!damage || damage.shield || !after.gunnery.ships.some(({ id }) => id === entity)) return [];
    const source = record.kind === "shot.resolved" ? record.shot : (record as { source: string }).source;
    return { entity: entity!, source, damage };
  });
}

function judgeAmount(curves: Curves, seen: GunneryWounded, name: "heat" | "harm", most: number): string | undefined {
  const [subject, value] = [`the wound of ${seen.source} to ${seen.entity}`, seen[name]];
  if (value > most + roomAround(most) || value < 0 || (value === 0 && most >= TELLING_WOUND))
    return `${subject} has a ${name} of ${value}, where the most is ${show(most)}`;
  // A curve must not rise as its input does, and a wound must not fall.
  const lesser = { clause: CLAUSES.wound, subject, name, worse: { most }, value: -value };
  return curves.add(lesser) && `${subject} has a ${name} of ${value}, out of step with an earlier wound's`;
}

function judgeTotals(tick: GunneryTick): string | undefined {
  return firstComplaint(tick.after.gunnery.ships, ({ id, wounds }) => {
    const before = tick.before.gunnery.ships.find((ship) => ship.id === id)?.wounds;
    const own = ofKind(tick, "gunnery.wounded").filter(({ entity }) => entity === id);
    const total = (name: "heat" | "harm"): number =>
      (tick.tick === 0 ? 0 : (before?.[name] ?? 0)) + sum(own.map((wound) => wound[name]));
    return mismatchIn(`${id}.wounds`, wounds ?? null, { heat: total("heat"), harm: Math.min(1, total("harm")) });
  });
}

export const woundsFollowDamage: GunneryLaw = {
  name: "wounds-follow-damage",
  claim: "Damage that no shield takes heats its entity, and hurts the crew if it reaches the hull.",
  rule: CLAUSES.wound.rule,
  needs: ["ticks"],
  watch({ scenario }) {
    const curves = new Curves();
    const rates = scenario.gunnery.wounds;
    return {
      seeTick(tick) {
        const [blows, seen] = [blowsOf(scenario, tick), ofKind(tick, "gunnery.wounded")];
        const due = blows.map(({ entity, source }) => ({ entity, source }));
        const misfit = mismatchIn("the list of gunnery.wounded", seen, due);
        if (misfit || !rates) return misfit;
        const wrongAmount = firstComplaint(
          blows,
          ({ damage }, index) =>
            judgeAmount(curves, seen[index]!, "heat", rates.heatPerDamage * damage.incoming) ??
            judgeAmount(curves, seen[index]!, "harm", rates.harmPerDamage * damage.hull),
        );
        return wrongAmount ?? judgeTotals(tick);
      },
    };
  },
};

export const strippedCellsAreReported: GunneryLaw = {
  name: "stripped-cells-are-reported",
  claim: "A cell that loses its last armor is reported in that tick, and never again.",
  rule: "docs/rules/gunnery.md#wounds",
  needs: ["ticks"],
  watch({ scenario }) {
    const reported = new Set<string>();
    const nameOf = (entity: string, { x, y }: Cell): string => `cell (${x}, ${y}) of ${entity}`;
    return {
      seeTick(tick) {
        const blows = blowsOf(scenario, tick);
        const records = ofKind(tick, "gunnery.stripped");
        for (const [index, { entity, cells }] of records.entries()) {
          const { armor, maxArmor } = tick.after.entities.find(({ id }) => id === entity) ?? {};
          if (cells.length === 0) return `gunnery.stripped lists no cell of ${entity}`;
          if (records.findIndex((record) => record.entity === entity) < index)
            return `${entity} has more than one gunnery.stripped in one tick`;
          const disorder = mismatchIn(`the gunnery.stripped of ${entity}: cells`, cells, inGridOrder(cells));
          if (disorder) return disorder;
          for (const cell of cells) {
            const name = nameOf(entity, cell);
            const isStruck = blows.some((blow) => blow.entity === entity && covers(blow.damage.cells, cell));
            if (!isStruck || armor?.[cell.y]?.[cell.x] || maxArmor?.[cell.y]?.[cell.x] === 0 || reported.has(name))
              return `${name} is reported stripped, but has not just lost its last armor`;
            reported.add(name);
          }
        }
        // Armor that takes exactly its share may be left with a trace, so only a cell that let damage through is sure.
        const pierced = blows.flatMap(({ entity, damage }) =>
          damage.cells
            .filter((cell) => cell.armor > 0 && cell.itemDamage + cell.passed > 0)
            .map((cell) => nameOf(entity, cell)),
        );
        const missing = pierced.find((name) => !reported.has(name));
        return missing && `${missing} has lost its last armor, but is in no gunnery.stripped`;
      },
    };
  },
};

export const hintsNameTheirChannels: GunneryLaw = {
  name: "hints-name-their-channels",
  claim: "A shot that resolves is hinted in the view channels of its weapon's design.",
  rule: "docs/rules/gunnery.md#view-channels",
  needs: ["ticks"],
  watch: ({ scenario }) => ({
    seeTick(tick) {
      const receipts = scenario.settings.presentation ? ofKind(tick, "shot.resolved") : [];
      const due = receipts.flatMap(({ shot, attacker, weapon }) => {
        const item = tick.after.entities.find(({ id }) => id === attacker)?.items.find(({ id }) => id === weapon);
        const { channels } = designRow(scenario.gunnery, item?.design ?? "");
        return channels ? { shot, channels } : [];
      });
      return mismatchIn("the list of gunnery.hinted", ofKind(tick, "gunnery.hinted"), due);
    },
  }),
};
