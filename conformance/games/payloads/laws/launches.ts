// docs/rules/payloads.md#launches, #debris and #splits
import type { PayloadsLaunched, Vector } from "proofhouse/game";
import { along, distance } from "../../combat/formulas/plane.ts";
import { roughPosition } from "../../combat/laws/steps/bodies.ts";
import type { Clause } from "../../combat/laws/steps/clauses.ts";
import { isLiving, isWeapon, newShip, type Ship } from "../../combat/laws/steps/ledger.ts";
import { errorAt, errorOf } from "../../combat/laws/steps/margins.ts";
import { Roughly } from "../../combat/laws/steps/mismatch.ts";
import { mountOf } from "../../combat/laws/steps/targeting.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { asCombat, type Flier, type Origin, specOf, take } from "./bodies.ts";
import { CLAUSES } from "./clauses.ts";

/** Pushes of this speed in two directions give two velocities, even in float32. */
const SURE_PUSH = 1;

interface Launch {
  clause: Clause;
  /** The body's carrier, or for a part its parent. */
  source: Ship;
  facing: Vector;
  origin: Origin;
}

export function fitTubes(turn: Turn): void {
  const launchers = new Set(specOf(turn).launchers.map(({ weapon }) => weapon));
  for (const { items } of turn.ledger.ships.values())
    for (const weapon of items.filter(isWeapon)) if (launchers.has(weapon.design.id)) weapon.tube = [];
}

function emptyTubes(turn: Turn, carrier: Ship): Launch[] {
  return carrier.items.filter(isWeapon).flatMap((weapon) => {
    const rounds = weapon.tube ?? [];
    weapon.tube &&= [];
    return rounds.map(({ sequence, ...round }) => {
      const { design } = specOf(turn).launchers.find((launcher) => launcher.weapon === weapon.design.id)!;
      const names = { payload: `${carrier.id}#${weapon.id}#${sequence}`, carrier: carrier.id, weapon: weapon.id };
      const origin = { ...names, design, ...round };
      return { clause: CLAUSES.launch, source: carrier, facing: mountOf(carrier, weapon), origin };
    });
  });
}

function dueDebris(turn: Turn): Launch[] {
  const { ships } = turn.ledger;
  return specOf(turn).debris.flatMap(({ entity, design }) => {
    const [carrier, payload] = [ships.get(entity)!, `${entity}#debris`];
    if (carrier.status !== "destroyed" || ships.has(payload)) return [];
    const origin = { payload, design, carrier: entity, weapon: null, target: null, action: null, costs: null };
    return [{ clause: CLAUSES.debris, source: carrier, facing: carrier.facing, origin }];
  });
}

/** The direction of a part's push is the build's own, and only its size is judged. */
function checkStart(
  turn: Turn,
  { source, facing }: Launch,
  record: PayloadsLaunched,
  launchSpeed: number,
  error: number,
): void {
  const subject = `the launch of ${record.payload}`;
  turn.expect(CLAUSES.start, subject, record, { position: roughPosition(source) });
  if (record.parent === undefined) {
    const velocity = roughPosition({ position: along(source.velocity, facing, launchSpeed), error });
    return turn.expect(CLAUSES.start, subject, record, { velocity });
  }
  const push = distance(source.velocity, record.velocity);
  turn.expect(CLAUSES.scatter, `${subject}: its speed from its parent`, push, new Roughly(launchSpeed, 2 * error));
}

function launch(turn: Turn, due: Launch): Flier {
  const { ledger, setting, tick } = turn;
  const { clause, source, facing, origin } = due;
  const { payload: id } = origin;
  const plan = specOf(turn).designs.find((design) => design.id === origin.design)!;
  const record = take(turn, clause, { kind: "payloads.launched", payload: id });
  turn.expect(clause, `the launch of ${id}`, record, origin);
  const speedError = errorAt(source.velocity) + errorOf(plan.launchSpeed);
  checkStart(turn, due, record, plan.launchSpeed, speedError);
  const { hull, items, control } = plan;
  const target = origin.target !== null && isLiving(ledger.ships.get(origin.target)!) ? origin.target : null;
  const own = { id, hull, items, control, facing, target };
  const flier: Flier = {
    ...newShip(setting.scenario, { ...source.spec, ...own, stance: "weapons-free", cargo: [] }),
    position: source.position,
    // A launch that cancels the source's velocity may leave the build a trace of speed, too small to be published.
    error: source.error + (plan.launchSpeed === 0 ? 0 : speedError),
    velocity: plan.launchSpeed === 0 ? source.velocity : record.velocity,
    contacts: source.contacts,
    origin,
    plan,
    launchedTick: tick,
    touching: [],
    host: null,
    strikes: 0,
    hasReceipt: false,
  };
  ledger.ships = new Map([...ledger.ships, [id, flier] as const].toSorted(([a], [b]) => (a < b ? -1 : 1)));
  ledger.roster = [...ledger.roster, id];
  return flier;
}

export function launchParts(turn: Turn, parent: Flier, target: string | null): void {
  const { design, count } = parent.plan.split!;
  const velocities: Vector[] = [];
  for (let number = 1; number <= count; number++) {
    const names = { payload: `${parent.id}#part-${number}`, parent: parent.id, design, target };
    const origin = { ...parent.origin, ...names, weapon: null, costs: null };
    const { id, plan, velocity } = launch(turn, {
      clause: CLAUSES.parts,
      source: parent,
      facing: parent.facing,
      origin,
    });
    if (plan.launchSpeed >= SURE_PUSH && velocities.some((other) => distance(other, velocity) === 0))
      turn.complain(CLAUSES.scatter, `${id} has the velocity of an earlier part`);
    velocities.push(velocity);
  }
}

export function stepLaunches(turn: Turn): void {
  const due = [...[...turn.ledger.ships.values()].flatMap((ship) => emptyTubes(turn, ship)), ...dueDebris(turn)];
  const recordOf = ({ origin }: Launch) => asCombat({ kind: "payloads.launched", payload: origin.payload });
  for (const each of turn.inAnyOrder(due, recordOf)) launch(turn, each);
}
