# Faults in the voyages rules, each pinned to the proof that must catch it, and an honest port that none may fail.
version: 1
runner: proofs
mutations:
  - name: a zone has no edge
    file: reference/voyages/rules.ts
    anchor: stepSector
    find: "inSpace().forEach(stepEdge);"
    replace: ""
    pin: 951
  - name: the edge stops a ship that is on its way back
    file: reference/voyages/space.ts
    anchor: tether
    find: "Math.max(0, speed)"
    replace: "speed"
    pin: 951
  - name: gravity is added whole in every tick
    file: reference/voyages/space.ts
    anchor: stepGravity
    find: "(gravity * share) / zone.tickRate"
    replace: "gravity * share"
    pin: 952
  - name: gravity comes before drag
    file: reference/voyages/rules.ts
    anchor: stepSector
    find: "inSpace().forEach(stepFlight); inSpace().forEach(stepGravity);"
    replace: "inSpace().forEach(stepGravity); inSpace().forEach(stepFlight);"
    pin: 952
  - name: gravity fades from the centre
    file: reference/voyages/space.ts
    anchor: stepGravity
    find: "- radius)"
    replace: "- 0 * radius)"
    pin: 953
  - name: orbits run backward
    file: reference/voyages/space.ts
    anchor: stepOrbits
    find: "bearing(body."
    replace: "bearing(-body."
    pin: 954
  - name: a generated wormhole has no way back
    file: reference/voyages/galaxy.ts
    anchor: generate
    find: "[{ position: inside, radius: wormholeRadius, to: parent.id, exit: outside }]"
    replace: "[]"
    pin: 955
  - name: a wormhole lies beyond its zone's edge
    file: reference/voyages/galaxy.ts
    anchor: generate
    find: "Math.min(parent.radius, radius)"
    replace: "radius"
    pin: 955
  - name: every galaxy has the same links
    file: reference/voyages/galaxy.ts
    anchor: generate
    find: 'rollOf(seed, id, "parent")'
    replace: 'rollOf("", id, "parent")'
    pin: 956
  - name: only the last zone is remembered as visited
    file: reference/voyages/discovery.ts
    anchor: stepDiscovery
    find: "[...ship.visited, zone.id]"
    replace: "[zone.id]"
    pin: 957
  - name: work carries over to the next stop
    file: reference/voyages/tasks.ts
    anchor: stepTask
    find: "ship.workedTicks = 0;"
    replace: ""
    pin: 958
  - name: a patrol goes round once
    file: reference/voyages/stops.ts
    anchor: stopOf
    find: "task.points.length * task.laps"
    replace: "task.points.length"
    pin: 959
  - name: an agent wanders the same way in each task
    file: reference/voyages/stops.ts
    anchor: stopOf
    find: "${task.number}/"
    replace: ""
    pin: 960
  - name: a hauled lot is copied
    file: reference/voyages/tasks.ts
    anchor: move
    find: "stow(from, item, -quantity);"
    replace: ""
    pin: 961
  - name: the copies of a generated body share one cargo
    file: reference/voyages/load.ts
    anchor: loadVoyages
    find: "body.cargo.map((stack) => ({ ...stack }))"
    replace: "body.cargo"
    pin: 962
  - name: a survey stays at its first body
    file: reference/voyages/stops.ts
    anchor: stopOf
    find: "task.bodies.map("
    replace: "task.bodies.slice(0, 1).map("
    pin: 963
  - name: a rope is on its load before the hitch
    file: reference/voyages/tasks.ts
    anchor: stepRope
    find: 'stop?.kind === "release"'
    replace: '(stop?.kind === "release" || stop?.kind === "hitch")'
    pin: 964
  - name: a lot is moved into a full bay
    file: reference/voyages/tasks.ts
    anchor: move
    find: 'if (!hasRoom(world, to, item, quantity)) return "no-room";'
    replace: ""
    pin: 965
  - name: an unarmed agent waits for its target to leave
    file: reference/voyages/tasks.ts
    anchor: steerToStop
    find: "|| bestRange(voyage) === null"
    replace: ""
    pin: 966
  - name: a voyage has no upkeep and no sensors
    file: reference/voyages/rules.ts
    anchor: stepSector
    find: "stepUpkeep(world, zone);"
    replace: ""
    pin: 967
  - name: a pilot's ship may have a task
    file: reference/voyages/assignments.ts
    anchor: agentNamed
    find: 'ship.control === "agent"'
    replace: "true"
    pin: 968
  - name: a belt is a disc
    file: reference/voyages/galaxy.ts
    anchor: spreadBelts
    find: "belt.width, belt.inner)"
    replace: "belt.width + belt.inner)"
    pin: 969
  - name: a station keeps its own velocity
    file: reference/voyages/colonies.ts
    anchor: stepStations
    find: "{ position, velocity });"
    replace: "{ position });"
    pin: 970
  - name: a zone's own ships begin its encounter
    file: reference/voyages/colonies.ts
    anchor: stepEncounter
    find: " && !own.includes(ship.id)"
    replace: ""
    pin: 971
  - name: a guard that docks is beaten
    file: reference/voyages/colonies.ts
    anchor: stepEncounter
    find: "isLiving("
    replace: "isAlive("
    pin: 971
  - name: influence stops a jump short
    file: reference/voyages/territory.ts
    anchor: territoryOf
    find: "(reach + 1)"
    replace: "Math.max(1, reach)"
    pin: 972
  - name: a guard keeps its model's faction
    file: reference/voyages/population.ts
    anchor: copyOf
    find: "owner ?? spec.faction"
    replace: "spec.faction"
    pin: 972
  - name: the boss path leads to the last zone
    file: reference/voyages/territory.ts
    anchor: bossPathOf
    find: "greatest(zones, ({ route }) => route.length)"
    replace: "zones.at(-1)"
    pin: 973
  - name: every item is as common as another
    file: reference/voyages/population.ts
    anchor: foeOf
    find: "lootOf(loot, each)"
    replace: "lootOf(loot.map(({ item }) => ({ item, rarity: 1 })), each)"
    pin: 974
  - name: an exit motion lasts a tick too long
    file: reference/voyages/transit.ts
    anchor: stepExit
    find: "zone.tick <"
    replace: "zone.tick <="
    pin: 975
  - name: an exit motion outlasts a dock
    file: reference/voyages/transit.ts
    anchor: endExit
    find: "delete ship.exit;"
    replace: ""
    pin: 975
  - name: only the first journey saves
    file: reference/voyages/transit.ts
    anchor: save
    find: "ship.checkpoint ="
    replace: "ship.checkpoint ??="
    pin: 976
  - name: the minimap leaves out a field whose centre is beyond it
    file: reference/voyages/scenery.ts
    anchor: showScenery
    find: "range + radius"
    replace: "range"
    pin: 977
  - name: a new task starts at the stop of the old one
    file: reference/voyages/assignments.ts
    anchor: assign
    find: "stop: 0, "
    replace: ""
    pin: 978
  - name: a commander assigns to any faction
    file: reference/voyages/assignments.ts
    anchor: assign
    find: "agent?.faction !== ship.faction"
    replace: "!agent"
    pin: 979
  - name: the exit motion follows the bow
    file: reference/voyages/transit.ts
    anchor: stepExit
    find: |-
      ship.velocity = ship.exit.velocity;
    replace: |-
      ship.velocity = along(ZERO, ship.facing, Math.sqrt(ship.exit.velocity.x ** 2 + ship.exit.velocity.z ** 2));
    pin: 975
  - name: a station that has left its zone never rides its body again
    file: reference/voyages/colonies.ts
    anchor: stepStations
    find: |-
      if (isAlive(station))
    replace: |-
      if (station.zone === null) Object.assign(zone.colony!, { [`left:${ship}`]: true });
          if (isAlive(station) && !(`left:${ship}` in zone.colony!))
    pin: 970
  - name: voyages with other dice, curves and steering
    edits:
      # Ships go in falling id order.
      - file: reference/voyages/rules.ts
        anchor: stepSector
        find: "scenesIn(world, zone, isAlive)"
        replace: "scenesIn(world, zone, isAlive).reverse()"
      # A ship moves by its old velocity.
      - file: reference/voyages/rules.ts
        anchor: stepSector
        find:
          "inSpace().forEach(stepFlight); inSpace().forEach(stepGravity); inSpace().forEach(stepExit);
          stepMovement(zone);"
        replace:
          "stepMovement(zone); inSpace().forEach(stepFlight); inSpace().forEach(stepGravity);
          inSpace().forEach(stepExit);"
      # Gravity follows an inverse square, up to where it ends.
      - file: reference/voyages/space.ts
        anchor: stepGravity
        find: "clamp01(1 - (distance(ship.position, position) - radius) / falloff)"
        replace:
          "distance(ship.position, position) > radius + falloff ? 0 : clamp01((radius * radius) /
          dot(between(ship.position, position), between(ship.position, position)))"
      # Orbits are kept in float32.
      - file: reference/voyages/space.ts
        anchor: stepOrbits
        find: "body.position = position;"
        replace: "body.position = { x: Math.fround(position.x), z: Math.fround(position.z) };"
      # A tether bounces, and rounds to float32.
      - file: reference/voyages/space.ts
        anchor: tether
        find: "ship.velocity = along(ship.velocity, outward, -Math.max(0, speed));"
        replace:
          "ship.velocity = along(ship.velocity, outward, -1.5 * Math.max(0, speed)); ship.position = { x:
          Math.fround(ship.position.x), z: Math.fround(ship.position.z) };"
      # Other dice.
      - file: reference/voyages/dice.ts
        anchor: rollOf
        find: "rollFor(seed,"
        replace: "rollFor(`other ${seed}`,"
      # Points are even over the area.
      - file: reference/voyages/dice.ts
        anchor: rollPoint
        find: 'rollOf(seed, id, "distance")'
        replace: 'Math.sqrt(rollOf(seed, id, "distance"))'
      # A wormhole's exit is not at the way back.
      - file: reference/voyages/galaxy.ts
        anchor: generate
        find: "exit: inside"
        replace: 'exit: place("exit", radius)'
      # An agent flies to the near side of its stop.
      - file: reference/voyages/tasks.ts
        anchor: steerToStop
        find: "intentToward(ship, site, 0)"
        replace: "intentToward(ship, site, ship.tasks[0]!.reach / 4)"
      # Room is looked at before stock.
      - file: reference/voyages/tasks.ts
        anchor: move
        find: "if (heldOf(from, item) < quantity)"
        replace: "if (heldOf(from, item) < quantity && hasRoom(world, to, item, quantity))"
      # Influence halves with each jump.
      - file: reference/voyages/territory.ts
        anchor: territoryOf
        find: "1 - jumpsBetween(homes[index]!, zone) / (reach + 1)"
        replace: "jumpsBetween(homes[index]!, zone) > reach ? 0 : 0.5 ** jumpsBetween(homes[index]!, zone)"
      # A tie for a zone, or for the end of the boss path, goes to the last.
      - file: reference/voyages/territory.ts
        anchor: greatest
        find: "list.toSorted("
        replace: "list.toReversed().toSorted("
      # Loot is looked through from its end.
      - file: reference/voyages/population.ts
        anchor: lootOf
        find: "of loot)"
        replace: "of loot.toReversed())"
      # A ship is thrown out to starboard, in float32.
      - file: reference/voyages/transit.ts
        anchor: emerge
        find: "along(ZERO, ship.facing, speed)"
        replace: "{ x: Math.fround(ship.facing.z * speed), z: Math.fround(-ship.facing.x * speed) }"
      # A view has the newest pickup first.
      - file: reference/voyages/scenery.ts
        anchor: showScenery
        find: "zone.pickups.map("
        replace: "zone.pickups.toReversed().map("
    expect: green
