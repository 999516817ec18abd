import { type AnyCommand, defineProof, expectSomeReading } from "proofhouse/game";
import { command, fire, RAIDER, remove } from "../../combat/scripts/index.ts";
import { expectEach, expectEnding, expectStrikes } from "../expect.ts";
import { BODY, downrange, sortie, STRIKE_TICK } from "../scripts.ts";

const retreat = (tick: number, ahead: number): AnyCommand =>
  command(tick, "stage.move", { position: downrange(ahead) });

export default defineProof({
  number: 461,
  name: "BodiesExpireWithAReason",
  profiles: ["payloads"],
  claim: "A body ends at its lifetime, or once it has moved out of its carrier's range, and says which.",
  rule: "docs/rules/payloads.md#endings",
  scripts: {
    aged: [
      sortie({ body: { lifetimeSeconds: 0.125 } }),
      sortie({ tickRate: 50, body: { lifetimeSeconds: 0.08, armSeconds: 0.04 } }),
    ],
    inTurn: sortie({ body: { lifetimeSeconds: 0.125 }, commands: [fire(3), fire(4)] }),
    far: sortie({ body: { maxRange: 100 } }),
    farFromATombstone: sortie({ body: { maxRange: 100 }, commands: [fire(3), remove(4, RAIDER)] }),
    abandoned: sortie({
      body: { launchSpeed: 0, maxRange: 25 },
      commands: [fire(3), retreat(5, -25), retreat(7, -25.1)],
    }),
    lastTick: sortie({ body: { lifetimeSeconds: 5 / 32, maxRange: 130 } }),
  },
  check({ aged, inTurn, far, farFromATombstone, abandoned, lastTick }) {
    for (const run of aged) expectEnding(run, 7, "lifetime");
    for (const run of [far, farFromATombstone, abandoned]) expectEnding(run, 7, "range");
    expectEach(inTurn, "payloads.resolved", [{ tick: 7 }, { tick: 8 }]);
    expectEach(far, "entity.removed", [{ tick: 7, entity: BODY }]);
    for (const run of [...aged, far, farFromATombstone, abandoned]) expectStrikes(run, []);
    expectStrikes(lastTick, ["8 quarry"]);
    expectSomeReading(["spent", "lifetime", "range"] as const, (reason) =>
      expectEnding(lastTick, STRIKE_TICK, reason, 1),
    );
  },
});
