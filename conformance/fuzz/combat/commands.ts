import fc, { type Arbitrary } from "fast-check";
import type { CombatCommand } from "../../../schemas/generated/types.ts";
import type { Draft } from "../../scripts/combat/draft.ts";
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

/** Whom a command is about, once the ships are known. */
interface Cast {
  ship: Ship;
  /** Most often the ship's first target. */
  other: Ship;
  index: number;
}

type Body = Draft<CombatCommand> | undefined;
export type Order = (cast: Cast) => Body;

function order<Fields>(fields: Arbitrary<Fields>, write: (fields: Fields, cast: Cast) => Body): Arbitrary<Order> {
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

const fire = order(sometimes(2, fc.constant("salvo")), (action, cast) => ({
  kind: "fire",
  actor: actorOf(cast),
  weapon: weaponOf(cast),
  action,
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
    [40, fire],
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

/** When a command is sent and about whom. One in a few is sent again and again, as a held trigger is. */
export const timing = fc.record({
  when: choice,
  ship: choice,
  other: sometimes(3, choice),
  index: choice,
  repeatTicks: sometimes(3, fc.integer({ min: 0, max: 8 })),
});
