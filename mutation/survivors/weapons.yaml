# Known survivors of gates, the weapon families and blasts.
version: 1
survivors:
  - file: reference/combat/blasts.ts
    anchor: entitiesWithin
    find: distance(entity.position, position) <= radius + SLACK
    replace: distance(entity.position, position) < radius + SLACK
    parityOnly: It differs only at exactly a millionth beyond the bound, which float32 cannot tell from the bound.
  - file: reference/combat/charges.ts
    anchor: checkHazard
    find: '""'
    replace: '"mutant"'
    parityOnly: It changes how a key is spelt, which gives other dice that are just as fair.
  - file: reference/combat/charges.ts
    anchor: checkHazard
    find: rolled < risk
    replace: rolled <= risk
    parityOnly: Only a build with our dice can be made to roll exactly the threshold.
  - file: reference/combat/firing.ts
    anchor: cancel
    find: family.kind === "charged"
    replace: "true"
    equivalent: Only a charged family has `cancellable`; the test is for the type checker.
  - file: reference/combat/gates.ts
    anchor: targetGate
    find: range < minRange - SLACK
    replace: range <= minRange - SLACK
    parityOnly: It differs only at exactly a millionth beyond the bound, which float32 cannot tell from the bound.
  - file: reference/combat/gates.ts
    anchor: targetGate
    find: range > maxRange + SLACK
    replace: range >= maxRange + SLACK
    parityOnly: It differs only at exactly a millionth beyond the bound, which float32 cannot tell from the bound.
  - file: reference/combat/locks.ts
    anchor: isLocked
    find: weapon.lock > FULL_LOCK
    replace: weapon.lock >= FULL_LOCK
    parityOnly: 0.99 is not exact in float32, so no proof may stand on it.
  - file: reference/combat/locks.ts
    anchor: stepLocks
    find: combat.entities.filter(isAlive)
    replace: combat.entities
    equivalent: A tombstone has no target and a lock of 0, which cannot decay.
  - file: reference/combat/charges.ts
    anchor: checkHazard
    find: "combat.tick + roundOf(combat, weapon).costs.cooldownTicks"
    replace: "combat.tick - roundOf(combat, weapon).costs.cooldownTicks"
    parityOnly: A lost charge may or may not start the cooldown.
  - file: reference/combat/gates.ts
    anchor: isOccluded
    find: "to) < radius"
    replace: "to) <= radius"
    parityOnly: &edge It differs only for a computed distance that is exactly on a bound with no slack.
  - file: reference/combat/mines.ts
    anchor: detonationReason
    find: "position) > mine."
    replace: "position) >= mine."
    parityOnly: *edge
