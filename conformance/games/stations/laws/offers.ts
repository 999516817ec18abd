// An action's reason is held to the law of its order, as if that order had come instead.
import type { Cell, Fitting, StationsAction, StationsBrowse, StationsOffered } from "proofhouse/game";
import { fault, isWithin, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import type { Order, Reasons } from "../../world/laws/steps/order.ts";
import { reasonsFor } from "../../world/laws/steps/orders.ts";
import { wormholesOf } from "../../world/laws/steps/travel.ts";
import { note, type Part, type Ship, shipsInSpace, workingGear, type World } from "../../world/laws/steps/world.ts";
import { canTravel, firstDocks, isTaken } from "./approach.ts";
import { judgeComparison } from "./comparison.ts";
import type { StationsRule } from "./ledger.ts";
import { isAllowed } from "./refit.ts";

export const OFFERS: Topic = topic(
  "offers-agree-with-orders",
  "An action is disabled exactly when its order would be refused, and a prompt says what interact would do.",
);
const LISTED = OFFERS.cite("stations#actions-on-offer", "actions has these rows in turn");
const AGREES = OFFERS.cite(
  "stations#actions-on-offer",
  "Its reason is null if that order would be taken now, and otherwise a reason that applies to it.",
);
const PROMPTS = OFFERS.cite("stations#prompts", "prompt says what stations.interact would do now.");
const PLACED = OFFERS.cite(
  "stations#where-a-good-may-go",
  "positions lists each position at which the good, with that rotation and a new id, would be no illegal-fit.",
);

type Offer = Omit<StationsAction, "reason"> & { fields?: object };

function partsIn({ parts }: Ship, role: "bay" | "facility"): Part[] {
  return parts.filter(({ good }) => good.role?.kind === role);
}

function fittingAt({ item, rotation }: StationsBrowse, position: Cell): Fitting {
  return { id: "", design: item!, position, rotation };
}

function positionsOf(world: World, ship: Ship, query: StationsBrowse): Cell[] {
  if (query.item === null) return [];
  const grid = ship.hull.shape.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
  return grid.filter((position) => isAllowed(world, ship, fittingAt(query, position)));
}

function offersOf(world: World, ship: Ship, query: StationsBrowse, [position = { x: 0, y: 0 }]: Cell[]): Offer[] {
  const stations = shipsInSpace(world, ship.zone).filter(
    (other) => ship.seen.has(other.id) && partsIn(other, "facility").length > 0,
  );
  const own = [
    ...["tractor", "ping", "undock"].map((command) => ({ command, target: null })),
    ...stations.flatMap(({ id: station }) =>
      ["dock", "stations.tow"].map((command) => ({ command, target: station, fields: { station } })),
    ),
  ];
  if (query.item === null) return own;
  return [
    ...own,
    ...["buy", "sell"].map((command) => ({ command, target: null })),
    { command: "fit", target: null, fields: { fitting: fittingAt(query, position) } },
    ...[...partsIn(ship, "bay").map(({ id }) => id), null].map((to) => ({
      command: "stations.transfer",
      target: to,
      fields: { to },
    })),
  ];
}

function reasonsOf(world: World, ship: Ship, query: StationsBrowse, { command, fields }: Offer): Reasons {
  const reasons = reasonsFor(world, ship, { ...query, kind: command, ...fields } as Order);
  return command === "tractor" ? { ...reasons, offline: workingGear(ship, "tractor").length === 0 } : reasons;
}

function judgeActions(world: World, ship: Ship, query: StationsBrowse, offers: Offer[], shown: StationsAction[]): void {
  const rows = offers.map(({ command, target }) => ({ command, target }));
  const wrong = mismatch(LISTED, `the list of the actions of ${ship.id}`, shown, [rows]);
  if (wrong) return note(world, wrong);
  for (const [index, { command, target, reason }] of shown.entries()) {
    const reasons = reasonsOf(world, ship, query, offers[index]!);
    if (reason === null ? isTaken(reasons) !== false : reason in reasons && reasons[reason] !== false) continue;
    const due = Object.keys(reasons).find((each) => reasons[each]) ?? null;
    const name = `${command}${target === null ? "" : ` (${target})`} for ${ship.id}`;
    note(world, fault(AGREES, `the reason of ${name} is ${reason}, not ${due}`));
  }
}

function promptsOf(world: World, ship: Ship, query: StationsBrowse): StationsOffered["prompt"][] {
  if (ship.dockedAt !== null) return [null];
  const holes = wormholesOf(world, ship).filter((hole) => isWithin(ship.position, hole.position, hole.radius) ?? true);
  const journeys = holes.map(({ to }) => ({ command: "travel" as const, target: to }));
  if (canTravel(world, ship, query)) return journeys;
  const docks = firstDocks(world, ship, query).map((target) => ({ command: "dock" as const, target }));
  const isSure = isTaken(reasonsOf(world, ship, query, { command: "stations.interact", target: null }));
  return [...docks, ...(isSure ? [] : [null]), ...journeys];
}

export const BROWSE: StationsRule<"stations.browse", "stations.offered"> = {
  rule: LISTED,
  answers: ["stations.offered"],
  follow(world, ship, query, answer) {
    const positions = positionsOf(world, ship, query);
    note(
      world,
      mismatch(PROMPTS, `the prompt of ${ship.id}`, answer.prompt, promptsOf(world, ship, query)),
      mismatch(PLACED, `the list of the positions for ${query.item} on ${ship.id}`, answer.positions, [positions]),
    );
    judgeActions(world, ship, query, offersOf(world, ship, query, positions), answer.actions);
    judgeComparison(world, ship, query.item, answer);
  },
};
