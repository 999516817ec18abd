import { type Arbitrary, fc } from "proofhouse/fast-check";
import type { AnyCommand, CombatRecord, CombatSettings, Fights, ScriptOf } from "proofhouse/game";
import type { Draft } from "../scripts/draft.ts";
import { orders, timing } from "./commands.ts";
import { arcDegrees, type Ship, ships } from "./ships.ts";
import { amount, choice, type Claims, pick, position, share, sometimes, weighted } from "./values.ts";

// Their order by code unit is neither the one given, nor a dictionary's, nor that of the numbers in them.
const SHIP_IDS = ["wren", "Wren", "kite", "ship-10", "ship-9", "9007199254740993"];
const SALTED = ["hit", "aim", "impact-angle", "impact-radius", "penetration", "countermeasure", "malfunction", "drop"];

const KINDS: Record<CombatRecord["kind"], (claims: Claims) => boolean> = {
  "shot.fired": () => true,
  "shot.committed": () => true,
  "shot.resolved": () => true,
  "command.refused": () => true,
  "target.set": () => true,
  "selection.set": ({ resolution, fireControl }) => resolution || fireControl,
  "weapon.reloaded": ({ weapons }) => weapons,
  "beam.started": ({ fireControl }) => fireControl,
  "beam.stopped": ({ fireControl }) => fireControl,
  "charge.started": ({ weapons }) => weapons,
  "charge.ready": ({ weapons }) => weapons,
  "charge.checked": ({ weapons }) => weapons,
  "charge.lost": ({ weapons }) => weapons,
  "mine.launched": ({ weapons }) => weapons,
  "mine.armed": ({ weapons }) => weapons,
  "mine.triggered": ({ weapons }) => weapons,
  "blast.detonated": ({ fireControl, weapons }) => fireControl || weapons,
  "damage.applied": ({ fireControl, damage, weapons }) => fireControl || damage || weapons,
  "item.destroyed": ({ damage }) => damage,
  "entity.destroyed": ({ damage }) => damage,
  "entity.removed": ({ fireControl }) => fireControl,
  "pickup.dropped": ({ damage }) => damage,
  "pickup.expired": ({ damage }) => damage,
};

function settings({ resolution, fireControl, damage }: Claims): Arbitrary<Draft<CombatSettings>> {
  return fc.record({
    detectionThreshold: sometimes(3, amount(0, 0.25, 0.5)),
    armorRevealThreshold: sometimes(3, amount(0.1, 0.25, 0.6)),
    gearRevealThreshold: sometimes(3, amount(0.65, 1)),
    unaidedAccuracy: sometimes(7, amount(0.3, 1)),
    unaidedTracking: sometimes(fireControl && 4, amount(0, 5, 30)),
    arcDegrees: fireControl ? sometimes(7, weighted([1, arcDegrees], [2, fc.constant(360)])) : fc.constant(360),
    commitHorizonSeconds: sometimes(fireControl && 5, amount(0, 0.25, 1)),
    beamIntervalSeconds: sometimes(fireControl && 5, amount(0.1, 0.5)),
    cellSize: sometimes(4, amount(0.5, 1, 5)),
    agentLeastProbability: sometimes(4, share),
    dropChance: sometimes(damage && 5, share),
    pickupSpeed: sometimes(damage && 4, amount(0, 40)),
    pickupLifetimeSeconds: sometimes(damage && 8, amount(0, 0.5, 2)),
    presentation: sometimes(resolution && 3, fc.constant(false)),
  });
}

/** A ship with no facing of its own faces its target, since a fight in which nothing bears shows little. */
function engage(ship: Ship, target: Ship): Ship["entity"] {
  const { position: from, facing } = ship.entity;
  const toward = { x: target.entity.position.x - from.x, z: target.entity.position.z - from.z };
  return { ...ship.entity, facing: facing ?? (toward.x === 0 && toward.z === 0 ? undefined : toward) };
}

function scripts(claims: Claims): Arbitrary<ScriptOf<"combat">> {
  const member = fc.record({
    build: ships(claims),
    target: choice,
    hasTarget: sometimes(9, fc.constant(true)),
    contact: sometimes(3, fc.record({ information: share, ageSeconds: sometimes(4, amount(0, 1)) })),
  });
  const obstacle = fc.record({ position, radius: amount(1, 5, 25) });
  return fc
    .record({
      scenario: fc.record({
        seed: fc.oneof(choice, fc.bigInt({ min: 2n ** 53n, max: 2n ** 64n - 1n })).map(String),
        tickRate: fc.constantFrom(4, 5, 8, 10, 16, 20, 30, 32),
        settings: settings(claims),
        salts: sometimes(claims.resolution && 2, fc.dictionary(fc.constantFrom(...SALTED), fc.constantFrom("a", "b"))),
        information: sometimes(4, amount(0.5, 0.65, 0.8, 1)),
        obstacles: sometimes(claims.weapons && 2, fc.array(obstacle, { minLength: 1, maxLength: 2 })),
      }),
      seconds: fc.integer({ min: 2, max: 6 }),
      ids: fc.shuffledSubarray(SHIP_IDS, { minLength: SHIP_IDS.length }),
      members: fc.array(member, { minLength: 2, maxLength: 4 }),
      commands: fc.array(fc.tuple(timing, orders(claims)), { minLength: 6, maxLength: 36, size: "max" }),
    })
    .map(({ scenario, seconds, ids, members, commands }) => {
      const ticks = seconds * scenario.tickRate;
      const fleet = members.map(({ build }, index) => build(ids[index]!));
      const otherThan = (ship: Ship, chosen?: number): Ship =>
        pick(
          fleet.filter((each) => each !== ship),
          chosen ?? members[fleet.indexOf(ship)]!.target,
        );
      const entities = members.map(({ hasTarget, contact }, index) => {
        const target = otherThan(fleet[index]!);
        const about = target.entity.id;
        return {
          ...engage(fleet[index]!, target),
          target: hasTarget && about,
          contacts: contact && [{ about, ...contact }],
        };
      });
      const sent = commands.flatMap(([{ when, onBeat, index, apartTicks, ...cast }, write]) => {
        const ship = pick(fleet, cast.ship);
        const bodies = [write({ ship, other: otherThan(ship, cast.other), index })].flat();
        // The last quarter of a fight is left for what is under way to end.
        const drawn = when % Math.ceil(0.75 * ticks);
        const tick = onBeat ? drawn - (drawn % Math.ceil(scenario.tickRate / 2)) : drawn;
        return bodies.flatMap((body, step) =>
          body ? [{ tick: tick + step * apartTicks, ...body, entity: ship.entity.id } as AnyCommand] : [],
        );
      });
      const catalog = { hulls: fleet.map(({ hull }) => hull), items: fleet.flatMap(({ designs }) => designs) };
      return {
        scenario: { rules: "combat", ...scenario, catalog, entities },
        commands: sent.filter(({ tick }) => tick < ticks).toSorted((a, b) => a.tick - b.tick),
        ticks,
      };
    });
}

/** Fights that use only what the claimed profiles cover. */
export function combatFights(claimed: ReadonlySet<string>): Fights {
  const claims = {
    resolution: claimed.has("resolution"),
    fireControl: claimed.has("fire-control"),
    damage: claimed.has("damage"),
    weapons: claimed.has("weapons"),
  };
  const kinds = Object.entries(KINDS).flatMap(([kind, isReached]) => (isReached(claims) ? [kind] : []));
  return { scripts: scripts(claims), kinds };
}
