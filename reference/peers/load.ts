// docs/rules/peers.md#the-scenario
import type { PeersMech, PeersScenario } from "../../schemas/generated/types.ts";
import { load as loadLegs } from "../drive/drive.ts";
import { load as loadMatch } from "../host/host.ts";
import { demand } from "../invalid.ts";
import { NEUTRAL } from "./mechs.ts";
import type { Peers, Pilot } from "./state.ts";

const POINTER = "/scenario/peers";

function loadPilot(mech: PeersMech, tickRate: number, pointer: string): Pilot {
  const legs = loadLegs({ ...mech, tickRate }, `${pointer}/mech`);
  const aimDegrees = { twist: 0, elevation: 0, slew: 0 };
  const telemetry = { speed: 0, turnRateDegrees: 0 };
  return { isAway: false, lastMoveTick: 0, controls: NEUTRAL, mech, legs, aimDegrees, phase: 0, telemetry };
}

export function load(scenario: PeersScenario): Peers {
  const { tickRate, players } = scenario;
  const { mech, ownMechs, terrain, keptEvents } = scenario.peers;
  const match = loadMatch(scenario);
  const pilots = players.map(() => loadPilot(mech, tickRate, POINTER));
  const named = new Set<string>();
  for (const [index, own] of ownMechs.entries()) {
    const pointer = `${POINTER}/ownMechs/${index}`;
    const seat = players.findIndex(({ playerId }) => playerId === own.playerId);
    demand(seat >= 0 && !named.has(own.playerId), `${pointer}/playerId must name a player, and only once`);
    named.add(own.playerId);
    pilots[seat] = loadPilot(own.mech, tickRate, pointer);
  }
  for (const [index, row] of terrain.heights.entries())
    demand(row.length === terrain.heights[0]!.length, `${POINTER}/terrain/heights/${index} must be as long as row 0`);
  return { ...match, pilots, terrain, eventCount: 0, keptEvents, kept: [] };
}
