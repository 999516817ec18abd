import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { SURE_HITS } from "../../combat/expect/further-factors.ts";
import { command, fire, hit, QUARRY, RAIDER, targeting, weapon } from "../../combat/scripts/index.ts";
import { entityAt, expectEach, expectEnding } from "../expect.ts";
import { BODY, downrange, lane, type PayloadsPlay, sortie } from "../scripts.ts";

const SECOND = "raider#cannon#2";
const mine = { damage: 200, blastRadius: 200, fuseSeconds: 3 / 32 };
const move = (tick: number, entity: string, ahead: number): AnyCommand =>
  command(tick, "stage.move", { entity, position: downrange(ahead) });
const shoot = (tick: number): AnyCommand[] => [
  command(tick, "target", { entity: QUARRY, target: BODY }),
  fire(tick, { entity: QUARRY }),
];
const RECALL = [move(4, RAIDER, -50), command(5, "target", { entity: BODY, target: null }), move(7, RAIDER, -5)];

/** The raider lays a mine where it stands, at tick 3. */
const laidBefore = (shotSpeed: number, ...commands: AnyCommand[]): PayloadsPlay =>
  sortie({
    body: { warhead: null, launchSpeed: 0, eligible: "hostile", recoveredAs: "mine", mine },
    settings: { dropChance: 0 },
    quarry: { facing: lane(-5), parts: [weapon({ damage: 200, shotSpeed }), targeting({ accuracy: 1 })] },
    commands: [fire(3), ...commands],
    play: { inspectAt: [10] },
  });
const laid = (...commands: AnyCommand[]): PayloadsPlay => laidBefore(0, ...commands);

export default defineProof({
  number: 470,
  name: "MinesAreShotOrRecovered",
  profiles: ["payloads"],
  claim:
    "A mine that is shot or blown up does not go off. Its carrier can take it back, but not once it has been triggered.",
  rule: "docs/rules/payloads.md#mines",
  luck: SURE_HITS,
  scripts: {
    shot: laid(...shoot(5)),
    shotInTime: laid(move(5, QUARRY, 10), ...shoot(7)),
    brokenInTime: laid(move(5, QUARRY, 10), hit(8, 1, 1, 200, { entity: BODY })),
    // It flies for one tick, since a shot with no flight time may land before the mines go off.
    shotTooLate: laidBefore(320, move(5, QUARRY, 10), ...shoot(7)),
    blownUp: laid(fire(4), move(5, SECOND, 145)),
    // The quarry triggers both in one tick.
    forestalled: laid(fire(4), move(5, QUARRY, 10)),
    recovered: laid(...RECALL),
    triggered: laid(...RECALL, move(6, QUARRY, 10)),
  },
  check({ shot, shotInTime, brokenInTime, shotTooLate, blownUp, forestalled, recovered, triggered }) {
    expectEnding(shot, 5, "destroyed");
    expectEach(shotInTime, "payloads.triggered", [{ tick: 5 }]);
    expectEnding(shotInTime, 7, "destroyed");
    expectEnding(brokenInTime, 8, "destroyed");
    expectEnding(shotTooLate, 8, "proximity");
    expectEach(blownUp, "blast.detonated", [{ tick: 8, source: SECOND }]);
    expectEach(blownUp, "payloads.resolved", [
      { tick: 8, payload: BODY, reason: "destroyed" },
      { tick: 8, payload: SECOND, reason: "proximity" },
    ]);
    expectEach(forestalled, "blast.detonated", [{ tick: 8, source: BODY }]);
    expectEach(forestalled, "payloads.resolved", [
      { tick: 8, payload: BODY, reason: "proximity" },
      { tick: 8, payload: SECOND, reason: "destroyed" },
    ]);
    expectEnding(recovered, 7, "recovered");
    expectMatch("recovered: cargo", entityAt(recovered, RAIDER).cargo, [{ item: "mine", quantity: 1 }]);
    for (const run of [shot, shotInTime, brokenInTime, recovered]) expectEach(run, "blast.detonated", []);
    expectEnding(triggered, 9, "proximity");
    expectMatch("triggered: cargo", entityAt(triggered, RAIDER).cargo, []);
  },
});
