// Short runs of commands that reach gunnery's rules, for the ships of any fight.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { Cell } from "proofhouse/game";
import { damageSpread } from "../../combat/fights/designs.ts";
import { amount, choice, direction, share, sometimes, velocity, weighted } from "../../combat/fights/values.ts";

export interface Cast {
  actor: string | undefined;
  /** Most often the entity's first target. */
  other: string;
  itemOf(kind: string): string | undefined;
  /** One of the other entity's items. */
  otherItemOf(kind: string): string | undefined;
  /** One of the entity's own cells. */
  cellOf(index: number): Cell;
}

/** A numbered order gives how far its `sequence` is above the last one sent, so 0 is a repeat. */
export interface Step {
  kind: string;
  advance?: number;
  [field: string]: unknown;
}

/** The steps of an inner list are sent in one tick. */
export type Drill = (cast: Cast) => (Step | Step[] | undefined)[];

function drill<Fields>(
  fields: Arbitrary<Fields>,
  write: (fields: Fields, cast: Cast) => ReturnType<Drill>,
): Arbitrary<Drill> {
  return fields.map((drawn) => (cast) => write(drawn, cast));
}

function fire({ actor, itemOf }: Cast, advance: number = 1): Step {
  return { kind: "gunnery.fire", actor, weapon: itemOf("weapon") ?? "absent", action: "volley", advance };
}

function change({ itemOf }: Cast, kind: string, fields: object): Step | undefined {
  const item = itemOf(kind);
  return item === undefined ? undefined : { kind: "stage.item", item, ...fields };
}

const advance = fc.constantFrom(1, 1, 1, 1, 3, 0, -1);
const choose = fc.record({
  kind: fc.constant("gunnery.target"),
  choice: fc.constantFrom("nearest", "next", "previous"),
  advance,
});
const allot = fc.record({ kind: fc.constant("gunnery.allot"), allotment: share, advance });
const intent = fc.constantFrom("destroy", "disarm", "disarm", "blind", "blind", "drain", "expose");
const intend = fc.record({ kind: fc.constant("gunnery.intend"), intent, advance });
const itemKind = fc.constantFrom("targeting", "cockpit", "weapon", "capacitor");
const swerve = fc.oneof(
  fc.record({ velocity }),
  fc.record({ facing: direction }),
  fc.record({ velocity, facing: direction }),
);
const wear = amount(5, 10, 20, 30);

/** Each kind of numbered order, with no actor and no number yet. */
const anyOrder: Arbitrary<(cast: Cast) => Step> = weighted<(cast: Cast) => Step>(
  [3, fc.oneof(choose, allot, intend).map((order) => () => order)],
  [1, fc.constant(({ itemOf }) => ({ kind: "gunnery.cancel", weapon: itemOf("weapon") ?? "absent" }))],
  [1, fc.boolean().map((clears) => (cast) => ({ kind: "gunnery.designate", target: clears ? null : cast.other }))],
  [1, itemKind.map((kind) => (cast) => ({ kind: "gunnery.select", item: cast.otherItemOf(kind) ?? null }))],
);

/** Takes the other entity as the target, with all of its items revealed, and with this intent. */
function study({ actor, other }: Cast, meant: string): Step[] {
  return [
    { kind: "stage.contact", about: other, information: 1 },
    { kind: "gunnery.designate", actor, target: other, advance: 1 },
    { kind: "gunnery.intend", actor, intent: meant, advance: 1 },
  ];
}

/** An intent meets a selection, and an item that is hidden and revealed again. */
const aiming = drill(
  fc.record({
    meant: intent,
    next: sometimes(5, intent),
    kind: itemKind,
    selects: fc.boolean(),
    information: sometimes(3, share),
  }),
  ({ meant, next, kind, selects, information }, cast) => {
    const { actor, other } = cast;
    const item = cast.otherItemOf(kind);
    if (item === undefined) return [];
    const reveal = (enabled: boolean): Step =>
      information === undefined
        ? { kind: "stage.item", entity: other, item, enabled }
        : { kind: "stage.contact", about: other, information: enabled ? 1 : information };
    return [
      [...study(cast, meant), { kind: "gunnery.select", actor, item: selects ? item : null, advance: 1 }],
      [reveal(false), fire(cast)],
      next && { kind: "gunnery.intend", actor, intent: next, advance: 1 },
      [reveal(true), fire(cast)],
      [{ kind: "gunnery.select", actor, item: null, advance: 1 }, fire(cast)],
    ];
  },
);

