import { type AnyCommand, defineProof } from "proofhouse/game";
import { expectPublished, expectShip } from "../expect.ts";
import { docks, order, place, port, PORT, raider, service, stations } from "../scripts.ts";

const lookFrom = (tick: number, distance: number): AnyCommand[] => [
  order(tick, "stage.move", { position: place(0, distance) }),
  service(tick, "browse"),
];
const approach = stations([raider([]), port()], {
  zones: [
    { id: "home", wormholes: [{ position: place(0, 70), radius: 20, to: "deep", exit: place(90, 900) }] },
    { id: "deep" },
  ],
  commands: [...lookFrom(0, 120), ...lookFrom(1, 60), ...lookFrom(2, 0), docks(3), service(3, "browse")],
  ticks: 4,
  inspectAt: [3],
});

export default defineProof({
  number: 777,
  name: "APromptSaysWhatInteractWouldDo",
  profiles: ["stations"],
  claim: "The prompt names the wormhole or else the dock in reach, is null with neither, and moves no ship.",
  rule: "docs/rules/stations.md#prompts",
  scripts: { approach },
  check({ approach }) {
    const prompts = [null, { command: "travel", target: "deep" }, { command: "dock", target: PORT }, null];
    expectPublished(
      approach,
      "stations.offered",
      prompts.map((prompt) => ({ prompt })),
    );
    expectShip(approach, { zone: "home", dockedAt: null }, 3);
  },
});
