import type { PayloadsSplit, Vector } from "../../schemas/generated/types.ts";
import { entityNamed, isAlive, weaponsOf } from "../combat/entities.ts";
import { along, bearing, toWorld } from "../combat/geometry.ts";
import type { Entity, Weapon } from "../combat/state.ts";
import { mountDirection } from "../combat/targeting.ts";
import { publishEach } from "../numbers.ts";
import { MARK, report } from "./bodies.ts";
import type { Fight, Origin } from "./state.ts";

/** The source is the body's carrier, or for a part its parent. */
function launch(fight: Fight, source: Entity, push: Vector, origin: Origin, facing: Vector = push): void {
  const { tick, entities } = fight;
  const { design, entity } = fight.models.find((model) => model.design.id === origin.design)!;
  const { faction, owner, position, height, contacts, cognition, countermeasures } = source;
  const inherited = { faction, owner, position, height, contacts, cognition, countermeasures };
  const velocity = along(source.velocity, push, design.launchSpeed);
  const target = origin.target !== null && isAlive(entityNamed(fight, origin.target)) ? origin.target : null;
  const body = structuredClone({ ...entity, ...inherited, id: origin.payload, velocity, facing, target });
  const earlier = entities.filter(({ id }) => id < origin.payload);
  entities.splice(earlier.length, 0, body);
  fight.payloads.push({ origin, design, launchedTick: tick, touching: [], host: null, strikes: 0 });
  report(fight, {
    kind: "payloads.launched",
    tick,
    ...origin,
    position: publishEach(position),
    velocity: publishEach(velocity),
  });
}

function emptyTube(fight: Fight, carrier: Entity, weapon: Weapon): void {
  for (const { sequence, target, action, costs } of weapon.tube?.splice(0) ?? []) {
    launch(fight, carrier, mountDirection(carrier, weapon), {
      payload: [carrier.id, weapon.id, sequence].join(MARK),
      design: fight.launchers.find((launcher) => launcher.weapon === weapon.stats.id)!.design,
      carrier: carrier.id,
      weapon: weapon.id,
      target,
      action,
      costs: publishEach(costs),
    });
  }
}

function leaveDebris(fight: Fight, wreck: Entity): void {
  const debris = fight.debris.find(({ entity }) => entity === wreck.id);
  if (!debris) return;
  fight.debris = fight.debris.filter((other) => other !== debris);
  launch(fight, wreck, wreck.facing, {
    payload: `${wreck.id}${MARK}debris`,
    design: debris.design,
    carrier: wreck.id,
    weapon: null,
    target: null,
    action: null,
    costs: null,
  });
}

export function launchParts(fight: Fight, parent: Entity, origin: Origin, { design, count }: PayloadsSplit): void {
  for (let index = 0; index < count; index++) {
    const names = { payload: `${parent.id}${MARK}part-${index + 1}`, parent: parent.id, design };
    const push = toWorld(parent.facing, bearing(index / count, 1));
    launch(fight, parent, push, { ...origin, ...names, weapon: null, costs: null }, parent.facing);
  }
}

export function stepLaunches(fight: Fight): void {
  // A body's id sorts after its carrier's, so a launch moves nothing that this loop has passed.
  for (const entity of fight.entities) {
    for (const weapon of weaponsOf(entity)) emptyTube(fight, entity, weapon);
    if (entity.status === "destroyed") leaveDebris(fight, entity);
  }
}
