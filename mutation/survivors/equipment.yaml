version: 1
survivors:
  - file: reference/equipment/crew.ts
    anchor: stepControl
    find: '"pilot"'
    replace: '""'
    equivalent: Any control but an agent's leaves the ship alone.
  - file: reference/equipment/crew.ts
    anchor: stepControl
    find: "!lost"
    replace: "false"
    equivalent: A crew that regains control has had no way to steer, press or start a beam since it let go.
  - file: reference/equipment/devices.ts
    anchor: shareHeat
    find: part.cells.length * world.settings.cellHeatCapacity
    replace: part.cells.length / world.settings.cellHeatCapacity
    parityOnly: How far a heatsink goes in one tick is left to a build.
  - file: reference/equipment/devices.ts
    anchor: shareHeat
    find: (kelvinOf(ship, part) - part.device.level) * ofCells
    replace: (kelvinOf(ship, part) - part.device.level) / ofCells
    parityOnly: How far a heatsink goes in one tick is left to a build.
  - file: reference/equipment/hits.ts
    anchor: hurts
    find: record.kind !== "shot.resolved" && record.kind !== "damage.applied"
    replace: "false"
    equivalent: No other record has a damage whose shield is null. The test is there for the types.
  - file: reference/equipment/groups.ts
    anchor: stopBeams
    find: "{ tick: zone.tick, actor: ship.owner, entity: ship.id }"
    replace: "{}"
    equivalent: Combat's cancel reads only the weapon of its command.
  - file: reference/equipment/groups.ts
    anchor: stopBeams
    find: '"cancel"'
    replace: '""'
    equivalent: Combat's cancel reads only the weapon of its command.
  - file: reference/equipment/validity.ts
    anchor: demandNamed
    find: "`equipment names ${id}, which the world does not have`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/equipment/validity.ts
    anchor: TWICE
    find: '"a list of equipment names one thing twice"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/equipment/validity.ts
    anchor: checkNames
    find: "`${id} is not a weapon`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/equipment/validity.ts
    anchor: checkNames
    find: "`${id} has guidance, but is not a lock weapon`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/equipment/load.ts
    anchor: loadEquipment
    find: '"world"'
    replace: '""'
    equivalent: Loading a world does not read its rules.
  - file: reference/equipment/devices.ts
    anchor: shareHeat
    find: ")) / part."
    replace: ")) * part."
    parityOnly: How far a heatsink goes in one tick is left to a build.
  - file: reference/equipment/devices.ts
    anchor: shareHeat
    find: "1 / thermalMassOf(ship, cell)"
    replace: "1 * thermalMassOf(ship, cell)"
    parityOnly: How far a heatsink goes in one tick is left to a build.
  - file: reference/equipment/devices.ts
    anchor: shareHeat
    find: "cellHeatCapacity) / lightness;"
    replace: "cellHeatCapacity) * lightness;"
    parityOnly: How far a heatsink goes in one tick is left to a build.
  - file: reference/equipment/recipes.ts
    anchor: locate
    find: '"family" in stats'
    replace: "true"
    equivalent: Only a weapon has a family. The test is there for the types.
  - file: reference/equipment/recipes.ts
    anchor: spillCharge
    find: 'part.kind === "capacitor"'
    replace: "true"
    equivalent: Nothing reads the charge of any other part.
  - file: reference/equipment/validity.ts
    anchor: checkMaterials
    find: "`${hull} has no cell (${cell.x}, ${cell.y})`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/equipment/validity.ts
    anchor: checkRecipes
    find: "`${design} has no stat ${stat}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/equipment/recipes.ts
    anchor: copyFigures
    find: stats.kind === "weapon"
    replace: "true"
    equivalent: Nothing reads the family of any other part.
  - file: reference/equipment/power.ts
    anchor: feedWeapons
    find: world.equipment.reactorsFeedWeapons
    replace: "true"
    parityOnly: Without the member, the world accepts reactors that fund weapons.
  - file: reference/combat/energy.ts
    anchor: drawForWeapon
    find: entity.reactorFeed !== undefined
    replace: "true"
    equivalent: With no feed, a cost that was funded is above what is stored by less than can be published.
