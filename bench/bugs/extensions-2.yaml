# Realistic bugs in the newer features of the six extensions. A model wrote them from docs/rules/ and reference/, and had
# not read the proofs, the laws or the generators. `expect` is only there because a manifest needs it or a pin.
version: 1
runner: proofs
mutations:
  # docs/rules/gunnery.md: "While an entity has no selection stored, its selection reads as the first revealed item of the kind that it seeks" Shows when: a ship with an intent has selected an item that is no longer revealed, while one of the sought kind is.
  - name: "gunnery: an intent stands in for a stored selection that is hidden"
    file: reference/combat/targeting.ts
    anchor: selectedItem
    find: |-
      item.id === entity.selected) ?? null;
    replace: |-
      item.id === entity.selected) ?? soughtItem(combat, entity);
    expect: green
  # docs/rules/gunnery.md: "The entity then draws `need`, or all that its capacitors hold if that is less. So the capacitors give first." Shows when: a ship with a fed system has both a reactor and charge.
  - name: "gunnery: the reactor feeds the sights before the capacitors"
    file: reference/gunnery/brownout.ts
    anchor: feedSights
    find: |-
      drawEnergy(gunner, need);
    replace: |-
      drawEnergy(gunner, Math.max(0, need - gunner.reactorPerSecond / fight.tickRate));
    expect: green
  # docs/rules/gunnery.md: the intent "`destroy`, or none yet" seeks "No item". Shows when: a ship goes back to `destroy` from another intent, with no selection stored and an item of the old kind revealed.
  - name: "gunnery: the intent to destroy keeps the kind last sought"
    file: reference/gunnery/orders.ts
    anchor: obey
    find: |-
      SOUGHT_KINDS[order.intent];
    replace: |-
      SOUGHT_KINDS[order.intent] ?? gunner.soughtKind;
    expect: green
  # docs/rules/gunnery.md: "It is above 0 if its most is 0.01 or more. Each amount reads only its most, and never falls as that grows." Shows when: a hit reaches the hull of a ship whose crew's harm is at 1, or takes it past 1.
  - name: "gunnery: a wound reports only the harm that the crew had room for"
    file: reference/gunnery/wounds.ts
    anchor: wound
    find: |-
      const harm = rates.harmPerDamage * damage.hull;
    replace: |-
      const harm = Math.min(1 - gunner.wounds.harm, rates.harmPerDamage * damage.hull);
    expect: green
  # docs/rules/gunnery.md: "That is its design's `lockPenalty`, times the degrees between the cone's axis and the line to the target." and "With no strain a lock grows as in combat." Shows when: a lock weapon with a `lockPenalty` is mounted to a side or astern.
  - name: "gunnery: a lock's strain is measured from the bow"
    file: reference/combat/locks.ts
    anchor: stepLock
    find: |-
      strainOn(weapon, axis,
    replace: |-
      strainOn(weapon, entity.facing,
    expect: green

  # docs/rules/payloads.md: "The time runs from the strike that attached it to that host." Shows when: a boarding craft loses its host before the capture and attaches itself to another, which it captures early.
  - name: "payloads: the capture clock keeps running from the first host"
    file: reference/payloads/contacts.ts
    anchor: strike
    find: |-
      payload.attachedTick = fight.tick;
    replace: |-
      payload.attachedTick ??= fight.tick;
    expect: green
  # docs/rules/payloads.md: "A mine is _triggered_ when it is armed and touches an entity that it may strike." Shows when: a hostile is already touching a mine in the tick before it arms, and stays.
  - name: "payloads: only a new contact triggers a mine"
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: |-
      payload.touching = touched.map(({ id }) => id);
          if (!hasFlownFor(fight, payload, payload.design.armSeconds)) continue;
          const eligible = touched.filter((other) => isEligible(payload, body, other));
          if (eligible[0]) trigger(fight, payload, eligible[0]);
    replace: |-
      const before = payload.touching;
          payload.touching = touched.map(({ id }) => id);
          if (!hasFlownFor(fight, payload, payload.design.armSeconds)) continue;
          const eligible = touched.filter((other) => isEligible(payload, body, other));
          const intruder = eligible.find(({ id }) => !before.includes(id));
          if (intruder) trigger(fight, payload, intruder);
    expect: green
  # docs/rules/payloads.md: "It also takes its position, its facing and the target that it had when it split." Shows when: a splitting missile is given another target in flight, and then splits.
  - name: "payloads: parts take the target of their parent's launch"
    file: reference/payloads/endings.ts
    anchor: stepEnding
    find: |-
      { ...origin, target }
    replace: |-
      { ...origin, target: origin.target ?? target }
    expect: green
  # docs/rules/payloads.md: "A part takes from its parent all that a body takes from its carrier." and "Those already in flight keep theirs." Shows when: a ship is captured while its splitting missile flies, and the missile then splits.
  - name: "payloads: parts take their faction and owner from the carrier"
    file: reference/payloads/launches.ts
    anchor: launchParts
    find: |-
      launch(fight, parent, push,
    replace: |-
      const { faction, owner } = entityNamed(fight, origin.carrier);
          launch(fight, { ...parent, faction, owner }, push,
    expect: green
  # docs/rules/payloads.md: "A body whose design is `solid` crashes if its path in this tick met an obstacle." Shows when: a host carries a solid boarding craft into an obstacle.
  - name: "payloads: a body that rides on a host never crashes"
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: |-
      isAlive(body) && crashes(fight, payload, body)
    replace: |-
      isAlive(body) && payload.host === null && crashes(fight, payload, body)
    expect: green

  # docs/rules/equipment.md: "A refit changes these at once, and changes no temperature." Shows when: a part with a row in `occupants` is unfitted, nothing is fitted after it, and its cells then gain or lose heat.
  - name: "equipment: a part that is taken off leaves its material behind"
    file: reference/equipment/commands.ts
    anchor: applyEquipmentCommand
    find: |-
      layMaterials(scene);
    replace: |-
      if (ship.items.length >= fitted) layMaterials(scene);
    expect: green
  # docs/rules/equipment.md: "A row of `recipes.modifiers` is in force whenever its good's own modifiers are: for each working part of that good, and for each live effect of it." Shows when: a ship has two working parts, or two live effects, of a good that modifies one of its recipes.
  - name: "equipment: two parts of one good modify a recipe once"
    file: reference/equipment/recipes.ts
    anchor: stepRecipes
    find: |-
      activeGoods(ship).flatMap(({ id }) =>
    replace: |-
      [...new Set(activeGoods(ship).map(({ id }) => id))].flatMap((id) =>
    expect: green
  # docs/rules/equipment.md: of the look, "It lasts through docking and travel." Shows when: a ship with a look spends a tick in dock, and then undocks or asks for a full view.
  - name: "equipment: docking ends the look"
    file: reference/equipment/helm.ts
    anchor: stepHelm
    find: |-
      if (!ship.look || !isAlive(ship)) return;
    replace: |-
      if (!isAlive(ship)) ship.look = null;
        if (!ship.look) return;
    expect: green
  # docs/rules/equipment.md: "`equipment.dial` needs a part whose control is `analog` (`not-fitted`), and that is not destroyed (`offline`)." Shows when: a pilot dials, or views the actions of, an analog part that is overheated or disabled but not destroyed.
  - name: "equipment: a dial needs a working part, as a trigger does"
    file: reference/equipment/controls.ts
    anchor: controlGate
    find: |-
      part.device.control.kind !== "trigger"
    replace: |-
      part.device.control.kind === "switch"
    expect: green
  # docs/rules/equipment.md: "the `reflectors` level gains `max(0, what the running ones would have added − level)`" Shows when: with `fading`, one of two reflectors stops, or an analog one is turned down, by more than the level fades in a tick.
  - name: "equipment: a weaker reflection replaces the level at once"
    file: reference/equipment/devices.ts
    anchor: keepReflection
    find: |-
      Math.max(0, reflected - ship.sources.reflectors!.level)
    replace: |-
      reflected > 0 ? reflected - ship.sources.reflectors!.level : 0
    expect: green

  # docs/rules/stations.md: "A tractor counts if it got its energy in this tick's tractors phase, and the load is in the tug's space and within its `range`." and, of the pull, "is at most `reach`" Shows when: a tug has two running tractors, the load is within the range of only one, and the other is strong enough to take the pull above the first one's reach.
  - name: "stations: every tractor pulls once one of them is in range"
    file: reference/stations/towing.ts
    anchor: stepTow
    find: |-
      const beams = tug.beams!.splice(0).filter(({ range }) => reaches(tug, load, range));
    replace: |-
      const powered = tug.beams!.splice(0);
        const beams = powered.some(({ range }) => reaches(tug, load, range)) ? powered : [];
    expect: green
  # docs/rules/stations.md: "A **station in sight** is a ship that this one sees, that is still in its space, and that has a facility." Shows when: a station that the ship sees is destroyed, removed or docked, and a browse comes before the next sensors phase.
  - name: "stations: a station that has just left space is still on offer"
    file: reference/stations/offers.ts
    anchor: shipOffers
    find: |-
      isAlive(other) && partsIn
    replace: |-
      partsIn
    expect: green
  # docs/rules/stations.md: "At a serving station, it also has those in the owner's storage there, and in the station's cargo." Shows when: a docked ship browses a good that is in its storage or the stock, while the station's facility is disabled or destroyed.
  - name: "stations: a station that cannot serve still shows its lots"
    file: reference/stations/comparison.ts
    anchor: comparisonOf
    find: |-
      const station = servingStation(visit);
    replace: |-
      const station = servingStation(visit) ?? visit.zone.entities.find(({ id, status }) => id === ship.dockedAt && status === "alive");
    expect: green
  # docs/rules/stations.md: "The lots of its cargo, and of its owner's storage at every station." Shows when: a ship resumes in dock while its owner has goods in storage at another station.
  - name: "stations: a docked ship resumes with only this station's storage"
    file: reference/stations/queries.ts
    anchor: resume
    find: |-
      owner === ship.owner))
    replace: |-
      owner === ship.owner && entity === (ship.dockedAt ?? entity)))
    expect: green
  # docs/rules/stations.md: "Refusals are no events, and neither are `world.viewed`, `stations.offered` and `stations.resumed`." Shows when: with `keptEvents`, a ship in space is refused a combat order such as `fire`, and resumes in a later tick.
  - name: "stations: combat's refusals are kept as events"
    file: reference/stations/events.ts
    anchor: isKeptFor
    find: |-
      !UNKEPT.includes(event.kind)
    replace: |-
      (event.kind === "command.refused" || !UNKEPT.includes(event.kind))
    expect: green

  # docs/rules/voyages.md: "One that has `begun` is `cleared` if each of its ships is gone or in another zone. One that is docked still counts." Shows when: an encounter has begun, and the only ships that it has left are docked in its zone.
  - name: "voyages: a docked guard no longer holds its encounter"
    file: reference/voyages/colonies.ts
    anchor: stepEncounter
    find: |-
      isLiving(shipNamed(zone, id))
    replace: |-
      isLiving(shipNamed(zone, id)) && shipNamed(zone, id).dockedAt === null
    expect: green
  # docs/rules/voyages.md: "A `waiting` encounter has `begun` if the zone's space holds a ship that was not generated for this zone." Shows when: a guard, a boss or a station of one zone travels into another whose encounter is waiting.
  - name: "voyages: a ship generated for another zone is no visitor"
    file: reference/voyages/colonies.ts
    anchor: stepEncounter
    find: |-
      !own.includes(ship.id)
    replace: |-
      !own.includes(ship.id) && !ship.id.includes(":")
    expect: green
  # docs/rules/voyages.md: "A task that is taken away publishes no `voyages.ended`. The agent's `stop` and `workedTicks` become 0, and any rope is off." Shows when: the commander assigns a task that is not queued to an agent that is working at a stop.
  - name: "voyages: a replaced task passes its worked ticks to the new one"
    file: reference/voyages/assignments.ts
    anchor: assign
    find: |-
      { tasks: [], stop: 0, workedTicks: 0 }
    replace: |-
      { tasks: [], stop: 0, workedTicks: task ? agent.workedTicks : 0 }
    expect: green
  # docs/rules/voyages.md: "Docking ends the motion, and another journey starts a new one." Shows when: a ship travels, docks and undocks, all within `transit.seconds`.
  - name: "voyages: an exit motion resumes after a short stay in dock"
    file: reference/voyages/transit.ts
    anchor: endExit
    find: |-
      delete ship.exit;
    replace: |-
      if (ship.exit) ship.velocity = ZERO;
    expect: green
  # docs/rules/voyages.md: the minimap has "the fields whose centre is within that range plus their radius." Shows when: a field reaches into the minimap, while its centre is beyond `minimapRange` and the observer is outside it.
  - name: "voyages: the minimap drops a field whose centre is out of range"
    file: reference/voyages/scenery.ts
    anchor: showScenery
    find: |-
      ({ position, radius = 0 }) => isWithin(observer.position, position, range + radius)
    replace: |-
      ({ position, radius = 0 }) => isWithin(observer.position, position, Math.max(range, radius))
    expect: green

  # docs/rules/peers.md: the clip is `walk` "Above 0, up to and including `walkingSpeed`" Shows when: the speed is exactly `walkingSpeed`, as in a full turn at full throttle in the basic mode.
  - name: "peers: a mech runs at exactly its walking speed"
    file: reference/peers/gait.ts
    anchor: clipOf
    find: |-
      speed <= model.walkingSpeed
    replace: |-
      speed < model.walkingSpeed
    expect: green
  # docs/rules/peers.md: "`phase` is how far the clip is through its cycle, from 0 to 1." and `phase = cycles − floor(cycles)` Shows when: a mech covers more than one stride in a tick, so that `cycles` reaches 2.
  - name: "peers: the phase wraps only once in a tick"
    file: reference/peers/gait.ts
    anchor: stepGait
    find: |-
      cycles - Math.floor(cycles)
    replace: |-
      cycles >= 1 ? cycles - 1 : cycles
    expect: green
  # docs/rules/peers.md: "The eye is `up` above the feet" and `eye.y = position.y + up` Shows when: a mech whose eye has a `forward` other than 0 stands on a slope.
  - name: "peers: the eye stands on the ground beneath itself"
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: |-
      eye: eyepointOf(pilot, mech.eye, ground)
    replace: |-
      eye: eyepointOf(pilot, mech.eye, heightAt(match.terrain, eyepointOf(pilot, mech.eye, 0).x, eyepointOf(pilot, mech.eye, 0).z))
    expect: green
  # docs/rules/peers.md: "Each takes one **sample** in every tick, whether or not a broadcast is due, and also while the player is away or dead." Shows when: a player with telemetry dies while its mech moves or turns.
  - name: "peers: a dead player's gauges freeze"
    file: reference/peers/mechs.ts
    anchor: stepMechs
    find: |-
      stepTelemetry(pilot, headingDegrees);
    replace: |-
      if (match.players[seat]!.hp > 0) stepTelemetry(pilot, headingDegrees);
    expect: green
  # docs/rules/peers.md: "Joining restarts nothing. HP, the pose, the controls and both input ticks stay as they are." The gauges are in the pose. Shows when: a peer that is away joins while its mech's gauges are not 0.
  - name: "peers: coming back restarts the gauges"
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: |-
      pilot.isAway = kind === "peers.leave";
    replace: |-
      if (pilot.isAway && kind === "peers.join") pilot.telemetry = { speed: 0, turnRateDegrees: 0 };
        pilot.isAway = kind === "peers.leave";
    expect: green
