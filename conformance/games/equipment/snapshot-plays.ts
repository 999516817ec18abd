import { SURE_SIGHT } from "../world/scripts/loop.ts";
import {
  bay,
  cockpit,
  device,
  dial,
  equipped,
  type EquipmentPlay,
  face,
  flip,
  lookInFull,
  order,
  place,
  press,
  pull,
  QUARRY,
  RAIDER,
  reactor,
  release,
  rigged,
  riggedRaider,
  sensor,
  weapon,
} from "./scripts.ts";

const parts = [
  { ...weapon({ damage: 2, energy: 3, cooldownSeconds: 0.1875 }), arming: { automatic: true } },
  SURE_SIGHT,
  device({ kind: "drive", torque: 800, passiveCoupling: 1 }),
  device({ kind: "heatsink" }, { heat: 80 }),
  device({ kind: "reflector" }, { control: { kind: "switch" } }),
  device({ kind: "miner", seconds: 0.25 }, { control: { kind: "trigger", seconds: 0.5, cooldownSeconds: 0.25 } }),
  {
    ...device({ kind: "array" }, { control: { kind: "analog" }, signature: 30 }),
    recipes: { "array.sensitivity": 0.5 },
  },
  { ...sensor({ pingSignature: 9, pingSpeed: 200, pingRange: 150 }), recipes: { "sensor.pingSpeed": 0.25 } },
  bay(),
  reactor(),
];
const agent = rigged(QUARRY, {
  position: place(20, 100),
  facing: { x: -1, z: -1 },
  control: "agent",
  target: RAIDER,
  crossSection: 3,
  parts: [cockpit(), weapon({ damage: 1, cooldownSeconds: 0.25 }), SURE_SIGHT],
  groups: { main: ["cannon"] },
});

/**
 * Half way, a group is held, a rotor spins, a cycle and a pull are under way, a marker shows and an agent is stricken.
 * A dial and a look are set, a cell is breached, and a ping goes on though its sensor has been rated again.
 */
const BUSY: EquipmentPlay = equipped([riggedRaider(parts, { target: QUARRY, groups: { main: ["cannon"] } }), agent], {
  settings: { exposurePerSecond: 0.00032, recoveryPerSecond: 0.64 },
  goods: [{ id: "ore" }],
  equipment: {
    controlLimit: 0.4,
    reportsArmor: true,
    reactorsFeedWeapons: true,
    fading: { pings: 4 },
    materials: { occupants: [{ design: "raider.heatsink", thermalMass: 2 }] },
    deposits: [{ id: "vein", position: place(10, 20), item: "ore", quantity: 5 }],
  },
  commands: [
    press(1, "main"),
    order(1, "steer", { forward: 0.5, turn: 0.25 }),
    order(2, "stage.heat", { entity: QUARRY, kelvin: 430 }),
    dial(2, "array", 0.5),
    face(2, { x: -1, z: 0 }),
    order(2, "ping"),
    order(3, "stage.item", { item: "sensor", wear: 30 }),
    order(3, "stage.damage", { damage: 9, cell: { x: 2, y: 6 } }),
    pull(3, "miner"),
    flip(4, "reflector", false),
    order(5, "stage.heat", { entity: QUARRY, kelvin: 280 }),
    lookInFull(9),
    pull(12, "miner"),
    flip(13, "reflector", true),
    release(14, "main"),
  ],
});

export const EQUIPMENT_SNAPSHOT_PLAYS: EquipmentPlay[] = [{ ...BUSY, needs: "equipment" }];
