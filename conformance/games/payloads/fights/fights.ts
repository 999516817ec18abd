// Three small ships with two launchers and a gun each. Combat's own fights see to all that bodies have no part in.
import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { AnyCommand, Fights, ScriptOf } from "proofhouse/game";
import { weaponDesign } from "../../combat/fights/designs.ts";
import { crews } from "../../combat/fights/ships.ts";
import {
  amount,
  choice,
  decimal,
  type Mix,
  pick,
  share,
  sometimes,
  vector,
  weighted,
} from "../../combat/fights/values.ts";
import { capacitor, fight, type Part, ship, targeting, weapon } from "../../combat/scripts/index.ts";
import { bodyDesign } from "../scripts.ts";
import { DRONE } from "./bodies.ts";
import { blind, meddlings, type Sender } from "./commands.ts";
import { plots } from "./plots.ts";
import { PAYLOADS_RELATIONS } from "./relations.ts";

const RUNS = 24;
const MIX: Mix = { resolution: true, fireControl: true, damage: true, weapons: true, theme: "medley" };
/** By character code, the bodies of `ship-1` come between it and `ship-10`. */
const SHIP_IDS = ["ship-10", "wren", "ship-1"];
const TUBES = ["tube-1", "tube-2"];
const LAST_TRIGGER_TICK = 5;
const MOST_DELAY_TICKS = 8;
const MOST_TWINS = 2;

/** A small magazine keeps a beam or an agent from filling the sky. */
const launchers = fc
  .record({
    design: weaponDesign(MIX),
    isPlain: fc.boolean(),
    size: fc.constantFrom(1, 2, 2),
    rotation: sometimes(3, fc.constantFrom("clockwise", "reversed")),
  })
  .map(({ design, isPlain, size, rotation }) => {
    const isLayer = design.kind === "weapon" && design.family?.kind === "mine";
    const magazine = { size, ammunition: DRONE, reloadSeconds: 0.05 };
    return { ...design, ...((isPlain || isLayer) && { family: undefined, maxRange: undefined }), magazine, rotation };
  });

const members = fc.record({
  crew: crews(MIX),
  tubes: fc.tuple(launchers, launchers),
  designs: fc.tuple(weighted([1, fc.constant(0)], [1, choice]), choice),
  debris: sometimes(6, choice),
  durability: amount(30, 150, 1000, 1000),
  contact: sometimes(4, fc.record({ information: share, ageSeconds: amount(0, 1) })),
  gun: fc.record({ damage: amount(10, 90, 250), shotSpeed: sometimes(5, amount(250, 500)) }),
});

type Member = typeof members extends Arbitrary<infer Drawn> ? Drawn : never;

/** It reaches nothing. Its lock grows for as long as its ship keeps a target, and so shows when that has changed. */
const TRACKER = weapon({
  id: "tracker",
  family: { kind: "lock", angleDegrees: 360, growthPerSecond: 4, decayPerSecond: 0.5 },
  maxRange: 0.001,
});

/** For a staged fight, in which nothing may stand in the way of a launch, and a capture must make a difference. */
function readied(member: Member, index: number): Member {
  const [first, last] = member.tubes.map(({ magazine, rotation }) => ({
    ...weapon(),
    magazine: { ...magazine, size: 2 as const },
    rotation,
  }));
  const crew = { ...member.crew, owner: `owner-${index}`, stance: undefined };
  return { ...member, crew, tubes: [first!, last!], designs: [0, 2], durability: 1000, contact: undefined };
}

const triggers = fc.record({
  tick: fc.nat(LAST_TRIGGER_TICK),
  ship: choice,
  tube: choice,
  action: sometimes(5, fc.constant("salvo")),
});
const events = fc.record({ trigger: choice, other: choice, delay: fc.nat(MOST_DELAY_TICKS), write: meddlings });

/** Most stand around the ships, where they stop bodies and leave the lines of fire clear. */
const obstacle = weighted(
  [4, fc.record({ position: vector(fc.constantFrom(-50, 50)), radius: amount(25, 40) })],
  [1, fc.record({ position: vector(decimal(-40, 40)), radius: amount(5, 15) })],
);

