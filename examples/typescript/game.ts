// The game: a stand-in for your own server. It knows nothing of Proofhouse.
export interface Player {
  peer: string;
  playerId: string;
  hp: number;
  lastInputTick: number;
}

export interface Match {
  damage: number;
  players: Player[];
}

export interface ShootInput {
  playerId: string;
  tick: number;
  aim: [x: number, z: number];
  targetId: string;
}

export type CombatEvent =
  | { type: "Hit" | "Death" }
  | { type: "DamageApplied"; damage: number }
  | { type: "ShootRejected"; peer: string; reason: string };

export function shoot(match: Match, peer: string, input: ShootInput): CombatEvent[] {
  const reject = (reason: string): CombatEvent[] => [{ type: "ShootRejected", peer, reason }];
  const shooter = match.players.find((player) => player.peer === peer);
  const target = match.players.find((player) => player.playerId === input.targetId);
  if (!shooter) return reject("unknown-peer");
  if (shooter.playerId !== input.playerId) return reject("not-owner");
  if (shooter.hp === 0) return reject("shooter-dead");
  if (input.tick <= shooter.lastInputTick) return reject("stale-tick");
  if (!input.aim.every(Number.isFinite) || input.aim.every((part) => part === 0)) return reject("bad-aim");
  if (!target) return reject("unknown-target");
  if (target === shooter) return reject("self-target");
  if (target.hp === 0) return reject("target-dead");

  shooter.lastInputTick = input.tick;
  target.hp = Math.max(0, target.hp - match.damage);
  const events: CombatEvent[] = [{ type: "Hit" }, { type: "DamageApplied", damage: match.damage }];
  if (target.hp > 0) return events;
  console.log(`${shooter.playerId} killed ${target.playerId}`);
  return [...events, { type: "Death" }];
}
