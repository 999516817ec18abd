// The one prediction, which an agent aims at and a trajectory is drawn to.
import type { GunneryTrajectory, Vector } from "../../schemas/generated/types.ts";
import { orphanReason } from "../combat/commit.ts";
import { entityNamed, weaponsOf } from "../combat/entities.ts";
import { along, between } from "../combat/geometry.ts";
import { endpoint } from "../combat/receipt.ts";
import { solve } from "../combat/solution.ts";
import type { Body, Combat, Shot } from "../combat/state.ts";
import { targetOf } from "../combat/targeting.ts";
import { publishEach } from "../numbers.ts";
import { designRow } from "./designs.ts";
import type { Gunner, Gunnery } from "./state.ts";

/** Where a body that holds its course will be when a shot arrives. The movement of `combat.tick` is still to come. */
function predict(combat: Combat, { position, velocity }: Body, arrivalTick: number): Vector {
  return along(position, velocity, (arrivalTick - combat.tick + 1) / combat.tickRate);
}

export function leadsOf(combat: Combat, agent: Gunner): Gunner["leads"] {
  const target = targetOf(combat, agent);
  if (!target) return [];
  return weaponsOf(agent).map((weapon) => {
    const { flightTicks } = solve(combat, agent, weapon, target);
    return { weapon: weapon.id, intercept: publishEach(predict(combat, target, combat.tick + flightTicks)) };
  });
}

function destinationOf(combat: Combat, shot: Shot, intercept: Vector): Vector {
  if (orphanReason(combat, shot)) return intercept;
  const target = entityNamed(combat, shot.target);
  const position = predict(combat, target, shot.arrivalTick);
  if (shot.outcome) return endpoint(combat, { ...target, position }, shot.outcome);
  const { family } = shot.stats;
  return family.kind === "guided" ? along(intercept, between(intercept, position), family.guidance) : intercept;
}

export function trajectoryOf(combat: Gunnery, shot: Shot): GunneryTrajectory {
  const intercept = predict(combat, shot.expected, shot.arrivalTick);
  const { channels } = designRow(combat, shot.stats.id);
  return {
    shot: shot.id,
    effect: shot.stats.id,
    origin: publishEach(shot.origin),
    firedTick: shot.firedTick,
    arrivalTick: shot.arrivalTick,
    intercept: publishEach(intercept),
    endpoint: publishEach(destinationOf(combat, shot, intercept)),
    ...(channels && { channels }),
  };
}
