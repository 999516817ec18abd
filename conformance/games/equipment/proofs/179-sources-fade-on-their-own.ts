import { defineProof, type EquipmentFading, expectMatch, expectSomeReading, expectThat } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import { expectShip, shipAt } from "../../world/expect.ts";
import { retainedShares } from "../../world/formulas/motion.ts";
import { inWorld, rigAt } from "../expect.ts";
import {
  device,
  equipped,
  fire,
  order,
  other,
  pull,
  QUARRY,
  radiator,
  riggedRaider,
  sensor,
  thruster,
  weapon,
} from "../scripts.ts";

const fading: EquipmentFading = { heat: 1, weapons: 2, propulsion: 3, devices: 4, reflectors: 5, pings: 6 };
const GAINS: EquipmentFading = { heat: 20, weapons: 40, propulsion: 10, devices: 15, reflectors: 50, pings: 30 };
const once = { control: { kind: "trigger", seconds: 0 } } as const;
const parts = [
  radiator({ cooling: 320, onKelvin: 0 }),
  weapon({ signature: 40 }),
  thruster({ signature: 160 }),
  device({ kind: "reflector", crossSection: 50 }, { ...once, signature: 240 }),
  sensor({ pingSignature: 30 }),
];
const commands = [
  fire(0),
  order(0, "steer", { forward: 1 }),
  order(0, "ping"),
  pull(0, "reflector"),
  order(1, "steer"),
  order(1, "stage.item", { item: "radiator", enabled: false }),
];

/** The ticks of fading that a gain has had after its own tick: one, or none if a build fades before it gains. */
const FIRST_FADES = [1, 0];
const READINGS = [0, 1, 2].flatMap((curve) => FIRST_FADES.map((first) => ({ curve, first })));

export default defineProof({
  number: 179,
  name: "SourcesFadeOnTheirOwn",
  profiles: ["equipment"],
  claim:
    "Heat, weapons, propulsion, devices, reflectors and pings each add to a source of their own, which fades at its own rate.",
  rule: "docs/rules/equipment.md#sources-of-signature",
  scripts: {
    flash: equipped([riggedRaider(parts, { target: QUARRY }), other(QUARRY, 100)], {
      settings: { signaturePerHeat: 1, signatureDecayPerSecond: 9 },
      equipment: { fading },
      commands,
      inspectAt: [1, 4],
      ticks: 4,
    }),
    steady: equipped(
      [
        riggedRaider(
          [30, 20].map((crossSection) => device({ kind: "reflector", crossSection }, { id: `mirror ${crossSection}` })),
        ),
      ],
      {
        settings: { signaturePerHeat: 1, emissivity: 1e-9, ambientKelvin: 100 },
        equipment: { fading },
        ticks: 3,
      },
    ),
  },
  check({ flash, steady }) {
    expectSomeReading(READINGS, ({ curve, first }) => {
      const kept = (source: string, ticks: number): number =>
        retainedShares(fading[source as never], 16)[curve]! ** (first + ticks - 1);
      for (const ticks of [1, 4]) {
        const levels = Object.entries(GAINS).map(([source, gain]) => [source, gain * kept(source, ticks)] as const);
        const signature = sum(levels.map(([, level]) => level));
        expectMatch(
          `${flash.label}: sources after ${ticks} ticks`,
          rigAt(flash, ticks).sources,
          Object.fromEntries(levels),
        );
        expectShip(inWorld(flash), { signature, visibility: 10 + signature }, ticks);
      }
      const reflectors = 50 * kept("reflectors", 1);
      const heat = shipAt(inWorld(steady)).signature - reflectors;
      expectThat(`${steady.label}: the signature of the outer cells`, heat, heat > 1, "above 1");
      expectMatch(`${steady.label}: sources`, rigAt(steady).sources, { reflectors, heat });
    });
  },
});
