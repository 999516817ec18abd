// The world's tick laws follow a tick once for all of them, so all are replaced here: by the same topics, on a tick
// that also knows the orders of these rules.
import type { Law, StationsScenario, WorldRecord } from "proofhouse/game";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { fault } from "../../world/laws/steps/faults.ts";
import { followClosing, followTurns, stepLaws, TOPICS, type WorldTick } from "../../world/laws/steps/index.ts";
import { judgeStart } from "../../world/laws/steps/start.ts";
import { closeTick } from "../../world/laws/steps/state.ts";
import { note, shipNamed, SHOWN, weaponsOf, type World } from "../../world/laws/steps/world.ts";
import { INTERACT, INTERACTING, TOW, TOWING } from "./approach.ts";
import { fitsBays } from "./bays.ts";
import { COMPARING } from "./comparison.ts";
import { eventIdsAreUnique, missedEventsAreSentAgain } from "./events.ts";
import { GRADES, judgeGrades } from "./grades.ts";
import { BOARD, BUY_HULL, followReleases, HANGAR, judgeParked, RELEASE, STRANDING } from "./hangar.ts";
import { inCargo, ledgerOf, openLedger, repack, type StationsTick } from "./ledger.ts";
import { LOADOUTS, RESTORE } from "./loadout.ts";
import { judgeLots, LOTS } from "./lots.ts";
import { TRADE_LOTS, USE_UNIT } from "./market.ts";
import { BROWSE, OFFERS } from "./offers.ts";
import { judgePrices, PRICES } from "./prices.ts";
import { receiptsAddUp } from "./receipts.ts";
import { FIT_UNIT, HARDPOINTS, UNFIT_UNIT } from "./refit.ts";
import { RESUME, RESUMING } from "./resume.ts";
import { asWorld, judgeFirstState } from "./start.ts";
import { TRANSFER, TRANSFERS } from "./transfer.ts";
import { HITCH, judgeTugs, TUGS, undoPulls } from "./tugs.ts";

const ORDERS = {
  undock: RELEASE,
  buy: TRADE_LOTS,
  sell: TRADE_LOTS,
  fit: FIT_UNIT,
  unfit: UNFIT_UNIT,
  use: USE_UNIT,
  "stations.transfer": TRANSFER,
  "stations.restore": RESTORE,
  "stations.buy-hull": BUY_HULL,
  "stations.board": BOARD,
  "stations.tow": TOW,
  "stations.interact": INTERACT,
  "stations.hitch": HITCH,
  "stations.browse": BROWSE,
  "stations.resume": RESUME,
};

/** The world's laws meet a ship that is bought in this tick only when its order comes. */
function hideNewShips(world: World): void {
  const { before, after, records } = ledgerOf(world);
  const bought = records.flatMap((record) => (record.kind === "stations.hull-bought" ? [record.ship] : []));
  const isNew = (id: string): boolean => bought.includes(id) && before.entities.every((each) => each.id !== id);
  world.after = { ...after, entities: after.entities.filter(({ id }) => !isNew(id)) };
}

/** Reloads and pickups change the cargo after the orders. */
function noteSupplies(world: World): void {
  for (const record of ledgerOf(world).records) {
    if (record.kind === "world.stored") repack(world, inCargo({ id: record.entity }, record.item));
    if (record.kind !== "weapon.reloaded") continue;
    const ship = shipNamed(world, record.entity);
    const magazine = weaponsOf(ship).find(({ id }) => id === record.weapon)?.design.magazine;
    if (magazine) repack(world, inCargo(ship, magazine.ammunition));
  }
}

function start(world: World, tick: StationsTick): void {
  const scenario = world.scenario as object as StationsScenario;
  world.scenario = asWorld(scenario);
  world.orders = ORDERS;
  world.mayLeave = (ship, { item, quantity }) => !fitsBays(world, ship, item, quantity);
  openLedger(world, scenario.stations, tick);
  judgeStart(world, tick.before);
  judgeFirstState(world, scenario);
}

function followStations(world: World, tick: WorldTick): void {
  if (tick.tick === 0) start(world, tick as StationsTick);
  else openLedger(world, ledgerOf(world).setup, tick as StationsTick);
  hideNewShips(world);
  undoPulls(world);
  const flown = followTurns(world, tick);
  judgeTugs(world);
  noteSupplies(world);
  followClosing(world, flown);
  followReleases(world);
  judgeLots(world);
  judgeGrades(world);
  judgePrices(world);
  judgeParked(world);
  closeTick(world);
  const stray = world.unread.find(({ kind }) => kind.startsWith("stations."));
  note(world, stray && fault(SHOWN, `nothing in the tick accounts for ${show(stray)}`));
}

const OWN_TOPICS = [
  TRANSFERS,
  HARDPOINTS,
  LOADOUTS,
  HANGAR,
  STRANDING,
  TOWING,
  INTERACTING,
  TUGS,
  OFFERS,
  COMPARING,
  RESUMING,
  LOTS,
  GRADES,
  PRICES,
];

export const STATIONS_LAWS: Law<WorldRecord, never, never, never>[] = [
  receiptsAddUp,
  eventIdsAreUnique,
  missedEventsAreSentAgain,
  ...stepLaws([...TOPICS, ...OWN_TOPICS], followStations),
];
