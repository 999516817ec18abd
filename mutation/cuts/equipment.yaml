# Faults in the equipment rules, each pinned to the proof that must catch it, and an honest variant that must pass.
version: 1
runner: proofs
mutations:
  - name: a group fires in equipment order
    file: reference/equipment/groups.ts
    anchor: weaponsIn
    find: "group.weapons.flatMap((id) => weaponsOf(ship).filter((weapon) => weapon.id === id))"
    replace: "weaponsOf(ship).filter(({ id }) => group.weapons.includes(id))"
    pin: 151
  - name: a release cancels charges too
    file: reference/equipment/groups.ts
    anchor: stopBeams
    find: 'stats.family.kind === "beam"'
    replace: 'stats.family.kind !== "burst"'
    pin: 152
  - name: every weapon is automatic
    file: reference/equipment/groups.ts
    anchor: repeatFire
    find: "!part.isAutomatic"
    replace: 'part.kind !== "weapon"'
    pin: 153
  - name: a release leaves the group held
    file: reference/equipment/groups.ts
    anchor: hold
    find: "held ? zone.tick : null"
    replace: "zone.tick"
    pin: 153
  - name: a launcher is not guided
    file: reference/equipment/load.ts
    anchor: rig
    find: "guidance: weapon.guidance"
    replace: "guidance: 0"
    pin: 154
  - name: an agent fires all of its weapons
    file: reference/equipment/groups.ts
    anchor: chooseGroup
    find: "!best?.weapons.includes(weapon.id)"
    replace: "false"
    pin: 155
  - name: an agent flies as if it had no groups
    file: reference/equipment/load.ts
    anchor: rigShip
    find: "groups.length > 0"
    replace: "groups.length > 99"
    pin: 156
  - name: a switch starts a part that is too hot
    file: reference/equipment/controls.ts
    anchor: turn
    find: "on && !part.overheated"
    replace: "on"
    pin: 157
  - name: a trigger cools down from its pull
    file: reference/equipment/controls.ts
    anchor: pullTrigger
    find: "part.device.endTick + ticksFor"
    replace: "tick + ticksFor"
    pin: 158
  - name: every thermotoggle runs when hot
    file: reference/equipment/controls.ts
    anchor: stepThermotoggles
    find: "isAbove === control.runsAbove"
    replace: "isAbove"
    pin: 159
  - name: devices run in dock
    file: reference/equipment/devices.ts
    anchor: stepDevice
    find: "isAlive(ship) &&"
    replace: 'ship.status !== "destroyed" &&'
    pin: 160
  - name: a heatsink destroys the heat that it takes
    file: reference/equipment/devices.ts
    anchor: shareHeat
    find: "part.device.level += rise;"
    replace: "part.device.level += rise / 2;"
    pin: 161
  - name: a reflector's cross-section piles up
    file: reference/equipment/devices.ts
    anchor: stepDevices
    find: "scene.ship.crossSection = scene.ship.given.crossSection;"
    replace: ""
    pin: 162
  - name: a limiter speeds a slow ship up
    file: reference/equipment/motion.ts
    anchor: limit
    find: "speed > topSpeed"
    replace: "speed > 0"
    pin: 163
  - name: a converter only adds forward speed
    file: reference/equipment/motion.ts
    anchor: convert
    find: "between(ship.velocity, ahead)"
    replace: "ahead"
    pin: 164
  - name: a deposit never runs out
    file: reference/equipment/deposits.ts
    anchor: mine
    find: "deposit.quantity--;"
    replace: ""
    pin: 165
  - name: a scanner sees into other zones
    file: reference/equipment/deposits.ts
    anchor: stepCycle
    find: "each.zone === zone.id &&"
    replace: ""
    pin: 166
  - name: a rotor has no limit
    file: reference/equipment/motion.ts
    anchor: drive
    find: "effect.maxRpm"
    replace: "Infinity"
    pin: 167
  - name: a drive pushes for nothing
    file: reference/equipment/motion.ts
    anchor: drive
    find: "rpm - coupled *"
    replace: "rpm - 0 *"
    pin: 168
  - name: a part that is fitted in dock has no device
    file: reference/equipment/commands.ts
    anchor: applyEquipmentCommand
    find: "ship.items.slice(fitted)"
    replace: "ship.items.slice(fitted + 1)"
    pin: 169
  - name: a forward thruster turns its ship the wrong way
    file: reference/equipment/torque.ts
    anchor: leverOf
    find: "- mount.y"
    replace: "+ mount.y"
    pin: 170
  - name: only the bank to starboard is compensated
    file: reference/equipment/torque.ts
    anchor: balanceThrusters
    find: ', "counterclockwise"'
    replace: ""
    pin: 171
  - name: a stricken crew keeps its course
    file: reference/equipment/crew.ts
    anchor: stepControl
    find: "ship.intent = NEUTRAL.intent;"
    replace: ""
    pin: 172
  - name: a stricken agent fights on
    file: reference/equipment/crew.ts
    anchor: stepControl
    find: 'lost ? "pilot" : ship.given.control'
    replace: "ship.given.control"
    pin: 172
  - name: a group is disabled by its first weapon
    file: reference/equipment/actions.ts
    anchor: groupOffers
    find: "gates.includes(null) ? null : gates[0]"
    replace: "gates[0]"
    pin: 173
  - name: exposure is the ship's own information
    file: reference/equipment/display.ts
    anchor: targetView
    find: "contactWith(zone, target, ship)"
    replace: "contactWith(zone, ship, target)"
    pin: 174
  - name: a shielded hit is marked
    file: reference/equipment/hits.ts
    anchor: hurts
    find: "record.damage?.shield === null"
    replace: "record.damage !== null"
    pin: 175
  - name: a switch works in dock
    file: reference/equipment/commands.ts
    anchor: obey
    find: 'barred(scene, order, "space") ?? setSwitch'
    replace: "barred(scene, order) ?? setSwitch"
    pin: 176
  - name: any weapon may have guidance
    file: reference/equipment/validity.ts
    anchor: checkNames
    find: "guidance === 0"
    replace: "guidance >= 0"
    pin: 177
  - name: a look is kept in the ship's own frame
    file: reference/equipment/helm.ts
    anchor: stepHelm
    find: "position: REST }, {"
    replace: "position: REST, facing: { x: 0, z: 1 } }, {"
    pin: 178
  - name: a stricken crew keeps its look
    file: reference/equipment/crew.ts
    anchor: stepControl
    find: "ship.look = null;"
    replace: ""
    pin: 178
  - name: every source fades at one rate
    file: reference/equipment/load.ts
    anchor: rigShip
    find: "fading[name]"
    replace: "fading.heat"
    pin: 179
  - name: a reflector's source piles up
    file: reference/equipment/devices.ts
    anchor: keepReflection
    find: "reflected - ship.sources.reflectors!.level"
    replace: "reflected"
    pin: 179
  - name: an analog device pays in full
    file: reference/equipment/devices.ts
    anchor: stepDevice
    find: "(perSecond * device.setting)"
    replace: "perSecond"
    pin: 180
  - name: a recipe takes its good's worst share
    file: reference/equipment/recipes.ts
    anchor: stepRecipes
    find: "recipe.worstShare"
    replace: "part.good.worstShare"
    pin: 181
  - name: a part that is off is not rated
    file: reference/equipment/recipes.ts
    anchor: stepRecipes
    find: "!part.recipes"
    replace: "!part.recipes || !part.enabled"
    pin: 181
  - name: every modifier is always in force
    file: reference/equipment/recipes.ts
    anchor: stepRecipes
    find: "activeGoods(ship)"
    replace: "world.goods"
    pin: 182
  - name: a rated stat is shown, and never used
    file: reference/equipment/recipes.ts
    anchor: stepRecipes
    find: "figures![name] = recipe.value;"
    replace: ""
    pin: 183
  - name: an edge belongs to the cell that gains
    file: reference/equipment/materials.ts
    anchor: layMaterials
    find: "Math.min(cell, other)"
    replace: "cell"
    pin: 184
  - name: a part that is taken out leaves its thermal mass
    file: reference/equipment/commands.ts
    anchor: applyEquipmentCommand
    find: "layMaterials(scene);"
    replace: 'if (command.kind === "fit") layMaterials(scene);'
    pin: 184
  - name: an array's sensitivity outlasts its tick
    file: reference/equipment/devices.ts
    anchor: stepDevices
    find: "furtherSensitivity = 0"
    replace: "furtherSensitivity ??= 0"
    pin: 185
  - name: a breach is published in every tick
    file: reference/equipment/hits.ts
    anchor: reportBreaches
    find: "ship.armoredCells = [...left];"
    replace: ""
    pin: 186
  - name: a schematic shows the armor of a new hull
    file: reference/equipment/display.ts
    anchor: schematicOf
    find: "ship.armor"
    replace: "hull.maxArmor"
    pin: 187
  - name: a ping is always on offer
    file: reference/equipment/actions.ts
    anchor: pingOffers
    find: "pingGate(scene)"
    replace: "null"
    pin: 188
  - name: a charge draws on the capacitors alone
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: "beyondReactors(entity, energy)"
    replace: "energy"
    pin: 189
  - name: reactors that feed weapons feed shields too
    file: reference/combat/shields.ts
    anchor: absorb
    find: "canFund(entity, damage * stats.energyUsage)"
    replace: "canFund(entity, damage * stats.energyUsage - (entity.reactorFeed ?? 0))"
    pin: 189
  - name: travel lets go of the held groups
    file: reference/equipment/commands.ts
    anchor: applyEquipmentCommand
    find: |-
      applyWorldCommand(world, command);
    replace: |-
      applyWorldCommand(world, command);
        if (ship.zone !== zone.id) for (const group of ship.groups) group.heldTick = null;
    pin: 151
  - name: losing control ends a trigger's pull
    file: reference/equipment/crew.ts
    anchor: stepControl
    find: |-
      ship.look = null;
    replace: |-
      ship.look = null;
        for (const { device } of ship.items) if (device) device.endTick = 0;
    pin: 172
  - name: equipment with other curves and orders
    edits:
      # Ships go in falling id order.
      - file: reference/equipment/rules.ts
        anchor: stepEquipment
        find: "allScenes(world) as RiggedScene[]"
        replace: "(allScenes(world) as RiggedScene[]).reverse()"
      # A repeat names the last held group.
      - file: reference/equipment/groups.ts
        anchor: repeatFire
        find: "ship.groups.filter("
        replace: "ship.groups.toReversed().filter("
      # A tie between groups goes to the last.
      - file: reference/equipment/groups.ts
        anchor: bestGroup
        find: "damages.indexOf(most)"
        replace: "damages.lastIndexOf(most)"
      # A destroyed part's thermotoggle stands still.
      - file: reference/equipment/controls.ts
        anchor: stepThermotoggles
        find: 'control.kind !== "thermotoggle"'
        replace: 'control.kind !== "thermotoggle" || isWrecked(part)'
      # A heatsink goes a third of the way.
      - file: reference/equipment/devices.ts
        anchor: shareHeat
        find: "(ofCells + capacity)"
        replace: "(ofCells + capacity) / 3"
      # A converter only damps the sideways part, and keeps the speed.
      - file: reference/equipment/motion.ts
        anchor: convert
        find:
          "device.push = along(REST, between(ship.velocity, ahead), 1 - retained(zone, perSecond * device.setting));"
        replace:
          "const { x, z } = ship.velocity; const side = toWorld(ship.facing, { x: 1, y: 0 }); const left = (x * side.x +
          z * side.z) * Math.exp((-perSecond * device.setting) / zone.tickRate); const y = Math.sqrt(Math.max(0,
          length(ahead) ** 2 - left ** 2)); device.push = between(ship.velocity, toWorld(ship.facing, { x: left, y }));"
      # A rotor couples by another curve, before it spins up.
      - file: reference/equipment/motion.ts
        anchor: drive
        find: "rpm * (1 - retained(zone, effect.coupling))"
        replace: "device.level * (1 - Math.exp(-effect.coupling / zone.tickRate))"
      # A miner takes from the last deposit.
      - file: reference/equipment/deposits.ts
        anchor: mine
        find: "deposits.find("
        replace: "deposits.findLast("
      # Both ends of a bank are throttled.
      - file: reference/equipment/torque.ts
        anchor: balanceThrusters
        find: "weaker / torqueOf"
        replace: "(0.8 * weaker) / torqueOf"
      # A group gives the gate of its last weapon.
      - file: reference/equipment/actions.ts
        anchor: groupOffers
        find: "gates[0]"
        replace: "gates.at(-1)"
      # A ship in dock is refused as docked, whatever its crew.
      - file: reference/equipment/commands.ts
        anchor: applyEquipmentCommand
        find: "!barred(scene, command)"
        replace: '!barred(scene, command, isOwn(command) ? "space" : undefined)'
      # A look is followed at full effort.
      - file: reference/equipment/helm.ts
        anchor: stepHelm
        find: "ship.intent = {"
        replace: "ship.helm = Math.sign(ship.helm); ship.intent = {"
      # Sources are summed the other way round.
      - file: reference/equipment/load.ts
        anchor: rigShip
        find: "SOURCES.map("
        replace: "SOURCES.toReversed().map("
      # Sources fade along another curve, before the tick's gains.
      - file: reference/world/sensors.ts
        anchor: fadeSources
        find: "retained(zone, source.perSecond)"
        replace: "1"
      - file: reference/equipment/rules.ts
        anchor: stepEquipment
        find: "for (const command of commands)"
        replace:
          "for (const { zone, ship } of allScenes(world)) if (isAlive(ship) && ship.sources) { ship.signature = 0; for
          (const source of Object.values(ship.sources)) ship.signature += source.level *= Math.exp(-source.perSecond /
          zone.tickRate); } for (const command of commands)"
      # An edge conducts by the mean of its cells.
      - file: reference/equipment/materials.ts
        anchor: layMaterials
        find: "Math.min(conductivity, materials[other]!.conductivity)"
        replace: "((conductivity + materials[other]!.conductivity) / 2)"
      # Heat and wear act along curves.
      - file: reference/world/stats.ts
        anchor: ratedValue
        find: "heat * (part.durability / part.stats.durability)"
        replace: "heat * heat * Math.sqrt(part.durability / part.stats.durability)"
      # A good's modifiers, and a tick's breaches, go backward.
      - file: reference/equipment/recipes.ts
        anchor: stepRecipes
        find: "recipes.modifiers.filter("
        replace: "recipes.modifiers.toReversed().filter("
      - file: reference/equipment/hits.ts
        anchor: reportBreaches
        find: "of ship.armoredCells"
        replace: "of ship.armoredCells.toReversed()"
    expect: green
