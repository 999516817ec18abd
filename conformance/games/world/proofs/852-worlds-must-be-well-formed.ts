import { defineProof, expectInvalid, expectRecords } from "proofhouse/game";
import {
  cockpit,
  order,
  raider,
  RAIDER,
  RAIDER_POSITION,
  world,
  type CraftOptions,
  type WorldOptions,
  type WorldPlay,
} from "../scripts/index.ts";

const ore = { item: "ore", quantity: 1 };
const sound = (options: WorldOptions = {}, ship: CraftOptions = {}): WorldPlay =>
  world([raider([cockpit()], { cargo: [ore], ...ship })], options);
function replacing(fields: object): WorldPlay {
  const { script } = sound();
  return { script: { ...script, scenario: { ...script.scenario, ...fields } } };
}
const leadingTo = (to: string): WorldPlay =>
  sound({ zones: [{ id: "home", wormholes: [{ position: RAIDER_POSITION, to, exit: RAIDER_POSITION }] }] });
const flawed = [
  sound({ zones: [{ id: "home" }, { id: "home" }] }),
  leadingTo("home"),
  leadingTo("nowhere"),
  sound({}, { zone: "nowhere" }),
  sound({}, { cargo: [ore, ore] }),
  sound({ goods: [{ id: "ore" }, { id: "ore" }] }),
  sound({ goods: [{ id: "ore", idealKelvin: 400, shutdownKelvin: 400 }] }),
  sound({ goods: [{ id: "ore", role: { kind: "bay" } }] }),
  replacing({ goods: [{ id: "ore" }, { id: "raider.cockpit", role: { kind: "bay" } }] }),
  replacing({ goods: [{ id: "ore" }] }),
  replacing({ goods: [{ id: "raider.cockpit" }] }),
  replacing({ ships: [{ entity: "nobody" }] }),
  replacing({ ships: [{ entity: RAIDER }, { entity: RAIDER }] }),
  sound({ commands: [order(1, "ping", { entity: "nobody" })] }),
  sound({ commands: [order(1, "dock", { station: "nobody" })] }),
  sound({ commands: [order(1, "stage.heat", { kelvin: 300, cell: { x: 0, y: 0 } })] }),
];

export default defineProof({
  number: 852,
  name: "WorldsMustBeWellFormed",
  profiles: ["world"],
  claim:
    "A world whose zones, goods and ships do not match its entities is invalid, as is a command that names what is not there.",
  rule: "docs/rules/world.md#invalid-worlds",
  scripts: { sound: sound(), flawed: flawed.map((play): WorldPlay => ({ script: play.script, invalid: true })) },
  check({ sound, flawed }) {
    expectRecords(sound, "world.entered", 1);
    for (const run of flawed) expectInvalid(run);
  },
});
