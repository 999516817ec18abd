# Faults in gates, costs, the weapon families and mines, each pinned to the proof that must catch it.
version: 1
runner: proofs
mutations:
  - name: each round carries the whole damage
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: damage / count
    replace: damage
    pin: 551
  - name: each round costs the whole energy
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: energy / count
    replace: energy
    pin: 551
  - name: each round gains the whole heat
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: heat / count
    replace: heat
    pin: 551
  - name: the rounds share the signature
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: "heat: heat / count"
    replace: "heat: heat / count, signature: signature / count"
    pin: 551
  - name: the last round leaves at the end of the burst time
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: / family.count
    replace: / (family.count - 1)
    pin: 551
  - name: a burst fires one round a tick at most
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: while (
    replace: if (
    pin: 551
  - name: a trigger starts a burst over
    file: reference/combat/gates.ts
    anchor: coolingGate
    find: weapon.activity !== null ||
    replace: ""
    pin: 551
  - name: a reload takes nothing from cargo
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: stack.quantity -= rounds;
    replace: ""
    pin: 552
  - name: a reload takes any cargo
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: item === ammunition
    replace: "true"
    pin: 552
  - name: a reload fills the magazine from too little
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: Math.min(size, stack.quantity)
    replace: size
    pin: 552
  - name: a magazine reloads before it is empty
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: weapon.rounds !== 0
    replace: weapon.rounds === null || weapon.rounds > 1
    pin: 552
  - name: a reload takes no time
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: ticksFor(reloadSeconds, combat.tickRate)
    replace: "0"
    pin: 552
  - name: a cooldown ends a tick late
    file: reference/combat/gates.ts
    anchor: coolingGate
    find: combat.tick < weapon.readyTick
    replace: combat.tick <= weapon.readyTick
    pin: 553
  - name: a refused trigger prolongs the cooldown
    file: reference/combat/firing.ts
    anchor: fire
    find: if (gate) return gate;
    replace: if (gate) return weapon.readyTick++, gate;
    pin: 553
  - name: a cooldown stands still while its weapon is off
    file: reference/combat/firing.ts
    anchor: stepWeapons
    find: stepReload(combat, entity, weapon);
    replace: if (!weapon.enabled) weapon.readyTick++; stepReload(combat, entity, weapon);
    pin: 553
  - name: an entity's weapons share a cooldown
    file: reference/combat/rounds.ts
    anchor: pay
    find: weapon.readyTick =
    replace: for (const item of entity.items) if (item.kind === "weapon") item.readyTick =
    pin: 553
  - name: a starved weapon fires
    file: reference/combat/gates.ts
    anchor: supplyGate
    find: roundOf(combat, weapon).costs.energy
    replace: "0"
    pin: 554
  - name: exactly enough energy is too little
    file: reference/combat/energy.ts
    anchor: canFund
    find: ">="
    replace: ">"
    pin: 554
  - name: a capacitor that is switched off counts
    file: reference/combat/energy.ts
    anchor: storedEnergy
    find: workingItems(entity, "capacitor")
    replace: entity.items.filter((item) => item.kind === "capacitor")
    pin: 554
  - name: a lock ignores information
    file: reference/combat/locks.ts
    anchor: stepLock
    find: "* contactWith(combat, entity, target).information"
    replace: ""
    pin: 555
  - name: the lock angle is a half width
    file: reference/combat/locks.ts
    anchor: stepLock
    find: family.angleDegrees
    replace: family.angleDegrees * 2
    pin: 555
  - name: a lock never decays
    file: reference/combat/locks.ts
    anchor: stepLock
    find: -family.decayPerSecond
    replace: "0"
    pin: 555
  - name: a lock grows beyond 1
    file: reference/combat/locks.ts
    anchor: stepLock
    find: clamp01(
    replace: Math.max(0,
    pin: 555
  - name: a lock survives a change of target
    file: reference/combat/targeting.ts
    anchor: changeTarget
    find: weapon.lock = 0;
    replace: ""
    pin: 555
  - name: naming the same target resets a lock
    file: reference/combat/targeting.ts
    anchor: changeTarget
    find: if (entity.target === target) return;
    replace: ""
    pin: 555
  - name: the lock factor is dropped
    file: reference/combat/solution.ts
    anchor: solve
    find: lockFactor(combat, weapon)
    replace: "1"
    pin: 555
  - name: a lock settles before it is full
    file: reference/combat/locks.ts
    anchor: stepLock
    find: "wasLocked ? weapon.lockedTicks + 1 : 0"
    replace: weapon.lockedTicks + 1
    pin: 555
  - name: the least range is left out
    file: reference/combat/gates.ts
    anchor: targetGate
    find: range < minRange - SLACK
    replace: range <= minRange
    pin: 556
  - name: the longest range is left out
    file: reference/combat/gates.ts
    anchor: targetGate
    find: range > maxRange + SLACK
    replace: range >= maxRange
    pin: 556
  - name: there is no least range
    file: reference/combat/gates.ts
    anchor: targetGate
    find: range < minRange - SLACK ||
    replace: ""
    pin: 556
  - name: there is no longest range
    file: reference/combat/gates.ts
    anchor: targetGate
    find: "|| range > maxRange + SLACK"
    replace: ""
    pin: 556
  - name: a charge needs a target to spool
    file: reference/combat/firing.ts
    anchor: fireGate
    find: 'weapon.stats.family.kind === "charged" ? spoolGate : triggerGate'
    replace: triggerGate
    pin: 558
  - name: a charge pays in the tick of its trigger
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: combat.tick > charge.startTick &&
    replace: ""
    pin: 558
  - name: a full charge goes on paying
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: "&& heldTicks <= 0"
    replace: ""
    pin: 558
  - name: a charge gains no heat
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: weapon.heat += family.chargeHeat / ticks;
    replace: ""
    pin: 558
  - name: a starved charge spools on
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: "!canFund(entity, beyondReactors(entity, energy))"
    replace: "false"
    pin: 558
  - name: a cancel damages the weapon
    file: reference/combat/firing.ts
    anchor: cancel
    find: return null;
    replace: if (family.kind === "charged") weapon.durability -= family.malfunctionDamage; return null;
    pin: 559
  - name: every charge can be cancelled
    file: reference/combat/firing.ts
    anchor: cancel
    find: "&& family.cancellable"
    replace: ""
    pin: 559
  - name: an idle weapon can be cancelled
    file: reference/combat/firing.ts
    anchor: cancel
    find: "!weapon?.activity"
    replace: "!weapon"
    pin: 559
  - name: a mine is triggered before it is armed
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: tick < armedTick ||
    replace: ""
    pin: 560
  - name: a mine's owner triggers it
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: id !== mine.owner
    replace: "true"
    pin: 560
  - name: a fuse starts again in every tick
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: "|| mine.detonationTick !== null"
    replace: ""
    pin: 560
  - name: a fuse is as long as the arming
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: ticksFor(fuseSeconds, tickRate)
    replace: ticksFor(armSeconds, tickRate)
    pin: 560
  - name: the blast radius triggers a mine
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: mine.position, triggerRadius
    replace: mine.position, mine.family.blastRadius
    pin: 560
  - name: a tombstone triggers a mine
    file: reference/combat/blasts.ts
    anchor: entitiesWithin
    find: isAlive(entity) &&
    replace: ""
    pin: 560
  - name: a mine's lifetime ignores its design
    file: reference/combat/mines.ts
    anchor: detonationReason
    find: mine.family.lifetimeSeconds
    replace: "30"
    pin: 561
  - name: a mine whose owner is gone has no range
    file: reference/combat/mines.ts
    anchor: detonationReason
    find: "> mine.stats.maxRange"
    replace: '> mine.stats.maxRange && entityNamed(combat, mine.owner).status === "alive"'
    pin: 561
  - name: a detonation loses its reason
    file: reference/combat/mines.ts
    anchor: stepMine
    find: mine.family.blastRadius, reason
    replace: mine.family.blastRadius, "proximity"
    pin: 561
  - name: a mine moves after its checks
    edits:
      - file: reference/combat/mines.ts
        anchor: stepMine
        find: drift(combat, mine);
        replace: ""
      - file: reference/combat/mines.ts
        anchor: stepMine
        find: if (!reason) return true;
        replace: if (!reason) return drift(combat, mine), true;
    pin: 562
  - name: a mine's trigger is checked before it moves
    file: reference/combat/mines.ts
    anchor: stepMine
    find: drift(combat, mine); armAndTrigger(combat, mine);
    replace: armAndTrigger(combat, mine); drift(combat, mine);
    pin: 562
  - name: the curve is ignored
    file: reference/combat/shots.ts
    anchor: fireShot
    find: "* damageScale(weapon, solution.inputs.range)"
    replace: ""
    pin: 563
  - name: the curve starts at range 0
    file: reference/combat/rounds.ts
    anchor: damageScale
    find: (range - minRange) / (maxRange - minRange)
    replace: range / maxRange
    pin: 563
  - name: the curve goes in steps
    file: reference/combat/rounds.ts
    anchor: damageScale
    find: (at - before.at) / (after.at - before.at)
    replace: "0"
    pin: 563
  - name: the scale is 1 beyond the curve's points
    file: reference/combat/rounds.ts
    anchor: damageScale
    find: (before ?? after)?.scale ?? 1
    replace: "1"
    pin: 563
  - name: a point of the curve is passed over at its own range
    file: reference/combat/rounds.ts
    anchor: damageScale
    find: point.at <= at
    replace: point.at < at
    pin: 563
  - name: obstacles are ignored
    file: reference/combat/gates.ts
    anchor: targetGate
    find: if (occluded)
    replace: if (false)
    pin: 564
  - name: only the first obstacle blocks
    file: reference/combat/gates.ts
    anchor: isOccluded
    find: combat.obstacles.some
    replace: combat.obstacles.slice(0, 1).some
    pin: 564
  - name: the line of fire has no ends
    file: reference/combat/geometry.ts
    anchor: distanceToSegment
    find: clamp01
    replace: Number
    pin: 564
  - name: capacitors drain one after another
    file: reference/combat/energy.ts
    anchor: drawEnergy
    find: owed / (capacitors.length - index)
    replace: owed
    pin: 565
  - name: a shortfall is not shared again
    file: reference/combat/energy.ts
    anchor: drawEnergy
    find: owed / (capacitors.length - index)
    replace: energy / capacitors.length
    pin: 565
  - name: a shortfall falls only on later capacitors
    file: reference/combat/energy.ts
    anchor: drawEnergy
    find: .sort((a, b) => a.charge - b.charge)
    replace: ""
    pin: 565
  - name: later rounds pass no gate
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: if (gate)
    replace: if (gate === "no-target")
    pin: 566
  - name: later rounds wait for the cooldown
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: runningGate(
    replace: triggerGate(
    pin: 566
  - name: a refused round is only skipped
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: weapon.activity = null;
    replace: if (++burst.rounds === family.count) weapon.activity = null;
    pin: 566
  - name: a lock of 0.98 is enough
    file: reference/combat/locks.ts
    anchor: FULL_LOCK
    find: "0.99"
    replace: "0.98"
    pin: 567
  - name: a lock must be 1
    file: reference/combat/locks.ts
    anchor: isLocked
    find: "> FULL_LOCK"
    replace: ">= 1"
    pin: 567
  - name: firing uses up the lock
    file: reference/combat/rounds.ts
    anchor: pay
    find: weapon.shotsFired++;
    replace: weapon.shotsFired++; weapon.lock = 0;
    pin: 567
  - name: a weapon that is off locks on
    file: reference/combat/locks.ts
    anchor: stepLock
    find: isWorking(weapon) &&
    replace: ""
    pin: 568
  - name: a lock grows on an unseen target
    file: reference/combat/locks.ts
    anchor: stepLock
    find: isVisible(combat, entity, target) &&
    replace: ""
    pin: 568
  - name: locks come before movement
    file: reference/combat/rules.ts
    anchor: stepCombat
    find: stepMovement(combat); stepLocks(combat);
    replace: stepLocks(combat); stepMovement(combat);
    pin: 568
  - name: a charge does not multiply the damage
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: "* family.damageMultiplier"
    replace: ""
    pin: 569
  - name: a charge does not multiply the spread
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: "* family.spreadMultiplier"
    replace: ""
    pin: 569
  - name: a charge fires in every tick once it is full
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: weapon.activity = null;
    replace: ""
    pin: 569
  - name: a charge can be full in the tick of its trigger
    file: reference/combat/charges.ts
    anchor: spoolTicks
    find: Math.max(1,
    replace: Math.max(0,
    pin: 569
  - name: a weapon that is off keeps its charge
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: "!isWorking(weapon)"
    replace: "false"
    pin: 569
  - name: a charge spools under a hold-fire stance
    file: reference/combat/gates.ts
    anchor: spoolGate
    find: readinessGate(entity, weapon) ??
    replace: ""
    pin: 569
  - name: a malfunction does no damage
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: family.malfunctionDamage
    replace: "0"
    pin: 570
  - name: a check that passes is a malfunction too
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: if (!malfunction) return;
    replace: ""
    pin: 570
  - name: there is no safe hold
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: family.safeHoldSeconds
    replace: "0"
    pin: 570
  - name: a mine needs a target
    file: reference/combat/gates.ts
    anchor: targetGate
    find: if (family.kind === "mine") return null;
    replace: ""
    pin: 571
  - name: a mine leaves along the bow
    file: reference/combat/mines.ts
    anchor: launchMine
    find: mountDirection(entity, weapon)
    replace: entity.facing
    pin: 571
  - name: a mine does not inherit its owner's velocity
    file: reference/combat/mines.ts
    anchor: launchMine
    find: entity.velocity
    replace: "{ x: 0, z: 0 }"
    pin: 571
  - name: a mine is free
    file: reference/combat/mines.ts
    anchor: launchMine
    find: pay(combat, entity, weapon, costs);
    replace: weapon.shotsFired++;
    pin: 571
  - name: a blast spares its owner
    file: reference/combat/blasts.ts
    anchor: detonate
    find: entitiesWithin(combat, position, radius)
    replace: entitiesWithin(combat, position, radius).filter(({ id }) => !blow.source.startsWith(id))
    pin: 572
  - name: a blast leaves out its bound
    file: reference/combat/blasts.ts
    anchor: entitiesWithin
    find: <= radius + SLACK
    replace: < radius
    pin: 572
  - name: a blast weakens with distance
    file: reference/combat/blasts.ts
    anchor: detonate
    find: entity, blow,
    replace: "entity, { ...blow, damage: blow.damage / (1 + distance(entity.position, position)) },"
    pin: 572
  - name: a mine reads its weapon's stats when it goes off
    file: reference/combat/mines.ts
    anchor: launchMine
    find: "{ ...weapon.stats }"
    replace: weapon.stats
    pin: 572
  - name: a blast leaves out the dividing line
    file: reference/combat/struck-cells.ts
    anchor: facingCells
    find: ">= -SLACK"
    replace: "> SLACK"
    pin: 573
  - name: a blast strikes the far half
    file: reference/combat/blasts.ts
    anchor: detonate
    find: between(entity.position, position)
    replace: between(position, entity.position)
    pin: 573
  - name: a blast measures from the corners of cells
    file: reference/combat/struck-cells.ts
    anchor: facingCells
    find: x + 0.5 - centre.x
    replace: x - centre.x
    pin: 573
  - name: a beam's energy is not scaled
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: energy * seconds
    replace: energy
    pin: 574
  - name: a beam's wear is not scaled
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: wear * seconds
    replace: wear
    pin: 574
  - name: a beam's shots fly
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: "shotSpeed: 0,"
    replace: ""
    pin: 574
  - name: a stopped beam runs on
    file: reference/combat/firing.ts
    anchor: stopBeam
    find: weapon.activity = null;
    replace: ""
    pin: 574
  - name: a beam waits for its own cooldown
    file: reference/combat/firing.ts
    anchor: stepBeam
    find: runningGate(combat, entity, weapon)
    replace: 'runningGate(combat, entity, weapon) ?? (combat.tick < weapon.readyTick ? "cooling" : null)'
    pin: 574
  - name: weapons act in the order of their ids
    file: reference/combat/firing.ts
    anchor: stepWeapons
    find: weaponsOf(entity)
    replace: "weaponsOf(entity).sort((a, b) => (a.id < b.id ? -1 : 1))"
    pin: 575
  - name: commands act in reverse
    file: reference/combat/rules.ts
    anchor: stepCombat
    find: command of commands
    replace: command of commands.toReversed()
    pin: 575
  - name: weapons act before movement
    file: reference/combat/rules.ts
    anchor: stepCombat
    find: stepMovement(combat); stepLocks(combat); stepWeapons(combat);
    replace: stepWeapons(combat); stepMovement(combat); stepLocks(combat);
    pin: 575
  - name: shots land before weapons act
    file: reference/combat/rules.ts
    anchor: stepCombat
    find: stepWeapons(combat); stepShots(combat);
    replace: stepShots(combat); stepWeapons(combat);
    pin: 576
  - name: pickups expire before mines go off
    file: reference/combat/rules.ts
    anchor: stepCombat
    find: stepMines(combat); stepPickups(combat);
    replace: stepPickups(combat); stepMines(combat);
    pin: 576
  - name: a tombstone reloads
    file: reference/combat/firing.ts
    anchor: stepWeapons
    find: .filter(isAlive)
    replace: ""
    pin: 577
  - name: a tombstone's weapons stay busy
    file: reference/combat/destruction.ts
    anchor: entomb
    find: weapon.activity = null
    replace: void weapon
    pin: 577
  - name: firing does not wear a weapon
    file: reference/combat/rounds.ts
    anchor: pay
    find: weapon, costs.wear
    replace: weapon, 0
    pin: 578
  - name: a worn-out weapon fires
    file: reference/combat/gates.ts
    anchor: readinessGate
    find: "!isWorking(weapon)"
    replace: "!weapon.enabled"
    pin: 578
  - name: an unknown weapon becomes the first one
    file: reference/combat/firing.ts
    anchor: weaponNamed
    find: weapon.id === id)
    replace: weapon.id === id) ?? weaponsOf(entity)[0]
    pin: 578
  - name: a weapon's two ranges may be equal
    file: reference/combat/load.ts
    anchor: checkDesign
    find: design.minRange < design.maxRange
    replace: design.minRange <= design.maxRange
    pin: 579
  - name: a curve may repeat a point
    file: reference/combat/load.ts
    anchor: checkDesign
    find: point.at > curve[index]!.at
    replace: point.at >= curve[index]!.at
    pin: 579
  - name: a reload takes from the last stack
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: entity.cargo.find(
    replace: entity.cargo.findLast(
    pin: 580
  - name: an emptied stack stays
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: quantity > 0
    replace: quantity >= 0
    pin: 580
  - name: a change of target ends what a trigger began
    file: reference/combat/targeting.ts
    anchor: changeTarget
    find: weapon.lock = 0;
    replace: weapon.lock = 0; weapon.activity = null;
    pin: 581
  - name: a reload's clock runs with nothing to load
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: = stack ?
    replace: = stack || size > 0 ?
    pin: 860
  - name: a lock outlives its target
    file: reference/combat/destruction.ts
    anchor: entomb
    find: "changeTarget(other, null)"
    replace: "Object.assign(other, { target: null, selected: null })"
    pin: 555
  - name: a mine that goes off makes the next skip a tick
    file: reference/combat/mines.ts
    edits:
      - file: reference/combat/mines.ts
        anchor: stepMines
        find: "combat.mines = combat.mines.filter((mine) => stepMine(combat, mine));"
        replace:
          "for (const [index, mine] of combat.mines.entries()) if (!stepMine(combat, mine)) combat.mines.splice(index,
          1);"
      - file: reference/combat/mines.ts
        anchor: detonationReason
        find: "combat.tick === mine.launchTick"
        replace: "combat.tick >= mine.launchTick"
    pin: 582
  - name: the risk of a malfunction grows with the attempt
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: "check * family.hazardStep"
    replace: "(check + attempt - 1) * family.hazardStep"
    pin: 570
  - name: a burst rounds its step and not each round's time
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: "ticksFor((burst.rounds * family.seconds) / family.count, combat.tickRate)"
    replace: "burst.rounds * ticksFor(family.seconds / family.count, combat.tickRate)"
    pin: 551
  - name: a reload's time is rounded down
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: "ticksFor(reloadSeconds, combat.tickRate)"
    replace: "Math.floor(reloadSeconds * combat.tickRate)"
    pin: 552
  - name: a refusal names a gate that is open
    file: reference/combat/gates.ts
    anchor: targetGate
    find: return "no-lock"
    replace: return "cooling"
    pin: 557
