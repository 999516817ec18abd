import type { Cell, Receipt } from "../../schemas/generated/types.ts";
import { publishEach } from "../numbers.ts";
import { absorb } from "./shields.ts";
import { roll } from "./dice.ts";
import { entityNamed, hullOf, isAlive } from "./entities.ts";
import { distance, toFrame } from "./geometry.ts";
import { impactCell, missVector, type UseRoll } from "./impact.ts";
import { deviationFactor, probabilityOf } from "./solution.ts";
import type { Combat, Impact, Outcome, Shot } from "./state.ts";

/** Why a shot can no longer land, or null while it can. */
export function orphanReason(combat: Combat, shot: Shot): Receipt["missReason"] {
  if (!isAlive(entityNamed(combat, shot.attacker))) return "shooter-gone";
  if (!isAlive(entityNamed(combat, shot.target))) return "target-gone";
  return null;
}

function settle(combat: Combat, shot: Shot): Outcome {
  const target = entityNamed(combat, shot.target);
  const hull = hullOf(combat, target);
  const orphaned = orphanReason(combat, shot) !== null;
  const deviation = orphaned ? 0 : distance(shot.expected.position, target.position);
  const factors = { ...shot.factors, deviation: orphaned ? 0 : deviationFactor(deviation, shot.inputs.tracking) };
  const probability = probabilityOf(factors);
  const rolls: Outcome["rolls"] = { ...shot.rolls, hit: roll(combat, shot, "hit") };
  const outcome = { deviation, factors, probability, rolls, impact: null, missVector: null };
  if (orphaned) return outcome;

  const use: UseRoll = (dimension) => (rolls[dimension] = roll(combat, shot, dimension));
  const hit = rolls.hit < probability;
  if (!hit) return { ...outcome, missVector: missVector(hull, use) };
  const direction = toFrame(target.facing, shot.heading);
  if (shot.stats.family.kind === "airburst") return { ...outcome, impact: { cell: null, direction, shield: null } };
  if (shot.stats.penetrationVariance > 0) use("penetration");
  if (shot.stats.damageSpreadVariance > 0) use("damage-spread");
  const cell = impactCell(hull, shot, probability, use);
  return { ...outcome, impact: { cell, direction, shield: absorb(target, shot.damage) } };
}

/** Settles a shot's outcome for good, and publishes it. */
export function commit(combat: Combat, shot: Shot): Outcome {
  const outcome = settle(combat, shot);
  const { impact } = outcome;
  combat.records.push({
    kind: "shot.committed",
    tick: combat.tick,
    shot: shot.id,
    attacker: shot.attacker,
    weapon: shot.weapon,
    target: shot.target,
    arrivalTick: shot.arrivalTick,
    probability: outcome.probability,
    roll: outcome.rolls.hit,
    hit: impact !== null,
    cell: impact && publishCell(combat, shot, impact),
    direction: impact && publishEach(impact.direction),
    shield: impact && impact.shield,
  });
  return outcome;
}

export function publishCell(combat: Combat, shot: Shot, { cell }: Impact): Cell | null {
  return cell === null ? null : hullOf(combat, entityNamed(combat, shot.target)).cells[cell]!;
}
