import { defineProof, expectInvalid, expectRecords } from "proofhouse/game";
import {
  docks,
  PICKET,
  port,
  raider,
  RAIDER,
  service,
  stations,
  type StationsOptions,
  type StationsPlay,
} from "../scripts.ts";

const hull = { ...PICKET, id: "cutter", hardpoints: [{ id: "mount", position: { x: 2, y: 5 }, shape: ["#"] }] };
const mount = { hull: "cutter", hardpoint: "mount", type: "heavy" };
const ore = { entity: RAIDER, item: "ore" };
const harbour = (options: StationsOptions): StationsPlay =>
  stations([raider([], { hull }), port()], { goods: [{ id: "ore" }], inspectAt: [], ...options });
const heaped = (quantity: number): StationsOptions => ({
  wares: [{ good: "ore", lotSize: 2, hull: { design: "cutter" } }],
  cargo: [{ ...ore, quantity }],
  hardpoints: [mount],
});
const flawed: StationsOptions[] = [
  { wares: [{ good: "silk" }] },
  { wares: [{ good: "ore" }, { good: "ore" }] },
  { wares: [{ good: "ore", hull: { design: "galleon" } }] },
  { hardpoints: [mount, mount] },
  { hardpoints: [{ ...mount, hull: "picket" }] },
  { hardpoints: [{ ...mount, hardpoint: "pylon" }] },
  { cargo: [{ ...ore, item: "silk" }] },
  { cargo: [{ ...ore, entity: "nobody" }] },
  heaped(20_001),
  { commands: [service(1, "interact", { entity: "nobody" })] },
  { commands: [service(1, "tow", { station: "nobody" })], towFee: 0 },
  { commands: [service(1, "hitch", { ship: "nobody" })] },
  { commands: [docks(1), service(1, "board", { ship: "nobody" })] },
];

export default defineProof({
  number: 772,
  name: "StationsMustBeWellFormed",
  profiles: ["stations"],
  claim:
    "A setup that names what is not there, repeats a row or has too many lots is invalid, as is an order for no ship.",
  rule: "docs/rules/stations.md#invalid-scenarios",
  scripts: {
    sound: harbour(heaped(20_000)),
    flawed: flawed.map((options): StationsPlay => ({ ...harbour(options), invalid: true })),
  },
  check({ sound, flawed }) {
    expectRecords(sound, "world.entered", 2);
    for (const run of flawed) expectInvalid(run);
  },
});
