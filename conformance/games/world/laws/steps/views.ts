import type { WorldChannels, WorldViewName } from "proofhouse/game";
import { sorted, stacksOf } from "./cargo.ts";
import { servingStation } from "./docking.ts";
import { storedIn } from "./energy.ts";
import { isWithin, mismatch, topic, type Topic } from "./faults.ts";
import type { OrderRule } from "./order.ts";
import { seatOf } from "./seats.ts";
import { targetersOf } from "./state.ts";
import { wormholesOf } from "./travel.ts";
import { note, type Ship, shipNamed, shipsInSpace, works, type World } from "./world.ts";

export const VIEWS: Topic = topic(
  "views-show-the-state",
  "A view shows the state as its command finds it, with every contact of its observer.",
);
const ANSWERS = VIEWS.cite(
  "world-views#channels",
  "view answers world.viewed with the state as the command finds it, and changes nothing. The commander view is only for the actor in that seat (not-commander).",
);
const OBSERVER = VIEWS.cite(
  "world-views#observers",
  "The observer is the serving station that the ship is docked at, and otherwise the ship itself.",
);
const CONTACTS = VIEWS.cite(
  "world-views#observers",
  "A view's contacts are the ships that the observer saw in its last sensors phase, or at the start. Any that has since left that space is left out. They go in id order, where they are now. The minimap has only those within minimapRange of the observer.",
);

function hudOf(world: World, ship: Ship): object {
  const station = servingStation(world, ship);
  const targeters = targetersOf(world, ship);
  return {
    hull: ship.durability,
    energy: ship.marks.has("unsure") ? undefined : storedIn(ship),
    heatstroke: ship.before.heatstroke,
    hypothermia: ship.before.hypothermia,
    offline: ship.parts.filter((part) => !works(part)).map(({ id }) => id),
    target: ship.marks.has("faded") ? undefined : ship.target,
    targetedBy: targeters.some((id) => shipNamed(world, id).marks.has("faded")) ? undefined : targeters,
    stock: station ? stacksOf(station) : [],
  };
}

function judgeContacts(world: World, ship: Ship, observer: Ship, view: WorldViewName, shown: WorldChannels): void {
  const marks = shown.geometry ?? shown.glyphs;
  const isShown = (other: Ship): boolean => marks?.some(({ entity }) => entity === other.id) ?? false;
  const isNear = (other: Ship): boolean =>
    isWithin(observer.position, other.position, world.scenario.settings.minimapRange) ?? isShown(other);
  const contacts = shipsInSpace(world, ship.zone)
    .filter((other) => observer.seen.has(other.id) && (view !== "minimap" || isNear(other)))
    .map(({ id: entity, position, facing, spec, marks: done }) =>
      view === "pilot"
        ? { entity, hull: spec.hull, position, facing: done.has("arrived") ? undefined : facing }
        : { entity, position, hostile: spec.faction !== ship.spec.faction },
    );
  note(world, mismatch(CONTACTS, `the picture in the ${view} view of ${ship.id}`, marks, [contacts], 0));
}

export const VIEW: OrderRule<"view", "world.viewed"> = {
  rule: ANSWERS,
  answers: ["world.viewed"],
  reasons: (world, _ship, { actor, view }) => ({
    "not-commander": view === "commander" && seatOf(world, actor)?.role !== "commander",
  }),
  follow(world, ship, { actor, view }, { channels, ...answer }) {
    const name = `the ${view} view of ${ship.id}`;
    const observers = [servingStation(world, ship) ?? ship, ship];
    const observer = observers.find(({ id }) => id === answer.observer) ?? observers[0]!;
    const { hud, navigation, fleet } = channels;
    const wormholes = wormholesOf(world, ship).map(({ position, to }) => ({ position, to }));
    const size = Math.max(ship.before.hull, ship.before.energy);
    note(
      world,
      mismatch(ANSWERS, name, answer, [{ actor, view, zone: ship.zone }]),
      mismatch(OBSERVER, `the observer of ${name}`, answer.observer, [observer.id]),
      hud && mismatch(ANSWERS, `the hud of ${name}`, { ...hud, stock: sorted(hud.stock) }, [hudOf(world, ship)], size),
      navigation &&
        mismatch(ANSWERS, `the navigation of ${name}`, navigation, [{ wormholes, charted: ship.charted }], 0),
      fleet && mismatch(ANSWERS, `the fleet of ${name}`, fleet, [world.seats]),
    );
    judgeContacts(world, ship, observer, view, channels);
  },
};
