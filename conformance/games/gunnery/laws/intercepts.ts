// docs/rules/gunnery.md#the-intercept and #trajectories
import { type GunneryShipView, type GunneryTrajectory, roomAround, type Vector } from "proofhouse/game";
import { centreOf, hasCell } from "../../combat/formulas/grid.ts";
import { along, clearance, distance, lengthOf, lineBetween, toFrame } from "../../combat/formulas/plane.ts";
import { type Body, roughPosition } from "../../combat/laws/steps/bodies.ts";
import {
  goneReasons,
  isWeapon,
  livingShips,
  type Ship,
  type Shot,
  type Weapon,
} from "../../combat/laws/steps/ledger.ts";
import { errorAt, errorOf } from "../../combat/laws/steps/margins.ts";
import { findMismatch, show } from "../../combat/laws/steps/mismatch.ts";
import { flightTicks } from "../../combat/laws/steps/shots.ts";
import { solve, SURE_FLIGHT_SPEED } from "../../combat/laws/steps/solution.ts";
import { targetOf } from "../../combat/laws/steps/targeting.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { CLAUSES } from "./clauses.ts";
import { designRow, type Gunner, settingsOf } from "./gunners.ts";

type Place = Pick<Body, "position" | "error">;

/** The error allows for a build that adds up each move. */
function afterMoves({ setting }: Turn, { position, velocity, error }: Body, moves: number): Place {
  const reached = along(position, velocity, moves / setting.scenario.tickRate);
  return { position: reached, error: error + (moves + 1) * Math.max(errorAt(position), errorAt(reached)) };
}

function interceptsFor(turn: Turn, agent: Ship, weapon: Weapon, target: Ship): object[] {
  const solution = solve(turn, agent, weapon, target)[0]!;
  if (solution.shotSpeed > 0 && solution.shotSpeed < SURE_FLIGHT_SPEED) return [];
  return flightTicks(turn, solution, 0).map((ticks) => roughPosition(afterMoves(turn, target, ticks + 1)));
}

export function predictLeads(turn: Turn): void {
  for (const agent of livingShips(turn.ledger) as Iterable<Gunner>) {
    if (agent.spec.control !== "agent") continue;
    const target = targetOf(turn, agent);
    const leads = target
      ? agent.items
          .filter(isWeapon)
          .map((weapon) => ({ weapon: weapon.id, intercepts: interceptsFor(turn, agent, weapon, target) }))
      : [];
    // A shot that lands at once may have taken the target away since the agent aimed.
    agent.leads = !target && turn.ledger.hasLandedAtOnce ? undefined : leads;
  }
}

export function checkLeads(turn: Turn, { id, leads }: Gunner, seen: GunneryShipView["leads"]): void {
  if (!leads) return;
  const mismatch = findMismatch(
    seen.map(({ weapon }) => weapon),
    leads.map(({ weapon }) => weapon),
  );
  if (mismatch) return turn.complain(CLAUSES.leads, `${id}.leads${mismatch}`);
  leads.forEach(({ weapon, intercepts }, index) => {
    if (intercepts.length > 0)
      turn.expectAny(CLAUSES.leads, `the lead of ${id}/${weapon}`, seen[index]!.intercept, intercepts);
  });
}

function isClearOf({ setting }: Turn, { design, facing }: Ship, centre: Vector, point: Vector): boolean {
  const offset = toFrame(facing, lineBetween(centre, point));
  const { x, y } = centreOf(design.shape);
  const { cellSize } = setting.scenario.settings;
  return !hasCell(design.shape, { x: Math.floor(x + offset.x / cellSize), y: Math.floor(y + offset.y / cellSize) });
}

function checkEndpoint(turn: Turn, shot: Shot, intercept: Place, seen: Vector): void {
  const subject = `the endpoint of ${shot.names.shot}`;
  const target = turn.ledger.ships.get(shot.names.target)!;
  const course = afterMoves(turn, target, shot.arrivalTick - turn.tick);
  const { family } = shot.design;
  const guidance = family.kind === "guided" ? family.guidance : 0;
  const expectAt = (place: Place): void => turn.expect(CLAUSES.endpoint, subject, seen, roughPosition(place));
  if (goneReasons(turn.ledger, shot).length > 0) return expectAt(intercept);
  if (shot.commit && !shot.commit.record.hit) {
    if (!isClearOf(turn, target, course.position, seen))
      turn.complain(CLAUSES.endpoint, `${subject}, a miss, is on the hull`);
    return;
  }
  if (shot.commit || guidance === 1) return expectAt(course);
  if (guidance === 0) return expectAt(intercept);
  const error =
    intercept.error +
    course.error +
    2 * roomAround(lengthOf(seen)) +
    errorOf(distance(intercept.position, course.position));
  if (clearance(intercept.position, course.position, seen) > error)
    turn.complain(
      CLAUSES.endpoint,
      `${subject} is ${show(seen)}, not between ${show(intercept.position)} and ${show(course.position)}`,
    );
}

export function checkTrajectories(turn: Turn, seen: GunneryTrajectory[]): void {
  const shots = turn.setting.scenario.settings.presentation ? [...turn.ledger.shots.values()] : [];
  const mismatch = findMismatch(
    seen.map(({ shot }) => shot),
    shots.map(({ names }) => names.shot),
  );
  if (mismatch) return turn.complain(CLAUSES.trajectory, `gunnery.trajectories${mismatch}`);
  shots.forEach((shot, index) => {
    const { names, design, origin, firedTick, arrivalTick, expectation, solutions } = shot;
    const intercept = afterMoves(turn, expectation, arrivalTick - turn.tick);
    turn.expect(CLAUSES.trajectory, `the trajectory of ${names.shot}`, seen[index], {
      effect: design.id,
      origin: roughPosition({ position: origin, error: solutions[0]!.rangeError }),
      firedTick,
      arrivalTick,
      intercept: roughPosition(intercept),
    });
    const { channels = null } = designRow(settingsOf(turn), design.id);
    turn.expect(CLAUSES.channels, `the trajectory of ${names.shot}: channels`, seen[index]!.channels ?? null, channels);
    checkEndpoint(turn, shot, intercept, seen[index]!.endpoint);
  });
}
