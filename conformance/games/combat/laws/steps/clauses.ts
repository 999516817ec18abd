// The sentences of docs/rules that the recomputed laws cite, without their links, and the law that each falls under.
import type { CombatRecord } from "proofhouse/game";

/** Each is one law, so that a team which changes a rule can waive that law alone. */
export const TOPICS = {
  "orders-are-answered": "An order is carried out or refused as the rules say, and a stage command does what it names.",
  "gates-decide": "A trigger fires exactly when every gate is open, and a refusal names a gate that is shut.",
  "targets-and-reveals":
    "Targets, selections, revealed items and targeting stats follow from information and equipment.",
  "agents-choose": "An agent targets, selects and fires as the rules say.",
  "costs-are-paid": "A round pays its costs once, and energy, heat, wear and cooldowns change in no other way.",
  "bursts-keep-time": "A burst fires each round when it is due, until a gate shuts.",
  "beams-keep-time": "A beam fires after each interval, until a gate shuts.",
  "charges-keep-time": "A charge spools, fires, is checked and is lost when the rules say.",
  "magazines-reload": "An empty magazine reloads from the cargo when it is due.",
  "locks-grow-and-decay": "A lock grows, decays and is reset as the rules say.",
  "solutions-read-their-inputs": "Each factor of a solution follows from its own inputs at the moment of firing.",
  "shots-keep-what-they-froze": "A shot commits and lands when it is due, with what it froze at firing.",
  "shields-absorb": "A working shield that can be funded takes a whole hit, and pays for it.",
  "hits-strike-their-cells": "A hit or a blast strikes the cells that the rules give.",
  "layers-absorb": "Armor, items and the hull each take what the rules say, and change in no other way.",
  "wrecks-and-drops": "What is worn out is destroyed, leaves a tombstone and drops its pickups.",
  "blasts-reach": "A blast goes off where it should, and hurts each living entity in its radius.",
  "mines-keep-time": "A mine moves, arms, is triggered and detonates when the rules say.",
  "entities-are-shown": "Each entity is built as the scenario says, moves by its velocity and is shown in its place.",
} as const;

export interface Clause {
  /** The name of the law that reports it. */
  topic: string;
  rule: string;
  sentence: string;
}

/** Each clause is given as the page and heading of its sentence, and the sentence. */
export function under<Name extends string>(
  topic: string,
  clauses: Record<Name, [place: string, sentence: string]>,
): Record<Name, Clause> {
  const cited = Object.entries<[string, string]>(clauses).map(([name, [place, sentence]]) => [
    name,
    { topic, rule: `docs/rules/${place.replace("#", ".md#")}`, sentence },
  ]);
  return Object.fromEntries(cited);
}

