version: 1
survivors:
  - file: reference/stations/hangar.ts
    anchor: berth
    find: '"removed"'
    replace: '""'
    equivalent: A docked ship's status is never shown, and combat asks only whether it is alive.
  - file: reference/stations/hangar.ts
    anchor: berth
    find: a.id < b.id
    replace: a.id <= b.id
    equivalent: No two ships have one id.
  - file: reference/stations/load.ts
    anchor: checkNames
    find: '"two wares name one good"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/stations/load.ts
    anchor: checkNames
    find: "`no good is named ${item}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/stations/load.ts
    anchor: checkNames
    find: "`the hull of ${good} is not in the catalog`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/stations/load.ts
    anchor: checkNames
    find: '"a hardpoint has two types"'
    replace: '""'
    equivalent: The rules do not fix the wording of an error.
  - file: reference/stations/load.ts
    anchor: checkNames
    find: "`the catalog has no hardpoint ${name}`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/stations/load.ts
    anchor: loadStations
    find: '"world"'
    replace: '""'
    equivalent: Loading a world does not read the name of its rules.
  - file: reference/stations/load.ts
    anchor: loadStations
    find: |-
      parked: [],
        }
    replace: |-
      parked: ["mutant"],
        }
    equivalent: A ship is parked only if the list has its own id.
  - file: reference/stations/load.ts
    anchor: loadStations
    find: "`the cargo would fill more than ${MAX_FULL_LOTS} lots`"
    replace: "``"
    equivalent: The rules do not fix the wording of an error.
  - file: reference/stations/comparison.ts
    anchor: ratingAt
    find: "[]"
    replace: '["mutant"]'
    equivalent: A modifier counts only if it names the stat.
  - file: reference/stations/comparison.ts
    anchor: comparisonOf
    find: "item === null"
    replace: "false"
    equivalent: No pile and no design has the id null.
  - file: reference/stations/events.ts
    anchor: nameEvents
    find: "++world.eventCount"
    replace: "--world.eventCount"
    parityOnly: A build chooses what its event ids look like.
  - file: reference/stations/inspect.ts
    anchor: inspectStations
    find: "hitches.length > 0"
    replace: "true"
    equivalent: An empty list of hitches says the same as none, and no tape holds a state.
  - file: reference/stations/inspect.ts
    anchor: inspectStations
    find: "hitches.length > 0"
    replace: "hitches.length >= 0"
    equivalent: An empty list of hitches says the same as none, and no tape holds a state.
  - file: reference/stations/load.ts
    anchor: loadStations
    find: "kept: [],\nparked"
    replace: "kept: [\"mutant\"],\nparked"
    equivalent: Events are found only by their ship's id.
  - file: reference/stations/offers.ts
    anchor: NEW_ID
    find: '""'
    replace: '"mutant"'
    equivalent: Any id that no part has had will do.
  - file: reference/stations/offers.ts
    anchor: rehearse
    find: 'answer.kind !== "world.refused"'
    replace: "true"
    equivalent: A refusal changes nothing, so a new copy after one only costs time.
  - file: reference/stations/offers.ts
    anchor: rehearse
    find: '"world.refused"'
    replace: '""'
    equivalent: A refusal changes nothing, so a new copy after one only costs time.
  - file: reference/stations/towing.ts
    anchor: hindrance
    find: "tractors.length === 0"
    replace: "false"
    parityOnly: With no tractor, the load is also too far. A build may give either reason.
  - file: reference/stations/towing.ts
    anchor: hitch
    find: "beams = load === null ? undefined"
    replace: "beams = false ? undefined"
    equivalent: Nothing reads the beams of a ship with no hitch, and its next hitch starts a new list.
  - file: reference/stations/towing.ts
    anchor: hitch
    find: "[]"
    replace: '["mutant"]'
    equivalent: A beam counts only if it has a range.
