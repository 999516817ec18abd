// docs/rules/peers.md, from "A move" to "The pose".
import type { PeersMove, PeersPose } from "../../schemas/generated/types.ts";
import { inspect as inspectLegs, limit, step as stepLegs } from "../drive/drive.ts";
import { publish, publishEach } from "../numbers.ts";
import { cosDegrees, sinDegrees } from "../trigonometry.ts";
import { eyepointOf } from "./eye.ts";
import { gaitOf, stepGait } from "./gait.ts";
import type { Controls, Peers, Pilot } from "./state.ts";
import { stepTelemetry } from "./telemetry.ts";
import { heightAt } from "./terrain.ts";

export const NEUTRAL: Controls = {
  throttle: 0,
  reverse: false,
  stickYaw: 0,
  pedals: 0,
  twist: 0,
  elevation: 0,
  slew: 0,
  recenter: false,
};

export function takeMove(match: Peers, move: PeersMove): void {
  const seat = match.players.findIndex(({ peer, playerId }) => peer === move.peer && playerId === move.playerId);
  const pilot = match.pilots[seat];
  if (!pilot || pilot.isAway || move.inputTick <= pilot.lastMoveTick) return;
  pilot.lastMoveTick = move.inputTick;
  pilot.controls = move;
}

function stepTorso({ mech, legs, aimDegrees }: Pilot, controls: Controls): void {
  for (const axis of ["twist", "elevation", "slew"] as const) {
    const mostDegrees = mech[axis].rateDegrees / legs.model.tickRate;
    const turnDegrees = controls.recenter ? limit(-aimDegrees[axis], mostDegrees) : controls[axis] * mostDegrees;
    aimDegrees[axis] = limit(aimDegrees[axis] + turnDegrees, mech[axis].limitDegrees);
  }
}

export function stepMechs(match: Peers, tick: number): void {
  for (const [seat, pilot] of match.pilots.entries()) {
    const controls = match.players[seat]!.hp === 0 ? NEUTRAL : pilot.controls;
    const { headingDegrees } = pilot.legs;
    stepLegs(pilot.legs, tick, [controls]);
    stepTorso(pilot, controls);
    stepGait(pilot);
    stepTelemetry(pilot, headingDegrees);
  }
}

export function poseOf(match: Peers, seat: number): PeersPose {
  const pilot = match.pilots[seat]!;
  const { mech, legs, aimDegrees } = pilot;
  const { speed, headingDegrees, position } = legs;
  const shown = inspectLegs(legs);
  const ground = heightAt(match.terrain, position.x, position.z);
  const lookDegrees = headingDegrees + aimDegrees.twist + aimDegrees.slew;
  return {
    ...shown,
    position: { ...shown.position, y: publish(ground) },
    velocity: publishEach({ x: -sinDegrees(headingDegrees) * speed, z: -cosDegrees(headingDegrees) * speed }),
    aimDegrees: publishEach(aimDegrees),
    lookDegrees: publish(lookDegrees - 360 * Math.floor(lookDegrees / 360)),
    ...(mech.strides && { gait: gaitOf(pilot) }),
    ...(mech.eye && { eye: eyepointOf(pilot, mech.eye, ground) }),
    ...(mech.telemetry && { telemetry: publishEach(pilot.telemetry) }),
  };
}
