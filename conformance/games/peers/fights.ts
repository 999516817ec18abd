import { fc } from "proofhouse/fast-check";
import type { AnyCommand, Fights, ScriptOf } from "proofhouse/game";
import { axis, coordinate, hundredths, legs, mostly } from "../drive/fights.ts";
import { FIRST_INPUT_TICKS, HOST_KINDS, PLAYER_IDS, TICK_RATES } from "../host/fights.ts";
import { PEERS_RELATIONS } from "./relations.ts";
import { join, leave, move, shoot } from "./scripts.ts";

const TICKS = 24;

const aimAxis = fc.record({
  rateDegrees: mostly(hundredths(20, 400), 10_000),
  limitDegrees: mostly(hundredths(2, 60), 0, 180),
});

/** Most start on the terrain's grid, or just beside it. */
const place = fc.oneof({ weight: 5, arbitrary: hundredths(-3, 12) }, { weight: 1, arbitrary: coordinate });

const plainMech = fc.record({
  ...legs,
  position: fc.record({ x: place, z: place }),
  twist: aimAxis,
  elevation: aimAxis,
  slew: aimAxis,
});

const stride = mostly(hundredths(0.5, 9), 0.1, 1000);

/** Most mechs have each of these, and some lack it. */
const fittings = fc.record(
  {
    strides: fc.record({ walk: stride, run: stride, reverse: stride }),
    eye: fc.record({ up: mostly(hundredths(1, 12), 0, 100), forward: mostly(hundredths(-4, 4), 0, 100) }),
    telemetry: fc.record({ smoothingSeconds: mostly(hundredths(0.01, 0.4), 0, 10) }),
  },
  { requiredKeys: [] },
);

const mech = fc.tuple(plainMech, fc.noBias(fittings)).map(([plain, fitted]) => ({ ...plain, ...fitted }));

const terrain = fc.record({
  cellSize: mostly(hundredths(1, 6), 1, 10),
  heights: fc
    .integer({ min: 1, max: 6 })
    .chain((length) =>
      fc.array(fc.array(hundredths(-20, 20), { minLength: length, maxLength: length }), { minLength: 1, maxLength: 6 }),
    ),
});

const controls = fc.record({
  throttle: axis.map(Math.abs),
  reverse: mostly(fc.constant(false), true),
  stickYaw: axis,
  pedals: axis,
  twist: axis,
  elevation: axis,
  slew: axis,
  recenter: mostly(fc.constant(false), true),
});

function deedsOf(ticks: number, players: number, minLength: number, maxLength: number) {
  const deed = fc.record({
    tick: fc.nat(ticks - 1),
    sort: fc.constantFrom("move", "move", "move", "move", "shoot", "shoot", "shoot", "absence", "join"),
    sender: fc.nat(players - 1),
    other: fc.nat(players - 1),
    flaw: mostly(fc.constant("none"), "stranger", "forged", "old"),
    span: fc.nat(12),
    controls,
  });
  return fc.array(fc.noBias(deed), { minLength, maxLength, size: "max" });
}

type Deed = ReturnType<typeof deedsOf> extends fc.Arbitrary<(infer Each)[]> ? Each : never;

function commandsOf(deeds: Deed[], playerIds: string[], firstInputTick: number, ticks: number): AnyCommand[] {
  const commands = deeds.flatMap(({ tick, sort, flaw, span, ...deed }): AnyCommand[] => {
    const [sender, other] = [deed.sender, deed.other].map((index) => playerIds[index % playerIds.length]!);
    const owner = flaw === "stranger" ? "nobody" : flaw === "forged" ? other! : sender!;
    const peer = `peer-${owner}`;
    const inputTick = firstInputTick + 1 + (flaw === "old" ? Math.max(0, tick - span) : tick + (span % 3));
    if (sort === "move") return [move(tick, sender!, inputTick, { ...deed.controls, peer })];
    if (sort === "shoot") return [{ ...shoot(tick, sender!, other!, inputTick, { peer }) }];
    return sort === "join" ? [join(tick, owner)] : [leave(tick, owner), join(tick + span, owner)];
  });
  return commands.filter(({ tick }) => tick < ticks).sort((a, b) => a.tick - b.tick);
}

