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
