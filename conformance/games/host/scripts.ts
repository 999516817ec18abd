import type { HostCommand, HostPlayer, HostScenario, Play } from "proofhouse/game";

export type * from "./shapes.ts";

/** The players of `match`. Their ids are not in order, and no peer is named as its player is. */
export const ROSTER: HostPlayer[] = [
  { peer: "peer-cleo", playerId: "cleo", hp: 110 },
  { peer: "peer-ada", playerId: "ada", hp: 70 },
  { peer: "peer-bo", playerId: "bo", hp: 45 },
];

/** A well-formed input from the peer that owns `playerId`, unless `changes` spoil it. */
export function shoot(
  tick: number,
  playerId: string,
  targetId: string,
  inputTick: number,
  changes: Partial<HostCommand> = {},
): HostCommand {
  const aim = { x: 0.6, z: -0.8 };
  return { tick, kind: "shoot", peer: `peer-${playerId}`, playerId, inputTick, aim, targetId, ...changes };
}

/** 16 ticks among the roster, at 30 damage a shot, with a broadcast in ticks 3, 7, 11 and 15. */
export function match(inputs: HostCommand[], settings: Partial<HostScenario> = {}): Play<"host"> {
  const scenario = { rules: "host", tickRate: 32, damage: 30, broadcastSeconds: 0.125, players: ROSTER } as const;
  return {
    script: { scenario: { ...scenario, ...settings }, commands: inputs.map((input) => ({ ...input })), ticks: 16 },
  };
}
