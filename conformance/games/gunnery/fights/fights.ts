import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { AnyCommand, Fights, ScriptOf, Shape } from "proofhouse/game";
import { timing } from "../../combat/fights/commands.ts";
import { combatFights } from "../../combat/fights/fights.ts";
import { amount, pick, share, sometimes, weighted } from "../../combat/fights/values.ts";
import { cellsOf } from "../../combat/formulas/grid.ts";
import combat from "../../combat/game.ts";
import { GUNNERY_RELATIONS } from "../relations.ts";
import { gunnery } from "../scripts.ts";
import { drills, type Step } from "./drills.ts";
import { squadrons } from "./squadrons.ts";

const RUNS = 24;
/** A float32 cannot tell the next two numbers apart. */
const LATE_SEQUENCE = 2 ** 24;

/** What is read here of a combat scenario, whose defaults are not yet filled in. */
interface Fleet {
  catalog: { items: { id: string; kind: string }[]; hulls: { id: string; shape: Shape }[] };
  entities: { id: string; hull: string; owner?: string; target?: string; items: { id: string; design: string }[] }[];
}

const penalty = sometimes(8, amount(0.2, 0.5, 1));
const settings = fc.record({
  penalties: fc.record({
    spin: sometimes(8, fc.constantFrom(0.0005, 0.002)),
    acceleration: sometimes(8, fc.constantFrom(0.002, 0.01)),
    controls: penalty,
    signature: penalty,
    allotment: penalty,
    retention: penalty,
  }),
  retainedPerSecond: sometimes(9, amount(1, 3, 5, 10)),
  greatestLoss: sometimes(9, amount(0.2, 0.5, 1)),
  blindingHeat: sometimes(8, amount(20, 100, 300)),
  wounds: sometimes(7, fc.record({ heatPerDamage: amount(0, 0.25, 0.5), harmPerDamage: amount(0, 0.005, 0.02) })),
  threatsByRange: sometimes(9, fc.constantFrom(true, true, true, true, true, false)),
});

const designSpec = fc.record({
  lockPenalty: sometimes(8, amount(0.005, 0.02, 0.05)),
  energyPerSecond: sometimes(6, amount(20, 100, 400, 900)),
  channels: sometimes(7, fc.shuffledSubarray(["pilot", "map", "tactical"])),
});

const row = fc.record({
  allotment: sometimes(5, share),
  reactorPerSecond: sometimes(8, amount(15, 80, 300)),
  doctrine: fc.record({
    maxRange: sometimes(2, amount(15, 25, 50)),
    leastInformation: sometimes(2, amount(0.25, 0.5, 0.75)),
    maxHeat: sometimes(2, amount(0, 10, 25, 50)),
  }),
  qualities: fc.array(sometimes(6, share), { minLength: 2, maxLength: 2 }),
});

function itemsOf({ catalog }: Fleet, { items }: Fleet["entities"][number], kind: string): string[] {
  return items
    .filter(({ design }) => catalog.items.some((each) => each.id === design && each.kind === kind))
    .map(({ id }) => id);
}

/** Numbers the orders of each entity, in the order in which they are sent. */
function numbered(steps: (Step & { tick: number; entity: string })[], first: number): AnyCommand[] {
  const sent = new Map<string, number>();
  return steps.map(({ advance, ...command }) => {
    if (advance === undefined) return command;
    const sequence = Math.max(1, (sent.get(command.entity) ?? first) + advance);
    sent.set(command.entity, sequence);
    return { ...command, sequence };
  });
}

/** Puts combat's scripts under the gunnery rules, and adds this many drills to each. */
function drilled(scripts: Arbitrary<ScriptOf<"combat">>, count: number): Arbitrary<ScriptOf<"gunnery">> {
  return fc
    .record({
      script: scripts,
      options: settings,
      rows: fc.array(sometimes(8, row), { minLength: 4, maxLength: 4 }),
      specs: fc.array(sometimes(8, designSpec), { minLength: 5, maxLength: 5 }),
      drawn: fc.array(fc.tuple(timing, drills), { minLength: count, maxLength: count }),
      first: fc.constantFrom(0, 0, LATE_SEQUENCE),
    })
    .map(({ script, options, rows, specs, drawn, first }) => {
      const fleet = script.scenario as unknown as Fleet;
      const ships = fleet.entities.flatMap((entity, index) => {
        const given = pick(rows, index);
        if (!given) return [];
        const { qualities, ...rest } = given;
        const lots = itemsOf(fleet, entity, "targeting").map((item, place) => ({
          item,
          quality: pick(qualities, place),
        }));
        return { entity: entity.id, ...rest, lots: lots.filter(({ quality }) => quality !== undefined).toReversed() };
      });
      const designs = fleet.catalog.items.flatMap(({ id }, index) => {
        const spec = pick(specs, index);
        return spec ? { design: id, ...spec } : [];
      });
      const steps = drawn.flatMap(([{ when, ship, other, index, apartTicks }, write]) => {
        const entity = pick(fleet.entities, ship);
        const others = fleet.entities.filter((each) => each !== entity);
        const foe = others.find(({ id }) => other === undefined && id === entity.target) ?? pick(others, other ?? 0);
        const { shape } = fleet.catalog.hulls.find(({ id }) => id === entity.hull)!;
        const written = write({
          actor: entity.owner,
          other: foe.id,
          itemOf: (kind) => pick(itemsOf(fleet, entity, kind), index),
          otherItemOf: (kind) => pick(itemsOf(fleet, foe, kind), index),
          cellOf: (place) => pick(cellsOf(shape), place),
        });
        const tickOf = (place: number): number => (when % script.ticks) + place * (apartTicks % 3);
        return written.flatMap((together = [], place) =>
          [together].flat().map((step) => ({ tick: tickOf(place), entity: entity.id, ...step })),
        );
      });
      const all = [...(script.commands as typeof steps), ...steps].filter(({ tick }) => tick < script.ticks);
      const commands = numbered(
        all.toSorted((a, b) => a.tick - b.tick),
        first,
      );
      return gunnery({ script: { ...script, commands } }, { ...options, ships, designs }).script;
    });
}

export const GUNNERY_FIGHTS: Fights = {
  scripts: weighted(
    [4, drilled(squadrons, 22)],
    [1, drilled(combatFights(new Set(combat.profiles)).scripts as Arbitrary<ScriptOf<"combat">>, 6)],
  ),
  kinds: [
    "gunnery.allotted",
    "gunnery.repeated",
    "gunnery.intended",
    "gunnery.wounded",
    "gunnery.stripped",
    "gunnery.hinted",
    "shot.fired",
    "shot.committed",
    "shot.resolved",
    "command.refused",
    "target.set",
  ],
  runs: RUNS,
  relations: GUNNERY_RELATIONS,
};
