import { fc } from "proofhouse/fast-check";
import type { Fights, ScriptOf } from "proofhouse/game";

const TICKS = 24;
// Out of order, alike but for case, and with names that mean something to a JSON writer or a JavaScript object.
const PLAYER_IDS = ["cleo", "ada", "Ada", "10", "2", "__proto__", 'b"o\\'];

const aimPart = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: -16, max: 16 }).map((tenths) => tenths / 10) },
  { weight: 2, arbitrary: fc.constantFrom(0, 1e-200, -1e200) },
  { weight: 1, arbitrary: fc.constantFrom("NaN", "Infinity", "-Infinity") },
);

/** One field of an input, made wrong. Two at once show which check comes first. */
const flaw = fc.oneof(
  fc.record({ peer: fc.constantFrom("stranger", ...PLAYER_IDS.map((playerId) => `peer-${playerId}`)) }),
  fc.record({ playerId: fc.constantFrom(...PLAYER_IDS) }),
  fc.record({ targetId: fc.constantFrom("nobody", ...PLAYER_IDS) }),
  fc.record({ inputTick: fc.constantFrom(-(2 ** 31), -1, 0, 1, 2 ** 24, 2 ** 24 + 1, 2 ** 31 - 1) }),
  fc.record({ aim: fc.record({ x: fc.constantFrom(0, 1e-200), z: fc.constant(0) }) }),
);

const input = fc.record({
  tick: fc.nat(TICKS - 1),
  shooter: fc.nat(PLAYER_IDS.length - 1),
  target: fc.nat(PLAYER_IDS.length - 1),
  lead: fc.integer({ min: 0, max: 3 }),
  aim: fc.record({ x: aimPart, z: aimPart }),
  flaws: fc.oneof(fc.constant([]), fc.array(flaw, { maxLength: 2 })),
});

const scripts: fc.Arbitrary<ScriptOf<"host">> = fc
  .record({
    settings: fc.record({
      tickRate: fc.constantFrom(1, 20, 30, 32, 50, 60, 100),
      damage: fc.oneof(fc.constant(25), fc.integer({ min: 1, max: 120 })),
      broadcastSeconds: fc.constantFrom(1e-9, 0.01, 0.05, 0.07, 0.1, 0.125, 0.3),
    }),
    playerIds: fc.shuffledSubarray(PLAYER_IDS, { minLength: 2 }),
    hp: fc.array(fc.oneof(fc.constant(50), fc.integer({ min: 1, max: 200 })), { minLength: 1 }),
    inputs: fc.array(input, { minLength: 1, maxLength: 30, size: "max" }),
  })
  .map(({ settings, playerIds, hp, inputs }) => {
    const pick = (index: number): string => playerIds[index % playerIds.length]!;
    const players = playerIds.map((playerId, index) => ({
      peer: `peer-${playerId}`,
      playerId,
      hp: hp[index % hp.length],
    }));
    const commands = inputs
      .toSorted((a, b) => a.tick - b.tick)
      .map(({ tick, shooter, target, lead, aim, flaws }) => {
        const sender = { peer: `peer-${pick(shooter)}`, playerId: pick(shooter) };
        const sound = { tick, kind: "shoot", ...sender, inputTick: tick + lead, aim, targetId: pick(target) };
        return Object.assign(sound, ...flaws);
      });
    return { scenario: { rules: "host", ...settings, players }, commands, ticks: TICKS };
  });

const kinds = ["host.hit", "host.damage-applied", "host.death", "host.shoot-rejected", "host.player-state"];

export const HOST_FIGHTS: Fights = { scripts, kinds };
