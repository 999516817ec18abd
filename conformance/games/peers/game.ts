import { defineGame } from "proofhouse/game";
import { answerToPeers } from "./answers.ts";
import { PEERS_LAWS } from "./laws/index.ts";
import { FULL_MECH, join, leave, move, shoot, skirmish } from "./scripts.ts";

const commands = [
  move(0, "ada", 7, { throttle: 0.5, stickYaw: 0.5, twist: 0.5, elevation: -0.25, slew: 0.25 }),
  shoot(1, "ada", "bo", 5),
  leave(2, "bo"),
  move(4, "ada", 7),
  shoot(4, "bo", "ada", 1),
  shoot(5, "cleo", "bo", 1),
  move(5, "ada", 8, { throttle: 0.5, reverse: true, pedals: 0.5, recenter: true }),
  join(6, "bo"),
];
const terrain = {
  cellSize: 20,
  heights: [[1, 9]],
};

export default defineGame({
  extends: "host",
  rules: "peers",
  profiles: ["peers"],
  schemas: {
    record: "proofhouse/schemas/host/peers/record.schema.json",
    scenario: "proofhouse/schemas/host/peers/scenario.schema.json",
    command: "proofhouse/schemas/host/peers/command.schema.json",
    state: "proofhouse/schemas/host/peers/state.schema.json",
  },
  laws: PEERS_LAWS,
  answers: answerToPeers,
  proofs: "proofs",
  goldens: "proofhouse/fixtures/tapes/peers-*.jsonl",
  fights: async () => (await import("./fights.ts")).PEERS_FIGHTS,
  reference: { reference: true },
  snapshotPlays: [{ script: skirmish(commands, { mech: FULL_MECH, terrain, keptEvents: 4 }).script, needs: "peers" }],
  decoy: { rules: "peers", tickRate: 7, damage: 3, players: [{ peer: "decoy", playerId: "decoy" }] },
  stepTicks: 32,
});
