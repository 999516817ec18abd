import { type AnyCommand, defineProof } from "proofhouse/game";
import { command, fire, hit, ship } from "../../combat/scripts/index.ts";
import { expectContacts, expectEach, expectEnding, expectStrikes } from "../expect.ts";
import { BODY, type BodyOptions, downrange, type PayloadsPlay, sortie } from "../scripts.ts";

/** In tick 6 the body flies from 56 to 84, past an obstacle at 70 and on to the tug. The line of fire is clear. */
const passing = (radius: number, body: BodyOptions, ...commands: AnyCommand[]): PayloadsPlay =>
  sortie({
    body: { eligible: "hostile", ...body },
    settings: { arcDegrees: 360, dropChance: 0 },
    quarry: { position: downrange(150, 60) },
    ships: [ship("tug", { position: downrange(90) })],
    obstacles: [{ position: downrange(70, 4), radius }],
    commands: [fire(3), ...commands],
    ticks: 7,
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
    ],
    passed: [passing(3.9, { solid: true }), passing(4.1, { solid: false }), passing(4.1, {})],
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
    shotFirst: passing(
      4.1,
      { solid: true },
      command(5, "stage.move", { entity: BODY, position: downrange(70) }),
      hit(5, 1, 1, 200, { entity: BODY }),
    ),
  },
  check({ crashed, passed, beyond, shotFirst }) {
    for (const run of crashed) {
      expectEach(run, "entity.removed", [{ tick: 6, entity: BODY }]);
      expectEnding(run, 6, "obstacle");
      expectContacts(run, "tug", []);
      expectStrikes(run, []);
      expectEach(run, "blast.detonated", []);
    }
    for (const run of passed) expectStrikes(run, ["6 tug"]);
    expectEach(beyond, "payloads.launched", [{ tick: 3 }]);
    expectEach(beyond, "payloads.resolved", []);
    expectEnding(shotFirst, 5, "destroyed");
  },
});
