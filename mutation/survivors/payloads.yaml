# Known survivors of the payloads rules.
version: 1
survivors:
  - file: reference/payloads/captures.ts
    anchor: hasOvercomeHost
    find: design.captureSeconds === undefined
    replace: "false"
    equivalent: The ticks of no duration are NaN, which no tick reaches.
  - file: reference/payloads/contacts.ts
    anchor: touches
    find: "<= design.contactRadius"
    replace: "< design.contactRadius"
    parityOnly: It differs only at exactly a millionth beyond the bound, which float32 cannot tell from the bound.
  - file: reference/payloads/launches.ts
    anchor: launch
    find: "id < origin.payload"
    replace: "id <= origin.payload"
    equivalent: No entity has the id of a body that is being launched.
  - file: reference/payloads/load.ts
    anchor: buildModel
    find: '"weapons-free"'
    replace: '""'
    equivalent: The rules ask only whether a stance is hold-fire, and inspect does not show it.
  - file: reference/payloads/load.ts
    anchor: buildModel
    find: "contacts: []"
    replace: 'contacts: ["mutant"]'
    equivalent: Every launch replaces it.
  - file: reference/payloads/load.ts
    anchor: buildModel
    find: "{ quality: 1, load: 0 }"
    replace: "{}"
    equivalent: Every launch replaces it.
  - file: reference/payloads/load.ts
    anchor: buildModel
    find: "{ jamming: 0, decoyChance: 0, decoyStrength: 0 }"
    replace: "{}"
    equivalent: Every launch replaces it.
  - file: reference/payloads/load.ts
    anchor: checkWarhead
    find: "`${design.id} has no weapon named ${design.warhead}`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: checkWarhead
    find: "`${design.id} is an agent, which would fire its warhead as a gun`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: checkWarhead
    find: "`${stats.id} cannot be this warhead`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: checkWarhead
    find: "`the warhead ${stats.id} flies, or needs energy or ammunition`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: checkEndings
    find: "`${id} captures, but never attaches`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: checkEndings
    find: "`the parts of ${id} have no design, or split again`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: loadPayloads
    find: "`payloads has no design named ${design}`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: loadPayloads
    find: "`${weapon} cannot be a launcher`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: loadPayloads
    find: "`the id ${entity.id} has a ${MARK}, as only a body's may`"
    replace: "``"
    equivalent: The wording of an error is free.
  - file: reference/payloads/load.ts
    anchor: loadPayloads
    find: '"a list of payloads names something twice"'
    replace: '""'
    equivalent: The wording of an error is free.
