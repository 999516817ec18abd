import { defineProof, expectMatch } from "proofhouse";

const painters = [
  { socket: "s1", name: "Red", stamina: 100, balls: 2 },
  { socket: "s2", name: "Blue", stamina: 100, balls: 5 },
];
const red = { kind: "throw", socket: "s1", name: "Red", heading: [1, 0], at: "Blue" };
const commands = [1, 2, 3].map((tick) => ({ ...red, tick, frame: tick }));

export default defineProof({
  number: 1001,
  name: "EmptyHoppersDoNotThrow",
  profiles: ["paintball"],
  claim: "A painter throws as many balls as its hopper holds, and no more.",
  rule: "paintball.py, Arena.throw",
  scripts: { volley: { script: { scenario: { rules: "paintball", sting: 10, painters }, commands, ticks: 4 } } },
  check({ volley }) {
    expectMatch("the records of three throws", volley.records, [
      { kind: "Splat", stamina: 90 },
      { kind: "Splat", stamina: 80 },
      { kind: "Foul", call: "empty hopper" },
    ]);
  },
});
