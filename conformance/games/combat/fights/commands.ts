import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { CombatCommand } from "proofhouse/game";
import type { Draft } from "../scripts/draft.ts";
import { damage, damageSpread, damageType, penetration } from "./designs.ts";
import type { Ship } from "./ships.ts";
import {
  amount,
  choice,
  type Claims,
  direction,
  pick,
  position,
  share,
  sometimes,
  velocity,
  weighted,
} from "./values.ts";

const HELD_TRIGGERS = 4;

/** Whom a command is about, once the ships are known. */
interface Cast {
  ship: Ship;
  /** Most often the ship's first target. */
  other: Ship;
  index: number;
}

type Body = Draft<CombatCommand> | undefined;
/** Several commands are sent one after another, a few ticks apart. */
export type Order = (cast: Cast) => Body | Body[];

function order<Fields>(
  fields: Arbitrary<Fields>,
  write: (fields: Fields, cast: Cast) => Body | Body[],
): Arbitrary<Order> {
  return fields.map((drawn) => (cast) => write(drawn, cast));
}

function plain(write: Order): Arbitrary<Order> {
  return fc.constant(write);
}

function itemOf({ items }: Ship, index: number, kind?: string): string | undefined {
  const candidates = items.filter((item) => kind === undefined || item.kind === kind);
  return pick(candidates, index)?.id;
}

/** A drawn loadout names each weapon after its hardpoint. */
function weaponOf({ ship, index }: Cast): string {
  return itemOf(ship, index, "weapon") ?? `weapon-${pick(ship.hull.hardpoints!, index)?.id ?? "absent"}`;
}

function stageItem(kind: string | undefined, fields: Arbitrary<object>): Arbitrary<Order> {
  return order(fields, (drawn, { ship, index }) => {
    const item = itemOf(ship, index, kind);
    return item === undefined ? undefined : { kind: "stage.item", item, ...drawn };
  });
}

const actorOf = ({ ship }: Cast): string | undefined => ship.entity.owner;

function trigger(cast: Cast, action?: string): Body {
  return { kind: "fire", actor: actorOf(cast), weapon: weaponOf(cast), action };
}

/** Fires, takes something away, gives it back and fires again, which shows what went on in between. */
function interruption(change: (cast: Cast, isRestored: boolean) => Body): Arbitrary<Order> {
  return plain((cast) => [trigger(cast), change(cast, false), change(cast, true), trigger(cast)]);
}

const outage = interruption(({ ship, index }, enabled) => {
  const item = itemOf(ship, index, "weapon");
  return item === undefined ? undefined : { kind: "stage.item", item, enabled };
});

const blackout = interruption(({ other }, isRestored) => ({
  kind: "stage.contact",
  about: other.entity.id,
  information: isRestored ? 1 : 0.05,
}));

const blow = fc.record({
  damage,
  damageType: sometimes(3, damageType),
  direction: sometimes(
    7,
    direction.map(({ x, z }) => ({ x, y: z })),
  ),
  penetration: sometimes(6, penetration),
  damageSpread: sometimes(6, damageSpread),
});

const move = fc.record({
  position: sometimes(5, position),
  velocity: sometimes(5, velocity),
  facing: sometimes(4, direction),
});

const contact = fc.record({ information: share, ageSeconds: sometimes(3, amount(0, 1)) });

export function orders({ resolution, fireControl, damage: damages, weapons }: Claims): Arbitrary<Order> {
  const aims = resolution || fireControl;
  return weighted<Order>(
    [26, order(sometimes(2, fc.constant("salvo")), (action, cast) => trigger(cast, action))],
    [12, plain((cast) => Array<Body>(HELD_TRIGGERS).fill(trigger(cast)))],
    [(fireControl || weapons) && 3, outage],
    [3, blackout],
    [weapons && 1, plain((cast) => ({ ...trigger(cast), weapon: "absent" }))],
    [1, plain((cast) => ({ kind: "fire", actor: "intruder", weapon: weaponOf(cast) }))],
    [
      (fireControl || weapons) && 4,
      plain((cast) => ({ kind: "cancel", actor: actorOf(cast), weapon: weaponOf(cast) })),
    ],
    [
      4,
      plain((cast) => ({ kind: "target", actor: actorOf(cast), target: cast.index % 4 ? cast.other.entity.id : null })),
    ],
    [
      aims && 10,
      plain((cast) => ({ kind: "select", actor: actorOf(cast), item: itemOf(cast.other, cast.index) ?? null })),
    ],
    [resolution && 1, plain(({ other }) => ({ kind: "report-collision", target: other.entity.id, damage: 40 }))],
    [resolution && 1, plain(() => ({ kind: "destroy-entity" }))],
    [5, order(direction, (facing) => ({ kind: "stage.move", facing }))],
    [7, order(move, (drawn) => ({ kind: "stage.move", ...drawn }))],
    [5, order(contact, (drawn, { other }) => ({ kind: "stage.contact", about: other.entity.id, ...drawn }))],
    [weapons && 1, plain(({ index }) => ({ kind: "stage.stance", stance: index % 3 ? "hold-fire" : "weapons-free" }))],
    [(fireControl || weapons) && 2, stageItem(undefined, fc.record({ enabled: fc.constantFrom(false, false, true) }))],
    [fireControl && 2, stageItem("targeting", fc.record({ power: share }))],
    [fireControl && 1, stageItem("weapon", fc.record({ damage }))],
    [2, stageItem("capacitor", fc.record({ charge: amount(0, 5, 10, 50, 500) }))],
    [damages && 2, stageItem(undefined, fc.record({ wear: amount(0.99, 9.99, 49.99, 200) }))],
    [
      damages && 7,
      order(blow, (drawn, { ship, index }) => ({ kind: "stage.damage", cell: pick(ship.cells, index), ...drawn })),
    ],
    [fireControl && 1, plain(() => ({ kind: "stage.remove" }))],
  );
}

/** When an order is sent, and about whom. */
export const timing = fc.record({
  when: choice,
  /** On a whole half second, where timers also end. */
  onBeat: fc.boolean(),
  ship: choice,
  other: sometimes(3, choice),
  index: choice,
  apartTicks: fc.integer({ min: 0, max: 8 }),
});
