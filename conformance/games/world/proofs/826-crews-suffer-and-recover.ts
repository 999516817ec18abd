import { defineProof } from "proofhouse/game";
import { cockpit, gear, order, raider, RAIDER, world, type WorldPlay } from "../scripts/index.ts";
import { expectCourse, expectPublished } from "../expect.ts";

const settings = {
  heatstrokeKelvin: 320,
  hypothermiaKelvin: 260,
  exposurePerSecond: 1 / 2048,
  recoveryPerSecond: 1,
  warningSeverity: 0.25,
};
const cell = { x: 2, y: 3 };
// 64 kelvins beyond a bound add an eighth a tick. On the bound, a sixteenth goes.
const expose = (kelvin: number, bound: number): WorldPlay =>
  world([raider([gear(), cockpit({ at: cell })])], {
    settings,
    commands: [
      order(2, "stage.heat", { kelvin, cell }),
      order(5, "stage.heat", { kelvin: bound, cell }),
      order(5, "view", { view: "pilot" }),
    ],
    ticks: 12,
    inspectAt: [5, 6, 12],
  });

export default defineProof({
  number: 826,
  name: "CrewsSufferAndRecover",
  profiles: ["world"],
  claim: "Heatstroke and hypothermia grow with the square of the cockpit's excess, warn, and recover at a steady rate.",
  rule: "docs/rules/world-ships.md#crew",
  scripts: { heatstroke: expose(384, 320), hypothermia: expose(196, 260) },
  check(runs) {
    for (const condition of ["heatstroke", "hypothermia"] as const) {
      const run = runs[condition];
      expectCourse(run, condition, (ship) => ship[condition], [0.375, 0.3125, 0]);
      expectPublished(run, "world.warning", [
        { tick: 4, entity: RAIDER, condition, active: true },
        { tick: 6, condition, active: false },
      ]);
      expectPublished(run, "world.viewed", [
        { channels: { hud: { heatstroke: 0, hypothermia: 0, [condition]: 0.375 } } },
      ]);
    }
  },
});
