import type { AnyCommand, Fights, ScriptOf } from "proofhouse/game";
import { type Dice, drawnBy } from "../../world/fights/dice.ts";
import { STATIONS_RELATIONS } from "../relations.ts";
import {
  downfallOf,
  IN_DOCK,
  IN_SPACE,
  INTO_DOCK,
  loadoutOf,
  mishapsOf,
  plunderOf,
  type Scene,
  type Step,
  trialOf,
} from "./errands.ts";
import { harbourOf, scenarioOf, SHELL } from "./harbour.ts";
import { withPrying, withQueries } from "./queries.ts";

const TICKS = 26;

/** Rounds of some errands in space, a way into a dock, and more errands there. */
function stepsOf(scene: Scene, isDocked: boolean): Step[] {
  const { of, whole, chance } = scene.dice;
  const some = (errands: typeof IN_DOCK, count: number): Step[] =>
    Array.from({ length: count }, () =>
      of(chance(0.04) ? [...IN_SPACE, ...INTO_DOCK, ...IN_DOCK] : errands)(scene),
    ).flat();
  const steps = isDocked
    ? []
    : [...mishapsOf(scene), ...trialOf(scene), ...some(IN_SPACE, whole(0, 2)), ...some(INTO_DOCK, 1)];
  while (steps.length < 2 * TICKS)
    steps.push(
      ...some(IN_DOCK, whole(3, 6)),
      { kind: "undock" },
      ...some(IN_SPACE, whole(0, 2)),
      ...some(INTO_DOCK, 1),
    );
  return steps;
}

/** A command for a ship that is not there is invalid, so this purchase must succeed on any build. */
function foundingOf({ dice, stations: [port], ships: [founder] }: Scene): Step[] | undefined {
  if (dice.chance(0.6) || !port!.parts.some(({ sort }) => sort === "berth")) return undefined;
  founder!.row.credits = 5000;
  return [
    { kind: "dock", station: port!.id },
    { kind: "stations.buy-hull", item: SHELL, ship: "new" },
  ];
}

function fightOf(dice: Dice): ScriptOf<"stations"> {
  const harbour = harbourOf(dice);
  const [first, second] = harbour.ships as [Scene["ship"], Scene["ship"]];
  let ids = 0;
  const scene: Scene = { ...harbour, dice, ship: first, freshId: () => `${dice.of(["A", "x"])}${ids++}` };
  const commands: AnyCommand[] = [];
  function send({ id, entity: { owner } }: Scene["ship"], steps: Step[], from: number): void {
    let tick = from;
    for (const { entity = id, ...fields } of steps) {
      const isStage = fields.kind.startsWith("stage.");
      const actor = isStage ? undefined : dice.chance(0.02) ? "stranger" : owner;
      if (tick < TICKS) commands.push({ ...fields, tick, entity, actor });
      // Two orders in a tick leave the laws less to go by, so most have a tick of their own.
      if (!isStage && dice.chance(0.88)) tick++;
    }
  }

  const founding = foundingOf(scene);
  if (founding) {
    const { owner: actor } = first.entity;
    const tick = dice.whole(0, 1);
    commands.push(...founding.map((step, index) => ({ ...step, tick: index * tick, entity: first.id, actor })));
    const ship = { ...harbour.blueprint, entity: first.entity };
    const own = { ...scene, ship, ships: [...harbour.ships, ship] };
    const moving = [{ kind: "stations.board", entity: first.id, ship: ship.id }];
    send(ship, [...moving, { kind: "stations.restore", items: loadoutOf(own) }, ...stepsOf(own, true)], 2);
  } else send(first, stepsOf(scene, false), 0);
  send(second, stepsOf({ ...scene, ship: second }, false), 2);
  const hasDownfall = dice.chance(0.5);
  if (hasDownfall) send(second, downfallOf({ ...scene, ship: second }), TICKS - 2);
  const scenario = scenarioOf(dice, harbour);
  const inTurn = commands.toSorted((a, b) => a.tick - b.tick);
  let all = withQueries(dice, inTurn);
  if (first.entity.owner !== second.entity.owner) {
    // What belongs to an owner must not be shared with its faction.
    second.entity.faction = first.entity.faction;
    all = withPrying(withPrying(all, first, second), second, first);
  }
  const victim = founding ? { ...harbour.blueprint, entity: first.entity } : first;
  if (!hasDownfall) all.push(...plunderOf(victim, second).map((step) => ({ ...step, tick: TICKS - 1 })));
  return { scenario, commands: all, ticks: TICKS } as ScriptOf<"stations">;
}

export const STATIONS_FIGHTS: Fights = {
  scripts: drawnBy(fightOf),
  kinds: [
    ...["transferred", "restored", "hull-bought", "boarded", "towed", "hitched", "offered", "resumed"].map(
      (kind) => `stations.${kind}`,
    ),
    ...["refused", "docked", "undocked", "travelled", "traded", "fitted", "unfitted", "stored", "used"].map(
      (kind) => `world.${kind}`,
    ),
    "weapon.reloaded",
  ],
  runs: 40,
  relations: STATIONS_RELATIONS,
};
