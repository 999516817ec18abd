// docs/rules/payloads.md#obstacles, #contacts and #strikes
import { along, clearance, lineBetween } from "../../combat/formulas/plane.ts";
import { gatesOf, isOccluded } from "../../combat/laws/steps/gates.ts";
import { isLiving, isWeapon, livingShips, type Ship } from "../../combat/laws/steps/ledger.ts";
import { isWithin, type Maybe } from "../../combat/laws/steps/margins.ts";
import { fireShot } from "../../combat/laws/steps/shots.ts";
import { retarget } from "../../combat/laws/steps/targeting.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { asCombat, type Flier, fliersOf, hasFlownFor, take, takeRemoval } from "./bodies.ts";
import { CLAUSES } from "./clauses.ts";
import { trigger } from "./mines.ts";

function meetObstacles(turn: Turn, flier: Flier): void {
  const position = along(flier.position, flier.velocity, -1 / turn.setting.scenario.tickRate);
  if (!turn.settle(isOccluded(turn, flier, { ...flier, position }))) return;
  takeRemoval(turn, flier, CLAUSES.crashes, ["obstacle"]);
  flier.reason = "obstacle";
}

function touches(turn: Turn, flier: Flier, other: Ship): Maybe {
  if ((other as Partial<Flier>).origin?.carrier === flier.origin.carrier) return false;
  const start = along(flier.position, lineBetween(flier.velocity, other.velocity), 1 / turn.setting.scenario.tickRate);
  // Both ends of the path are in doubt.
  const error = 2 * (flier.error + other.error);
  return isWithin(clearance(start, flier.position, other.position), flier.plan.contactRadius, error);
}

function mayStrike({ plan, host, target, spec }: Flier, other: Ship): boolean {
  if (host !== null) return other.id === host;
  return { target: other.id === target, hostile: other.spec.faction !== spec.faction, anyone: true }[plan.eligible];
}

function strike(turn: Turn, flier: Flier, victims: Ship[]): void {
  const { warhead: id, onStrike } = flier.plan;
  const warhead = flier.items.filter(isWeapon).find((item) => item.id === id);
  if (!warhead) return;
  const { offline, doctrine, cooling } = gatesOf(turn, flier, warhead, "trigger");
  if (offline || doctrine || cooling) return;
  const shotAt = (victim: Ship) => ({ kind: "shot.fired", attacker: flier.id, target: victim.id }) as const;
  for (const victim of turn.inAnyOrder(victims, shotAt)) {
    retarget(flier, victim.id);
    fireShot(turn, flier, warhead, { clause: CLAUSES.strike, action: flier.origin.action ?? "contact" });
    flier.strikes += 1;
    if (onStrike === "attach" && flier.host === null)
      Object.assign(flier, { host: victim.id, attachedTick: turn.tick });
    if (onStrike !== "linger") return;
  }
}

export function stepContacts(turn: Turn): void {
  for (const flier of fliersOf(turn)) {
    if (isLiving(flier) && flier.plan.solid) meetObstacles(turn, flier);
    if (!isLiving(flier)) continue;
    const touched = [...livingShips(turn.ledger)].filter((other) => turn.settle(touches(turn, flier, other)));
    const ids = touched.map(({ id }) => id);
    const begun = ids.filter((id) => !flier.touching.includes(id));
    const contactWith = (entity: string) => ({ kind: "payloads.contact", payload: flier.id, entity }) as const;
    for (const entity of turn.inAnyOrder(begun, (each) => asCombat(contactWith(each))))
      take(turn, CLAUSES.contact, contactWith(entity));
    flier.touching = ids;
    const victims = touched.filter((other) => mayStrike(flier, other));
    if (victims.length === 0 || !hasFlownFor(turn, flier, flier.plan.armSeconds)) continue;
    trigger(turn, flier, victims);
    strike(turn, flier, victims);
  }
}
