// Projections of the one state. They read it, and never change it.
import type { WorldChannels, WorldLook, WorldViewName } from "../../schemas/generated/types.ts";
import { storedEnergy } from "../combat/energy.ts";
import { hullOf, isAlive, isWorking } from "../combat/entities.ts";
import { publishEach } from "../numbers.ts";
import { isCommander, seatOf } from "./bridge.ts";
import { holdingsOf } from "./cargo.ts";
import { servingStation } from "./docking.ts";
import { report, type Refusal } from "./report.ts";
import { targetersOf } from "./sensors.ts";
import { isWithin, shipNamed } from "./ships.ts";
import type { Scene, Ship } from "./state.ts";

function geometry({ zone }: Scene, contacts: Ship[]): WorldChannels["geometry"] {
  return contacts.map((other) => ({
    entity: other.id,
    hull: hullOf(zone, other).id,
    position: publishEach(other.position),
    facing: publishEach(other.facing),
  }));
}

function hud(scene: Scene): WorldChannels["hud"] {
  const { ship } = scene;
  const { durability, heatstroke, hypothermia } = ship;
  const station = servingStation(scene);
  return {
    ...publishEach({ hull: durability, energy: storedEnergy(ship), heatstroke, hypothermia }),
    offline: ship.items.filter((part) => !isWorking(part)).map(({ id }) => id),
    target: ship.target,
    targetedBy: targetersOf(scene),
    stock: station ? holdingsOf(station).cargo : [],
  };
}

function glyphs({ ship }: Scene, contacts: Ship[]): WorldChannels["glyphs"] {
  return contacts.map(({ id, position, faction }) => ({
    entity: id,
    position: publishEach(position),
    hostile: faction !== ship.faction,
  }));
}

function navigation({ zone, ship }: Scene): WorldChannels["navigation"] {
  const wormholes = zone.wormholes.map(({ position, to }) => ({ position: publishEach(position), to }));
  return { wormholes, charted: ship.charted };
}

function channelsOf(scene: Scene, name: WorldViewName, observer: Ship): WorldChannels {
  const { world, zone } = scene;
  const contacts = observer.seen.map((id) => shipNamed(zone, id)).filter(isAlive);
  const isNear = ({ position }: Ship): boolean => isWithin(observer.position, position, world.settings.minimapRange);
  switch (name) {
    case "pilot":
      return { geometry: geometry(scene, contacts), hud: hud(scene) };
    case "minimap":
      return { glyphs: glyphs(scene, contacts.filter(isNear)) };
    case "tactical":
      return { glyphs: glyphs(scene, contacts), navigation: navigation(scene) };
    case "commander":
      return { glyphs: glyphs(scene, contacts), navigation: navigation(scene), fleet: [...world.seats] };
  }
}

export function view(scene: Scene, { actor, view: name }: WorldLook): Refusal {
  const { world, zone, ship } = scene;
  if (name === "commander" && !isCommander(world, actor)) return "not-commander";
  const observer = servingStation(scene) ?? ship;
  report(scene, {
    kind: "world.viewed",
    actor,
    view: name,
    zone: zone.id,
    observer: observer.id,
    channels: channelsOf(scene, name, observer),
    history: seatOf(world, actor) ? world.history : [],
  });
}
