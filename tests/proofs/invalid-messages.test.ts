// The proofs demand only the error code of a build. The reference must also say what is wrong, and where.
import { expect, test } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { tryProof } from "../../conformance/game/try-proof.ts";
import layouts from "../../conformance/games/combat/proofs/damage/523-broken-layouts-are-invalid.ts";
import ids from "../../conformance/games/combat/proofs/damage/524-ids-are-unique.ts";
import scenarios from "../../conformance/games/combat/proofs/damage/525-scenarios-make-sense.ts";
import commands from "../../conformance/games/combat/proofs/damage/526-senseless-commands-are-invalid.ts";
import weapons from "../../conformance/games/combat/proofs/weapons/579-senseless-weapons-are-invalid.ts";
import { createHandler } from "../../reference/handler.ts";
import { BUILT_IN } from "../built-in.ts";

const EMPTY_EDGE = /shape of hull picket has an empty edge/;

test.each([
  [
    layouts,
    {
      hardpointsOverlap: /hardpoints of hull picket overlap/,
      hardpointOffTheHull: /hardpoint b is off hull picket/,
      hardpointWithAMargin: /hardpoint b of hull picket has an empty edge/,
      itemsOverlap: /items of quarry overlap/,
      itemOffTheGrid: /item b is off hull picket/,
      itemOverAGap: /item b is off/,
      itemWithAMargin: /item quarry.b has an empty edge/,
      ragged: /hull picket differ in length/,
      emptyStern: EMPTY_EDGE,
      emptyBow: EMPTY_EDGE,
      emptyPort: EMPTY_EDGE,
      emptyStarboard: EMPTY_EDGE,
    },
  ],
  [
    ids,
    {
      hulls: /two hulls .* share an id/,
      designs: /items of the catalog share an id/,
      entities: /entities share an id/,
      hardpoints: /hardpoints of hull mounted share an id/,
      items: /items of barge share an id/,
      contacts: /quarry lists a contact twice/,
    },
  ],
  [
    scenarios,
    {
      unknownHull: /no hull named ghost/,
      unknownDesign: /no item named ghost/,
      unknownTarget: /no entity is named ghost/,
      unknownContact: /no entity is named wraith/,
      ownTarget: /barge names itself/,
      ownContact: /barge names itself/,
      "unbuildable[0]": /must not be zero/,
      "unbuildable[1]": /barge has both items and a loadoutSeed/,
      noTickRate: /\/scenario\/tickRate/,
      noEfficiency: /\/items\/0\/efficiency/,
    },
  ],
  [
    commands,
    {
      late: /\/commands\/0\/tick is 5/,
      unknownKind: /\/commands\/0/,
      negativeDamage: /\/commands\/0\/damage/,
      unknownEntity: /named ghost/,
      orderForNoOne: /named ghost/,
      unknownTarget: /named wraith/,
      cellInAGap: /quarry has no cell \(0, 0\)/,
      cellOffTheGrid: /quarry has no cell \(1, 7\)/,
      noDirection: /must not be zero/,
      noFacing: /must not be zero/,
      unknownContact: /named ghost/,
      ownContact: /raider names itself/,
      unknownItem: /raider has no item named ghost/,
      chargeOfAWeapon: /cannon of raider is not a capacitor/,
      damageOfASight: /sight of raider is not a weapon/,
    },
  ],
  [
    weapons,
    {
      equalRanges: /minRange of raider.cannon/,
      reversedRanges: /minRange of raider.cannon/,
      repeatedPoint: /damageCurve of raider.cannon/,
      fallingCurve: /damageCurve of raider.cannon/,
      emptyBurst: /\/family\/count/,
      noGrowth: /\/family\/growthPerSecond/,
      noDecay: /\/family\/decayPerSecond/,
      noInterval: /\/settings\/beamIntervalSeconds/,
    },
  ],
])("each script of $name is invalid for the one reason that its name gives", async (proof, reasons) => {
  const { played } = await tryProof(proof, new Build(inProcess(createHandler)), BUILT_IN);
  const seen = played.filter(({ play }) => play.invalid).map(({ run }) => [run.label, run.rejection]);
  expect(seen).toEqual(Object.entries(reasons).map(([label, reason]) => [label, expect.stringMatching(reason)]));
});
