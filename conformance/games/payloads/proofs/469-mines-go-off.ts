import { defineProof, expectMatch, expectRecords, expectSomeReading } from "proofhouse/game";
import { command, fire, QUARRY, RAIDER, remove, ship } from "../../combat/scripts/index.ts";
import { expectEach, expectEnding, expectStrikes, type PayloadsRun } from "../expect.ts";
import { BODY, type BodyOptions, downrange, type PayloadsPlay, sortie, type SortieOptions } from "../scripts.ts";

const mine = { damage: 30, damageType: "thermal", blastRadius: 50 } as const;
const drifting = (fuseSeconds: number, body: BodyOptions = {}, options: SortieOptions = {}): PayloadsPlay =>
  sortie({
    ticks: 11,
    body: { warhead: null, eligible: "hostile", mine: { ...mine, fuseSeconds }, ...body },
    ...options,
  });

function expectBlast(run: PayloadsRun, tick: number, reason: "proximity" | "lifetime" | "range"): void {
  const position = downrange(28 * (tick - 3));
  expectEach(run, "blast.detonated", [{ tick, source: BODY, reason, position, radius: 50, damage: 30 }]);
  expectEach(run, "entity.removed", [{ tick, entity: BODY }]);
  expectEnding(run, tick, reason);
}

export default defineProof({
  number: 469,
  name: "MinesGoOff",
  profiles: ["payloads"],
  claim:
    "A body with a mine is triggered once it is armed. Its fuse, its lifetime and its range all end in one kind of blast, and keep their reason.",
  rule: "docs/rules/payloads.md#mines",
  scripts: {
    fused: drifting(
      2 / 32,
      {},
      { ships: [ship("tug", { position: downrange(196, 49) }), ship("barge", { position: downrange(196, -51) })] },
    ),
    atOnce: drifting(0),
    slowTicks: drifting(0.1, {}, { tickRate: 20 }),
    unarmed: drifting(0, { armSeconds: 7 / 32 }),
    friendly: drifting(0, {}, { quarry: { faction: RAIDER } }),
    aged: drifting(0, { lifetimeSeconds: 4 / 32, armSeconds: 1 }),
    far: drifting(0, { maxRange: 100 }),
    orphaned: drifting(0, { maxRange: 100 }, { commands: [fire(3), remove(4, RAIDER)] }),
    holdingFire: drifting(
      0,
      {},
      { commands: [fire(3), command(4, "stage.stance", { entity: BODY, stance: "hold-fire" })] },
    ),
    riding: drifting(2 / 32, { warhead: "warhead", onStrike: "attach" }),
    cutShort: drifting(1, { lifetimeSeconds: 6 / 32 }),
    both: drifting(0, { lifetimeSeconds: 5 / 32 }),
  },
  check({ fused, atOnce, slowTicks, unarmed, friendly, aged, far, orphaned, holdingFire, riding, cutShort, both }) {
    for (const run of [fused, atOnce, holdingFire, riding, cutShort])
      expectEach(run, "payloads.triggered", [{ tick: 8, payload: BODY, entity: QUARRY }]);
    expectBlast(fused, 10, "proximity");
    expectStrikes(fused, []);
    const hurt = expectRecords(fused, "damage.applied").map(({ entity }) => entity);
    expectMatch("fused: who is hurt", hurt.toSorted(), [QUARRY, "tug"]);
    expectBlast(atOnce, 8, "proximity");
    expectEach(slowTicks, "payloads.triggered", [{ tick: 7 }]);
    expectEnding(slowTicks, 9, "proximity");
    expectBlast(aged, 7, "lifetime");
    expectBlast(far, 7, "range");
    expectEach(orphaned, "blast.detonated", [{ tick: 7, reason: "range" }]);
    expectEach(riding, "blast.detonated", [{ tick: 10, reason: "proximity", position: downrange(150) }]);
    expectBlast(cutShort, 9, "lifetime");
    expectSomeReading(["proximity", "lifetime"] as const, (reason) => expectBlast(both, 8, reason));
    for (const run of [atOnce, aged, far])
      expectEach(run, "damage.applied", [
        { entity: QUARRY, source: BODY, damage: { incoming: 30, damageType: "thermal" } },
      ]);
    for (const run of [unarmed, friendly]) {
      expectEach(run, "payloads.triggered", []);
      expectEach(run, "damage.applied", []);
    }
  },
});
