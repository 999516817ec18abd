import { defineProof, type EquipmentEffect, expectMatch, expectRecords, stateAt } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import {
  bay,
  capacitor,
  device,
  type EquipmentPlay,
  equipped,
  facility,
  fire,
  heading,
  order,
  other,
  place,
  QUARRY,
  radiator,
  RAIDER,
  reactor,
  type RiggedPart,
  riggedRaider,
  sensor,
  shield,
  targeting,
  thruster,
  tractor,
  weapon,
  wreck,
} from "../scripts.ts";

type Figures = Record<string, number>;

/** Each part, and the figures that it is to play with, under the kinds that hold them. */
const PARTS: [(figures: Record<string, Figures>) => RiggedPart, Record<string, Figures>][] = [
  [
    (of) => weapon(of.weapon),
    {
      weapon: {
        penetration: 1,
        damageSpread: 1,
        minRange: 60,
        spreadDegrees: 4,
        shotSpeed: 800,
        energy: 3,
        heat: 4,
        signature: 5,
        wear: 1,
        cooldownSeconds: 0.125,
      },
    },
  ],
  [(of) => weapon({ id: "short", ...of.weapon }), { weapon: { maxRange: 60 } }],
  [
    (of) => weapon({ id: "seeker", family: { kind: "lock", angleDegrees: 360, ...of.lock } }),
    { lock: { growthPerSecond: 0.5 } },
  ],
  [(of) => weapon({ id: "flak", family: { kind: "airburst", ...of.airburst } }), { airburst: { blastRadius: 9 } }],
  [
    (of) => weapon({ id: "layer", family: { kind: "mine", lifetimeSeconds: 0.125, ...of.mine } }),
    { mine: { blastRadius: 2 } },
  ],
  [
    (of) => targeting({ accuracy: 1, ...of.targeting }),
    { targeting: { resolution: 0.25, precision: 0.25, tracking: 20 } },
  ],
  [(of) => capacitor(of.capacitor), { capacitor: { capacity: 300 } }],
  [(of) => shield(of.shield), { shield: { energyUsage: 0.5, efficiency: 2 } }],
  [(of) => thruster(of.thruster), { thruster: { energy: 32, heat: 16, signature: 48 } }],
  [(of) => reactor(of.reactor), { reactor: { heatPerEnergy: 0.5 } }],
  [(of) => radiator({ onKelvin: 0, ...of.radiator }), { radiator: { energy: 24 } }],
  [
    (of) => sensor({ sensitivity: 0, ...of.sensor }),
    { sensor: { pingEnergy: 7, pingSignature: 9, pingSpeed: 480, pingRange: 400, pingInformation: 0.125 } },
  ],
  [
    (of) => sensor({ id: "echo", sensitivity: 0, pingSpeed: 9000, pingInformation: 0.0625, ...of.sensor }),
    { sensor: { pingRange: 150 } },
  ],
  [(of) => tractor(of.tractor), { tractor: { range: 30, energy: 64 } }],
  [(of) => bay(of.bay), { bay: { room: 2 } }],
  [(of) => facility(of.facility), { facility: { range: 70 } }],
  [
    (of) => device({ kind: "heatsink", ...of.heatsink }, of.device),
    { heatsink: { capacity: 2 }, device: { energy: 16, heat: 80, signature: 32 } },
  ],
  ...Object.entries<Figures>({
    reflector: { crossSection: 6 },
    array: { sensitivity: 2 },
    limiter: { topSpeed: 12 },
    converter: { perSecond: 2 },
    drive: { torque: 1600, maxRpm: 250, coupling: 2, passiveCoupling: 1, thrust: 2, turning: 4 },
    miner: { range: 40, seconds: 0.125 },
    scanner: { range: 40, seconds: 0.125 },
  }).map(([kind, figures]): (typeof PARTS)[number] => [
    (of) => device({ kind, ...of[kind] } as Draft<EquipmentEffect>),
    { [kind]: figures },
  ]),
];

function mapValues<From, To>(object: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

const plain = PARTS.map(([make, figures]) => make(figures));
const halved = PARTS.map(([make, figures]): RiggedPart => {
  const stats = Object.entries(figures).flatMap(([kind, each]) =>
    Object.keys(each).map((name) => [`${kind}.${name}`, 0.5]),
  );
  return {
    ...make(mapValues(figures, (each) => mapValues(each, (figure) => 2 * figure))),
    recipes: Object.fromEntries(stats),
  };
});

const commands = [
  order(0, "steer", { forward: 0.5, turn: 0.25 }),
  order(0, "tractor", { input: 1 }),
  wreck(0, "hulk"),
  ...["cannon", "short", "flak", "layer"].map((id) => fire(1, { weapon: id })),
  order(1, "stage.item", { item: "sensor", enabled: false }),
  order(1, "ping"),
  order(2, "stage.item", { item: "sensor", enabled: true }),
  order(2, "stage.item", { item: "echo", enabled: false }),
  order(2, "ping"),
  order(2, "stage.damage", { damage: 8, cell: { x: 2, y: 6 } }),
  order(3, "dock", { entity: QUARRY, station: RAIDER }),
];
const deposits = [60, 20].map((range) => ({
  id: `vein ${range}`,
  position: place(0, range),
  item: "ore",
  quantity: 9,
}));

/** With a quality of 0, a part has no performance however hot or worn it is. */
function playOf(parts: RiggedPart[]): EquipmentPlay {
  const poor = parts.map((part) => ({ ...part, good: { ...part.good, quality: 0, worstShare: 1 } }));
  const raider = riggedRaider(poor, {
    target: QUARRY,
    velocity: heading(90, 20),
    contacts: [{ about: QUARRY, information: 0.6 }],
  });
  const hulk = other("hulk", 45, { cargo: [{ item: "ore", quantity: 9 }] });
  const ships = [raider, other(QUARRY, 100), other("far", 220), hulk];
  return equipped(ships, { combat: { information: 0.2 }, equipment: { deposits }, commands, ticks: 8 });
}

export default defineProof({
  number: 183,
  name: "EveryRatedStatIsUsed",
  profiles: ["equipment"],
  claim: "A ship whose recipes halve every stat that may have one plays as a ship whose designs have half the figures.",
  rule: "docs/rules/equipment.md#recipes",
  scripts: {
    designed: playOf(plain),
    rated: playOf(halved),
  },
  check({ designed, rated }) {
    expectRecords(designed, "shot.resolved", 2);
    const [seen, expected] = [rated, designed].map((run) =>
      JSON.parse(
        JSON.stringify({ records: run.records, state: stateAt(run) }, (key, value) =>
          key === "ext" ? undefined : value,
        ),
      ),
    );
    for (const ship of expected.state.equipment.ships) delete ship.stats;
    expectMatch(`${rated.label}: against the ship with half the figures`, seen, expected);
  },
});
