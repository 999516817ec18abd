import { type AnyCommand, defineProof } from "proofhouse/game";
import { command, fire, hit, QUARRY, ship } from "../../combat/scripts/index.ts";
import { expectContacts, expectEach, expectEnding, expectStrikes } from "../expect.ts";
import { BODY, type BodyOptions, downrange, lane, type PayloadsPlay, sortie, type SortieOptions } from "../scripts.ts";

/** In tick 6 the body flies from 56 to 84, past an obstacle at 70 and on to the tug. The line of fire is clear. */
const course = (radius: number): SortieOptions => ({
  settings: { arcDegrees: 360, dropChance: 0 },
  quarry: { position: downrange(150, 60) },
  ships: [ship("tug", { position: downrange(90) })],
  obstacles: [{ position: downrange(70, 4), radius }],
  ticks: 7,
});

const passing = (radius: number, body: BodyOptions, ...commands: AnyCommand[]): PayloadsPlay =>
  sortie({ ...course(radius), body: { eligible: "hostile", ...body }, commands: [fire(3), ...commands] });

/** The body splits in tick 4. Its one part gets no push, so it flies the rest of the course. */
const splitting = (solid: { parent: boolean; part: boolean }): PayloadsPlay =>
  sortie({
    ...course(4.1),
    body: { solid: solid.parent, split: { design: "part", count: 1, range: 200 } },
    part: { solid: solid.part, launchSpeed: 0, contactRadius: 12, eligible: "hostile" },
  });

export default defineProof({
  number: 472,
  name: "SolidBodiesCrash",
  profiles: ["payloads"],
  claim: "A solid body whose path meets an obstacle ends there, and harms nothing behind it.",
  rule: "docs/rules/payloads.md#obstacles",
  scripts: {
    crashed: [
      passing(4.1, { solid: true }),
      passing(4.1, { solid: true, armSeconds: 1, maxRange: 80, mine: { damage: 30, blastRadius: 50 } }),
      // Its carrier triggers it in tick 4, and its fuse would end in tick 6.
      passing(4.1, {
        solid: true,
        warhead: null,
        eligible: "anyone",
        mine: { damage: 30, blastRadius: 50, fuseSeconds: 2 / 32 },
      }),
    ],
    passed: [
      passing(3.9, { solid: true }),
      passing(4.1, { solid: false }),
      passing(4.1, {}),
      splitting({ parent: true, part: false }),
    ],
    solidPart: splitting({ parent: false, part: true }),
    // It flies from 80 to 94, and the obstacle is behind it.
    beyond: sortie({
      tickRate: 64,
      body: { solid: true },
      settings: { arcDegrees: 360 },
      quarry: { position: downrange(150, 60) },
      obstacles: [{ position: downrange(70), radius: 9 }],
      commands: [fire(3), command(4, "stage.move", { entity: BODY, position: downrange(80) })],
      ticks: 5,
    }),
    // Its host moves 10 a tick, and takes it past the obstacle in the tick in which it would capture.
    carried: sortie({
      body: { solid: true, onStrike: "attach", captureSeconds: 3 / 32 },
      obstacles: [{ position: downrange(150, 25), radius: 3 }],
      commands: [
        fire(3),
        command(9, "stage.move", { entity: QUARRY, position: downrange(150), velocity: lane(0, 320) }),
      ],
      ticks: 12,
    }),
    shotFirst: passing(
      4.1,
      { solid: true },
      command(5, "stage.move", { entity: BODY, position: downrange(70) }),
      hit(5, 1, 1, 200, { entity: BODY }),
    ),
  },
  check({ crashed, passed, solidPart, beyond, carried, shotFirst }) {
    for (const run of crashed) {
      expectEach(run, "entity.removed", [{ tick: 6, entity: BODY }]);
      expectEnding(run, 6, "obstacle");
      expectContacts(run, "tug", []);
      expectStrikes(run, []);
      expectEach(run, "blast.detonated", []);
    }
    for (const run of passed) expectStrikes(run, ["6 tug"]);
    expectEach(solidPart, "payloads.resolved", [
      { tick: 4, reason: "split" },
      { tick: 6, parent: BODY, reason: "obstacle" },
    ]);
    expectEach(beyond, "payloads.launched", [{ tick: 3 }]);
    expectEach(beyond, "payloads.resolved", []);
    expectEach(carried, "payloads.resolved", [{ tick: 11, reason: "obstacle" }]);
    expectEach(carried, "payloads.captured", []);
    expectEnding(shotFirst, 5, "destroyed");
  },
});