/** Equal blows must wound alike, on armor and on a bare cell, and whether or not the crew can be hurt any more. */
const battering = drill(
  fc.record({
    damage: amount(3, 6, 20, 60, 120),
    damageSpread: sometimes(3, damageSpread),
    first: choice,
    second: choice,
  }),
  ({ first, second, ...blow }, cast) => {
    const strike = (index: number): Step => ({ kind: "stage.damage", cell: cast.cellOf(index), ...blow });
    return [[strike(first), strike(second)], [strike(first), fire(cast)], strike(first), fire(cast)];
  },
);

export const drills: Arbitrary<Drill> = weighted(
  [6, drill(advance, (again, cast) => [fire(cast), fire(cast, again), fire(cast, 0)])],
  [8, drill(swerve, (move, cast) => [fire(cast), { kind: "stage.move", entity: cast.other, ...move }, fire(cast)])],
  [
    4,
    drill(swerve, (move, cast) => [
      { kind: "stage.move", ...move },
      { kind: "stage.move", entity: cast.other, ...move },
      fire(cast),
    ]),
  ],
  [4, drill(wear, (worn, cast) => [change(cast, "cockpit", { wear: worn }), fire(cast)])],
  [4, drill(fc.record({ wear, power: share }), (worn, cast) => [change(cast, "targeting", worn), fire(cast)])],
  [
    2,
    drill(itemKind, (kind, cast) => [
      change(cast, kind, { enabled: false, wear: 12 }),
      fire(cast),
      change(cast, kind, { enabled: true }),
      fire(cast, 0),
    ]),
  ],
  [8, drill(fc.oneof(allot, intend), (order, cast) => [{ ...order, actor: cast.actor }, fire(cast)])],
  [
    5,
    drill(fc.tuple(choose, choose), (orders, cast) => [
      ...orders.map((order) => ({ ...order, actor: cast.actor })),
      fire(cast),
    ]),
  ],
  [
    5,
    drill(fc.tuple(anyOrder, anyOrder), ([first, second], cast) => [
      { ...first(cast), actor: "intruder", advance: 1 },
      { ...first(cast), actor: cast.actor, advance: 0 },
      { ...second(cast), actor: cast.actor, advance: 0 },
      fire(cast, 0),
    ]),
  ],
  [8, aiming],
  [5, battering],
  [
    4,
    drill(fc.tuple(amount(0, 2, 10, 40), share), ([charge, power], cast) => [
      change(cast, "capacitor", { charge }),
      change(cast, "targeting", { power }),
      fire(cast),
    ]),
  ],
  [
    2,
    drill(choose, (order, { actor, other }) => [
      { kind: "stage.contact", about: other, information: 0 },
      { ...order, actor },
      { kind: "stage.contact", about: other, information: 0.8 },
      { ...order, actor, advance: 0 },
    ]),
  ],
  [
    3,
    drill(advance, (again, cast) => {
      const cancel = { kind: "gunnery.cancel", actor: cast.actor, weapon: cast.itemOf("weapon") ?? "absent" };
      return [fire(cast), { ...cancel, advance: 1 }, fire(cast), { ...cancel, advance: again - 1 }];
    }),
  ],
  [
    3,
    drill(fc.tuple(advance, advance), ([first, second], { actor, other, itemOf }) => [
      { kind: "gunnery.designate", actor, target: other, advance: first },
      { kind: "gunnery.select", actor, item: itemOf("targeting") ?? null, advance: second },
      { kind: "gunnery.select", actor, item: null, advance: first },
    ]),
  ],
  [2, fc.constant(({ actor, other }) => [null, other, other].map((target) => ({ kind: "target", actor, target })))],
  [
    4,
    drill(fc.tuple(amount(0, 0.05, 0.25), share), (levels, cast) =>
      levels.flatMap((information) => [{ kind: "stage.contact", about: cast.other, information }, fire(cast)]),
    ),
  ],
  [
    1,
    drill(fc.tuple(fc.boolean(), anyOrder), ([isOwn, order], cast) => [
      fire(cast),
      [
        { kind: "stage.damage", cell: cast.cellOf(0), damage: 10 },
        { kind: "stage.remove", ...(!isOwn && { entity: cast.other }) },
      ],
      [fire(cast, 0), { ...order(cast), actor: cast.actor, advance: 1 }],
    ]),
  ],
);
