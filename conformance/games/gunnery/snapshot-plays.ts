import {
  capacitor,
  cockpit,
  command,
  duel,
  heading,
  hit,
  place,
  QUARRY,
  RAIDER,
  ship,
  targeting,
  weapon,
} from "../combat/scripts/index.ts";
import { allot, choose, fireOnce, gunnery, type GunneryPlay, intend } from "./scripts.ts";

const swerve = (tick: number, degrees: number) =>
  command(tick, "stage.move", { entity: QUARRY, velocity: heading(degrees, 9), facing: heading(degrees) });

/** All through it there are readings, a retained solution, a used number, worn sights, leads and shots in flight. */
const SKIRMISH: GunneryPlay = gunnery(
  duel({
    range: 60,
    settings: { commitHorizonSeconds: 0.125, agentLeastProbability: 0.01, arcDegrees: 360 },
    cannon: { family: { kind: "guided", guidance: 0.4 }, shotSpeed: 230, heat: 12, signature: 2, damage: 2 },
    raider: {
      parts: [
        cockpit(),
        capacitor({ capacity: 20 }),
        // The quarry would aim at it, but for its curve.
        weapon({
          id: "seeker",
          family: { kind: "lock", angleDegrees: 180, growthPerSecond: 2 },
          damage: 10,
          damageCurve: [{ at: 0, scale: 0.1 }],
        }),
      ],
    },
    quarry: {
      control: "agent",
      parts: [weapon({ shotSpeed: 310, cooldownSeconds: 0.25, signature: 1.5, heat: 9, damage: 2 }), targeting()],
    },
    ships: [ship("picket", { position: place(-30, 90) })],
    commands: [
      allot(0, 1, 0.7),
      fireOnce(1, 2),
      command(2, "stage.item", { item: "cockpit", wear: 11 }),
      command(2, "stage.item", { item: "sight", wear: 7 }),
      swerve(3, 100),
      command(3, "stage.move", { facing: heading(4) }),
      fireOnce(4, 3),
      fireOnce(7, 3),
      swerve(7, 250),
      fireOnce(8, 4),
      choose(10, 5, "next"),
      choose(11, 5, "next"),
      choose(11, 6, "previous"),
      choose(12, 7, "nearest"),
      hit(3, 2, 3, 9, { entity: RAIDER }),
      hit(16, 2, 3, 4, { entity: RAIDER }),
      intend(12, 8, "blind"),
      fireOnce(13, 9),
      fireOnce(15, 10),
    ],
    ticks: 23,
  }),
  {
    penalties: { spin: 0.0002, acceleration: 0.004, controls: 0.6, signature: 0.3, allotment: 0.5, retention: 0.4 },
    retainedPerSecond: 3,
    greatestLoss: 0.45,
    blindingHeat: 90,
    wounds: { heatPerDamage: 0.1, harmPerDamage: 0.02 },
    threatsByRange: true,
    designs: [
      { design: "raider.cannon", channels: ["pilot", "map"] },
      { design: "raider.seeker", lockPenalty: 0.02 },
      { design: "raider.sight", energyPerSecond: 64 },
    ],
    ships: [
      { entity: RAIDER, reactorPerSecond: 40, doctrine: { maxHeat: 40 }, lots: [{ item: "sight", quality: 0.8 }] },
    ],
  },
);

export const GUNNERY_SNAPSHOT_PLAYS: GunneryPlay[] = [{ ...SKIRMISH, needs: "gunnery" }];
