version: 1
survivors:
  - file: reference/world/agents.ts
    anchor: bestRange
    find: index + 0.5
    replace: index - 0.5
    parityOnly: Which ranges an agent samples is left to a build.
  - file: reference/world/agents.ts
    anchor: damageAt
    find: stats.minRange <= range
    replace: stats.minRange < range
    parityOnly: Which ranges an agent samples is left to a build.
  - file: reference/world/agents.ts
    anchor: damageAt
    find: range <= stats.maxRange
    replace: range < stats.maxRange
    parityOnly: Which ranges an agent samples is left to a build.
  - file: reference/world/agents.ts
    anchor: intentToward
    find: (length(line) - range) * APPROACH_PER_SECOND
    replace: (length(line) - range) / APPROACH_PER_SECOND
    parityOnly: How an agent steers to its range and its facing is left to a build.
  - file: reference/world/agents.ts
    anchor: intentToward
    find: )) / HARD_OVER_DEGREES;
    replace: )) * HARD_OVER_DEGREES;
    parityOnly: How an agent steers to its range and its facing is left to a build.
  - file: reference/world/agents.ts
    anchor: intentToward
    find: bearing.x < 0
    replace: "true"
    parityOnly: How an agent steers to its range and its facing is left to a build.
  - file: reference/world/agents.ts
    anchor: intentToward
    find: bearing.x < 0
    replace: "false"
    parityOnly: How an agent steers to its range and its facing is left to a build.
  - file: reference/world/agents.ts
    anchor: intentToward
    find: bearing.x < 0
    replace: bearing.x <= 0
    parityOnly: How an agent steers to its range and its facing is left to a build.
  - file: reference/world/agents.ts
    anchor: intentToward
    find: "-1"
    replace: "+1"
    parityOnly: How an agent steers to its range and its facing is left to a build.
  - file: reference/world/crew.ts
    anchor: suffer
    find: ship[condition] <= LETHAL_SEVERITY
    replace: ship[condition] < LETHAL_SEVERITY
    parityOnly: It differs only exactly on a bound that float32 cannot hold.
  - file: reference/world/flight.ts
    anchor: stepFlight
    find: turnDegrees !== 0
    replace: "true"
    parityOnly: It changes only the last bit of a facing.
  - file: reference/world/flight.ts
    anchor: collide
    find: closingSpeed <= SLACK
    replace: closingSpeed < SLACK
    parityOnly: It differs only exactly on a bound that float32 cannot hold.
  - file: reference/world/load.ts
    anchor: checkGood
    find: "`the idealKelvin of ${id} is not below its shutdownKelvin`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkGood
    find: "`${id} has a role, but is not gear of the catalog`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: '"two zones share an id"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: '"two goods share an id"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: "`a wormhole of ${id} leads to ${to}, which is not another zone`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: "`no zone is named ${zone}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: '"ships must have one row for each entity"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: "`no good is named ${id}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: "`${id} has two stacks of one good`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: checkNames
    find: "`no good is named ${item}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: commission
    find: "`${entity.id} has no row in ships`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/load.ts
    anchor: commission
    find: |-
      effects: [],
      seen
    replace: |-
      effects: ["mutant"],
      seen
    equivalent: Loading ends with the stats phase, which drops anything that has no later last tick.
  - file: reference/world/load.ts
    anchor: loadWorld
    find: "zones: [], seats"
    replace: 'zones: ["mutant"], seats'
    equivalent: Loading replaces it before anything reads it.
  - file: reference/world/ships.ts
    anchor: isWithin
    find: distance(from, to) <= range + SLACK
    replace: distance(from, to) < range + SLACK
    parityOnly: It differs only exactly on a bound that float32 cannot hold.
  - file: reference/world/stage.ts
    anchor: stageHeat
    find: "`${ship.id} has no cell (${cell.x}, ${cell.y})`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/world/stats.ts
    anchor: rate
    find: part.kind === "weapon"
    replace: "true"
    equivalent: Nothing reads a damage on any other kind of item.
  - file: reference/world/travel.ts
    anchor: leaveSpace
    find: '"removed"'
    replace: '""'
    equivalent: Combat asks only whether a status is alive, and inspect never shows this one.
  - file: reference/world/travel.ts
    anchor: standIn
    find: '"removed"'
    replace: '""'
    equivalent: Combat asks only whether a status is alive, and inspect never shows this one.
  - file: reference/world/agents.ts
    anchor: intentOf
    find: range === null
    replace: "false"
    parityOnly: Where an agent with no weapon flies is left to a build.
  - file: reference/world/bridge.ts
    anchor: log
    find: "[...world.history, entry].slice(-KEPT_ENTRIES)"
    replace: "[...world.history, entry]"
    parityOnly: A build chooses how many entries a view repeats.
  - file: reference/world/commands.ts
    anchor: obeyCombat
    find: order.actor === ship.owner
    replace: "true"
    parityOnly: Of several reasons for a refusal, a build may give any.
  - file: reference/world/docking.ts
    anchor: undock
    find: role.turns
    replace: undefined
    parityOnly: A build may count a thruster that turns as propulsion.
  - file: reference/world/docking.ts
    anchor: comeOut
    find: radiusOf(zone, station) + radiusOf(zone, ship)
    replace: radiusOf(zone, station) - radiusOf(zone, ship)
    parityOnly: Where near the station a ship comes out is left to a build.
  - file: reference/world/flight.ts
    anchor: stepCollisions
    find: scenes.slice(index + 1)
    replace: scenes
    parityOnly: In the proofs it gives the bounces of another order of the pairs, which is left to a build.
  - file: reference/world/flight.ts
    anchor: stepCollisions
    find: index + 1
    replace: index - 1
    parityOnly: In the proofs it gives the bounces of another order of the pairs, which is left to a build.
