# Realistic bugs in the six extensions. A model wrote them from docs/rules/ and reference/, and had not read the proofs,
# the laws or the generators. `expect` is only there because a manifest needs it or a pin.
version: 1
runner: proofs
mutations:
  # docs/rules/gunnery.md: "The greatest `1 − durability / the design's durability` among its cockpits, working or not; 0 with none" Shows when: a living ship with a `controls` penalty fires while a damaged cockpit is disabled or destroyed.
  - name: "gunnery: control damage counts only working cockpits"
    file: reference/gunnery/readings.ts
    anchor: readingsOf
    find: |-
      const cockpits = items.filter(({ kind }) => kind === "cockpit");
    replace: |-
      const cockpits = items.filter(({ kind, enabled, durability }) => kind === "cockpit" && enabled && durability > 0.01);
    expect: green
  # docs/rules/gunnery.md: "It returns to 0 when the target changes, and nothing else lowers it." Shows when: a ship with a retained solution clears its target.
  - name: "gunnery: clearing the target keeps the retained solution"
    file: reference/gunnery/retention.ts
    anchor: followTarget
    find: |-
      if (gunner.retainedOn !== gunner.target) gunner.retained = 0;
    replace: |-
      if (gunner.target === null) return;
      if (gunner.retainedOn !== gunner.target) gunner.retained = 0;
    expect: green
  # docs/rules/gunnery.md: "Everything else on this page is read at the moment of use." and, of the doctrine gate, "It also stops a burst or a beam, and holds a charge." Shows when: the target moves beyond the doctrine's `maxRange` during a burst or a beam, which fires once more.
  - name: "gunnery: bursts and beams use the doctrine's range from before the movement"
    file: reference/gunnery/rules.ts
    anchor: stepGunnery
    find: |-
      prepareAll(fight);
    replace: ""
    expect: green
  # docs/rules/gunnery.md: "1. It takes the readings of the table below. 2. It rates its targeting systems." Shows when: a ship's heat changes with a `greatestLoss` above 0; its sights follow one tick late.
  - name: "gunnery: sights are rated by the heat of the tick before"
    file: reference/gunnery/rules.ts
    anchor: stepReadings
    find: |-
      gunner.readings = readingsOf(fight, gunner, gunner.readings);
      rateSights(fight, gunner);
    replace: |-
      rateSights(fight, gunner);
      gunner.readings = readingsOf(fight, gunner, gunner.readings);
    expect: green
  # docs/rules/gunnery.md: the endpoint of a shot that "Has lost its shooter or its target" is "The intercept". Shows when: the shooter of a guided or committed shot goes while it flies, and the target swerves or the shot has missed.
  - name: "gunnery: a trajectory still follows the target after its shooter is gone"
    file: reference/gunnery/intercept.ts
    anchor: destinationOf
    find: |-
      if (orphanReason(combat, shot)) return intercept;
    replace: |-
      if (entityNamed(combat, shot.target).status !== "alive") return intercept;
    expect: green
  # docs/rules/gunnery.md: "`the target's acceleration × (1 − information)`, with the shooter's information about the target" Shows when: the target accelerates, and one of the two ships has full information about the other while the other has not.
  - name: "gunnery: the acceleration factor uses the target's information about the shooter"
    file: reference/gunnery/fire-control.ts
    anchor: factorsOf
    find: |-
      contactWith(fight, gunner, target)
    replace: |-
      contactWith(fight, target, gunner)
    expect: green

  # docs/rules/payloads.md: "What the carrier learns or loses after the launch does not reach the body." Shows when: the carrier loses sight of a body's target after the launch, or the body does and the carrier does not.
  - name: "payloads: a body sees its target through its carrier's contacts"
    file: reference/payloads/guidance.ts
    anchor: goalOf
    find: |-
      seenTargetOf(fight, body)
    replace: |-
      seenTargetOf(fight, { ...body, contacts: carrier.contacts })
    expect: green
  # docs/rules/payloads.md: "The path is seen from the other entity, by the velocities that both have now" Shows when: a fast ship crosses a slow body within one tick.
  - name: "payloads: the contact sweep ignores the other entity's velocity"
    file: reference/payloads/contacts.ts
    anchor: touches
    find: |-
      along(body.position, between(body.velocity, other.velocity), 1 / fight.tickRate)
    replace: |-
      along(body.position, body.velocity, -1 / fight.tickRate)
    expect: green
  # docs/rules/payloads.md: "If the host is no longer alive, the body has no host from now on." Shows when: a boarding craft outlives its host; it still shows that host, and strikes nothing else.
  - name: "payloads: a boarding craft keeps its dead host"
    file: reference/payloads/guidance.ts
    anchor: stepGuidance
    find: |-
      payload.host = null;
    replace: ""
    expect: green
  # docs/rules/payloads.md: "For a body that names `recovered`, the carrier gains a new stack of one `recoveredAs`, at the end of its cargo." Shows when: a carrier recovers a second drone, or already holds that item.
  - name: "payloads: a recovered drone joins a stack that is already there"
    file: reference/payloads/endings.ts
    anchor: stepEnding
    find: |-
      if (reason === "recovered") carrier.cargo.push({ item: design.recoveredAs!, quantity: 1 });
    replace: |-
      if (reason === "recovered") {
        const stack = carrier.cargo.find(({ item }) => item === design.recoveredAs);
        if (stack) stack.quantity++;
        else carrier.cargo.push({ item: design.recoveredAs!, quantity: 1 });
      }
    expect: green
  # docs/rules/payloads.md: "In the launches phase of that tick, each round becomes a body, even if the carrier has gone since." Shows when: a carrier is destroyed or removed in the tick in which it fires a launcher.
  - name: "payloads: a carrier that has gone in this tick launches nothing"
    file: reference/payloads/launches.ts
    anchor: stepLaunches
    find: |-
      for (const weapon of weaponsOf(entity)) emptyTube(fight, entity, weapon);
    replace: |-
      if (isAlive(entity)) for (const weapon of weaponsOf(entity)) emptyTube(fight, entity, weapon);
    expect: green
  # docs/rules/payloads.md: "It is farther than `maxRange` from its carrier, or from its carrier's tombstone" Shows when: debris, or a missile whose carrier has gone, passes its `maxRange`.
  - name: "payloads: a body has no range limit once its carrier is gone"
    file: reference/payloads/bodies.ts
    anchor: expiryOf
    find: |-
      > design.maxRange
    replace: |-
      > design.maxRange && entityNamed(fight, origin.carrier).status === "alive"
    expect: green

  # docs/rules/equipment.md: "The ship's intent becomes 0, no group is held any more, and each of its beams stops." Shows when: a crew loses control while a beam that is in no group is on.
  - name: "equipment: losing control stops only the beams that are in a group"
    file: reference/equipment/crew.ts
    anchor: stepControl
    find: |-
      stopBeams(scene, weaponsOf(ship));
    replace: |-
      const grouped = ship.groups.flatMap(({ weapons }) => weapons);
      stopBeams(scene, weaponsOf(ship).filter(({ id }) => grouped.includes(id)));
    expect: green
  # docs/rules/equipment.md: "One that is too hot stays shut down." Shows when: a pilot or a thermotoggle switches on an overheated part, which then works.
  - name: "equipment: switching on restarts an overheated part"
    file: reference/equipment/controls.ts
    anchor: turn
    find: |-
      part.enabled = on && !part.overheated;
    replace: |-
      part.enabled = on;
    expect: green
  # docs/rules/equipment.md: "It returns to 0 when the cycle ends, and in any tick in which the device does not run." Shows when: a miner or a scanner lacks energy in the middle of a cycle.
  - name: "equipment: a cycle keeps its progress when the energy runs out"
    file: reference/equipment/devices.ts
    anchor: stepDevice
    find: |-
      if (effect?.kind === "miner" || effect?.kind === "scanner") device.level = 0;
    replace: |-
      const isOff = !isAlive(ship) || !isWorking(part) || !isWanted(scene, device);
      if (isOff && (effect?.kind === "miner" || effect?.kind === "scanner")) device.level = 0;
    expect: green
  # docs/rules/equipment.md: "The target is the one that the ship had when the tick's commands ended." Shows when: a ship's target changes after the commands of a tick in which it lands a hit, as when that hit destroys the target.
  - name: "equipment: the hit marker uses the target at the end of the tick"
    file: reference/equipment/rules.ts
    anchor: stepEquipment
    find: |-
      markHits(scene, targets[index]!);
    replace: |-
      markHits(scene, scene.ship.target);
    expect: green
  # docs/rules/equipment.md: "A deposit is **in reach** if it is in the ship's zone, is not empty, and is within the device's `range` of the ship." Shows when: another zone has a deposit at coordinates near the ship's.
  - name: "equipment: miners and scanners reach deposits in other zones"
    file: reference/equipment/deposits.ts
    anchor: stepCycle
    find: |-
      each.zone === zone.id && each.quantity > 0
    replace: |-
      each.quantity > 0
    expect: green
  # docs/rules/equipment.md: the devices step is for "Every ship", and a device "runs if the ship is in space". Shows when: a ship docks with a running device, which still shows `running`, keeps its cycle and its rotor's spin, and still reflects.
  - name: "equipment: the devices step skips docked ships"
    file: reference/equipment/rules.ts
    anchor: stepEquipment
    find: |-
      scenes.forEach(stepDevices);
    replace: |-
      flying.forEach(stepDevices);
    expect: green

  # docs/rules/stations.md: "Any other part becomes one unit of its own grade, which must fit the ship's other bays (`no-room`)." Shows when: an empty bay is taken off, and the other bays have room for it in total but none has space for it.
  - name: "stations: a bay that is taken off counts its own space"
    file: reference/stations/refit.ts
    anchor: unfitUnit
    find: |-
      fitsBays(world, stripped, part.good.id, 1)
    replace: |-
      fitsBays(world, ship, part.good.id, 1)
    expect: green
  # docs/rules/stations.md: "A part **meets** a fitting if it is not destroyed, and has its design, its cells and its rotation." Shows when: a loadout is restored on a ship with a destroyed part in the right place.
  - name: "stations: a restore leaves a destroyed part in place"
    file: reference/stations/loadout.ts
    anchor: meets
    find: |-
      return !isWrecked(part) && part.good.id === design
    replace: |-
      return part.good.id === design
    expect: green
  # docs/rules/stations.md: "The ship that is left is then parked, the other is not, and all of the credits go along." Shows when: the boarded ship has credits of its own, which are lost.
  - name: "stations: boarding overwrites the other ship's credits"
    file: reference/stations/hangar.ts
    anchor: board
    find: |-
      other.credits += credits;
    replace: |-
      other.credits = credits;
    expect: green
  # docs/rules/stations.md: "A bill is the sum of the prices of the units that are sold." Shows when: one trade takes units of two grades.
  - name: "stations: a trade bills every unit at the first pile's price"
    file: reference/stations/market.ts
    anchor: tradeLots
    find: |-
      firstOf(piles, quantity)
    replace: |-
      piles.slice(0, 1).map((pile) => ({ ...pile, quantity }))
    expect: green
  # docs/rules/stations.md: "A good with a `hardpointType` must lie wholly on one hardpoint of that type, which no other part touches." Shows when: a second part is fitted on the free cells of a typed hardpoint.
  - name: "stations: two parts can share a typed hardpoint"
    file: reference/stations/refit.ts
    anchor: suitsHardpoints
    find: |-
      overlap(part.cells, touched.under)
    replace: |-
      overlap(part.cells, cells)
    expect: green
  # docs/rules/stations.md: "It has the buyer's owner, faction, control, stance, cognition, countermeasures, height, position and chart." Shows when: a ship that has charted other zones buys a hull.
  - name: "stations: a bought hull does not get the buyer's chart"
    file: reference/stations/hangar.ts
    anchor: berth
    find: |-
      dockedAt: buyer.dockedAt, charted: buyer.charted
    replace: |-
      dockedAt: buyer.dockedAt
    expect: green

  # docs/rules/voyages.md: "If it strays in between, it keeps the ticks that it has worked." Shows when: an agent leaves the reach of a stop before its work is done.
  - name: "voyages: straying from a stop loses the worked ticks"
    file: reference/voyages/tasks.ts
    anchor: stepTask
    find: |-
      if (!isWithin(ship.position, site.position, reach)) return;
    replace: |-
      if (!isWithin(ship.position, site.position, reach)) {
        ship.workedTicks = 0;
        return;
      }
    expect: green
  # docs/rules/voyages.md: "A task ends with `voyages.ended`. Then `stop` and `workedTicks` are 0, and the next task's first turn is in the next tick." Shows when: a task fails or is `gone` after some work; the next one works early.
  - name: "voyages: a failed task passes its worked ticks to the next"
    file: reference/voyages/tasks.ts
    anchor: end
    find: |-
      stop: 0, workedTicks: 0
    replace: |-
      stop: 0
    expect: green
  # docs/rules/voyages.md: in the tick's table, "Ropes" comes before "Edge". Shows when: an agent with a taut rope moves beyond the edge, or its load does.
  - name: "voyages: the edge acts before the ropes"
    file: reference/voyages/rules.ts
    anchor: stepSector
    find: |-
      inSpace().forEach(stepRope);
      inSpace().forEach(stepEdge);
    replace: |-
      inSpace().forEach(stepEdge);
      inSpace().forEach(stepRope);
    expect: green
  # docs/rules/voyages.md: "Each has the galaxy's `radius`, and its own copy of each of the galaxy's `bodies`, somewhere inside its edge." Shows when: an agent mines a body of one generated zone; that body has less in the other generated zones too.
  - name: "voyages: generated zones share their bodies' stacks"
    file: reference/voyages/load.ts
    anchor: loadVoyages
    find: |-
      cargo: body.cargo.map((stack) => ({ ...stack })),
    replace: |-
      cargo: [...body.cargo],
    expect: green
  # docs/rules/voyages.md: "If the stop names a body or a ship that is not in this zone's space, the task ends as `gone`. The last stop of a tow names its load." Shows when: a load docks, travels or is destroyed after the hitch.
  - name: "voyages: a tow goes on after its load is gone"
    file: reference/voyages/stops.ts
    anchor: siteOf
    find: |-
      if ("ship" in stop && !isAlive(shipNamed(zone, stop.ship))) return undefined;
    replace: |-
      if ("ship" in stop && stop.kind !== "release" && !isAlive(shipNamed(zone, stop.ship))) return undefined;
    expect: green
  # docs/rules/voyages.md: "An agent flies to its next stop by its thrusters, and gets there even if the stop is moving. An agent that has a target and a working weapon other than a mine layer flies as the world's agents do instead" Shows when: an unarmed agent with a task sees a foe.
  - name: "voyages: an unarmed agent leaves its task for a target"
    file: reference/voyages/tasks.ts
    anchor: steerToStop
    find: |-
      (ship.target === null || bestRange(voyage) === null)
    replace: |-
      ship.target === null
    expect: green

  # docs/rules/peers.md: "Rejections are not kept, so one peer's bad inputs push out nothing." Shows when: a shot is rejected while the kept list is full, and a peer then joins.
  - name: "peers: a rejection pushes out a kept event"
    file: reference/peers/events.ts
    anchor: takeShot
    find: |-
      match.kept = [...match.kept, ...accepted].slice(-match.keptEvents);
    replace: |-
      const excess = Math.max(0, match.kept.length + events.length - match.keptEvents);
      match.kept = [...match.kept, ...accepted].slice(excess);
    expect: green
  # docs/rules/peers.md: "Joining restarts nothing. HP, the pose, the controls and both input ticks stay as they are." Shows when: a peer joins while its mech walks or turns, even one that never left.
  - name: "peers: joining sets the controls to neutral"
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: |-
      const { playerId, lastInputTick } = match.players[seat]!;
    replace: |-
      pilot.controls = { throttle: 0, reverse: false, stickYaw: 0, pedals: 0, twist: 0, elevation: 0, slew: 0, recenter: false };
      const { playerId, lastInputTick } = match.players[seat]!;
    expect: green
  # docs/rules/peers.md: "While a peer is away, its moves are dropped" and "Any other move is dropped, and changes nothing." Shows when: a peer that is away sends a move with a new input tick.
  - name: "peers: a move from a peer that is away uses up its input tick"
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: |-
      if (!pilot || pilot.isAway || move.inputTick <= pilot.lastMoveTick) return;
      pilot.lastMoveTick = move.inputTick;
    replace: |-
      if (!pilot || move.inputTick <= pilot.lastMoveTick) return;
      pilot.lastMoveTick = move.inputTick;
      if (pilot.isAway) return;
    expect: green
  # docs/rules/peers.md: "A dead player's mech acts as if its controls were neutral, from the tick of the death on. So it brakes by its `acceleration`, and its heading and its axes stay." Shows when: a player dies while an axis turns or recenters.
  - name: "peers: a dead player's torso goes on turning"
    file: reference/peers/mechs.ts
    anchor: stepMechs
    find: |-
      stepTorso(pilot, controls);
    replace: |-
      stepTorso(pilot, pilot.controls);
    expect: green
  # docs/rules/peers.md: "`sum − 360 × floor(sum ÷ 360)`, where `sum = heading + twist + slew`" Shows when: the torso twists below a heading of 0, so that the sum is negative.
  - name: "peers: a negative look angle is not wrapped"
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: |-
      lookDegrees - 360 * Math.floor(lookDegrees / 360)
    replace: |-
      lookDegrees % 360
    expect: green
  # docs/rules/peers.md: "So a shot is too late if its peer leaves in the same tick, even if the shot is listed first." Shows when: a move or a shot is listed before its peer's leave or join in one tick.
  - name: "peers: leaves and joins are taken in turn with moves and shots"
    file: reference/peers/rules.ts
    anchor: step
    find: |-
      for (const command of commands)
        if (command.kind === "peers.leave" || command.kind === "peers.join") records.push(changeConnection(match, command));
      for (const command of commands) {
    replace: |-
      for (const command of commands) {
        if (command.kind === "peers.leave" || command.kind === "peers.join") records.push(changeConnection(match, command));
    expect: green
