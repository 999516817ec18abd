import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import {
  command,
  fire,
  hit,
  QUARRY,
  RAIDER,
  remove,
  ship,
  type ShipOptions,
  weapon,
} from "../../combat/scripts/index.ts";
import { entityAt, expectEach, expectEnding } from "../expect.ts";
import { BODY, downrange, lane, type PayloadsPlay, sortie } from "../scripts.ts";

const order = (tick: number, actor: string): AnyCommand =>
  command(tick, "select", { entity: QUARRY, actor, item: null });

/** The craft attaches itself in tick 8, and strikes again in tick 10. */
const boarding = (quarry: ShipOptions, ...commands: AnyCommand[]): PayloadsPlay =>
  sortie({
    body: { onStrike: "attach", eligible: "hostile", captureSeconds: 3 / 32 },
    warhead: { cooldownSeconds: 2 / 32 },
    settings: { dropChance: 0 },
    raider: { owner: "captain", faction: "red" },
    quarry: { owner: "mate", faction: "blue", target: RAIDER, ...quarry },
    ships: [ship("barge", { position: downrange(150, 200), faction: "blue" })],
    commands: [fire(3, { actor: "captain" }), ...commands],
    ticks: 15,
    play: { inspectAt: [15] },
  });

/** The raider is captured in tick 4. Its missile of tick 3 splits in tick 7, into a craft that boards the quarry. */
const reprisal = (...commands: AnyCommand[]): PayloadsPlay =>
  sortie({
    body: { launchSpeed: 0, warhead: null, armSeconds: 4 / 32, split: { design: "part", count: 1, range: 200 } },
    part: { contactRadius: 200, onStrike: "attach", eligible: "target", captureSeconds: 0 },
    payloads: {
      launchers: [
        { weapon: "raider.cannon", design: "missile" },
        ...["raider.spare", "quarry.cannon"].map((weapon) => ({ weapon, design: "part" })),
      ],
    },
    settings: { arcDegrees: 360, dropChance: 0 },
    raider: { owner: "captain", faction: "red", parts: [weapon({ id: "spare" })] },
    quarry: { owner: "mate", faction: "blue", target: RAIDER, facing: lane(-5), parts: [weapon()] },
    ships: [ship("barge", { position: downrange(0, 60) })],
    commands: [fire(3, { actor: "captain" }), fire(3, { entity: QUARRY, actor: "mate" }), ...commands],
    ticks: 9,
  });

export default defineProof({
  number: 471,
  name: "BoardersCapture",
  profiles: ["payloads"],
  claim:
    "A boarding craft that holds one host for long enough captures it. The host then obeys the craft's owner, and fights for its faction.",
  rule: "docs/rules/payloads.md#captures",
  scripts: {
    piloted: boarding({}, order(11, "captain"), order(11, "mate"), order(12, "captain"), order(12, "mate")),
    agent: boarding({ control: "agent" }),
    unchanged: boarding(
      { target: null, facing: lane(0, 5), parts: [weapon()] },
      command(9, "stage.stance", { entity: QUARRY, stance: "hold-fire" }),
      command(9, "stage.contact", { entity: QUARRY, about: RAIDER, information: 0 }),
      command(12, "target", { entity: QUARRY, actor: "captain", target: "barge" }),
      fire(13, { entity: QUARRY, actor: "captain" }),
      command(14, "target", { entity: QUARRY, actor: "captain", target: RAIDER }),
    ),
    locking: boarding({
      parts: [weapon({ family: { kind: "lock", angleDegrees: 360, growthPerSecond: 32, decayPerSecond: 0.1 } })],
    }),
    slowTicks: sortie({ tickRate: 20, body: { onStrike: "attach", captureSeconds: 0.1 } }),
    repelled: boarding({}, hit(11, 1, 1, 200, { entity: BODY })),
    hostGone: boarding({}, remove(11, QUARRY)),
    nextHost: boarding(
      {},
      remove(10, QUARRY),
      command(10, "stage.move", { entity: "barge", position: downrange(155) }),
    ),
    turncoat: reprisal(
      command(5, "target", { actor: "mate", target: "barge" }),
      fire(5, { actor: "mate", weapon: "spare" }),
    ),
    orphaned: reprisal(remove(5, RAIDER)),
  },
  check({ piloted, agent, unchanged, locking, slowTicks, repelled, hostGone, nextHost, turncoat, orphaned }) {
    expectEach(piloted, "payloads.captured", [
      { tick: 11, payload: BODY, entity: QUARRY, faction: "red", owner: "captain" },
    ]);
    expectEnding(piloted, 11, "captured", 2);
    expectEach(piloted, "command.refused", [
      { tick: 11, actor: "captain", reason: "not-owner" },
      { tick: 12, actor: "mate", reason: "not-owner" },
    ]);
    expectMatch("piloted: the quarry", entityAt(piloted, QUARRY), { status: "alive", target: null });
    expectMatch("agent: the quarry", entityAt(agent, QUARRY), { target: "barge" });
    expectEach(unchanged, "command.refused", [
      { tick: 13, reason: "doctrine" },
      { tick: 14, reason: "not-visible" },
    ]);
    expectMatch("locking: the quarry", entityAt(locking, QUARRY), { target: null, items: [{ weapon: { lock: 0 } }] });
    expectEach(slowTicks, "payloads.captured", [{ tick: 9 }]);
    for (const run of [repelled, hostGone]) expectEach(run, "payloads.captured", []);
    expectEach(nextHost, "payloads.captured", [{ tick: 14, entity: "barge" }]);
    const first = { tick: 4, entity: RAIDER, faction: "blue", owner: "mate" };
    const last = { tick: 8, payload: `${BODY}#part-1`, entity: QUARRY, faction: "red", owner: "captain" };
    expectEach(turncoat, "payloads.captured", [first, { ...first, tick: 6, entity: "barge" }, last]);
    expectEach(orphaned, "payloads.captured", [first, last]);
  },
});
