import type { AnyCommand } from "proofhouse/game";
import type { Dice } from "../../world/fights/dice.ts";
import { PORT, type Rigged } from "../scripts.ts";

type Step = { kind: string } & Record<string, unknown>;
type Errand = () => Step[];

export const FIGHT_TICKS = 20;

function partsWith({ entity, devices }: Rigged, control: string): string[] {
  return entity
    .items!.filter(({ design }) => devices!.some((each) => each.design === design && each.control?.kind === control))
    .map(({ id }) => id!);
}

function errandsOf(dice: Dice, ship: Rigged, others: string[]): Errand[] {
  const { of, between, chance, point, whole } = dice;
  const items = ship.entity.items!;
  const anyPart = (): string => of(items).id!;
  const partWith = (kind: string): string => of([...partsWith(ship, kind), ...partsWith(ship, kind), anyPart()]);
  const group = (): string => (chance(0.95) ? of(["a", "b", "B"]) : "none");
  const axis = (): number => of([0, 1, -1, between(-1, 1), between(-1, 1)]);
  const cockpit = items.find(({ id }) => id === "cockpit")!.position;
  const hold: Errand = () => [{ kind: "equipment.hold", group: group(), held: chance(0.7) }];
  const steer: Errand = () => [{ kind: "steer", forward: axis(), starboard: axis(), turn: axis() }];
  const look: Errand = () => [{ kind: "equipment.view", full: chance(0.5) }];
  const dial: Errand = () => [
    { kind: "equipment.dial", item: partWith("analog"), setting: of([0, 1, between(0.1, 0.9), between(0.1, 0.9)]) },
  ];
  const face: Errand = () => [{ kind: "equipment.face", direction: chance(0.8) ? point(3) : null }];
  const ping: Errand = () => [{ kind: "ping" }, ...look()];
  const flip: Errand = () => [{ kind: "equipment.switch", item: partWith("switch"), on: chance(0.5) }];
  const pull: Errand = () => [{ kind: "equipment.trigger", item: partWith("trigger") }];
  const warm: Errand = () => [
    { kind: "stage.heat", kelvin: between(260, 320), cell: of([undefined, cockpit, { x: 0, y: 0 }]) },
  ];
  const refit: Errand = () => {
    const { id, ...fitting } = of(items);
    const steps = [{ kind: "unfit", item: id }, ...look(), { kind: "fit", fitting: { ...fitting, id: `new ${id}` } }];
    return [
      { kind: "dock", station: PORT },
      ...(chance(0.5) ? steps : [...of([hold, flip, pull, dial, face, look])()]),
      { kind: "undock" },
    ];
  };
  const rare: Errand[] = [
    refit,
    () => [
      { kind: "stage.heat", kelvin: between(390, 420), cell: cockpit },
      ...hold(),
      ...steer(),
      ...look(),
      { kind: "stage.heat", kelvin: 290 },
    ],
    () => [
      {
        kind: "stage.item",
        item: anyPart(),
        ...of([{ wear: 9000 }, { wear: 20 }, { enabled: false }, { wear: 40, enabled: false }]),
      },
    ],
    () => [{ kind: "stage.move", position: point(25), velocity: point(30) }],
    () => [{ kind: "target", target: of([...others, ...others, null]) }],
    () => [{ kind: "use", item: of(["tonic", "elixir"]) }, ...look()],
    () => [of([{ kind: "travel" }, { kind: "join", role: "pilot" }])],
    () => [{ kind: "stage.damage", damage: of([20, 40, 900]), cell: { x: whole(0, 2), y: whole(0, 3) } }],
  ];
  const usual =
    ship.groups!.length > 0
      ? [hold, hold, hold, look, look]
      : [steer, steer, warm, pull, items.some(({ id }) => id!.startsWith("sensor")) ? ping : face];
  return [...usual, ...usual, look, look, flip, flip, pull, dial, dial, face, ...rare];
}

/**
 * The end of a fight. The pilot works every control and is then interrupted, and views show what each has come to. No
 * state says whether a group is held or a trigger pulled.
 */
export function interruptionOf({ of, between, point }: Dice, ship: Rigged): AnyCommand[] {
  const { id: entity, owner, items } = ship.entity;
  const cell = items!.find(({ id }) => id === "cockpit")!.position;
  const controls: Step[] = [
    ...ship.groups!.map(({ id: group }) => ({ kind: "equipment.hold", group, held: of([true, true, false]) })),
    ...partsWith(ship, "trigger").map((item) => ({ kind: "equipment.trigger", item })),
    ...partsWith(ship, "switch").map((item) => ({ kind: "equipment.switch", item, on: of([true, false]) })),
    ...partsWith(ship, "analog").map((item) => ({ kind: "equipment.dial", item, setting: between(0.1, 1) })),
    { kind: "equipment.face", direction: point(3) },
    { kind: "tractor", input: 1 },
  ];
  const stroke: Step[] = [
    { kind: "stage.heat", kelvin: 470, cell },
    { kind: "stage.heat", kelvin: 280 },
  ];
  const [start, end] = of<Step[]>([
    stroke,
    stroke,
    [{ kind: "travel" }, { kind: "stage.move", position: point(25) }],
    [{ kind: "dock", station: PORT }, { kind: "undock" }],
  ]);
  const look = { kind: "equipment.view", full: true };
  const turns = [[...controls, start!], [look, end!], [look]];
  return turns.flatMap((steps, turn) =>
    steps.map((step) => ({
      ...step,
      tick: FIGHT_TICKS - turns.length + turn,
      entity,
      actor: step.kind.startsWith("stage.") ? undefined : owner,
    })),
  );
}

export function commandsOf(dice: Dice, ship: Rigged, others: string[]): AnyCommand[] {
  const errands = errandsOf(dice, ship, others);
  const sender = { entity: ship.entity.id, actor: ship.entity.owner };
  // An analog device does nothing until it is set.
  const commands: AnyCommand[] = partsWith(ship, "analog").map((item) => ({
    tick: 0,
    kind: "equipment.dial",
    ...sender,
    item,
    setting: dice.between(0.2, 1),
  }));
  // The first errand is a usual one, so that every ship is under way early.
  for (let [tick, errand] = [0, errands[0]!]; tick < FIGHT_TICKS; errand = dice.of(errands)) {
    for (const step of errand()) {
      const actor = dice.chance(0.02) ? "stranger" : ship.entity.owner;
      commands.push({
        ...step,
        tick,
        entity: ship.entity.id,
        actor: step.kind.startsWith("stage.") ? undefined : actor,
      });
      tick += dice.whole(0, 3);
    }
  }
  return commands.filter(({ tick }) => tick < FIGHT_TICKS);
}
