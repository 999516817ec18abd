import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { distance } from "../../combat/formulas/plane.ts";
import { command, fire, hit, QUARRY, RAIDER, ship } from "../../combat/scripts/index.ts";
import { entityAt, expectEach, expectEnding, expectStrikes } from "../expect.ts";
import { BODY, type BodyOptions, downrange, lane, type PayloadsPlay, sortie } from "../scripts.ts";

const PARTS = [1, 2, 3].map((number) => `${BODY}#part-${number}`);
const part = { launchSpeed: 32, contactRadius: 20 };
const splitting = (range: number, body: BodyOptions, ...commands: AnyCommand[]): PayloadsPlay =>
  sortie({
    body: { ...body, split: { design: "part", count: 1, range } },
    part,
    settings: { dropChance: 0 },
    ships: [ship("tug", { position: downrange(0, 60) })],
    commands: [fire(3), ...commands],
    ticks: 7,
  });

export default defineProof({
  number: 468,
  name: "MissilesSplit",
  profiles: ["payloads"],
  claim:
    "An armed missile that sees its target near enough splits into parts, which scatter and each strike on their own.",
  rule: "docs/rules/payloads.md#splits",
  scripts: {
    salvo: sortie({
      body: { split: { design: "part", count: 3, range: 100 } },
      part,
      commands: [fire(3, { action: "salvo" })],
      play: { inspectAt: [6] },
    }),
    justInRange: splitting(150, { launchSpeed: 0 }),
    tooFar: splitting(149.9, { launchSpeed: 0 }),
    armsLate: splitting(200, { armSeconds: 3 / 32 }),
    blinded: splitting(200, {}, command(4, "stage.contact", { entity: BODY, about: QUARRY, information: 0 })),
    turned: splitting(100, {}, command(4, "target", { entity: BODY, target: "tug" })),
    forgetful: splitting(
      100,
      {},
      command(4, "stage.contact", { entity: BODY, about: "tug", information: 0 }),
      command(6, "target", { entity: PARTS[0], target: "tug" }),
    ),
    shortRanged: sortie({
      body: { split: { design: "part", count: 1, range: 200 } },
      part: { ...part, maxRange: 100 },
    }),
    shotDown: splitting(200, {}, hit(4, 1, 1, 200, { entity: BODY })),
    // Its carrier triggers it in tick 4, and its fuse still burns when it comes in range.
    triggered: splitting(100, {
      warhead: null,
      eligible: "anyone",
      mine: { damage: 30, blastRadius: 50, fuseSeconds: 1 },
    }),
    // It attaches itself in tick 8, 10 short of its host, and is in range only once it rides there.
    riding: sortie({
      body: { onStrike: "attach", split: { design: "part", count: 1, range: 5 } },
      warhead: { cooldownSeconds: 1 },
      part,
    }),
  },
  check({
    salvo,
    justInRange,
    tooFar,
    armsLate,
    blinded,
    turned,
    forgetful,
    shortRanged,
    shotDown,
    triggered,
    riding,
  }) {
    const origin = { design: "part", carrier: RAIDER, parent: BODY, weapon: null, target: QUARRY, costs: null };
    const parts = PARTS.map((payload) => ({ payload, ...origin, action: "salvo" }));
    const launches = parts.map((each) => ({ tick: 5, ...each, position: downrange(56) }));
    expectEach(salvo, "payloads.launched", [{ payload: BODY }, ...launches]);
    const bodies = PARTS.map((id) => entityAt(salvo, id, 6));
    for (const { id, velocity, ...rest } of bodies) {
      const seen = { push: distance(lane(896), velocity), ...rest };
      expectMatch(`salvo: ${id}`, seen, { push: 32, facing: lane(1), target: QUARRY, hull: 10 });
    }
    const velocities = new Set(bodies.map(({ velocity }) => JSON.stringify(velocity)));
    expectMatch("salvo: how many velocities the parts have", velocities.size, 3);
    expectStrikes(salvo, ["8 quarry", "8 quarry", "8 quarry"]);
    const receipts = parts.map((each) => ({ tick: 8, ...each, launchedTick: 5, reason: "spent" as const }));
    expectEach(salvo, "payloads.resolved", [{ tick: 5, payload: BODY, reason: "split", strikes: 0 }, ...receipts]);
    expectEnding(justInRange, 4, "split");
    expectEnding(armsLate, 6, "split");
    expectEach(turned, "payloads.launched", [{ target: QUARRY }, { tick: 4, target: "tug" }]);
    expectEach(forgetful, "command.refused", [{ entity: PARTS[0], reason: "not-visible" }]);
    expectEach(shortRanged, "payloads.resolved", [{ tick: 4 }, { tick: 7, reason: "range" }]);
    expectEnding(shotDown, 4, "destroyed");
    for (const run of [tooFar, blinded, shotDown]) expectEach(run, "payloads.launched", [{ payload: BODY }]);
    expectEach(triggered, "payloads.triggered", [{ tick: 4, payload: BODY }]);
    expectEnding(triggered, 5, "split");
    expectEnding(riding, 9, "split", 1);
    for (const run of [triggered, riding]) expectEach(run, "payloads.launched", [{ payload: BODY }, { parent: BODY }]);
  },
});
