version: 1
survivors:
  - file: reference/voyages/dice.ts
    anchor: rollOf
    find: 'attacker: "", weapon'
    replace: 'attacker: "mutant", weapon'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/dice.ts
    anchor: rollOf
    find: 'weapon: "", target'
    replace: 'weapon: "mutant", target'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/dice.ts
    anchor: rollOf
    find: ': "" }'
    replace: ': "mutant" }'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/dice.ts
    anchor: rollPoint
    find: '"angle"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/dice.ts
    anchor: rollPoint
    find: '"distance"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/galaxy.ts
    anchor: generate
    find: '"parent"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/galaxy.ts
    anchor: generate
    find: '"outside"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/galaxy.ts
    anchor: generate
    find: '"inside"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/load.ts
    anchor: demandGood
    find: "`no good is named ${item}`"
    replace: "``"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/load.ts
    anchor: checkBodies
    find: '"two bodies of a zone share an id"'
    replace: '""'
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/load.ts
    anchor: checkBodies
    find: "`${id} has two stacks of one good`"
    replace: "``"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/load.ts
    anchor: planZones
    find: '"a zone has two layouts"'
    replace: '""'
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/load.ts
    anchor: planZones
    find: "`${id} has a layout, but is not among the world's zones`"
    replace: "``"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/load.ts
    anchor: loadVoyages
    find: '"world"'
    replace: '""'
    equivalent: Loading a world never reads its rules, which only its type asks for.
  - file: reference/voyages/stops.ts
    anchor: stopOf
    find: 'return { kind: "visit", point: task'
    replace: 'return { kind: "", point: task'
    equivalent: A stop at a point is told by its point, and only the types read this kind.
  - file: reference/voyages/stops.ts
    anchor: stopOf
    find: 'return { kind: "visit", point: along'
    replace: 'return { kind: "", point: along'
    equivalent: A stop at a point is told by its point, and only the types read this kind.
  - file: reference/voyages/galaxy.ts
    anchor: spreadBelts
    find: "`the belt ${body.id} goes beyond the edge of ${zone.id}`"
    replace: "``"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/load.ts
    anchor: loadVoyages
    find: ", `task ${task.number} is for no agent, or names that agent or what is not there`)"
    replace: ", ``)"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/population.ts
    anchor: stationOf
    find: "`the galaxy has no body named ${body}`"
    replace: "``"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/population.ts
    anchor: copyOf
    find: "`the model ${model} is no entity`"
    replace: "``"
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/population.ts
    anchor: populate
    find: '"two factions share an id"'
    replace: '""'
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/population.ts
    anchor: populate
    find: '"the galaxy has too few zones for its population"'
    replace: '""'
    equivalent: The wording of an error is not part of the rules.
  - file: reference/voyages/population.ts
    anchor: foeOf
    find: '"find"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
  - file: reference/voyages/population.ts
    anchor: lootOf
    find: "left < 0"
    replace: "left <= 0"
    parityOnly: A roll that falls exactly between two entries may go to either.
  - file: reference/voyages/territory.ts
    anchor: homesOf
    find: '"home"'
    replace: '""'
    parityOnly: What goes into the key of a roll is left to a build.