const scripts: fc.Arbitrary<ScriptOf<"peers">> = fc
  .record({
    settings: fc.record({
      tickRate: mostly(fc.constantFrom(...TICK_RATES), 1, 4),
      damage: fc.integer({ min: 10, max: 50 }),
      broadcastSeconds: fc.constantFrom(0.01, 0.05, 0.1, 0.14, 0.3),
    }),
    playerIds: fc.shuffledSubarray(PLAYER_IDS, { minLength: 2, maxLength: 4 }),
    hp: fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 4, maxLength: 4 }),
    peers: fc.record({ mech, terrain, keptEvents: mostly(fc.integer({ min: 1, max: 9 }), 32) }),
    mechs: fc.array(mech, { maxLength: 2 }),
    firstInputTick: fc.constantFrom(...FIRST_INPUT_TICKS),
    deeds: deedsOf(TICKS, 12, 12, 40),
  })
  .map(({ settings, playerIds, hp, peers, mechs, firstInputTick, deeds }) => {
    const players = playerIds.map((playerId, seat) => ({ peer: `peer-${playerId}`, playerId, hp: hp[seat] }));
    const ownMechs = mechs.map((own, index) => ({ playerId: playerIds.at(-1 - index), mech: own }));
    const scenario = { rules: "peers", ...settings, players, peers: { ...peers, ownMechs } } as const;
    return { scenario, commands: commandsOf(deeds, playerIds, firstInputTick, TICKS), ticks: TICKS };
  });

const SOAK_TICKS = 70;
const SOAK_PLAYERS = 66;
const SOAK_SHOTS = 3 * SOAK_TICKS;

/**
 * More players than 64 bits have room for, and more events than are kept or than a byte can count. The first peer is
 * away for over a minute, while each of the others moves and shoots.
 */
const soak: fc.Arbitrary<ScriptOf<"peers">> = fc
  .record({
    playerIds: fc.uniqueArray(fc.noBias(fc.uuid()), { minLength: SOAK_PLAYERS, maxLength: SOAK_PLAYERS }),
    peers: fc.record({ mech, terrain, keptEvents: fc.constant(256) }),
    deeds: deedsOf(SOAK_TICKS, SOAK_PLAYERS, 30, 30),
  })
  .map(({ playerIds, peers, deeds }) => {
    const players = playerIds.map((playerId, seat) => ({
      peer: `peer-${playerId}`,
      playerId,
      hp: seat === 0 ? 1000 : 5 * seat,
    }));
    const [absentee = "", ...others] = playerIds;
    const shots = Array.from({ length: SOAK_SHOTS }, (_, index) => ({
      ...shoot(
        Math.ceil(index / 4),
        others.at(-1 - (index % others.length))!,
        playerIds[index % SOAK_PLAYERS]!,
        index + 1,
      ),
    }));
    const starts = playerIds.map((playerId, seat) =>
      move(Math.floor(seat / 8), playerId, 1, { throttle: 1, twist: 1 }),
    );
    const absence = [leave(1, absentee), join(SOAK_TICKS - 1, absentee)];
    const commands = [...starts, ...absence, ...shots, ...commandsOf(deeds, others, 0, SOAK_TICKS)];
    const ownMechs = [{ playerId: absentee, mech: { forwardScale: 2, acceleration: 100 } }];
    const scenario = {
      rules: "peers",
      tickRate: 1,
      broadcastSeconds: 20,
      players,
      peers: { ...peers, ownMechs },
    } as const;
    return { scenario, commands: commands.sort((a, b) => a.tick - b.tick), ticks: SOAK_TICKS };
  });

const kinds = [...HOST_KINDS, "peers.left", "peers.joined", "peers.refused"];

export const PEERS_FIGHTS: Fights = { scripts, kinds, runs: 24, soak, relations: PEERS_RELATIONS };
