// Short runs of commands that reach gunnery's rules, for the ships of any fight.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import { amount, direction, share, velocity, weighted } from "../../combat/fights/values.ts";

export interface Cast {
  actor: string | undefined;
  /** Most often the entity's first target. */
  other: string;
  itemOf(kind: string): string | undefined;
}

/** A numbered order gives how far its `sequence` is above the last one sent, so 0 is a repeat. */
export interface Step {
  kind: string;
  advance?: number;
  [field: string]: unknown;
}

export type Drill = (cast: Cast) => (Step | undefined)[];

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
const intend = fc.record({
  kind: fc.constant("gunnery.intend"),
  intent: fc.constantFrom("destroy", "disarm", "blind", "drain", "expose"),
  advance,
});
const swerve = fc.oneof(
  fc.record({ velocity }),
  fc.record({ facing: direction }),
  fc.record({ velocity, facing: direction }),
);
const wear = amount(5, 10, 20, 30);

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
    drill(fc.constantFrom("targeting", "cockpit", "weapon", "capacitor"), (kind, cast) => [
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
  [2, drill(fc.oneof(choose, allot, intend), (order, cast) => [{ ...order, actor: "intruder" }, fire(cast, 0)])],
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
    drill(fc.boolean(), (isOwn, cast) => [
      fire(cast),
      { kind: "stage.remove", ...(!isOwn && { entity: cast.other }) },
      fire(cast, 0),
    ]),
  ],
);
