import { defineProof, expectMatch } from "proofhouse";

const painters = [
  { socket: "s1", name: "Red", stamina: 100, balls: 5 },
  { socket: "s2", name: "Blue", stamina: 11, balls: 5 },
];
const red = { kind: "throw", socket: "s1", name: "Red", heading: [1, 0], at: "Blue" };
const commands = [1, 2].map((tick) => ({ ...red, tick, frame: tick }));

export default defineProof({
  number: 1002,
  name: "TheLastSplatPutsOut",
  profiles: ["paintball"],
  claim: "A painter is out when its stamina reaches 0, and not before.",
  rule: "paintball.py, Arena.throw",
  scripts: { duel: { script: { scenario: { rules: "paintball", sting: 10, painters }, commands, ticks: 3 } } },
  check({ duel }) {
    expectMatch("the records of two throws", duel.records, [
      { kind: "Splat", stamina: 1 },
      { kind: "Splat", stamina: 0 },
      { kind: "Out", by: "Red", on: "Blue" },
    ]);
  },
});
