// What a fight gains once its ships, bodies and tasks are drawn: scenery, exits, a population and a commander.
import type { AnyCommand, EntitySpec, VoyagesBody, VoyagesPopulation, VoyagesTask } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import type { Dice } from "../../world/fights/dice.ts";
import { RANGES } from "../../world/fights/goods.ts";

/** A fight as far as it has been drawn. */
export interface Sketch {
  dice: Dice;
  entities: EntitySpec[];
  ticks: number;
  taskFor(this: void, entity: string): Draft<VoyagesTask>;
}

/** An order at any tick, from the owner of one of the scenario's ships or of a copy of it. */
function orderOf(
  { dice, entities, ticks }: Sketch,
  entity: string,
  fields: { kind: string } & Record<string, unknown>,
): AnyCommand {
  const actor = entities.find(({ id }) => id === entity.split(":").at(-1))!.owner;
  return { tick: dice.whole(0, ticks - 1), entity, ...(!fields.kind.startsWith("stage.") && { actor }), ...fields };
}

/** Gives some bodies a fog, and adds a belt that fits the smallest zone. */
export function adorn({ between, chance, of, whole }: Dice, bodies: Draft<VoyagesBody>[]): void {
  for (const body of bodies) if (chance(0.4)) body.fog = of([0, ...RANGES]);
  if (!chance(0.3)) return;
  const belt = { count: whole(1, 3), inner: between(0, 12), width: of([0, between(0, 8)]) };
  bodies.push({
    id: "belt",
    belt,
    orbitDegreesPerSecond: between(-200, 200),
    fog: of([undefined, 4]),
    cargo: [{ item: "ore", quantity: 2 }],
  });
}

/** Views and journeys for any of these ships. */
export function excursionsOf(sketch: Sketch, ids: string[]): AnyCommand[] {
  const { of } = sketch.dice;
  const views = ["pilot", "minimap", "minimap", "tactical", "commander"];
  return [
    ...Array.from({ length: 6 }, () => orderOf(sketch, of(ids), { kind: "view", view: of(views) })),
    ...Array.from({ length: 2 }, () => orderOf(sketch, of(ids), { kind: "travel" })),
  ];
}

/** Out and back, late enough for the ship to have done much else, and with a tick left after its return. */
export function roundTripOf(sketch: Sketch, entity: string): AnyCommand[] {
  return [4, 2].map((early) => ({ ...orderOf(sketch, entity, { kind: "travel" }), tick: sketch.ticks - early }));
}

/** What a ship does just after a journey: it turns or is pushed while it is thrown out, and it may go straight back. */
export function sequelsOf(sketch: Sketch, commands: AnyCommand[]): AnyCommand[] {
  const { between, chance, of, point, whole } = sketch.dice;
  const journeys = commands.filter(({ kind }) => kind === "travel");
  const sequels = journeys.flatMap(({ tick, entity, actor }): AnyCommand[] => {
    const jolt = of([
      { kind: "stage.move", facing: { x: between(-1, 1), z: of([-0.5, 1]) } },
      { kind: "stage.move", facing: { x: of([-1, 0.5]), z: between(-1, 1) }, velocity: point(40) },
      { kind: "steer", actor, forward: between(-1, 1), turn: of([-1, 1]) },
    ]);
    const back = chance(0.3) ? [{ kind: "travel", tick: tick + whole(1, 2), entity, actor }] : [];
    return [{ ...jolt, tick: tick + whole(0, 1), entity }, ...back];
  });
  return sequels.filter(({ tick }) => tick < sketch.ticks);
}

/** The commander is an agent's owner, so that at least that agent is of its faction. */
export function commandsOfCommander(sketch: Sketch): AnyCommand[] {
  const { dice, entities, taskFor } = sketch;
  const { chance, of, whole } = dice;
  const agents = entities.filter(({ control }) => control === "agent");
  const flagship = of(agents);
  for (const entity of entities) if (chance(0.5)) entity.faction = flagship.faction;
  const orders = Array.from({ length: 8 }, () => {
    const [sender, { id }] = [chance(0.9) ? flagship : of(entities), of(chance(0.85) ? agents : entities)];
    if (chance(0.2)) return orderOf(sketch, sender.id, { kind: "voyages.recall", ship: id });
    const task = taskFor(id);
    const flaw = of(["from", "to", "ship", "body", "item"]);
    if (flaw in task && chance(0.4)) Object.assign(task, { [flaw]: of([id, "nothing"]) });
    return orderOf(sketch, sender.id, { kind: "voyages.assign", task, queued: chance(0.4) });
  });
  return [{ ...orderOf(sketch, flagship.id, { kind: "join", role: "commander" }), tick: whole(0, 1) }, ...orders];
}

/** `ids` are those of the port and the ships. Orders name no boss but of a lone zone, since the path is the build's own. */
export function populationOf(
  sketch: Sketch,
  zones: string[],
  [port, guard, boss]: string[],
): [Draft<VoyagesPopulation>, AnyCommand[]] {
  const { chance, of, shuffled, whole, point } = sketch.dice;
  const foes = (model: string): Draft<VoyagesPopulation>["guards"] =>
    chance(0.8) ? [{ model, finds: whole(0, 4) }] : [];
  const population = {
    factions: shuffled(["red", "blue", "Grey"])
      .slice(0, whole(0, zones.length))
      .map((id) => ({ id, reach: whole(0, 3) })),
    stations: [{ model: port!, body: of(["sun", "Rock", "7"]) }],
    guards: foes(guard!),
    bosses: foes(boss!),
    loot: shuffled(["ore", "gems", "darts"])
      .slice(whole(0, 3))
      .map((item) => ({ item, rarity: whole(1, 4) })),
  };
  const zone = zones.at(-1)!;
  const station = `${zone}:${port}`;
  const named = [...population.guards!, ...(zones.length === 1 ? population.bosses! : [])].map(
    ({ model }) => `${zone}:${model}`,
  );
  const fates = [{ kind: "stage.remove" }, { kind: "stage.remove" }, { kind: "travel" }, { kind: "dock", station }];
  const commands = [
    ...named.map((id) => orderOf(sketch, id, of(fates))),
    orderOf(
      sketch,
      station,
      of([{ kind: "travel" }, { kind: "stage.move", position: point(20), velocity: point(50) }]),
    ),
    orderOf(sketch, of([guard!, boss!]), { kind: "dock", station }),
    ...excursionsOf(sketch, [station, ...named]).slice(2, 6),
  ];
  return [population, commands];
}