export const CLAUSES = {
  ...under("orders-are-answered", {
    sender: ["firing#commands", "Every order that is not forbidden must pass the first two gates below."],
    forbidden: ["firing#commands", "they are refused as `forbidden`, whoever sends them"],
    cancel: [
      "firing#commands",
      "`cancel` is refused as `idle` if there is no such weapon, or it has no burst, beam or charge under way. It is refused as `uncancellable` for a burst, or for a charged weapon that does not allow it.",
    ],
    stageDamage: ["inspect#stage-commands", "Deals a direct hit on `cell` through the transaction, shield first"],
    stageRemove: ["inspect#stage-commands", "Leaves a tombstone with the status `removed`, and drops nothing"],
    activity: [
      "inspect#state",
      "`idle`, `bursting`, `beaming`, `charging`, or `holding` once `charge.ready` has been published",
    ],
  }),
  ...under("gates-decide", {
    gates: ["firing#gates", "`fire` is refused if a gate is shut, and the refusal names a gate that is shut."],
    shownGate: [
      "solution#shown-solution",
      "If any gate is shut, it shows the `gate` that a refusal would name, a probability of 0 and no factors.",
    ],
  }),
  ...under("targets-and-reveals", {
    target: [
      "targeting#information",
      "The `target` command takes a visible entity or null, and publishes `target.set`. Anything else is refused as `not-visible`.",
    ],
    targetKept: [
      "damage#destruction",
      "Its own target is cleared, and so is that of every entity which was targeting it",
    ],
    select: [
      "targeting#selection",
      "The `select` command takes a revealed item of the current target, or null, and publishes `selection.set`.",
    ],
    selection: [
      "targeting#selection",
      "While its item is not revealed, the selection stays stored but reads as none. It reads as that item again once the item is revealed.",
    ],
    reveal: [
      "targeting#reveal",
      "Rank the target's working items: those on a hardpoint first, then those with more cells first, then in equipment order.",
    ],
    targetingSystem: [
      "targeting#targeting-system",
      "An entity fires with the `accuracy`, `resolution`, `precision` and `tracking` of one of its working targeting systems.",
    ],
    outfit: [
      "targeting#outfitting",
      "If it gets a weapon it also gets a targeting system, provided that the catalog has one that fits. If it gets no weapon, it gets no targeting system. The same seed gives the same equipment.",
    ],
  }),
  ...under("agents-choose", {
    agentTargets: [
      "targeting#agents",
      "It finds the nearest visible entity of another faction, or none. If that is not its target, it sends `target`.",
    ],
    agentSelects: [
      "targeting#agents",
      "It finds its target's revealed weapon with the most damage per second, or none. If that is not its stored selection, it sends `select`.",
    ],
    agentFires: [
      "targeting#agents",
      "For each of its weapons in turn, it sends `fire` with the action `fire` if the shown probability is at least `agentLeastProbability`.",
    ],
  }),
  ...under("costs-are-paid", {
    costs: [
      "firing#costs",
      "A round is what one shot carries and costs. It has the weapon's stats, changed by its family",
    ],
    sequence: ["dice#keys", "Only a shot that is fired, or a mine that is launched, uses up a number."],
    cooldown: [
      "firing#costs",
      "`cooldownTicks` is `ticks(cooldownSeconds)`: a trigger in tick T + `cooldownTicks` is no longer `cooling`",
    ],
    heat: [
      "firing#costs",
      "`heat` is added to the weapon, and `signature` to the entity; in combat neither ever falls",
    ],
    energy: ["inspect#state", "The charge of the working capacitors"],
    draw: ["firing#energy", "A draw is shared evenly, and what one capacitor lacks is shared again among the others."],
    durability: ["firing#costs", "`wear` comes off the weapon's durability, which stops at 0."],
  }),
  ...under("bursts-keep-time", {
    burstRound: [
      "firing#bursts",
      "Round k of `count` is due `ticks(k × seconds / count)` after the trigger, and is fired in the weapons phase",
    ],
    burstEnds: [
      "firing#bursts",
      "A later round must pass the running gates. If one is shut, the burst ends with a `command.refused` for `fire`, whose actor is the entity's owner.",
    ],
  }),
  ...under("beams-keep-time", {
    beamStops: ["firing#beams", "A shut running gate stops the beam, with `beam.stopped` and that reason."],
    beamFires: [
      "firing#beams",
      "the beam fires one shot if a whole number of intervals, at least one, has passed since the trigger.",
    ],
  }),
  ...under("charges-keep-time", {
    chargeStarts: [
      "firing#charged-weapons",
      "The trigger publishes `charge.started`, counting the weapon's attempts from 1.",
    ],
    chargeOffline: ["firing#charged-weapons", "If the weapon is not working, the charge is lost, as `offline`."],
    chargeStarved: [
      "firing#charged-weapons",
      "In ticks T + 1 to T + n it draws `chargeEnergy / n` and gains `chargeHeat / n`. If that cannot be funded, the charge is lost, as `no-energy`.",
    ],
    chargeReady: ["firing#charged-weapons", "In tick T + n it publishes `charge.ready`."],
    chargeFires: ["firing#charged-weapons", "From tick T + n on, it fires as soon as the running gates are all open"],
    chargeChecked: [
      "firing#charged-weapons",
      "If it did not fire, it makes check k in tick `T + n + ticks(safeHoldSeconds) + k × tickRate`, for k = 1, 2, 3 and so on.",
    ],
    chargeRisk: [
      "firing#charged-weapons",
      "Check k has a risk of `publish(clamp01(k × hazardStep))` and its own roll, and publishes `charge.checked`.",
    ],
    malfunction: ["firing#charged-weapons", "A roll below the risk is a malfunction: `charge.lost` follows"],
  }),
  ...under("magazines-reload", {
    ammunition: ["firing#costs", "`ammunition` is one round of the magazine, or 0 without one"],
    reload: [
      "firing#magazines",
      "`ticks(reloadSeconds)` later, in the weapons phase, `min(size, the stack's quantity)` rounds move, and `weapon.reloaded` is published.",
    ],
    cargo: [
      "firing#magazines",
      "A weapon whose magazine is empty reloads from the first cargo stack of its `ammunition`",
    ],
  }),
  ...under("locks-grow-and-decay", {
    lock: [
      "firing#locks",
      "It grows while the weapon is working, the target is visible, and `inCone(mount, line, angleDegrees)`.",
    ],
    slowLock: [
      "firing#locks",
      "At an information of 1 a lock grows by `growthPerSecond`, and less information gives slower growth.",
    ],
    lockFactor: ["solution#factors", "`lock` is below 1 until the lock has settled, and 1 from then on."],
  }),
  ...under("solutions-read-their-inputs", {
    factors: ["solution#factors", "The probability of a hit is the product of these factors, each in 0..1."],
    product: ["solution#factors", "The probability of a hit is the product of these factors"],
    furtherFactors: ["solution#factors", "Together they must leave at least half of the probability."],
    curves: [
      "solution#factors",
      "Each factor reads only the inputs that its row names, never rises as they get worse, and is exactly 1 at its scenario defaults.",
    ],
    decoy: ["solution#factors", "A decoy lowers `countermeasure` exactly when that roll is below `decoyChance`."],
    deviation: [
      "solution#deviation",
      "At the commit, `deviation = distance(expected position, target's position)`, so a target that holds its course has none.",
    ],
    deviationFactor: [
      "solution#deviation",
      "It is 1 with no deviation. It never rises with more deviation or less tracking. It is below 1 for a deviation that is above both the tracking and 0.01.",
    ],
    shown: ["solution#shown-solution", "Otherwise it is the solution that firing would freeze, from the same function"],
  }),
  ...under("shots-keep-what-they-froze", {
    frozen: [
      "shots#fired",
      "Firing freezes the weapon's stats, the solution, the damage after the range curve, the aimed item and its cells",
    ],
    arrival: ["shots#fired", "It arrives in `arrivalTick = firedTick + ticks(flightSeconds)`."],
    shotDamage: [
      "firing#damage-curve",
      "A shot's damage is its round's damage times the curve's scale at `at = (range − minRange) / (maxRange − minRange)`.",
    ],
    commitTick: [
      "shots#commit",
      "A shot commits in the shots phase of tick `max(firedTick, arrivalTick − ticks(commitHorizonSeconds))`.",
    ],
    orphan: [
      "shots#commit",
      "If the shooter or the target is destroyed or removed, the shot is orphaned. It commits as a miss at probability 0",
    ],
    direction: ["shots#commit", "A hit's `direction` is `toFrame(target's facing now, heading at firing)`."],
    directHit: ["shots#commit", "A direct hit gets its cell"],
    miss: ["shots#commit", "A miss has no cell, direction or shield."],
    aimPoint: [
      "shots#impact",
      "The aim point is the centre of the hull. With an aimed item it is the middle of that item",
    ],
    aimedHit: [
      "shots#impact",
      "With an aimed item and an `aim` roll below the frozen precision, the hit lands on that item.",
    ],
    missVector: ["shots#impact", "A miss passes clear of the hull, at its `missVector`"],
    resolves: ["shots#resolved", "In the shots phase of its arrival tick, the shot publishes its receipt."],
    missReason: [
      "shots#resolved",
      "If by then the shooter or the target is gone (destroyed or removed), it is a miss, whatever was committed. Its `missReason` is `shooter-gone` or `target-gone`, to match.",
    ],
    action: ["shots#resolved", "That of the `fire` command behind the shot"],
    payload: [
      "shots#resolved",
      "The frozen damage and its type; `penetration` and `damageSpread`, each `stat × (1 + variance × (2 × roll − 1))` where its roll was used, and otherwise the stat",
    ],
    rollsUsed: [
      "dice#dimensions",
      "A shot's receipt lists its `hit` roll under `rolls`. It also lists its `aim`, `countermeasure`, `penetration` and `damage-spread` rolls where the table says that they are used.",
    ],
    presentation: [
      "shots#presentation",
      "While the `presentation` setting is on, a receipt has hints for a renderer. With it off the member is left out",
    ],
    shotOrder: [
      "numbers#the-tick",
      "An entity's items go in equipment order, and shots, mines and pickups in the order in which they were made.",
    ],
  }),
  ...under("shields-absorb", {
    shield: [
      "damage#shield",
      "A shield can take a hit if it is working and the entity can fund `damage × energyUsage`. One such shield absorbs all of the damage.",
    ],
    shieldCosts: ["damage#shield", "That energy is drawn, and the shield gains `damage / efficiency` heat."],
  }),
  ...under("hits-strike-their-cells", {
    directCells: ["damage#cells", "A direct hit strikes this set of cells"],
    blastCells: ["damage#cells", "A blast strikes the half of the hull that faces it."],
  }),
  ...under("layers-absorb", {
    damageType: ["damage#damage", "The damage type is carried into the record and changes no number."],
    layers: ["damage#layers", "Each struck cell gets `share = damage / number of cells`."],
    armor: ["damage#layers", "Its armor absorbs `min(armor, share)`."],
    hull: ["damage#layers", "If that sum is above 0.1, the hull loses `min(durability, sum)`."],
  }),
  ...under("wrecks-and-drops", {
    working: ["hulls#items", "An item is working while it is enabled and not destroyed."],
    itemDestroyed: [
      "hulls#items",
      "An item is destroyed at a durability of 0.01 or less, which `item.destroyed` reports once.",
    ],
    destroyed: [
      "damage#destruction",
      "the entity is destroyed if its hull is at 0.01 or less, or if one of its cockpits has just been destroyed. The cause is `hull` or `cockpit`, to match.",
    ],
    tombstone: [
      "damage#destruction",
      "It becomes a tombstone: it stays in the state, where it was, and never moves, acts or takes damage again.",
    ],
    drops: [
      "damage#drops",
      "Every cargo stack drops as the pickup `entity/cargo/INDEX`, counted from 0, and the cargo is then empty.",
    ],
    itemDrops: [
      "damage#drops",
      "Each fitted item, destroyed or not, has its own `drop` roll. If that is below `dropChance`, the item drops as the pickup `entity/item/ID`.",
    ],
    pickupLeaves: [
      "damage#drops",
      "A pickup publishes `pickup.dropped`, and leaves the entity's position at `pickupSpeed`.",
    ],
    pickupMoves: [
      "damage#drops",
      "It moves as an entity does in every pickups phase, starting with that of the tick in which it dropped.",
    ],
    pickupExpires: [
      "damage#drops",
      "In tick `dropped + ticks(pickupLifetimeSeconds)` it publishes `pickup.expired` and is gone.",
    ],
  }),
  ...under("blasts-reach", {
    blast: [
      "blasts#blast",
      "It then deals its full damage to each living entity whose centre is within `radius + SLACK` of it, its owner included.",
    ],
    airburst: [
      "blasts#airburst",
      "An airburst is fired, committed and resolved like any other shot. But a hit strikes no cell, and its commit asks no shield.",
    ],
    airburstBlast: [
      "blasts#airburst",
      "Just after the receipt comes a blast of the shot's damage and the weapon's `blastRadius`, with the reason `airburst`.",
    ],
    airburstPlace: [
      "blasts#airburst",
      "The blast lies on the line of fire, at the target's centre or short of it. It is short by at most `span × cellSize`",
    ],
  }),
  ...under("mines-keep-time", {
    mineLeaves: [
      "blasts#mines",
      "The mine starts at its owner's position, with the velocity `along(owner's velocity, mount direction, launchSpeed)`",
    ],
    mineMoves: ["blasts#mines", "It moves, as an entity does."],
    mineArms: ["blasts#mines", "`ticks(armSeconds)` after its launch, it publishes `mine.armed`."],
    mineTriggers: [
      "blasts#mines",
      "If it is armed and not yet triggered, it looks for living entities other than its owner. If any has its centre within `triggerRadius + SLACK`, it publishes `mine.triggered` for one of them.",
    ],
    mineDetonates: ["blasts#mines", "It detonates if one of the reasons below holds, and names one that does."],
    mineBlast: ["blasts#mines", "The blast is at the mine's position, with the weapon's `damage` and `blastRadius`."],
  }),
  ...under("entities-are-shown", {
    ticksRun: ["inspect#state", "`tick` is the number of ticks that have run."],
    idOrder: ["inspect#state", "It shows the fight between two ticks, as the next tick's first command would find it"],
    movement: ["numbers#the-tick", "Each living entity moves to `along(position, velocity, 1 / tickRate)`"],
    newArmor: ["hulls#armor", "A cell starts with the hull's `armor`, plus the `armor` of the hardpoint over it."],
    footprint: ["hulls#items", "An item's footprint is its design's shape, turned and then moved by its `position`."],
    itemsStay: ["hulls#items", "It stays fitted."],
    itemMembers: ["inspect#state", "`charge` is only on a capacitor, and `weapon` only on a weapon"],
  }),
};

