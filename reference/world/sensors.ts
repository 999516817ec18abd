import { distance } from "../combat/geometry.ts";
import { emit } from "../combat/signature.ts";
import type { Combat } from "../combat/state.ts";
import { changeTarget } from "../combat/targeting.ts";
import { clamp01, publish, sum } from "../numbers.ts";
import { canSupply, supply } from "./energy.ts";
import { report, type Refusal } from "./report.ts";
import { isWithin, ratingOf, retained, working } from "./ships.ts";
import type { Ping, Scene, Ship } from "./state.ts";

export function visibilityOf(ship: Ship): number {
  return ship.crossSection + ship.signature;
}

export function visibleIds(combat: Combat, ship: Ship): string[] {
  const { detectionThreshold } = combat.settings;
  return ship.contacts.filter(({ information }) => information >= detectionThreshold).map(({ about }) => about);
}

export function targetersOf({ zone, ship }: Scene): string[] {
  return zone.entities.filter(({ target }) => target === ship.id).map(({ id }) => id);
}

/** Why a ship in space cannot ping now. */
export function pingGate(scene: Scene): Refusal {
  const [sensor] = working(scene.ship, "sensor");
  if (!sensor) return "offline";
  if (scene.ship.ping) return "cooling";
  if (!canSupply(scene, sensor.role.pingEnergy)) return "no-energy";
}

export function ping(scene: Scene): Refusal {
  const { zone, ship } = scene;
  const gate = pingGate(scene);
  if (gate) return gate;
  const { part, role } = working(ship, "sensor")[0]!;
  supply(scene, role.pingEnergy);
  emit(ship, "pings", role.pingSignature);
  ship.ping = { sensor: role, origin: ship.position, radius: 0, unreached: zone.entities.map(({ id }) => id) };
  report(scene, { kind: "world.pinged", item: part.id, energy: publish(role.pingEnergy) });
}

/** What a ping tells about another ship in this tick. It reaches each only once. */
function echo(wave: Ping | null, other: Ship): number {
  if (!wave?.unreached.includes(other.id) || !isWithin(wave.origin, other.position, wave.radius)) return 0;
  wave.unreached = wave.unreached.filter((id) => id !== other.id);
  return wave.sensor.pingInformation;
}

function gather({ world, zone, ship }: Scene, others: Ship[]): void {
  const wave = ship.ping;
  if (wave) wave.radius = Math.min(wave.sensor.pingRange, wave.radius + wave.sensor.pingSpeed / zone.tickRate);
  const sensitivity = sum(working(ship, "sensor").map(ratingOf)) + (ship.furtherSensitivity ?? 0);
  const kept = retained(zone, world.settings.informationDecayPerSecond);
  const known = new Map(ship.contacts.map(({ about, information }) => [about, information]));
  ship.contacts = others.map((other) => {
    const range = Math.max(1, distance(ship.position, other.position));
    const sensed = (visibilityOf(other) * sensitivity) / range / zone.tickRate;
    const information = clamp01((known.get(other.id) ?? 0) * kept + sensed + echo(wave, other));
    return { about: other.id, information, ageSeconds: 0, version: zone.tick };
  });
  if (wave && wave.radius === wave.sensor.pingRange) ship.ping = null;
}

function reportContacts(scene: Scene): void {
  const { zone, ship } = scene;
  const before = new Set(ship.seen);
  ship.seen = visibleIds(zone, ship);
  const now = new Set<string | null>(ship.seen);
  for (const { id: about } of zone.entities) {
    const visible = now.has(about);
    if (visible !== before.has(about)) report(scene, { kind: "world.contact", about, visible });
  }
  if (!now.has(ship.target)) changeTarget(ship, null);
}

function fadeSources({ zone, ship }: Scene): void {
  if (!ship.sources) return;
  const sources = Object.values(ship.sources);
  for (const source of sources) source.level *= retained(zone, source.perSecond);
  ship.signature = sum(sources.map(({ level }) => level));
}

export function stepSensors(scenes: Scene[]): void {
  const ships = scenes.map(({ ship }) => ship);
  for (const { world, zone, ship } of scenes) ship.signature *= retained(zone, world.settings.signatureDecayPerSecond);
  scenes.forEach(fadeSources);
  for (const scene of scenes) {
    const others = ships.filter((other) => other !== scene.ship);
    gather(scene, others);
    reportContacts(scene);
  }
}
