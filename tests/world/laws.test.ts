import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createChecker } from "../../conformance/game/checker.ts";
import { WORLD } from "../../conformance/games/world/snapshot-plays.ts";
import { answerToWorld } from "../../conformance/games/world/answers.ts";
import { fire, order, other, raider, weapon, world } from "../../conformance/games/world/scripts/index.ts";
import { wholeLoop } from "../../conformance/games/world/scripts/loop.ts";
import { recordsOf } from "./play.ts";
import { fightsFor, GAMES } from "../built-in.ts";

function complaintAbout(records, partial = false) {
  const checker = createChecker(GAMES.world, { partial });
  for (const record of records) {
    const complaint = checker.see(record);
    if (complaint) return complaint.message;
  }
  return checker.end(records.at(-1)?.tick ?? 0)?.message;
}

test("generated worlds obey every law, whole or cut anywhere", async () => {
  const { scripts } = await fightsFor("world");
  const holds = fc.property(scripts, fc.array(fc.nat(), { minLength: 6 }), (script, cuts) => {
    const records = recordsOf(script);
    expect(complaintAbout(records)).toBeUndefined();
    for (const cut of cuts) expect(complaintAbout(records.slice(cut % records.length), true)).toBeUndefined();
  });
  fc.assert(holds, { seed: 7, numRuns: 80 });
});

const LOOP = recordsOf(wholeLoop().script);
const BUSY = recordsOf(WORLD.script);
const RELOADING = recordsOf(
  world(
    [
      raider([weapon({ magazine: { size: 1, ammunition: "darts", reloadSeconds: 0 } })], {
        target: "quarry",
        cargo: ["darts", "tonic"].map((item) => ({ item, quantity: 3 })),
      }),
      other("quarry", 150),
    ],
    { goods: [{ id: "tonic", effectSeconds: 1 }], commands: [fire(1), order(3, "use", { item: "tonic" })] },
  ).script,
);

/** A copy of a log in which `spoil` has changed the last record of a kind, or returned what replaces it. */
function spoiled(log, kind, spoil) {
  const copy = structuredClone(log);
  const index = copy.findLastIndex((record) => record.kind === kind);
  const replacement = spoil(copy[index]);
  return Array.isArray(replacement) ? copy.toSpliced(index, 1, ...replacement) : copy;
}

const twice = (record) => [record, record];
const none = () => [];
const storedAgain = (record) => {
  const cargo = [{ item: "ore", quantity: 12 }];
  return [record, { ...record, holdings: { ...record.holdings, cargo } }];
};
const storedAsMore = (record) => (record.quantity = record.holdings.cargo[0].quantity = 7);
const morePilots = (record) => ["a", "b", "c", "d"].map((actor) => ({ ...record, actor, role: "pilot" }));
const ghost = { entity: "ghost", position: { x: 0, z: 0 }, hostile: true };

