// Fights in which whatever a snapshot might forget of a body changes a later record.
import { command, fire, hit, QUARRY, ship } from "../combat/scripts/index.ts";
import { downrange, lane, type PayloadsPlay, sortie } from "./scripts.ts";

const HOMING = { launchSpeed: 200, cruiseSpeed: 900, acceleration: 9000 };

/** Two boarding craft that arm in flight, attach, strike in their own time and expire. */
const BOARDERS = sortie({
  ticks: 20,
  body: { ...HOMING, onStrike: "attach", armSeconds: 0.25, lifetimeSeconds: 0.5, contactRadius: 30 },
  warhead: { cooldownSeconds: 0.125 },
  quarry: { velocity: lane(0, 40) },
  commands: [fire(1, { action: "board" }), fire(5)],
});

/** A drone that is called home, and a wreck whose debris strikes what drifts through it. */
const DRONE_AND_DEBRIS = sortie({
  ticks: 20,
  body: { ...HOMING, recoveredAs: "drone", armSeconds: 0.125, onStrike: "linger", eligible: "hostile" },
  warhead: { cooldownSeconds: 0.125 },
  payloads: { debris: [{ entity: QUARRY, design: "missile" }] },
  quarry: { facing: lane(5) },
  ships: [ship("tug", { position: downrange(200), velocity: lane(-50) })],
  commands: [fire(1), hit(5, 2, 3, 9000), command(15, "stage.move", { velocity: lane(20) })],
});

/** A missile splits into a boarding craft. It takes the quarry, whose old owner is then refused. */
const PRIZE = sortie({
  ticks: 12,
  body: { split: { design: "part", count: 1, range: 100 } },
  part: { onStrike: "attach", captureSeconds: 0.125, contactRadius: 50 },
  warhead: { cooldownSeconds: 1 },
  raider: { owner: "captain" },
  commands: [fire(0, { actor: "captain" }), command(11, "target", { entity: QUARRY, target: null })],
});

/** A mine whose fuse burns while it flies on, and another that then meets an obstacle. */
const FUSES = sortie({
  ticks: 12,
  body: { warhead: null, solid: true, mine: { damage: 30, blastRadius: 200, fuseSeconds: 0.125 } },
  obstacles: [{ position: downrange(200, 30), radius: 5 }],
  commands: [fire(0), fire(1), command(8, "stage.move", { entity: "raider#cannon#2", position: downrange(190, 30) })],
});

export const PAYLOADS_SNAPSHOT_PLAYS: PayloadsPlay[] = [BOARDERS, DRONE_AND_DEBRIS, PRIZE, FUSES].map((play) => ({
  ...play,
  needs: "payloads",
}));
