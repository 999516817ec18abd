import { defineProof, expectInvalid } from "proofhouse/game";
import { duel, invalid, type CombatPlay, type PartOptions } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";

const curve = (...points: number[]): PartOptions<"weapon"> => ({ damageCurve: points.map((at) => ({ at, scale: 2 })) });
const flawed = (cannon: PartOptions<"weapon">): CombatPlay => invalid(duel({ cannon }));

export default defineProof({
  number: 579,
  name: "SenselessWeaponsAreInvalid",
  profiles: ["weapons"],
  claim: "Ranges or a curve that do not rise, and a burst count, lock rate or beam interval of 0, are invalid.",
  rule: "docs/rules/hulls.md#invalid-scenarios",
  scripts: {
    sound: duel({ cannon: { minRange: 149, maxRange: 151, ...curve(0, 0.5, 0.75) } }),
    equalRanges: flawed({ minRange: 150, maxRange: 150 }),
    reversedRanges: flawed({ minRange: 151, maxRange: 149 }),
    repeatedPoint: flawed(curve(0, 0.5, 0.5)),
    fallingCurve: flawed(curve(0.5, 0.25, 0.75)),
    emptyBurst: flawed({ family: { kind: "burst", count: 0 } }),
    noGrowth: flawed({ family: { kind: "lock", growthPerSecond: 0 } }),
    noDecay: flawed({ family: { kind: "lock", decayPerSecond: 0 } }),
    noInterval: invalid(duel({ settings: { beamIntervalSeconds: 0 } })),
  },
  check({ sound, ...senseless }) {
    expectShot(sound);
    for (const run of Object.values(senseless)) expectInvalid(run);
  },
});
