import { defineProof } from "proofhouse/game";
import { heading, place, raider, RAIDER_POSITION, world, type WorldPlay } from "../scripts/index.ts";
import { expectShip } from "../expect.ts";

const coast = (dragPerSecond: number): WorldPlay =>
  world([raider([], { velocity: heading(70, 32) })], { settings: { dragPerSecond }, ticks: 2 });

export default defineProof({
  number: 814,
  name: "DragSlowsAShip",
  profiles: ["world"],
  claim: "Drag takes a share of the velocity before the ship moves, and never reverses it.",
  rule: "docs/rules/world-ships.md#drag",
  scripts: { light: coast(4), heavy: coast(40) },
  check({ light, heavy }) {
    expectShip(light, { velocity: heading(70, 18), position: place(70, (24 + 18) / 16) });
    expectShip(heavy, { velocity: { x: 0, z: 0 }, position: RAIDER_POSITION });
  },
});
