// docs/rules/targeting.md#agents
import { roomAround } from "proofhouse/game";
import { answerToCombat } from "../../answers.ts";
import { distance } from "../../formulas/plane.ts";
import { CLAUSES } from "./clauses.ts";
import { inTurn } from "./entity-order.ts";
import { extensionOf } from "./extension.ts";
import { barrierOf, gatesOf } from "./gates.ts";
import { isLiving, isWeapon, type Ship, type Weapon } from "./ledger.ts";
import { exceeds, type Maybe, WIDEST_SLACK } from "./margins.ts";
import { type Order, takeOrder } from "./orders.ts";
import { shownProbability, solve } from "./solution.ts";
import { revealedTo, surelySees, targetOf } from "./targeting.ts";
import type { Turn } from "./turn.ts";

/** The ids of those that no other surely beats, or only null where there is nothing to choose from. */
function unbeaten<Choice extends { id: string }>(
  choices: Choice[],
  beats: (a: Choice, b: Choice) => Maybe,
): (string | null)[] {
  const best = choices.filter((choice) => !choices.some((other) => beats(other, choice)));
  return best.length > 0 ? best.map(({ id }) => id) : [null];
}

export function foesOf(turn: Turn, ship: Ship): Ship[] {
  const others = [...turn.ledger.ships.values()];
  return others.filter((other) => other.spec.faction !== ship.spec.faction && surelySees(turn, ship, other));
}

export function nearestOf(foes: Ship[], agent: Ship): (string | null)[] {
  return unbeaten(foes, (a, b) => {
    const range = distance(agent.position, a.position);
    return exceeds(
      distance(agent.position, b.position),
      range,
      2 * agent.error + a.error + b.error + roomAround(range),
    );
  });
}

function nearestFoes(turn: Turn, agent: Ship): (string | null)[] {
  const foes = foesOf(turn, agent);
  const nearest = nearestOf(foes, agent);
  const mayKeep = !nearest.includes(agent.target) && foes.some(({ id }) => id === agent.target);
  return mayKeep && turn.reads("an agent keeps its target") ? [agent.target] : nearest;
}

/** Nothing for a weapon whose figure a build may work out in a way of its own. */
function damagePerSecond(turn: Turn, { design }: Weapon): number | undefined {
  const { family, damage, cooldownSeconds, magazine } = design;
  if (magazine || family.kind === "burst" || family.kind === "charged") return undefined;
  if (family.kind === "beam") return damage;
  return cooldownSeconds * turn.setting.scenario.tickRate < 1 ? undefined : damage / cooldownSeconds;
}

/** A build may count the range or not, so the scale is known only where that makes no difference. */
function plainScales({ design }: Weapon, range: number): [number, number] | undefined {
  const { damageCurve, minRange, maxRange } = design;
  const isInRange = range > minRange + WIDEST_SLACK && range < maxRange - WIDEST_SLACK;
  return isInRange && damageCurve.length === 0 ? [1, 1] : undefined;
}

/** The bounds of the figure by which the agent ranks this weapon of its target. */
function threatOf(turn: Turn, agent: Ship, weapon: Weapon): { least: number; most: number } {
  const target = targetOf(turn, agent)!;
  const scales =
    extensionOf(turn)?.threatScales?.(turn, agent, target, weapon) ??
    plainScales(weapon, distance(agent.position, target.position));
  const figure = damagePerSecond(turn, weapon);
  if (scales && figure !== undefined) return { least: figure * scales[0], most: figure * scales[1] };
  return { least: 0, most: scales?.[1] === 0 ? 0 : Infinity };
}

function worstThreats(turn: Turn, agent: Ship): (string | null)[] {
  const weapons = revealedTo(turn, agent).filter(isWeapon);
  const threats = weapons.map((weapon) => ({ id: weapon.id, ...threatOf(turn, agent, weapon) }));
  return unbeaten(threats, (a, b) => b.most < Infinity && exceeds(a.least, b.most));
}

/** The curves are the build's own, so the probability is known only where `inspect` has just shown it. */
function wantsToFire(turn: Turn, agent: Ship, weapon: Weapon): Maybe {
  const least = turn.setting.scenario.settings.agentLeastProbability;
  if (least === 0) return true;
  const { isShut } = barrierOf(gatesOf(turn, agent, weapon, "shown"));
  if (weapon.design.family.kind === "mine" || turn.settle(isShut)) return false;
  const shown = shownProbability(agent, weapon, solve(turn, agent, weapon, targetOf(turn, agent)!));
  return shown === undefined ? undefined : exceeds(shown, least);
}

function act(turn: Turn, agent: Ship): void {
  const sender = { tick: turn.tick, actor: agent.spec.owner, entity: agent.id };
  const targets = nearestFoes(turn, agent);
  const target = targets.find((id) => turn.isNext({ kind: "target.set", entity: agent.id, target: id }));
  if (target === undefined ? !targets.includes(agent.target) : target !== agent.target)
    takeOrder(turn, agent, { ...sender, kind: "target", target: target ?? targets[0] ?? null }, true);
  const items = worstThreats(turn, agent);
  const item = items.find((id) => turn.isNext({ kind: "selection.set", entity: agent.id, item: id }));
  if (item === undefined ? !items.includes(agent.selection) : item !== agent.selection)
    takeOrder(turn, agent, { ...sender, kind: "select", item: item ?? items[0] ?? null }, true);

  for (const weapon of agent.items.filter(isWeapon)) {
    if (!isLiving(agent)) return;
    const order: Order = { ...sender, kind: "fire", weapon: weapon.id, action: "fire" };
    const wants = wantsToFire(turn, agent, weapon);
    // A launcher's round has no record yet that would settle a doubt.
    if (weapon.tube) {
      if (turn.settle(wants)) takeOrder(turn, agent, order, true);
      continue;
    }
    const isAnswered = turn.next !== undefined && answerToCombat(order)!(turn.next);
    if (wants && !isAnswered) turn.abandon(CLAUSES.agentFires, `the agent ${agent.id} should now fire ${weapon.id}`);
    // What a burst, a beam or a charge publishes in the weapons phase looks like an answer too.
    if (wants === false && isAnswered && !weapon.running)
      turn.abandon(CLAUSES.agentFires, `the agent ${agent.id} fires ${weapon.id} below its least probability`);
    if (wants ?? isAnswered) takeOrder(turn, agent, order, true);
  }
}

export function stepAgents(turn: Turn): void {
  for (const ship of inTurn(turn)) if (ship.spec.control === "agent") act(turn, ship);
}
