// What befalls a body, its carrier and its target, some ticks after the trigger that may have launched it.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { Vector } from "proofhouse/game";
import { damage } from "../../combat/fights/designs.ts";
import { decimal, direction, sometimes, vector, velocity, weighted } from "../../combat/fights/values.ts";

export interface Sender {
  entity: string;
  actor: string | undefined;
}

/** The bodies may be unlaunched, in flight or gone. */
export interface Cast {
  body: string;
  otherBody: string;
  carrier: Sender;
  /** Another ship, which is most often the body's target. */
  foe: Sender;
  /** The centre of an obstacle, if the fight has any. */
  reef: Vector;
}

export type Meddling = (cast: Cast) => object[];
type Whom = (cast: Cast) => string;

const UNSEEN = 0.05;
const CORNER = { x: 0, y: 0 };
const theBody: Whom = ({ body }) => body;
const theCarrier: Whom = ({ carrier }) => carrier.entity;
const theFoe: Whom = ({ foe }) => foe.entity;
const aShip = fc.constantFrom(theCarrier, theFoe, theFoe);

const plain = (write: Meddling): Arbitrary<Meddling> => fc.constant(write);
const aim = (sender: Sender, target: string | null): object => ({ kind: "target", ...sender, target });
const asBody = ({ body, carrier }: Cast): Sender => ({ ...carrier, entity: body });
export const blind = (entity: string, about: string): object[] => [
  { kind: "stage.contact", entity, about, information: UNSEEN },
];

function staged(whom: Arbitrary<Whom>, kind: string, fields: Arbitrary<object>): Arbitrary<Meddling> {
  return fc.tuple(whom, fields).map(([name, drawn]) => (cast) => [{ kind, entity: name(cast), ...drawn }]);
}

const itself = fc.constant(theBody);
const move = fc.record({ position: sometimes(6, vector(decimal(-30, 30))), velocity, facing: sometimes(3, direction) });

const wrecking = fc.constant({ damage: 50_000, cell: CORNER });

/** Whatever rides on the ship goes along. */
const stranding = fc
  .tuple(fc.constantFrom(theFoe, theFoe, theCarrier, theBody), sometimes(5, velocity))
  .map(([whom, drift]): Meddling => (cast) => [
    { kind: "stage.move", entity: whom(cast), position: cast.reef, velocity: drift },
  ]);

/** What takes away something that a body has relied on. */
export const calamities: Arbitrary<Meddling> = weighted<Meddling>(
  [4, stranding],
  [3, staged(fc.constantFrom(theCarrier, theCarrier, theFoe), "stage.damage", wrecking)],
  [1, staged(aShip, "stage.remove", fc.constant({}))],
  [2, plain((cast) => [aim(asBody(cast), null)])],
  [1, staged(itself, "stage.stance", fc.constant({ stance: "hold-fire" }))],
  [1, plain(({ carrier, foe }) => blind(carrier.entity, foe.entity))],
);

export const meddlings: Arbitrary<Meddling> = weighted<Meddling>(
  [5, plain(({ body, foe }) => [aim(foe, body), { kind: "fire", ...foe, weapon: "gun" }])],
  [2, plain(({ body, foe }) => [aim(foe, body), { kind: "fire", ...foe, weapon: "tube-1" }])],
  [4, plain((cast) => [aim(asBody(cast), null)])],
  [2, plain((cast) => [aim(asBody(cast), cast.foe.entity)])],
  [1, plain((cast) => [aim(asBody(cast), cast.carrier.entity)])],
  [1, plain((cast) => [aim(asBody(cast), cast.otherBody)])],
  [1, plain(({ carrier }) => [aim(carrier, null)])],
  // Whose order the foe takes shows whether it has been captured.
  [2, plain(({ carrier, foe }) => [aim({ ...foe, actor: carrier.actor }, carrier.entity), aim(foe, carrier.entity)])],
  [1, plain((cast) => [{ kind: "fire", ...asBody(cast), weapon: "warhead" }])],
  [1, plain(({ body, foe }) => [{ kind: "report-collision", entity: body, target: foe.entity, damage: 9 }])],
  [2, plain(({ body, foe }) => blind(body, foe.entity))],
  [1, plain(({ body, carrier }) => blind(body, carrier.entity))],
  [1, plain(({ body, foe }) => blind(foe.entity, body))],
  [1, plain(({ carrier, foe }) => blind(carrier.entity, foe.entity))],
  [2, staged(itself, "stage.damage", fc.record({ damage, cell: fc.constant(CORNER) }))],
  [2, staged(itself, "stage.move", move)],
  [1, staged(itself, "stage.item", fc.constant({ item: "warhead", enabled: false }))],
  [1, staged(fc.constantFrom(theBody, theCarrier), "stage.stance", fc.constant({ stance: "hold-fire" }))],
  [2, staged(fc.oneof(itself, aShip), "stage.remove", fc.constant({}))],
  [4, staged(aShip, "stage.move", move)],
  [2, staged(aShip, "stage.damage", wrecking)],
  [1, stranding],
);
