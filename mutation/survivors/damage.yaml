# Known survivors of loading, hulls, damage, staging and inspect.
version: 1
survivors:
  - file: reference/combat/damage.ts
    anchor: passThroughLayers
    find: remainder > LEAST_DAMAGE
    replace: remainder >= LEAST_DAMAGE
    parityOnly: 0.1 is not exact in float32, so no proof may stand on it.
  - file: reference/combat/damage.ts
    anchor: passThroughLayers
    find: hullSum > LEAST_DAMAGE
    replace: hullSum >= LEAST_DAMAGE
    parityOnly: 0.1 is not exact in float32, so no proof may stand on it.
  - file: reference/combat/destruction.ts
    anchor: destroy
    find: rolled < combat.settings.dropChance
    replace: rolled <= combat.settings.dropChance
    parityOnly: Only a build with our dice can be made to roll exactly the threshold.
  - file: reference/combat/entities.ts
    anchor: entityNamed
    find: entity.id < id
    replace: entity.id <= id
    equivalent: An equal id has been returned on the line before.
  - file: reference/combat/entities.ts
    anchor: entityNamed
    find: "`no entity is named ${id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/entities.ts
    anchor: isWrecked
    find: part.durability <= WRECKED_DURABILITY
    replace: part.durability < WRECKED_DURABILITY
    parityOnly: 0.01 is not exact in float32, so no proof may stand on it.
  - file: reference/combat/fitting.ts
    anchor: fit
    find: "`item ${id} is off hull ${hull.id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: checkShape
    find: "`the rows of the shape of ${owner} differ in length`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: checkShape
    find: "`the shape of ${owner} has an empty edge`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: buildHull
    find: "`hull ${id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: buildHull
    find: "`hardpoint ${hardpoint.id} of hull ${id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: buildHull
    find: "`hardpoint ${hardpoint.id} is off hull ${id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: buildHull
    find: "`two hardpoints of hull ${id} share an id`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/hulls.ts
    anchor: buildHull
    find: "`two hardpoints of hull ${id} overlap`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/inspect.ts
    anchor: viewGrid
    find: cell === null
    replace: "false"
    equivalent: A gap would give NaN, which JSON writes as null.
  - file: reference/combat/load.ts
    anchor: checkDesign
    find: "`item ${design.id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: checkDesign
    find: "`the minRange of ${design.id} is not below its maxRange`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: checkDesign
    find: "`the damageCurve of ${design.id} does not rise in at`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: spawn
    find: "`the catalog has no hull named ${spec.hull}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: spawn
    find: "`${id} has both items and a loadoutSeed`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: spawn
    find: "`the catalog has no item named ${fitting.design}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: spawn
    find: "`two items of ${id} share an id`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: spawn
    find: "`two items of ${id} overlap`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: spawn
    find: "`${id} lists a contact twice`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: loadCombat
    find: '"two hulls of the catalog share an id"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: loadCombat
    find: '"two items of the catalog share an id"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: loadCombat
    find: '"two entities share an id"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/load.ts
    anchor: loadCombat
    find: a.id < b.id
    replace: a.id <= b.id
    equivalent: No two entities share an id.
  - file: reference/combat/load.ts
    anchor: loadCombat
    find: "`${id} names itself as a target or a contact`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/pickups.ts
    anchor: dropSubject
    find: 'attacker: "", weapon'
    replace: 'attacker: "mutant", weapon'
    parityOnly: It changes how a key is spelt, which gives other dice that are just as fair.
  - file: reference/combat/pickups.ts
    anchor: dropSubject
    find: 'weapon: "", target'
    replace: 'weapon: "mutant", target'
    parityOnly: It changes how a key is spelt, which gives other dice that are just as fair.
  - file: reference/combat/pickups.ts
    anchor: dropPickup
    find: '"drop-angle"'
    replace: '""'
    parityOnly: It changes how a key is spelt, which gives other dice that are just as fair.
  - file: reference/combat/stage.ts
    anchor: stageContact
    find: "`${about} names itself as a contact`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/stage.ts
    anchor: stageItem
    find: "`${entity.id} has no item named ${command.item}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/stage.ts
    anchor: stageItem
    find: "`${item.id} of ${entity.id} is not a capacitor`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/stage.ts
    anchor: stageItem
    find: "`${item.id} of ${entity.id} is not a weapon`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/stage.ts
    anchor: stageDamage
    find: "`${entity.id} has no cell (${cell.x}, ${cell.y})`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/combat/struck-cells.ts
    anchor: directCells
    find: edge.length > 0
    replace: "true"
    equivalent: It only saves steps that add no cell.
  - file: reference/combat/struck-cells.ts
    anchor: directCells
    find: edge.length > 0
    replace: edge.length >= 0
    equivalent: It only saves steps that add no cell.
  - file: reference/combat/struck-cells.ts
    anchor: directCells
    find: |-
      )].filter((cell) => !struck.has(cell));
      for
    replace: |-
      )];
      for
    equivalent: It only saves steps that add no cell.
  - file: reference/combat/struck-cells.ts
    anchor: facingCells
    find: .y >= -SLACK
    replace: .y > -SLACK
    parityOnly: It differs only at exactly a millionth beyond the bound, which float32 cannot tell from the bound.
