# Known survivors in targeting, the firing solution and a shot's life.
version: 1
survivors:
  - file: reference/combat/geometry.ts
    anchor: unit
    find: '"a facing or a direction must not be zero"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/geometry.ts
    anchor: inCone
    find: angleDegrees(y, x) <= widthDegrees / 2 + SLACK
    replace: angleDegrees(y, x) < widthDegrees / 2 + SLACK
    parityOnly:
      Only a bearing exactly on the far side of the slack can tell, and a proof keeps clear of an edge that float32
      cannot hold.
  - file: reference/combat/impact.ts
    anchor: reachFrom
    find: Math.max(point.x, hull.width - point.x)
    replace: Math.min(point.x, hull.width - point.x)
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: reachFrom
    find: hull.width - point.x
    replace: hull.width + point.x
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: reachFrom
    find: Math.max(point.y, hull.height - point.y)
    replace: Math.min(point.y, hull.height - point.y)
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: reachFrom
    find: hull.height - point.y
    replace: hull.height + point.y
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: reachFrom
    find: x * x
    replace: x / x
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: reachFrom
    find: y * y
    replace: y / y
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: nearestCell
    find: squared < least
    replace: squared <= least
    parityOnly: Which of two cells as near takes a hit is part of the scatter's shape.
  - file: reference/combat/impact.ts
    anchor: impactCell
    find: use("aim") < shot.inputs.precision
    replace: use("aim") <= shot.inputs.precision
    parityOnly:
      With a roll equal to the precision the hit scatters, and a build's own scatter may land on the item all the same.
  - file: reference/combat/impact.ts
    anchor: impactCell
    find: point.x + offset.x
    replace: point.x - offset.x
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/impact.ts
    anchor: impactCell
    find: point.y + offset.y
    replace: point.y - offset.y
    parityOnly: The scatter's shape is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: INTERIOR_KINDS
    find: '"cockpit"'
    replace: '""'
    parityOnly: What a loadout holds besides weapons and a targeting system is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: INTERIOR_KINDS
    find: '"capacitor"'
    replace: '""'
    parityOnly: What a loadout holds besides weapons and a targeting system is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: INTERIOR_KINDS
    find: '"shield"'
    replace: '""'
    parityOnly: What a loadout holds besides weapons and a targeting system is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: outfit
    find: '{ id, attacker: "", weapon: "", target: "" }'
    replace: "{}"
    parityOnly: The key of an outfitting roll is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: outfit
    find: 'attacker: "", weapon'
    replace: 'attacker: "mutant", weapon'
    parityOnly: The key of an outfitting roll is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: outfit
    find: 'weapon: "", target'
    replace: 'weapon: "mutant", target'
    parityOnly: The key of an outfitting roll is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: outfit
    find: ': "" }'
    replace: ': "mutant" }'
    parityOnly: The key of an outfitting roll is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: outfit
    find: '"outfit"'
    replace: '""'
    parityOnly: The key of an outfitting roll is a build's own.
  - file: reference/combat/outfitting.ts
    anchor: outfit
    find: kind !== "targeting"
    replace: "false"
    parityOnly: What a loadout holds besides weapons and a targeting system is a build's own.
  - file: reference/combat/shots.ts
    anchor: fireShot
    find: "[]"
    replace: '["mutant"]'
    equivalent: The cells are read only where there is an aimed item.
  - file: reference/combat/solution.ts
    anchor: spreadFactor
    find: spreadDegrees === 0
    replace: "false"
    equivalent: An angular radius is never 0, so dividing it by no spread gives infinity, which is clamped to 1.
  - file: reference/combat/solution.ts
    anchor: presentedShare
    find: hull.width * y
    replace: hull.width / y
    parityOnly: The curve of the aspect factor is a build's own.
  - file: reference/combat/solution.ts
    anchor: deviationFactor
    find: deviation < NEGLIGIBLE
    replace: deviation <= NEGLIGIBLE
    parityOnly: Only a deviation of exactly 0.01 can tell, and a proof keeps clear of an edge that float32 cannot hold.
  - file: reference/combat/solution.ts
    anchor: deviationFactor
    find: tracking === 0
    replace: "false"
    equivalent: The deviation is at least 0.01 here, so dividing it by no tracking gives a factor that is clamped to 0.
  - file: reference/combat/solution.ts
    anchor: solve
    find: shotSpeed > NEGLIGIBLE
    replace: shotSpeed >= NEGLIGIBLE
    parityOnly: Only a speed of exactly 0.01 can tell, and a proof keeps clear of an edge that float32 cannot hold.
  - file: reference/combat/targeting.ts
    anchor: soughtItem
    find: "!entity.soughtKind"
    replace: "false"
    equivalent: No item is of no kind; the test only spares the ranking.
  - file: reference/combat/agents.ts
    anchor: best
    find: "scored > highest"
    replace: "scored >= highest"
    parityOnly: &tie A tie may go to any of the tied.
  - file: reference/combat/agents.ts
    anchor: nearestHostile
    find: "range < least"
    replace: "range <= least"
    parityOnly: *tie
  - file: reference/combat/commit.ts
    anchor: settle
    find: "= orphaned ?"
    replace: "= false ?"
    parityOnly: An orphan's deviation decides nothing, so a build may report any.
  - file: reference/combat/commit.ts
    anchor: settle
    find: "shot.stats.penetrationVariance > 0"
    replace: "true"
    parityOnly: &unused A receipt may list a roll that decides nothing.
  - file: reference/combat/commit.ts
    anchor: settle
    find: "shot.stats.penetrationVariance > 0"
    replace: "shot.stats.penetrationVariance >= 0"
    parityOnly: *unused
  - file: reference/combat/commit.ts
    anchor: settle
    find: "shot.stats.damageSpreadVariance > 0"
    replace: "true"
    parityOnly: *unused
  - file: reference/combat/commit.ts
    anchor: settle
    find: "shot.stats.damageSpreadVariance > 0"
    replace: "shot.stats.damageSpreadVariance >= 0"
    parityOnly: *unused
  - file: reference/combat/solution.ts
    anchor: solve
    find: "decoyChance > 0"
    replace: "true"
    parityOnly: *unused
  - file: reference/combat/solution.ts
    anchor: solve
    find: "decoyChance > 0"
    replace: "decoyChance >= 0"
    parityOnly: *unused
  - file: reference/combat/impact.ts
    anchor: impactCell
    find: '"impact-angle"'
    replace: '""'
    parityOnly: &placing A receipt need not list the rolls that place a shot.
  - file: reference/combat/impact.ts
    anchor: impactCell
    find: '"impact-radius"'
    replace: '""'
    parityOnly: *placing
  - file: reference/combat/impact.ts
    anchor: missVector
    find: '"impact-angle"'
    replace: '""'
    parityOnly: *placing
  - file: reference/combat/impact.ts
    anchor: missVector
    find: '"impact-radius"'
    replace: '""'
    parityOnly: *placing
