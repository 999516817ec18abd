version: 1
survivors:
  - file: reference/gunnery/fire-control.ts
    anchor: spares
    find: position) > maxRange +
    replace: position) >= maxRange +
    equivalent: They differ only at exactly the slack beyond the limit, which no rule judges.
  - file: reference/gunnery/load.ts
    anchor: loadGunnery
    find: '"gunnery lists an entity twice"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/gunnery/foes.ts
    anchor: choose
    find: choice === "previous"
    replace: choice !== "previous"
    parityOnly: Which way round the foes `next` goes is a build's own.
  - file: reference/gunnery/sights.ts
    anchor: sightsOf
    find: "`${id} lists a lot twice`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/gunnery/sights.ts
    anchor: sightsOf
    find: "`${id} has no targeting system named ${name}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/gunnery/designs.ts
    anchor: demandDesigns
    find: '"gunnery lists a design twice"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/gunnery/designs.ts
    anchor: demandDesigns
    find: "`no item design is named ${name}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/gunnery/channels.ts
    anchor: stepHints
    find: record.kind !== "shot.resolved"
    replace: "false"
    equivalent: No other record has a presentation; the test only narrows the type.
