// The actions on offer. Each is tried on a copy of the world, so that an offer and its order cannot disagree.
import type {
  Cell,
  Fitting,
  StationsAction,
  StationsBrowse,
  StationsCommand,
  StationsOffered,
  WorldRecord,
} from "../../schemas/generated/types.ts";
import { hullOf, isAlive } from "../combat/entities.ts";
import { type Fields, recordsOf } from "../world/report.ts";
import { shipNamed, working } from "../world/ships.ts";
import type { Part, Ship } from "../world/state.ts";
import { applyStationsCommand, type Query } from "./commands.ts";
import { legalDesign } from "./refit.ts";
import { copyOf, type Visit } from "./state.ts";

type Proposal = Fields<Exclude<Extract<StationsCommand, { actor: string }>, Query>>;
type Unsigned<Order> = Order extends unknown ? Omit<Order, "actor"> : never;
type Offer = [order: Unsigned<Proposal>, target?: string | null];

/** No part can have had it. */
const NEW_ID = "";

/** The first record with which each order would be answered, if it came alone. */
function rehearse(visit: Visit, { tick, actor, entity }: StationsBrowse, offers: Offer[]): WorldRecord[] {
  let copy = copyOf(visit);
  return offers.map(([order]) => {
    const before = copy.zone.records.length;
    applyStationsCommand(copy.world, { ...order, tick, actor, entity });
    const answer = recordsOf(copy.zone)[before]!;
    if (answer.kind !== "world.refused") copy = copyOf(visit);
    return answer;
  });
}

function partsIn(ship: Ship, role: "bay" | "facility"): Part[] {
  return ship.items.filter(({ good }) => good.role?.kind === role);
}

function shipOffers({ zone, ship }: Visit): Offer[] {
  const seen = ship.seen.map((id) => shipNamed(zone, id));
  const stations = seen.filter((other) => isAlive(other) && partsIn(other, "facility").length > 0);
  return [
    [{ kind: "tractor", input: 1 }],
    [{ kind: "ping" }],
    [{ kind: "undock" }],
    ...stations.flatMap(({ id: station }): Offer[] => [
      [{ kind: "dock", station }, station],
      [{ kind: "stations.tow", station }, station],
    ]),
  ];
}

function goodOffers({ ship }: Visit, { quantity, from }: StationsBrowse, fitting: Fitting): Offer[] {
  const goods = { item: fitting.design, quantity };
  const places = [...partsIn(ship, "bay").map(({ id }) => id), null];
  return [
    [{ kind: "buy", ...goods }],
    [{ kind: "sell", ...goods }],
    [{ kind: "fit", fitting }],
    ...places.map((to): Offer => [{ kind: "stations.transfer", ...goods, from, to }, to]),
  ];
}

/** Every fitting of the good in hand that lies within the hull's grid. */
function fittingsOf({ zone, ship }: Visit, { item, rotation }: StationsBrowse): Fitting[] {
  const positions = hullOf(zone, ship).grid.flatMap((row, y) => row.map((_, x): Cell => ({ x, y })));
  return item === null ? [] : positions.map((position) => ({ id: NEW_ID, design: item, position, rotation }));
}

function reasonOf({ ship }: Visit, answer: WorldRecord): StationsAction["reason"] {
  if (answer.kind === "world.refused") return answer.reason;
  return answer.kind === "world.tractor-set" && working(ship, "tractor").length === 0 ? "offline" : null;
}

function promptOf(answer: WorldRecord): StationsOffered["prompt"] {
  if (answer.kind === "world.travelled") return { command: "travel", target: answer.to };
  return answer.kind === "world.docked" ? { command: "dock", target: answer.station } : null;
}

export function offersOf(
  visit: Visit,
  query: StationsBrowse,
): Pick<StationsOffered, "prompt" | "actions" | "positions"> {
  const fittings = fittingsOf(visit, query);
  const legal = fittings.filter((fitting) => legalDesign(visit, fitting));
  const fitting = legal[0] ?? fittings[0];
  const offers = [...shipOffers(visit), ...(fitting ? goodOffers(visit, query, fitting) : [])];
  const [interaction, ...answers] = rehearse(visit, query, [[{ kind: "stations.interact" }], ...offers]);
  const actions = offers.map(([{ kind: command }, target = null], index) => ({
    command,
    target,
    reason: reasonOf(visit, answers[index]!),
  }));
  return { prompt: promptOf(interaction!), actions, positions: legal.map(({ position }) => position) };
}
