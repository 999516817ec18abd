import type { WorldDock } from "proofhouse/game";
import { anyOf, type Maybe, not } from "../../combat/laws/steps/margins.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { DOCK, serves } from "../../world/laws/steps/docking.ts";
import { Derailed, fault, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import type { Reasons } from "../../world/laws/steps/order.ts";
import { TRAVEL } from "../../world/laws/steps/travel.ts";
import { note, type Ship, shipNamed, type World } from "../../world/laws/steps/world.ts";
import { ledgerOf, type StationsRule } from "./ledger.ts";
import { pay } from "./market.ts";

export const TOWING: Topic = topic(
  "a-tow-ends-in-dock",
  "A serving station of the zone tows a ship that can pay into its dock, from any distance.",
);
const TOWED = TOWING.cite(
  "stations#towing",
  "The station must serve and be another ship (no-facility), and the ship must have the towFee (no-credits).",
);

export const INTERACTING: Topic = topic(
  "interact-prefers-a-wormhole",
  "To interact is to take a wormhole nearby, or else to dock at the first station that is near enough.",
);
const TRAVELS = INTERACTING.cite("stations#interact", "If a travel would be taken, the ship travels.");
const DOCKS = INTERACTING.cite(
  "stations#interact",
  "Otherwise it docks at the first station, in id order, at which a dock would be taken.",
);

type Sent = Pick<WorldDock, "tick" | "actor" | "entity">;

export function isTaken(reasons: Reasons): Maybe {
  return not(anyOf(Object.values(reasons)));
}

export function canTravel(world: World, ship: Ship, order: Sent): Maybe {
  return isTaken(TRAVEL.reasons!(world, ship, { ...order, kind: "travel" }));
}

function canDock(world: World, ship: Ship, order: Sent, station: string): Maybe {
  return isTaken(DOCK.reasons!(world, ship, { ...order, kind: "dock", station }));
}

export const TOW: StationsRule<"stations.tow", "stations.towed"> = {
  rule: TOWED,
  place: "space",
  answers: ["stations.towed"],
  reasons: (world, ship, { station }) => ({
    "no-facility": !serves(world.ships.get(station), ship),
    "no-credits": ship.credits < ledgerOf(world).setup.towFee,
  }),
  follow(world, ship, order, answer) {
    const { towFee } = ledgerOf(world).setup;
    note(world, mismatch(TOWED, `the price of towing ${ship.id}`, answer.price, [towFee]));
    pay(world, TOWED, ship, shipNamed(world, order.station), towFee, answer);
    const docked = world.unread.shift();
    if (docked?.kind !== "world.docked" || docked.entity !== ship.id)
      throw new Derailed(TOWED, `the tow of ${ship.id} is followed by ${show(docked)}`);
    DOCK.follow(world, ship, { ...order, kind: "dock" }, docked);
  },
};

/** The stations of which a build may choose one: those in reach, up to the first that surely is. */
export function firstDocks(world: World, ship: Ship, order: Sent): string[] {
  const open = [...world.ships.keys()].filter((station) => canDock(world, ship, order, station) !== false);
  const sure = open.findIndex((station) => canDock(world, ship, order, station));
  return sure < 0 ? open : open.slice(0, sure + 1);
}

export const INTERACT: StationsRule<"stations.interact", "world.travelled" | "world.docked"> = {
  rule: DOCKS,
  place: "space",
  answers: ["world.travelled", "world.docked"],
  reasons(world, ship, order) {
    const docks = [...world.ships.keys()].map((station) => canDock(world, ship, order, station));
    return { "too-far": not(anyOf([canTravel(world, ship, order), ...docks])) };
  },
  follow(world, ship, order, answer) {
    const travels = canTravel(world, ship, order);
    if (answer.kind === "world.travelled") {
      note(world, travels === false && fault(TRAVELS, `${ship.id} travels, but is in no wormhole`));
      return TRAVEL.follow(world, ship, { ...order, kind: "travel" }, answer);
    }
    note(
      world,
      travels && fault(TRAVELS, `${ship.id} docks, though it is in a wormhole`),
      mismatch(DOCKS, `the station of ${ship.id}`, answer.station, firstDocks(world, ship, order)),
    );
    DOCK.follow(world, ship, { ...order, kind: "dock", station: answer.station }, answer);
  },
};