describe("a spoiled world log breaks a law", () => {
  test.each([LOOP, BUSY, RELOADING].map((log, index) => [index, log]))("log %i is sound before that", (_, log) => {
    expect(complaintAbout(log)).toBeUndefined();
  });

  test.each([
    [
      "a buyer who keeps the price",
      LOOP,
      "world.traded",
      (it) => (it.holdings.credits += it.price),
      /conserved: raider has 230 credits/,
    ],
    [
      "a station that is not paid",
      LOOP,
      "world.traded",
      (it) => (it.stationHoldings.credits -= 1),
      /conserved: port has/,
    ],
    [
      "goods from nowhere",
      LOOP,
      "world.traded",
      (it) => it.holdings.cargo.push({ item: "gold", quantity: 1 }),
      /conserved: raider has 1 gold/,
    ],
    [
      "goods that vanish",
      LOOP,
      "world.traded",
      (it) => void it.stationHoldings.cargo.pop(),
      /conserved: port has 0 ore/,
    ],
    [
      "a consumable that is kept",
      BUSY,
      "world.used",
      (it) => it.holdings.cargo[0].quantity++,
      /conserved: raider has 2 tonic/,
    ],
    ["scrap that is kept", BUSY, "world.unfitted", (it) => (it.scrapped = true), /conserved: trader has 1 trader.gear/],
    [
      "a free reload",
      RELOADING,
      "world.used",
      (it) => it.holdings.cargo[0].quantity++,
      /conserved: raider reloaded 1 rounds/,
    ],
    ["a drop of more than was held", LOOP, "pickup.dropped", (it) => it.quantity++, /conserved: pirate drops 7 ore/],
    ["a ship that enters twice", LOOP, "world.entered", twice, /conserved: raider enters twice/],
    ["a ship that never enters", LOOP, "world.entered", none, /conserved: raider has a receipt, but no world.entered/],
    ["a pickup stored twice", LOOP, "world.stored", storedAgain, /pickups-are-stored-once: .* is not adrift/],
    ["a pickup that grows", LOOP, "world.stored", storedAsMore, /pickups-are-stored-once: .* as 7 ore, but was 6/],
    [
      "a stored pickup that expires",
      LOOP,
      "world.stored",
      (it) => [it, { ...it, kind: "pickup.expired" }],
      /mines-and-pickups-live-once/,
    ],
    [
      "glyphs in the pilot's view",
      LOOP,
      "world.viewed",
      (it) => void (it.channels.glyphs = []),
      /their-channels: .* shows glyphs/,
    ],
    [
      "a pilot's view with no display",
      LOOP,
      "world.viewed",
      (it) => delete it.channels.hud,
      /their-channels: .* lacks hud/,
    ],
    [
      "a view of a stranger",
      BUSY,
      "world.viewed",
      (it) => it.channels.glyphs.push(ghost),
      /only-contacts: .* shows ghost/,
    ],
    [
      "a view of the zone left behind",
      BUSY,
      "world.viewed",
      (it) => it.channels.glyphs.push({ ...ghost, entity: "port" }),
      /only-contacts: .* shows port/,
    ],
    [
      "a view through another's sensors",
      BUSY,
      "world.viewed",
      (it) => (it.observer = "port"),
      /only-contacts: .* is not docked there/,
    ],
    ["a second seat", BUSY, "world.joined", twice, /seats-are-limited: chief takes a second seat/],
    [
      "a second commander",
      BUSY,
      "world.joined",
      (it) => [it, { ...it, actor: "usurper" }],
      /usurper is commander number 2/,
    ],
    ["a fifth pilot", BUSY, "world.joined", morePilots, /seats-are-limited: d is pilot number 5/],
    ["a gap in the history", BUSY, "world.logged", (it) => it.entry.sequence++, /one-history: entry/],
    [
      "a private history",
      BUSY,
      "world.viewed",
      (it) => (it.history[3].receipt = "world.pinged"),
      /one-history: pilot is shown/,
    ],
    ["a history shown to a stranger", BUSY, "world.viewed", (it) => (it.actor = "spy"), /one-history: spy has no seat/],
    ["a shot that is never resolved", LOOP, "shot.resolved", none, /shots-live-once/],
    ["a world record out of order", LOOP, "world.undocked", (it) => (it.tick = 3), /ticks-never-fall/],
    [
      "a target called gone that never left",
      BUSY,
      "shot.resolved",
      (it) => (it.missReason = "shooter-gone"),
      /the-gone-stay-gone/,
    ],
  ])("%s", (_, log, kind, spoil, complaint) => {
    expect(complaintAbout(spoiled(log, kind, spoil))).toMatch(complaint);
  });

  test("a pickup stored twice, though its drop was cut off", () => {
    const log = spoiled(LOOP, "world.stored", storedAgain);
    const cut = log.slice(log.findIndex(({ kind }) => kind === "world.stored"));
    expect(complaintAbout(cut, true)).toMatch(/pickups-are-stored-once/);
  });
});

test("an order is answered only by its own kind of record, for its own ship", () => {
  const answers = (command, record) => answerToWorld({ actor: "pilot", ...command })({ entity: "raider", ...record });
  expect(answers(order(0, "ping"), { kind: "world.pinged" })).toBe(true);
  expect(answers(order(0, "ping"), { kind: "world.pinged", entity: "port" })).toBe(false);
  expect(answers(order(0, "ping"), { kind: "world.steered" })).toBe(false);
  expect(answers(fire(0), { kind: "world.refused", command: "fire" })).toBe(true);
  expect(answers(fire(0), { kind: "world.refused", command: "ping" })).toBe(false);
  expect(answers(fire(0), { kind: "beam.started", weapon: "cannon" })).toBe(true);
});