const scripts: Arbitrary<ScriptOf<"payloads">> = fc
  .record({
    seed: choice.map(String),
    tickRate: fc.constantFrom(20, 30, 50, 60),
    ticks: fc.integer({ min: LAST_TRIGGER_TICK + MOST_DELAY_TICKS + 1, max: 18 }),
    settings: fc.record({ arcDegrees: fc.constant(360), commitHorizonSeconds: amount(0, 0.1), dropChance: share }),
    plot: plots,
    obstacles: sometimes(8, fc.array(obstacle, { minLength: 2, maxLength: 4 })),
    members: fc.array(members, { minLength: 3, maxLength: 3 }),
    triggers: fc.array(triggers, { minLength: 5, maxLength: 7 }),
    events: fc.array(events, { minLength: 3, maxLength: 8 }),
  })
  .map(({ seed, tickRate, ticks, settings, obstacles, plot, ...free }) => {
    const drawn = plot.isStaged ? { ...free, members: free.members.map(readied) } : free;
    const built = plot.designs.map((body, index) =>
      bodyDesign(`body-${index}`, { ...body, hull: { ...body.hull!, id: `dart-${index}` } }),
    );
    const designAt = (index: number): string => pick(built, index).design.id;
    const senderAt = (index: number): Sender => ({
      entity: pick(SHIP_IDS, index),
      actor: pick(drawn.members, index).crew.owner,
    });
    const ships = drawn.members.map(({ crew, tubes, durability, contact, gun }, index) => {
      const [id, target] = [pick(SHIP_IDS, index), pick(SHIP_IDS, index + 1)];
      const parts = [
        ...tubes.map((tube, place) => ({ ...tube, id: TUBES[place] }) as Part),
        weapon({ id: "gun", cooldownSeconds: 0.2, ...gun }),
        targeting(),
        capacitor(),
        ...(plot.isStaged ? [TRACKER] : []),
      ];
      const hull = { id: `${id}-hull`, shape: ["###", "###"], durability, armor: 5 };
      return ship(id, { ...crew, hull, parts, target, contacts: contact && [{ about: target, ...contact }] });
    });
    const fired = drawn.triggers.map(({ tick, ship: index, tube, action }) => ({
      tick,
      kind: "fire",
      ...senderAt(index),
      weapon: pick(TUBES, tube),
      action,
    }));
    const bodyAt = (index: number): string =>
      `${pick(fired, index).entity}#${pick(fired, index).weapon}#${index % 5 === 0 ? 2 : 1}`;
    const twists = plot.twists.map((twist, trigger) => ({ ...twist, trigger, other: trigger }));
    const meddled = [...twists, ...drawn.events.slice(twists.length)].flatMap(({ trigger, other, delay, write }) => {
      const { tick, ship: index } = pick(drawn.triggers, trigger);
      const foe = senderAt(index + pick([1, 1, 2], other));
      const reef = obstacles ? pick(obstacles, other).position : { x: 0, z: 0 };
      const cast = { body: bodyAt(trigger), otherBody: bodyAt(other), carrier: senderAt(index), foe, reef };
      return write(cast).map((command) => ({ tick: tick + delay, ...command }));
    });
    // No state shows an owner, so each carrier, body and first part is given an order that only their owner may give.
    const rollCall = fired.flatMap(({ entity, actor, weapon: tube }) =>
      [entity, `${entity}#${tube}#1`, `${entity}#${tube}#1#part-1`].map((id) => ({
        tick: ticks - 1,
        kind: "select",
        entity: id,
        actor,
        item: null,
      })),
    );
    // Twins arm, strike and expire in one tick, so the first one's turn bears on the second's.
    const twins = plot.isStaged ? fired.filter(({ weapon: tube }) => tube === TUBES[0]).slice(0, MOST_TWINS) : [];
    // Most bodies lose sight of their carrier, and must still find the way home.
    const estranged = fired
      .slice(1)
      .flatMap(({ tick, entity, weapon: tube }) =>
        blind(`${entity}#${tube}#1`, entity).map((command) => ({ tick: tick + 1, ...command })),
      );
    const payloads = {
      designs: built.map(({ design }) => design),
      launchers: drawn.members.flatMap(({ designs }, index) =>
        designs.map((design, place) => ({ weapon: `${SHIP_IDS[index]}.${TUBES[place]}`, design: designAt(design) })),
      ),
      debris: drawn.members.flatMap(({ debris }, index) =>
        debris === undefined ? [] : [{ entity: SHIP_IDS[index], design: designAt(debris) }],
      ),
    };
    const catalog = { hulls: built.map(({ hull }) => hull), items: built.flatMap(({ designs }) => designs) };
    const commands = [...fired, ...twins, ...estranged, ...meddled, ...(plot.isStaged ? rollCall : [])] as AnyCommand[];
    const { script } = fight({ seed, tickRate, ticks, settings, obstacles, catalog, ships, commands });
    return { ...script, scenario: { ...script.scenario, rules: "payloads", payloads } };
  });

export const PAYLOADS_FIGHTS: Fights = {
  scripts,
  kinds: [
    "payloads.launched",
    "payloads.contact",
    "payloads.triggered",
    "payloads.captured",
    "payloads.resolved",
    "shot.resolved",
    "blast.detonated",
    "entity.destroyed",
  ],
  runs: RUNS,
  relations: PAYLOADS_RELATIONS,
};
