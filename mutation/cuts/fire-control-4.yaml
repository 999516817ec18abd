# Fire control, fourth cut: beams and splash.
version: 1
runner: proofs
mutations:
  - name: a beam rolls every tick
    file: reference/combat/rounds.ts
    anchor: beamIntervalTicks
    find: Math.max(1, ticksFor(combat.settings.beamIntervalSeconds, combat.tickRate))
    replace: "1"
    pin: 401
  - name: a beam rolls once
    file: reference/combat/firing.ts
    anchor: stepBeam
    find: beam.rounds++;
    replace: ""
    pin: 401
  - name: a beam's damage is scaled by the interval as written
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: beamIntervalTicks(combat) / combat.tickRate
    replace: combat.settings.beamIntervalSeconds
    pin: 401
  - name: only the nearest takes a blast
    file: reference/combat/blasts.ts
    anchor: detonate
    find: entitiesWithin(combat, position, radius)
    replace: |-
      entitiesWithin(combat, position, radius)
        .sort((a, b) => distance(a.position, position) - distance(b.position, position))
        .slice(0, 1)
    pin: 402
  - name: a blast has no edge
    file: reference/combat/blasts.ts
    anchor: detonate
    find: entitiesWithin(combat, position, radius)
    replace: entitiesWithin(combat, position, Infinity)
    pin: 402
  - name: a blast takes the whole shape
    file: reference/combat/blasts.ts
    anchor: detonate
    find: facingCells(hullOf(combat, entity), toward)
    replace: "[...hullOf(combat, entity).cells.keys()]"
    pin: 403
  - name: a blast takes the far half
    file: reference/combat/blasts.ts
    anchor: detonate
    find: between(entity.position, position)
    replace: between(position, entity.position)
    pin: 403
  - name: an airburst also lands a direct hit
    file: reference/combat/receipt.ts
    anchor: resolve
    find: const position =
    replace: |-
      dealDamage(combat, target, blow, null, [0], () => {});
      const position =
    pin: 404
  - name: an airburst goes off behind its target
    file: reference/combat/receipt.ts
    anchor: resolve
    find: -combat.settings.cellSize
    replace: combat.settings.cellSize
    pin: 404
  - name: an airburst pays the shield at its commit too
    file: reference/combat/commit.ts
    anchor: settle
    find: "direction, shield: null"
    replace: "direction, shield: absorb(target, shot.damage)"
    pin: 405