/** What a record goes against when nothing calls for it. */
export const CAUSES: Record<CombatRecord["kind"], Clause> = {
  "shot.fired": CLAUSES.gates,
  "shot.committed": CLAUSES.commitTick,
  "shot.resolved": CLAUSES.resolves,
  "command.refused": CLAUSES.gates,
  "target.set": CLAUSES.agentTargets,
  "selection.set": CLAUSES.agentSelects,
  "weapon.reloaded": CLAUSES.reload,
  "beam.started": CLAUSES.gates,
  "beam.stopped": CLAUSES.beamStops,
  "charge.started": CLAUSES.gates,
  "charge.ready": CLAUSES.chargeReady,
  "charge.checked": CLAUSES.chargeChecked,
  "charge.lost": CLAUSES.chargeStarved,
  "mine.launched": CLAUSES.gates,
  "mine.armed": CLAUSES.mineArms,
  "mine.triggered": CLAUSES.mineTriggers,
  "blast.detonated": CLAUSES.mineDetonates,
  "damage.applied": CLAUSES.blast,
  "item.destroyed": CLAUSES.itemDestroyed,
  "entity.destroyed": CLAUSES.destroyed,
  "entity.removed": CLAUSES.stageRemove,
  "pickup.dropped": CLAUSES.drops,
  "pickup.expired": CLAUSES.pickupExpires,
};
