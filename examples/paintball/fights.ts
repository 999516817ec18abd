import { fc } from "proofhouse";

const NAMES = ["Red", "Blue", "Green"];
const TICKS = 12;

const name = fc.constantFrom(...NAMES);
const socketOf = (painter: string): string => `s-${painter}`;

const painters = fc.tuple(
  ...NAMES.map((each) =>
    fc.record({
      socket: fc.constant(socketOf(each)),
      name: fc.constant(each),
      stamina: fc.integer({ min: 1, max: 100 }),
      balls: fc.nat(4),
    }),
  ),
);

// Most throws come from the thrower's own socket, or hardly any would land.
const toss = name.chain((thrower) =>
  fc.record({
    kind: fc.constant("throw"),
    tick: fc.nat(TICKS - 1),
    socket: fc.oneof({ arbitrary: fc.constant(socketOf(thrower)), weight: 5 }, name.map(socketOf)),
    name: fc.constant(thrower),
    frame: fc.nat(8),
    heading: fc.constantFrom([1, 0], [0, -1], [0.5, 0.5], [0, 0]),
    at: name,
  }),
);

export const FIGHTS = {
  kinds: ["Splat", "Out", "Foul"],
  scripts: fc.record({
    scenario: fc.record({ rules: fc.constant("paintball"), sting: fc.integer({ min: 1, max: 60 }), painters }),
    commands: fc.array(toss, { minLength: 1, maxLength: 20, size: "max" }),
    ticks: fc.constant(TICKS),
  }),
};
