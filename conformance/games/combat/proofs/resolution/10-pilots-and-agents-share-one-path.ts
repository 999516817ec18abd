import { defineProof, expectRecords, expectSame, stateAt } from "proofhouse/game";
import { capacitor, duel, fire, inspected, type CombatPlay, type DuelOptions } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

const cannon = { cooldownSeconds: 0.25, energy: 35, spreadDegrees: 7 };
const flownBy = (control: "pilot" | "agent", { raider, ...options }: DuelOptions = {}): CombatPlay =>
  duel({
    cannon,
    raider: { control, owner: "captain", parts: [capacitor({ capacity: 120 })], ...raider },
    commands: control === "pilot" ? [0, 8, 16].map((tick) => fire(tick, { actor: "captain" })) : [],
    // Time for a fourth shot, which the capacitor cannot fund.
    ticks: 28,
    ...options,
  });
const GATED: CombatPlay[] = [
  flownBy("agent", { information: 0.05 }),
  { ...flownBy("agent", { bearingDegrees: 75 }), needs: "fire-control" },
  { ...flownBy("agent", { raider: { stance: "hold-fire" } }), needs: "weapons" },
  { ...flownBy("agent", { cannon: { maxRange: 140 } }), needs: "weapons" },
];

export default defineProof({
  number: 10,
  name: "PilotsAndAgentsShareOnePath",
  profiles: ["resolution"],
  claim: "An agent's shots are those that a pilot's triggers would give, and the same gates stop them.",
  rule: "docs/rules/targeting.md#agents",
  scripts: {
    pilot: inspected(flownBy("pilot")),
    agent: inspected(flownBy("agent")),
    gated: GATED,
  },
  check({ pilot, agent, gated }) {
    expectShots(pilot, 3);
    expectSame(`${agent.label}, against ${pilot.label}: records`, agent.records, pilot.records);
    expectSame(`${agent.label}, against ${pilot.label}: state`, stateAt(agent), stateAt(pilot));
    for (const run of gated) expectRecords(run, "shot.fired", 0);
  },
});
