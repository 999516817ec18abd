# Faults in how a shot is rolled, solved and paid for, each pinned to the proof that must catch it.
version: 1
runner: proofs
mutations:
  - name: the clock enters a key
    file: reference/combat/dice.ts
    anchor: rollFor
    find: tychei(key)
    replace: tychei(key + performance.now())
    pin: 1
  - name: a load does not reset the dice
    file: reference/combat/dice.ts
    edits:
      - find: export function roll(
        replace: |-
          let rolled = 0;
          export function roll(
      - anchor: roll
        find: combat.seed
        replace: combat.seed + rolled++
    pin: 1
  - name: all dimensions share one stream
    file: reference/combat/dice.ts
    edits:
      - find: export function roll(
        replace: |-
          const streams = new WeakMap<Combat, () => number>();
          export function roll(
      - anchor: roll
        find: return rollFor(combat.seed, subject, combat.salts[dimension]);
        replace: |-
          if (!streams.has(combat)) streams.set(combat, tychei(combat.seed + Object.values(combat.salts).join()));
          return streams.get(combat)!();
    pin: 2
  - name: the salt is ignored
    file: reference/combat/dice.ts
    anchor: roll
    find: combat.salts[dimension]
    replace: dimension
    pin: 2
  - name: a roll depends on how many came before it
    file: reference/combat/commit.ts
    anchor: settle
    find: (rolls[dimension] = roll(combat, shot, dimension))
    replace: "(rolls[dimension] = roll(combat, { ...shot, id: shot.id + Object.keys(rolls).length }, dimension))"
    pin: 2
  - name: the solution aims at a hidden item
    file: reference/combat/solution.ts
    anchor: solve
    find: selectedItem(combat, entity)
    replace: target.items.find((item) => item.id === entity.selected) ?? null
    pin: 3
  - name: the solution reads a hidden item
    file: reference/combat/solution.ts
    anchor: solve
    find: (1 - jamming)
    replace: '(1 - jamming) * (target.items.some((item) => item.kind === "capacitor") ? 0.9 : 1)'
    pin: 3
  - name: information is ignored
    file: reference/combat/solution.ts
    anchor: solve
    find: sensorFactor(combat, information, resolution)
    replace: "1"
    pin: 3
  - name: cognition is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: entity.cognition.quality /
    replace: 1 /
    pin: 4
  - name: range is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 - penalties.range * clamp01(range / maxRange)
    replace: "1"
    pin: 4
  - name: aspect is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 - penalties.aspect * (1 - presentedShare(hull, target.facing, heading))
    replace: "1"
    pin: 4
  - name: motion is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 / (1 + penalties.motion * Math.abs(toFrame(heading, target.velocity).x))
    replace: "1"
    pin: 4
  - name: cognition is folded into range
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 - penalties.range * clamp01(range / maxRange)
    replace: entity.cognition.quality * (1 - penalties.range * clamp01(range / maxRange))
    pin: 4
  - name: motion is shown, and left out of the probability
    file: reference/combat/solution.ts
    anchor: probabilityOf
    find: Object.values(factors)
    replace: "Object.values({ ...factors, motion: 1 })"
    pin: 4
  - name: speed along the line of fire counts as motion
    file: reference/combat/solution.ts
    anchor: solve
    find: Math.abs(toFrame(heading, target.velocity).x)
    replace: length(target.velocity)
    pin: 4
  - name: a miss is free
    file: reference/combat/receipt.ts
    anchor: resolve
    find: if (!impact) {
    replace: |-
      if (!impact) {
        for (const item of entityNamed(combat, shot.attacker).items) {
          if (item.kind === "capacitor") item.charge += shot.costs.energy;
        }
    pin: 5
  - name: a hit leaves the weapon ready
    file: reference/combat/receipt.ts
    anchor: resolve
    find: dealDamage(combat, target, blow, impact.shield, cells, report);
    replace: |-
      dealDamage(combat, target, blow, impact.shield, cells, report);
      for (const item of entityNamed(combat, shot.attacker).items) if (item.kind === "weapon") item.readyTick = 0;
    pin: 5
  - name: the signature is on the receipt, and never gained
    file: reference/combat/rounds.ts
    anchor: pay
    find: emit(entity, "weapons", costs.signature);
    replace: ""
    pin: 5
  - name: a blast goes straight to the hull
    file: reference/combat/blasts.ts
    anchor: detonate
    find: applyDamage(combat, entity, blow, facingCells(hullOf(combat, entity), toward));
    replace: entity.durability -= blow.damage;
    pin: 6
  - name: a blast skips the shield
    file: reference/combat/damage.ts
    anchor: applyDamage
    find: absorb(entity, blow.damage)
    replace: "null"
    pin: 6
  - name: there is no damage without a trajectory
    file: reference/combat/receipt.ts
    anchor: resolve
    find: missReason === null ?
    replace: missReason === null && combat.settings.presentation ?
    pin: 7
  - name: presentation uses up a shot number
    file: reference/combat/rounds.ts
    anchor: pay
    find: weapon.shotsFired++;
    replace: "weapon.shotsFired += combat.settings.presentation ? 2 : 1;"
    pin: 7
  - name: the presentation setting is ignored
    file: reference/combat/receipt.ts
    anchor: resolve
    find: if (combat.settings.presentation)
    replace: if (combat.settings)
    pin: 7
  - name: a reported collision is applied
    file: reference/combat/commands.ts
    anchor: obey
    find: if (order.kind === "report-collision" ||
    replace: |-
      if (order.kind === "report-collision") entityNamed(combat, order.target).durability -= order.damage;
      if (order.kind === "report-collision" ||
    pin: 8
  - name: destroy-entity is obeyed
    file: reference/combat/commands.ts
    anchor: obey
    find: if (order.kind === "report-collision" ||
    replace: |-
      if (order.kind === "destroy-entity") stage(combat, entity, { ...order, kind: "stage.remove" });
      if (order.kind === "report-collision" ||
    pin: 8
  - name: a reported collision stirs the dice
    file: reference/combat/commands.ts
    anchor: obey
    find: if (order.kind === "report-collision" ||
    replace: |-
      if (order.kind === "report-collision") combat.seed += "+";
      if (order.kind === "report-collision" ||
    pin: 8
  - name: a held charge is checked every tick
    file: reference/combat/charges.ts
    edits:
      - anchor: stepCharge
        find: overdueSeconds >= 1 && overdueSeconds === Math.floor(overdueSeconds)
        replace: overdueSeconds >= 1
      - anchor: stepCharge
        find: checkHazard(combat, entity, weapon, family, overdueSeconds)
        replace: checkHazard(combat, entity, weapon, family, Math.floor(overdueSeconds))
    pin: 9
  - name: the risk is flat
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: check * family.hazardStep
    replace: family.hazardStep
    pin: 9
  - name: the hazard is tested before the solution
    file: reference/combat/charges.ts
    edits:
      - anchor: stepCharge
        find: if (runningGate(combat, entity, weapon) === null) {
        replace: |-
          const overdue = (heldTicks - ticksFor(family.safeHoldSeconds, combat.tickRate)) / combat.tickRate;
          if (overdue >= 1 && Number.isInteger(overdue)) checkHazard(combat, entity, weapon, family, overdue);
          if (weapon.activity && runningGate(combat, entity, weapon) === null) {
      - anchor: stepCharge
        find: checkHazard(combat, entity, weapon, family, overdueSeconds);
        replace: return;
    pin: 9
  - name: a full charge fires a tick late
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: if (runningGate(combat, entity, weapon) === null) {
    replace: if (runningGate(combat, entity, weapon) === null && charge.rounds++ > 0) {
    pin: 9
  - name: pilots get more accuracy
    file: reference/combat/solution.ts
    anchor: solve
    find: const factors = { accuracy,
    replace: 'const factors = { accuracy: entity.control === "pilot" ? Math.min(1, accuracy * 1.05) : accuracy,'
    pin: 10
  - name: agents skip the doctrine gate
    file: reference/combat/gates.ts
    anchor: readinessGate
    find: entity.stance === "hold-fire"
    replace: entity.stance === "hold-fire" && entity.control === "pilot"
    pin: 10
  - name: agents skip the energy gate
    file: reference/combat/gates.ts
    anchor: supplyGate
    find: "!canFund("
    replace: entity.control === "pilot" && !canFund(
    pin: 10
  - name: rolls span an eighth of the range
    file: reference/combat/dice.ts
    anchor: rollFor
    find: tychei(key)()
    replace: (tychei(key)() / 8)
    pin: 11
  - name: rolls stop short of 0.97
    file: reference/combat/dice.ts
    anchor: rollFor
    find: tychei(key)()
    replace: tychei(key)() * 0.97
    pin: 11
  - name: the angle alone spans half the range
    file: reference/combat/dice.ts
    anchor: rollFor
    find: tychei(key)()
    replace: 'tychei(key)() * (salt === "impact-angle" ? 0.5 : 1)'
    pin: 11
  - name: rolls crowd the middle
    file: reference/combat/dice.ts
    anchor: rollFor
    find: tychei(key)()
    replace: (0.5 + 4 * (tychei(key)() - 0.5) ** 3)
    pin: 11
  - name: the die has a hundred faces
    file: reference/combat/dice.ts
    anchor: rollFor
    find: Math.floor(tychei(key)() * 1_000_000) / 1_000_000
    replace: Math.floor(tychei(key)() * 100) / 100
    pin: 11
  - name: shots 2k and 2k + 1 share a roll
    file: reference/combat/dice.ts
    anchor: rollFor
    find: tychei(key)
    replace: tychei(key.replace(/\/(\d+)\|/, (_, sequence) => `/${Math.floor(sequence / 2)}|`))
    pin: 12
  - name: two dimensions are correlated
    file: reference/combat/dice.ts
    anchor: roll
    find: return rollFor(
    replace: |-
      if (dimension === "impact-radius") return (roll(combat, subject, "hit") + 0.37) % 1;
      return rollFor(
    pin: 12
  - name: neighbouring seeds share their rolls
    file: reference/combat/dice.ts
    anchor: roll
    find: combat.seed
    replace: combat.seed.slice(0, -1)
    pin: 12
  - name: the seed is dropped from the key
    file: reference/combat/dice.ts
    anchor: roll
    find: combat.seed
    replace: '""'
    pin: 13
  - name: the shot is dropped from the key
    file: reference/combat/dice.ts
    anchor: roll
    find: subject, combat.salts
    replace: '{ ...subject, id: "" }, combat.salts'
    pin: 13
  - name: the target is dropped from the key
    file: reference/combat/dice.ts
    anchor: roll
    find: subject, combat.salts
    replace: '{ ...subject, target: "" }, combat.salts'
    pin: 13
  - name: the attacker is dropped from key and shot id alike
    file: reference/combat/dice.ts
    anchor: roll
    find: subject, combat.salts
    replace: '{ ...subject, id: subject.id.replace(subject.attacker, ""), attacker: "" }, combat.salts'
    pin: 13
  - name: the weapon is dropped from key and shot id alike
    file: reference/combat/dice.ts
    anchor: roll
    find: subject, combat.salts
    replace: '{ ...subject, id: subject.id.replace(`/${subject.weapon}/`, "/"), weapon: "" }, combat.salts'
    pin: 13
  - name: a long seed is read as a number
    file: reference/combat/dice.ts
    anchor: roll
    find: combat.seed
    replace: String(Number(combat.seed) || combat.seed)
    pin: 13
  - name: energy is taken before the ammunition check
    file: reference/combat/firing.ts
    edits:
      - find: import { stepReload }
        replace: |-
          import { drawEnergy } from "./energy.ts";
          import { stepReload }
      - anchor: fire
        find: if (gate) return gate;
        replace: |-
          if (gate === "no-ammunition") drawEnergy(entity, weapon.stats.energy);
          if (gate) return gate;
    pin: 14
  - name: a refused trigger restarts the cooldown
    file: reference/combat/firing.ts
    anchor: fire
    find: if (gate) return gate;
    replace: |-
      if (gate) weapon.readyTick = combat.tick + ticksFor(weapon.stats.cooldownSeconds, combat.tickRate);
      if (gate) return gate;
    pin: 14
  - name: shots are numbered across the zone
    file: reference/combat/rounds.ts
    anchor: pay
    find: weapon.shotsFired++;
    replace:
      for (const { items } of combat.entities) for (const item of items) if (item.kind === "weapon") item.shotsFired++;
    pin: 15
  - name: a key holds the shooter's place in the list
    file: reference/combat/dice.ts
    anchor: roll
    find: combat.seed
    replace: combat.seed + combat.entities.findIndex(({ id }) => id === subject.attacker)
    pin: 15
  - name: aspect uses world axes
    file: reference/combat/solution.ts
    anchor: solve
    find: presentedShare(hull, target.facing, heading)
    replace: "presentedShare(hull, { x: 0, z: 1 }, heading)"
    pin: 16
  - name: motion uses world axes
    file: reference/combat/solution.ts
    anchor: solve
    find: toFrame(heading, target.velocity).x
    replace: target.velocity.x
    pin: 16
  - name: a hit's direction uses world axes
    file: reference/combat/commit.ts
    anchor: settle
    find: toFrame(target.facing, shot.heading)
    replace: "{ x: shot.heading.x, y: shot.heading.z }"
    pin: 16
  - name: inspect uses up a roll
    file: reference/combat/inspect.ts
    anchor: inspectCombat
    find: return {
    replace: |-
      combat.seed += "+";
      return {
    pin: 17
  - name: inspect pays for the shot that it shows
    file: reference/combat/inspect.ts
    anchor: viewItem
    find: if (item.kind === "weapon") {
    replace: |-
      if (item.kind === "weapon") {
        item.heat += item.stats.heat;
    pin: 17
  - name: an advance runs all its commands in its first tick
    file: reference/handler.ts
    anchor: advance
    find: commandsByTick.get(session.tick) ?? []
    replace: "session.tick === endTick - ticks ? commands : []"
    pin: 17
  - name: accuracy is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: const factors = { accuracy,
    replace: "const factors = { accuracy: 1,"
    pin: 18
  - name: the sensor factor is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: sensorFactor(combat, information, resolution)
    replace: "1"
    pin: 18
  - name: spread is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: spreadFactor(combat, hull, range, spreadDegrees)
    replace: "1"
    pin: 18
  - name: age is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 / (1 + ageSeconds)
    replace: "1"
    pin: 18
  - name: the load on cognition is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: (1 + entity.cognition.load)
    replace: "1"
    pin: 18
  - name: stability is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 / (1 + penalties.stability * length(entity.velocity))
    replace: "1"
    pin: 18
  - name: jamming is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: (1 - jamming)
    replace: "1"
    pin: 18
  - name: aim is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: penalties.aim
    replace: "0"
    pin: 18
  - name: a larger item is harder to aim at
    file: reference/combat/solution.ts
    anchor: solve
    find: (1 - aimed.cells.length / hull.cells.length)
    replace: (aimed.cells.length / hull.cells.length)
    pin: 18
  - name: a factor is below 1 at its defaults
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 / (1 + ageSeconds)
    replace: 0.99 / (1 + ageSeconds)
    pin: 18
  - name: the string hash differs from one process to the next
    file: reference/handler.ts
    edits:
      - anchor: createHandler
        find: "let session: Session | undefined;"
        replace: |-
          let session: Session | undefined;
          const hashSeed = Math.random();
      - anchor: createHandler
        find: ruleSet.load(request.scenario)
        replace: "ruleSet.load({ ...request.scenario, seed: `${request.scenario.seed}${hashSeed}` })"
    pin: 19
  - name: a decoy works on a high roll
    file: reference/combat/solution.ts
    anchor: solve
    find: (rolls.countermeasure ?? 1) < decoyChance
    replace: (rolls.countermeasure ?? 0) >= 1 - decoyChance
    pin: 20
  - name: a decoy's strength is ignored
    file: reference/combat/solution.ts
    anchor: solve
    find: 1 - decoyStrength
    replace: "0.5"
    pin: 20
  - name: every attempt meets the same checks
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: roll(combat, { id,
    replace: "roll(combat, { id: `${entity.id}/${weapon.id}/charge/${check}`,"
    pin: 21
  - name: every check of an attempt has the same roll
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: roll(combat, { id,
    replace: "roll(combat, { id: `${entity.id}/${weapon.id}/charge/${attempt}`,"
    pin: 21
  - name: a malfunction uses the hit's salt
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: '"malfunction"); const risk'
    replace: |-
      "hit");
      const risk
    pin: 21
  - name: the receipt forgets its action
    file: reference/combat/receipt.ts
    anchor: resolve
    find: "action: shot.action"
    replace: 'action: "fire"'
    pin: 22
  - name: the observation has no version
    file: reference/combat/solution.ts
    anchor: solve
    find: "observation: { version,"
    replace: "observation: { version: 0,"
    pin: 22
  - name: starboard is flipped
    file: reference/combat/geometry.ts
    anchor: toFrame
    find: direction.x * facing.z - direction.z * facing.x
    replace: direction.z * facing.x - direction.x * facing.z
    pin: 22
  - name: variance only ever adds
    file: reference/combat/receipt.ts
    anchor: vary
    find: (2 * rolled - 1)
    replace: rolled
    pin: 23
  - name: the varied penetration is shown and not used
    file: reference/combat/receipt.ts
    anchor: resolve
    find: damageSpread, penetration)
    replace: damageSpread, stats.penetration)
    pin: 23
  - name: the varied spread is shown and not used
    file: reference/combat/receipt.ts
    anchor: resolve
    find: damageSpread, penetration)
    replace: stats.damageSpread, penetration)
    pin: 23
  - name: scatter ignores the aim point
    file: reference/combat/impact.ts
    anchor: impactCell
    find: aimPoint(hull, shot)
    replace: centreOf(hull)
    pin: 24
  - name: scatter goes to one side
    file: reference/combat/impact.ts
    anchor: impactCell
    find: use("impact-angle")
    replace: use("impact-angle") / 2
    pin: 24
  - name: scatter ignores the solution
    file: reference/combat/impact.ts
    anchor: impactCell
    find: radiusRoll * radiusRoll, probability
    replace: radiusRoll * radiusRoll, 0.5
    pin: 25
  - name: a better solution scatters wider
    file: reference/combat/impact.ts
    anchor: impactCell
    find: radiusRoll * radiusRoll, probability
    replace: radiusRoll * radiusRoll, 1 - probability
    pin: 25
  - name: scatter stays near the centre
    file: reference/combat/impact.ts
    anchor: impactCell
    find: reachFrom(hull, point)
    replace: (reachFrom(hull, point) / 8)
    pin: 26
  - name: the receipt lists another roll than the one that decided
    file: reference/combat/commit.ts
    anchor: commit
    find: "roll: outcome.rolls.hit,"
    replace: "roll: outcome.rolls.hit / 2,"
    pin: 27
  - name: the receipt lists only the hit roll
    file: reference/combat/commit.ts
    anchor: settle
    find: (rolls[dimension] = roll(combat, shot, dimension))
    replace: roll(combat, shot, dimension)
    pin: 23
  - name: a cell's corner is taken for its centre
    file: reference/combat/impact.ts
    anchor: squaredDistance
    find: cell.x + 0.5
    replace: cell.x
    pin: 28
  - name: a miss passes through the hull
    file: reference/combat/impact.ts
    anchor: missVector
    find: (1 + use("impact-radius"))
    replace: use("impact-radius")
    pin: 29
