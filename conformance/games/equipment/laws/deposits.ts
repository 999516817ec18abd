import type { EquipmentDeposit, EquipmentMiner, EquipmentScanner, EquipmentState } from "proofhouse/game";
import { ticksOf } from "../../combat/formulas/numbers.ts";
import type { Maybe } from "../../combat/laws/steps/margins.ts";
import { hasRoom, holdingsFault, stow } from "../../world/laws/steps/cargo.ts";
import { Derailed, fault, isAbove, isWithin, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note, type Ship, shipNamed } from "../../world/laws/steps/world.ts";
import { isStruck, type OwnRecord, type RecordOfKind, type RiggedWorld, rigOf, type Turn } from "./rigging.ts";

export const DEPOSITS: Topic = topic(
  "deposits-are-scanned-and-mined",
  "After each whole cycle, a scanner reports the deposits in range, and a miner moves one good from one of them.",
);
const CYCLE = DEPOSITS.cite(
  "equipment#cycles",
  "A cycle is max(1, ticks(seconds)) ticks of running, one after another.",
);
const MINES = DEPOSITS.cite(
  "equipment#mining",
  "At the end of a cycle, a miner takes one good from a deposit in reach for which the ship has room.",
);
const SCANS = DEPOSITS.cite(
  "equipment#scanning",
  "At the end of a cycle, a scanner publishes equipment.scanned with every deposit in reach, in the scenario's order.",
);

function isNear(ship: Ship, deposit: EquipmentDeposit, range: number): Maybe {
  return deposit.zone === ship.zone && isWithin(ship.position, deposit.position, range);
}

function minedIn({ announced }: RiggedWorld): RecordOfKind<"equipment.mined">[] {
  return announced.filter((record) => record.kind === "equipment.mined");
}

/** Moves the goods in the order published, since a build chooses which of its ships goes first. */
export function followMining(world: RiggedWorld): void {
  for (const record of minedIn(world)) {
    const ship = shipNamed(world, record.entity);
    const deposit = world.equipment.deposits.find(({ id }) => id === record.deposit);
    if (!deposit) throw new Derailed(MINES, `${ship.id} mines ${record.deposit}, which is no deposit`);
    const left = world.deposits.get(deposit.id)! - 1;
    const isFull = !hasRoom(world, ship, deposit.item, 1);
    world.deposits.set(deposit.id, left);
    stow(ship, deposit.item, 1);
    note(
      world,
      isFull && fault(MINES, `${ship.id} mines ${deposit.item}, for which it has no room`),
      mismatch(MINES, `what ${ship.id} mines from ${deposit.id}`, record, [{ good: deposit.item, left }]),
      holdingsFault(MINES, ship, record.holdings),
    );
  }
}

function judgeYield(world: RiggedWorld, ship: Ship, name: string, range: number, record?: OwnRecord): void {
  const { deposits } = world.equipment;
  if (record?.kind === "equipment.mined") {
    const deposit = deposits.find(({ id }) => id === record.deposit)!;
    return note(world, isNear(ship, deposit, range) === false && fault(MINES, `${deposit.id} is too far for ${name}`));
  }
  const missed = deposits.find(
    (each) => isNear(ship, each, range) && world.deposits.get(each.id)! > 0 && hasRoom(world, ship, each.item, 1),
  );
  note(world, missed && !isStruck(world, ship) && fault(MINES, `${name} takes nothing from ${missed.id}`));
}

function judgeScan(world: RiggedWorld, ship: Ship, name: string, range: number, record?: OwnRecord): void {
  if (record?.kind !== "equipment.scanned") return note(world, fault(SCANS, `${name} reports nothing`));
  const expected = world.equipment.deposits.flatMap((deposit) => {
    const { id, position, item: good } = deposit;
    const left = world.deposits.get(id)!;
    const shown = record.deposits.find((each) => each.id === id)?.quantity ?? 0;
    // The miners of this tick may have come before the scan or after it.
    const quantity = Math.min(
      Math.max(left, shown),
      left + minedIn(world).filter((each) => each.deposit === id).length,
    );
    return quantity > 0 && (isNear(ship, deposit, range) ?? shown > 0) ? [{ id, position, good, quantity }] : [];
  });
  note(world, mismatch(SCANS, `what ${name} finds`, record.deposits, [expected], 0));
}

/** The records that a finished cycle has accounted for. They stay announced until every scan has been judged. */
const accounted = new WeakSet<OwnRecord>();

export function judgeCycle(
  world: RiggedWorld,
  ship: Ship,
  { part, name, level, shown }: Turn,
  effect: EquipmentMiner | EquipmentScanner,
): void {
  // A rated figure is known only as it was published, which may be either side of a whole tick.
  const isRated = rigOf(world, ship).rated.has(part.id);
  const isDue = isRated
    ? (isAbove(level + 1, effect.seconds * world.rate, world.rate) ?? shown.level === 0)
    : level + 1 >= ticksOf(effect.seconds, world.rate);
  const isDone = shown.running && isDue;
  note(world, mismatch(CYCLE, `the level of ${name}`, shown.level, [shown.running && !isDone ? level + 1 : 0]));
  if (!isDone) return;
  const kind = effect.kind === "miner" ? "equipment.mined" : "equipment.scanned";
  const record = world.announced.find((each) => each.kind === kind && each.entity === ship.id && each.item === part.id);
  if (record) accounted.add(record);
  (effect.kind === "miner" ? judgeYield : judgeScan)(world, ship, name, effect.range, record);
}

export function closeCycles(world: RiggedWorld, { equipment }: EquipmentState): void {
  const isOfCycle = ({ kind }: OwnRecord): boolean => kind === "equipment.mined" || kind === "equipment.scanned";
  // A ship that is gone need not show what its devices did.
  const early = world.announced.find(
    (each) => isOfCycle(each) && !accounted.has(each) && isJudged(shipNamed(world, each.entity)),
  );
  world.announced = world.announced.filter((each) => !isOfCycle(each));
  const left = [...world.deposits].map(([id, quantity]) => ({ id, quantity }));
  note(
    world,
    early && fault(CYCLE, `${early.entity} publishes ${early.kind}, but has finished no cycle`),
    mismatch(MINES, "what is left of the deposits", equipment.deposits, [left]),
  );
}

function isJudged({ before, after }: Ship): boolean {
  return before.status !== "alive" || after.status === "alive";
}
