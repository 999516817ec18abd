// A body is a ship of combat's ledger, with a flight.
import {
  type CombatRecord,
  type Costs,
  type PayloadsDesign,
  type PayloadsLaunched,
  type PayloadsReceipt,
  type PayloadsRecord,
  type PayloadsScenario,
  roomAround,
} from "proofhouse/game";
import { distance } from "../../combat/formulas/plane.ts";
import type { Clause } from "../../combat/laws/steps/clauses.ts";
import { leaveTombstone } from "../../combat/laws/steps/destruction.ts";
import { isLiving, type Ship } from "../../combat/laws/steps/ledger.ts";
import { exceeds, type Maybe } from "../../combat/laws/steps/margins.ts";
import { allowOrphansToEnd } from "../../combat/laws/steps/shots.ts";
import { surelySees, targetOf } from "../../combat/laws/steps/targeting.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";

export interface Origin extends Omit<PayloadsLaunched, "kind" | "tick" | "position" | "velocity" | "costs"> {
  costs: Partial<Costs> | null;
}

export type Reason = PayloadsReceipt["reason"];

/** The ledger copies a ship for each attempt at a tick, so these members are replaced and never changed in place. */
export interface Flier extends Ship {
  origin: Origin;
  plan: PayloadsDesign;
  launchedTick: number;
  touching: readonly string[];
  host: string | null;
  strikes: number;
  hasReceipt: boolean;
  attachedTick?: number;
  fuseEndTick?: number;
  /** What took it out of the fight ahead of the endings phase. */
  reason?: Reason;
}

type OwnRecord = Exclude<PayloadsRecord, CombatRecord>;
type Identity<Kind> = { kind: Kind } & Partial<Extract<OwnRecord, { kind: Kind }>>;

/** A turn's types know only combat's kinds. */
export function asCombat<Kind extends OwnRecord["kind"]>(identity: Identity<Kind>): { kind: CombatRecord["kind"] } {
  return identity as never;
}

export function take<Kind extends OwnRecord["kind"]>(
  turn: Turn,
  clause: Clause,
  identity: Identity<Kind>,
): Extract<OwnRecord, { kind: Kind }> {
  return turn.take(clause, asCombat(identity)) as never;
}

export function specOf({ setting }: Turn): PayloadsScenario["payloads"] {
  return (setting.scenario as unknown as PayloadsScenario).payloads;
}

/** The bodies with no receipt, in the order of their launches. */
export function fliersOf({ ledger }: Turn): Flier[] {
  return ledger.roster.map((id) => ledger.ships.get(id) as Flier).filter(({ hasReceipt }) => hasReceipt === false);
}

export function carrierOf({ ledger }: Turn, { origin }: Flier): Ship {
  return ledger.ships.get(origin.carrier)!;
}

export function hasFlownFor(turn: Turn, { launchedTick }: Flier, seconds: number): boolean {
  return turn.tick - launchedTick >= turn.ticks(seconds);
}

export function expiriesOf(turn: Turn, flier: Flier): Record<"lifetime" | "range", Maybe> {
  const { lifetimeSeconds, maxRange } = flier.plan;
  const carrier = carrierOf(turn, flier);
  const error = flier.error + carrier.error + roomAround(maxRange);
  return {
    lifetime: hasFlownFor(turn, flier, lifetimeSeconds),
    range: exceeds(distance(carrier.position, flier.position), maxRange, error),
  };
}

export function takeRemoval(turn: Turn, flier: Flier, clause: Clause, reasons: Reason[]): void {
  leaveTombstone(turn, flier, "removed");
  turn.take(clause, { kind: "entity.removed", entity: flier.id }, reasons);
  allowOrphansToEnd(turn);
}

export function goalOf(turn: Turn, flier: Flier): Ship | undefined {
  const [target, carrier] = [targetOf(turn, flier), carrierOf(turn, flier)];
  if (target && surelySees(turn, flier, target)) return target;
  return flier.plan.recoveredAs !== null && isLiving(carrier) ? carrier : undefined;
}
