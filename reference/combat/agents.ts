// An agent only proposes: it sends the commands that a pilot would, and has no other way to act.
import { applyCommand } from "./commands.ts";
import { isAlive, weaponsOf } from "./entities.ts";
import { distance } from "./geometry.ts";
import { damageScale } from "./rounds.ts";
import { shownSolution } from "./shown-solution.ts";
import type { Combat, Entity, Weapon } from "./state.ts";
import { isVisible, revealedItems, targetOf } from "./targeting.ts";

/** The id of the first with the highest score, or null for an empty list. */
function best<Choice extends { id: string }>(choices: Choice[], score: (choice: Choice) => number): string | null {
  let winner: string | null = null;
  let highest = -Infinity;
  for (const choice of choices) {
    const scored = score(choice);
    if (scored > highest) [winner, highest] = [choice.id, scored];
  }
  return winner;
}

export function damagePerSecond(combat: Combat, { stats }: Weapon): number {
  if (stats.family.kind === "beam") return stats.damage;
  return stats.damage / Math.max(stats.cooldownSeconds, 1 / combat.tickRate);
}

/** What the range makes of the damage of a weapon of the agent's target. A mine has no range gate and no curve. */
function threatScale(combat: Combat, agent: Entity, weapon: Weapon): number {
  const { family, minRange, maxRange } = weapon.stats;
  if (!agent.ranksByRange || family.kind === "mine") return 1;
  const range = distance(agent.position, targetOf(combat, agent)!.position);
  return minRange <= range && range <= maxRange ? damageScale(weapon, range) : 0;
}

/** Of several that are equally near, the first in id order. */
export function nearestHostile(combat: Combat, agent: Entity): string | null {
  let nearest: string | null = null;
  let least = Infinity;
  for (const other of combat.entities) {
    if (other.faction === agent.faction) continue;
    const range = distance(agent.position, other.position);
    if (range < least && isVisible(combat, agent, other)) [nearest, least] = [other.id, range];
  }
  return nearest;
}

/** Chooses a target, and an item of it. */
export function act(combat: Combat, agent: Entity): void {
  const sender = { tick: combat.tick, actor: agent.owner, entity: agent.id };
  const target = nearestHostile(combat, agent);
  if (target !== agent.target) applyCommand(combat, { ...sender, kind: "target", target });

  const threats = revealedItems(combat, agent).filter((each) => each.kind === "weapon");
  const item = best(threats, (threat) => damagePerSecond(combat, threat) * threatScale(combat, agent, threat));
  if (item !== agent.selected) applyCommand(combat, { ...sender, kind: "select", item });
}

export function pullTriggers(combat: Combat, agent: Entity): void {
  const sender = { tick: combat.tick, actor: agent.owner, entity: agent.id };
  for (const weapon of weaponsOf(agent)) {
    if (weapon.isWithheld) continue;
    if (shownSolution(combat, agent, weapon).probability >= combat.settings.agentLeastProbability) {
      applyCommand(combat, { ...sender, kind: "fire", weapon: weapon.id, action: "fire" });
    }
  }
}

export function stepAgents(combat: Combat): void {
  for (const entity of combat.entities) {
    if (entity.control === "agent" && isAlive(entity)) {
      act(combat, entity);
      pullTriggers(combat, entity);
    }
  }
}
