# More realistic bugs in the six extensions. A model wrote them from docs/rules/ and reference/, and had not read the
# proofs, the laws or the generators. `expect` is only there because a manifest needs it or a pin.
version: 1
runner: proofs
mutations:
  # docs/rules/gunnery.md: `maxHeat` shuts the gate when "Its `heat` reading is above the limit", and "The gate is the same one for every weapon, a mine layer included" Shows when: a ship that is too hot and has no target lays a mine or starts a charge.
  - name: "gunnery: the doctrine's heat limit needs a target, as its other limits do"
    file: reference/gunnery/fire-control.ts
    anchor: prepare
    find: |-
      gunner.isRestrained = gunner.readings.heat >
    replace: |-
      gunner.isRestrained = gunner.target !== null && gunner.readings.heat >
    expect: green
  # docs/rules/gunnery.md: "A targeting system is _fed_ if it is working and its design has an `energyPerSecond`." Shows when: a ship has one fed system and another that is disabled or destroyed.
  - name: "gunnery: a system that is not working still adds to the need"
    file: reference/gunnery/brownout.ts
    anchor: feedSights
    find: |-
      sum(fed.map(needOf))
    replace: |-
      (fed.length > 0 ? sum(gunner.items.filter(({ kind }) => kind === "targeting").map(needOf)) : 0)
    expect: green
  # docs/rules/gunnery.md: "They act only through the [readings](#the-tick): heat degrades sights and counts against doctrine" Shows when: a ship with a targeting system is wounded, with a `greatestLoss` above 0.
  - name: "gunnery: the heat of wounds does not degrade sights"
    file: reference/gunnery/sights.ts
    anchor: rateSights
    find: |-
      gunner.readings.heat /
    replace: |-
      (gunner.readings.heat - gunner.wounds.heat) /
    expect: green
  # docs/rules/gunnery.md: `controlDamage` is the greatest loss "among its cockpits, working or not, or its crew's [harm](#wounds) if that is greater" Shows when: a ship with both a damaged cockpit and a harmed crew fires under a `controls` penalty.
  - name: "gunnery: the crew's harm adds to the damage of the cockpit"
    file: reference/gunnery/readings.ts
    anchor: readingsOf
    find: |-
      Math.max(wounds.harm, ...cockpits.map(({ durability, stats }) => 1 - durability / stats.durability))
    replace: |-
      Math.min(1, wounds.harm + Math.max(0, ...cockpits.map(({ durability, stats }) => 1 - durability / stats.durability)))
    expect: green
  # docs/rules/gunnery.md: "While an entity has no [selection](targeting.md#selection) stored, its selection reads as the first [revealed](targeting.md#reveal) item of the kind that it seeks" and "A snapshot holds all of these" Shows when: a fight is restored after a `gunnery.intend`, and an item of that kind is revealed.
  - name: "gunnery: a snapshot keeps the intent but not the kind that it seeks"
    file: reference/gunnery/orders.ts
    anchor: obey
    find: |-
      gunner.soughtKind = SOUGHT_KINDS[order.intent];
    replace: |-
      Object.defineProperty(gunner, "soughtKind", { value: SOUGHT_KINDS[order.intent], configurable: true });
    expect: green
  # docs/rules/gunnery.md: "Readings stand for the whole of the next tick." Shows when: the target fires earlier in the tick in which it is shot at, under a `signature` penalty.
  - name: "gunnery: the signature factor reads the live signature"
    file: reference/gunnery/fire-control.ts
    anchor: factorsOf
    find: |-
      target.readings.signature
    replace: |-
      target.signature
    expect: green
  # docs/rules/gunnery.md: of the leads, "It has them whatever its gates say, and has none without a target." Shows when: an agent loses its last foe.
  - name: "gunnery: an agent's leads outlast its target"
    file: reference/gunnery/rules.ts
    anchor: stepAgents
    find: |-
      agent.leads = leadsOf(fight, agent);
    replace: |-
      if (agent.target !== null) agent.leads = leadsOf(fight, agent);
    expect: green
  # docs/rules/gunnery.md: a weapon that "Does not reach: `range < minRange` or `range > maxRange`" has the scale 0. Shows when: with `threatsByRange`, an agent is nearer than the `minRange` of its target's strongest weapon.
  - name: "gunnery: a threat counts inside its least range"
    file: reference/combat/agents.ts
    anchor: threatScale
    find: |-
      minRange <= range && range <= maxRange
    replace: |-
      range <= maxRange
    expect: green

  # docs/rules/payloads.md: "The host takes the body's `faction` and `owner`, and loses its target, which publishes no record." By combat's rules a change of target empties the locks and the selection. Shows when: a ship with a lock or a selection is captured.
  - name: "payloads: a capture clears the target but not the locks"
    file: reference/payloads/captures.ts
    anchor: capture
    find: |-
      changeTarget(host, null);
    replace: |-
      host.target = null;
    expect: green
  # docs/rules/payloads.md: "Bodies that have one carrier never touch each other." and "A body touches each living entity whose centre came within `contactRadius + SLACK` of its own" Shows when: the id of one carrier starts with that of another, as `ship-1` and `ship-10`, and their bodies meet.
  - name: "payloads: siblings are told by the start of the carrier's id"
    file: reference/payloads/contacts.ts
    anchor: touches
    find: |-
      other.id.startsWith(origin.carrier + MARK)
    replace: |-
      (other.id.startsWith(origin.carrier) && other.id.includes(MARK))
    expect: green
  # docs/rules/payloads.md: of the goal, "Otherwise it is its carrier, if the design has `recoveredAs` and the carrier is alive." Shows when: a drone with no target has too little information about its carrier.
  - name: "payloads: a drone finds its way home only if it sees its carrier"
    file: reference/payloads/guidance.ts
    anchor: goalOf
    find: |-
      isAlive(carrier)
    replace: |-
      isVisible(fight, body, carrier)
    expect: green
  # docs/rules/payloads.md: "A mine is triggered only once." and it goes off when "Its fuse ends in this tick" Shows when: a fight is restored between a mine's trigger and its blast.
  - name: "payloads: a snapshot loses a burning fuse"
    file: reference/payloads/mines.ts
    anchor: trigger
    find: |-
      payload.fuseEndTick = tick + ticksFor(design.mine.fuseSeconds, tickRate);
    replace: |-
      Object.defineProperty(payload, "fuseEndTick", { value: tick + ticksFor(design.mine.fuseSeconds, tickRate) });
    expect: green
  # docs/rules/payloads.md: a body's "`faction`, `owner`, `height`, `cognition`, `countermeasures`" come from "Its carrier" Shows when: a body of a carrier with jamming or decoys is shot at.
  - name: "payloads: a body does not take its carrier's countermeasures"
    file: reference/payloads/launches.ts
    anchor: launch
    find: |-
      const inherited = { faction, owner, position, height, contacts, cognition, countermeasures };
    replace: |-
      const inherited = { faction, owner, position, height, contacts, cognition };
    expect: green
  # docs/rules/payloads.md: of a mine's trigger, "It needs no warhead, and passes no gate." Shows when: a mine whose stance is `hold-fire` touches a hostile.
  - name: "payloads: a mine's trigger asks the doctrine gate"
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: |-
      if (eligible[0]) trigger
    replace: |-
      if (eligible[0] && body.stance !== "hold-fire") trigger
    expect: green
  # docs/rules/payloads.md: "In the launches phase of that tick, each round becomes a body" Shows when: a launcher fires two rounds in one tick, by a short burst or with no cooldown.
  - name: "payloads: a weapon's rounds are launched one in each tick"
    file: reference/payloads/launches.ts
    anchor: emptyTube
    find: |-
      weapon.tube?.splice(0)
    replace: |-
      weapon.tube?.splice(0, 1)
    expect: green
  # docs/rules/payloads.md: "A mine that is shot, or destroyed by a blast, does not go off, even if its fuse is burning." Shows when: two mines are due in one tick, and the first one's blast destroys the second.
  - name: "payloads: a blast of one mine does not save another that is due"
    file: reference/payloads/mines.ts
    anchor: stepDetonations
    find: |-
      for (const payload of fight.payloads) {
          const { mine } = payload.design;
          const body = bodyOf(fight, payload);
          if (!mine || !isAlive(body)) continue;
    replace: |-
      for (const payload of fight.payloads.filter((each) => isAlive(bodyOf(fight, each)))) {
          const { mine } = payload.design;
          const body = bodyOf(fight, payload);
          if (!mine) continue;
    expect: green

  # docs/rules/equipment.md: "It waits for the next tick if one of its held groups was pressed in this one." Shows when: a weapon with no cooldown is in two groups, and the later one is pressed while the earlier is held.
  - name: "equipment: an automatic weapon looks only at its first held group"
    file: reference/equipment/groups.ts
    anchor: repeatFire
    find: |-
      held.some(({ heldTick }) => heldTick === zone.tick)
    replace: |-
      held[0]!.heldTick === zone.tick
    expect: green
  # docs/rules/equipment.md: "A reactor that stops working gives nothing from that moment." Shows when: with `reactorsFeedWeapons`, a thermotoggle switches a reactor, and an agent, a burst or a beam fires later in that tick.
  - name: "equipment: a reactor that a thermotoggle stops feeds weapons for the rest of the tick"
    file: reference/equipment/rules.ts
    anchor: stepEquipment
    find: |-
      flying.forEach(feedWeapons);
    replace: ""
    expect: green
  # docs/rules/equipment.md: "Each ship that is in space or docked [marks its hits](#the-hit-marker), publishes its [breaches](#breaches), [loses or regains control](#losing-control), and rates its [recipes](#recipes)." Shows when: a docked ship cools, uses a good or is refitted.
  - name: "equipment: recipes are not rated in dock"
    file: reference/equipment/rules.ts
    anchor: stepEquipment
    find: |-
      stepRecipes(scene);
    replace: |-
      if (isAlive(scene.ship)) stepRecipes(scene);
    expect: green
  # docs/rules/equipment.md: "a miner takes one good from a deposit in reach for which the ship has room." Shows when: two deposits are in reach, and only the good of the second fits.
  - name: "equipment: a miner gives up at a deposit for which it has no room"
    file: reference/equipment/deposits.ts
    anchor: mine
    find: |-
      deposits.find((each) =>
    replace: |-
      deposits.slice(0, 1).find((each) =>
    expect: green
  # docs/rules/equipment.md: "If a bank has torque both ways, its throttles make the two cancel, and leave it some thrust." Shows when: the two ends of a bank are rated at different shares of their designs, by wear or heat.
  - name: "equipment: the throttles balance the designs' thrust"
    file: reference/equipment/torque.ts
    anchor: balanceThrusters
    find: |-
      ratingOf(thruster)
    replace: |-
      thruster.part.rated!.best
    expect: green
  # docs/rules/equipment.md: "A ship **hurts its target** when one of its shots, airbursts or mines lands on it and no shield takes the hit." Shows when: a ship's mine goes off beside its target.
  - name: "equipment: a mine's hit sets no marker"
    file: reference/equipment/hits.ts
    anchor: markHits
    find: |-
      hurts(record, ship.id, target))
    replace: |-
      hurts(record, ship.id, target) && !(record.kind === "damage.applied" && ship.items.some((part) => part.kind === "weapon" && part.stats.family.kind === "mine" && record.source.startsWith(`${ship.id}/${part.id}/`))))
    expect: green
  # docs/rules/equipment.md: "The group is **held** from a press until a release, even if the ship docks or travels between the two." Shows when: a ship travels with a group held, and then views its actions or finds a target.
  - name: "equipment: travel lets go of the held groups"
    file: reference/equipment/commands.ts
    anchor: applyEquipmentCommand
    find: |-
      applyWorldCommand(world, command);
    replace: |-
      applyWorldCommand(world, command);
        if (ship.zone !== zone.id) for (const group of ship.groups) group.heldTick = null;
    expect: green
  # docs/rules/equipment.md: "Switches, settings, pulls and the tractor stay as they are." Shows when: a crew loses control while a trigger is being pulled.
  - name: "equipment: losing control ends a trigger's pull"
    file: reference/equipment/crew.ts
    anchor: stepControl
    find: |-
      ship.look = null;
    replace: |-
      ship.look = null;
        for (const { device } of ship.items) if (device) device.endTick = 0;
    expect: green

  # docs/rules/stations.md: "A part **meets** a fitting if it is not destroyed, and has its design, its cells and its rotation." Shows when: a loadout only turns a part that covers the same cells either way.
  - name: "stations: a part meets a fitting whatever its rotation"
    file: reference/stations/loadout.ts
    anchor: meets
    find: " && part.rotation === rotation"
    replace: ""
    expect: green
  # docs/rules/stations.md: "A station is gone once it is destroyed or removed, in whichever zone." Shows when: a station with a guest travels, and is then destroyed or removed.
  - name: "stations: a station that is lost in another zone keeps its guests"
    file: reference/stations/hangar.ts
    anchor: releaseStranded
    find: |-
      !isLiving(sceneOf(world, dockedAt).ship)
    replace: |-
      sceneOf(world, dockedAt).zone === scene.zone && !isLiving(sceneOf(world, dockedAt).ship)
    expect: green
  # docs/rules/stations.md: "A hitch holds until the tug's next one, wherever the two ships go." Shows when: a tug docks, undocks and runs its tractor again.
  - name: "stations: a hitch ends when the tug docks"
    file: reference/stations/rules.ts
    anchor: stepStations
    find: |-
      for (const hitch of world.hitches)
    replace: |-
      world.hitches = world.hitches.filter(({ entity }) => world.zones.every((zone) => zone.entities.every((ship) => ship.id !== entity || ship.dockedAt === null)));
        for (const hitch of world.hitches)
    expect: green
  # docs/rules/stations.md: "A bay that stops working keeps what it has, and goods can still be taken out of it." Shows when: goods are transferred out of a disabled or destroyed bay.
  - name: "stations: a bay that has stopped working gives nothing up"
    file: reference/stations/transfer.ts
    anchor: transfer
    find: |-
      bay === from);
    replace: |-
      bay === from && (from === null || spacesFor(world, ship, item).some((space) => space.bay === from)));
    expect: green
  # docs/rules/stations.md: "A pickup of a part holds one unit of the grade that the part had when its ship was destroyed." Shows when: a ship is destroyed with a part that was fitted from a unit of another quality, and that part is scooped.
  - name: "stations: a salvaged part has its good's quality"
    file: reference/stations/salvage.ts
    anchor: unpack
    find: |-
      return [parcelOf(wreck.items.find((part) => part.id === name)!)];
    replace: |-
      return [{ ...parcelOf(wreck.items.find((part) => part.id === name)!), quality: world.goods.find((good) => good.id === item)!.quality }];
    expect: green
  # docs/rules/stations.md: the other ship must be "docked at the same station in the same zone (`not-docked`)" Shows when: an owner's two ships are docked at two stations of one zone.
  - name: "stations: a pilot boards a ship that is docked at any station"
    file: reference/stations/hangar.ts
    anchor: board
    find: |-
      other.dockedAt !== ship.dockedAt
    replace: |-
      other.dockedAt === null
    expect: green
  # docs/rules/stations.md: "Each owner has storage at each station, with no limit. All of that owner's ships reach it" Shows when: two owners of one faction dock at one station, and one takes what the other has stored.
  - name: "stations: storage is shared by a faction"
    file: reference/stations/transfer.ts
    anchor: transfer
    find: |-
      const piles = pilesOf(world, holdOf(from), item).filter(({ bay }) => bay === from);
    replace: |-
      const allies = new Set(visit.zone.entities.filter(({ faction }) => faction === ship.faction).map(({ owner }) => owner));
        const holds = from === null ? [...allies].map((owner) => ({ ...holdOf(from), owner })) : [holdOf(from)];
        const piles = holds.flatMap((hold) => pilesOf(world, hold, item)).filter(({ bay }) => bay === from);
    expect: green
  # docs/rules/stations.md: "A record is an **event** of each ship that it names as its `entity`, `attacker` or `target`." and "When a tick ends, each ship keeps its latest `keptEvents` events." Shows when: with `keptEvents`, a ship that was bought resumes in a later tick.
  - name: "stations: a bought hull's own first events are not kept"
    file: reference/stations/events.ts
    anchor: nameEvents
    find: |-
      events.filter((event) => isKeptFor(id, event))
    replace: |-
      events.filter((event) => isKeptFor(id, event) && !records.some((record) => record.kind === "stations.hull-bought" && record.ship === id))
    expect: green

  # docs/rules/voyages.md: "Each body circles its zone's origin by `orbitDegreesPerSecond / rate` degrees in each tick." Shows when: a zone with an orbiting body has no ship in its space.
  - name: "voyages: bodies stand still in a zone with no ship"
    file: reference/voyages/rules.ts
    anchor: stepSector
    find: |-
      stepOrbits(zone);
    replace: |-
      if (inSpace().length > 0) stepOrbits(zone);
    expect: green
  # docs/rules/voyages.md: "the exits phase gives it that velocity again. So thrust, drag and gravity do not change its course. Its thrusters still turn it" Shows when: a ship turns during its exit motion.
  - name: "voyages: the exit motion follows the bow"
    file: reference/voyages/transit.ts
    anchor: stepExit
    find: |-
      ship.velocity = ship.exit.velocity;
    replace: |-
      ship.velocity = along(ZERO, ship.facing, Math.sqrt(ship.exit.velocity.x ** 2 + ship.exit.velocity.z ** 2));
    expect: green
  # docs/rules/voyages.md: "A new task takes the next number after the scenario's tasks and those assigned so far." Shows when: the commander's task is refused as `not-usable`, and a later one is taken.
  - name: "voyages: a refused assignment uses up a task's number"
    file: reference/voyages/assignments.ts
    anchor: assign
    find: |-
      (task && !isSound(world, task))) return "not-usable";
    replace: |-
      (task && !isSound(world, task))) {
          if (task) world.taskCount++;
          return "not-usable";
        }
    expect: green
  # docs/rules/voyages.md: "The minimap has only the bodies and pickups within `minimapRange` of the [observer](world-views.md#observers)" Shows when: a station moves on after a ship has docked at it, and the ship views its minimap.
  - name: "voyages: a docked ship's minimap is centred on where it docked"
    file: reference/voyages/scenery.ts
    anchor: showScenery
    find: |-
      servingStation(voyage) ?? ship
    replace: |-
      ship
    expect: green
  # docs/rules/voyages.md: "A station that has travelled to another zone flies freely until it is back." Shows when: a generated station travels away and comes back.
  - name: "voyages: a station that has left its zone never rides its body again"
    file: reference/voyages/colonies.ts
    anchor: stepStations
    find: |-
      if (isAlive(station))
    replace: |-
      if (station.zone === null) Object.assign(zone.colony!, { [`left:${ship}`]: true });
          if (isAlive(station) && !(`left:${ship}` in zone.colony!))
    expect: green
  # docs/rules/voyages.md: "It starts at rest, with no target and no listed contacts." Shows when: a model lists a contact.
  - name: "voyages: a generated ship keeps its model's contacts"
    file: reference/voyages/population.ts
    anchor: copyOf
    find: |-
      target: null, contacts: [] }
    replace: |-
      target: null }
    expect: green
  # docs/rules/voyages.md: "Each point of a `wander` is rolled afresh" and "It depends on the combat scenario's seed, the agent, the task and the stop" Shows when: an agent has two `wander` tasks about one centre.
  - name: "voyages: two wanders of one agent visit the same points"
    file: reference/voyages/stops.ts
    anchor: stopOf
    find: |-
      /wander/${task.number}/
    replace: |-
      /wander/0/
    expect: green
  # docs/rules/voyages.md: "Either way it targets and fires as ever, and works at a stop that it is within reach of." Shows when: an armed agent with a target is within reach of its stop.
  - name: "voyages: an agent that is fighting does no work"
    file: reference/voyages/tasks.ts
    anchor: stepTask
    find: |-
      if (!isWithin(ship.position, site.position, reach)) return;
    replace: |-
      if (!isWithin(ship.position, site.position, reach) || (ship.target !== null && bestRange(voyage) !== null)) return;
    expect: green

  # docs/rules/peers.md: "An own mech takes nothing from `mech`." Shows when: `mech` has one of the three members with no default, and an own mech has not.
  - name: "peers: an own mech takes its eye, strides and telemetry from the common one"
    file: reference/peers/load.ts
    anchor: load
    find: |-
      loadPilot(own.mech,
    replace: |-
      loadPilot({ ...mech, ...own.mech },
    expect: green
  # docs/rules/peers.md: "The `clip` goes by the speed at the end of the tick, whatever the controls are" Shows when: a player with strides dies at speed.
  - name: "peers: a dead mech shows the standing clip while it brakes"
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: |-
      gait: gaitOf(pilot)
    replace: |-
      gait: { ...gaitOf(pilot), ...(match.players[seat]!.hp === 0 && { clip: "stand" as const }) }
    expect: green
  # docs/rules/peers.md: "the move sets all eight controls. They act in this tick, and stay until the next accepted move." Shows when: a match is restored while a torso is recentering.
  - name: "peers: a snapshot loses the recenter control"
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: |-
      pilot.controls = move;
    replace: |-
      pilot.controls = Object.defineProperty({ ...move }, "recenter", { enumerable: false });
    expect: green
  # docs/rules/peers.md: `players` has "`{ playerId, hp, pose }` of every player, in the scenario's order" Shows when: a peer joins while another is away.
  - name: "peers: a joining peer is not told of the players that are away"
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: |-
      ...own, players,
    replace: |-
      ...own, players: players.filter((_, each) => !match.pilots[each]!.isAway),
    expect: green
  # docs/rules/peers.md: "Beyond the grid, the height is that of the nearest place on its edge." and "Between two neighbouring points, the ground is straight." Shows when: the grid has more columns than rows, and a mech walks over the later ones.
  - name: "peers: the terrain's columns are held to the number of its rows"
    file: reference/peers/terrain.ts
    anchor: heightAt
    find: |-
      sample(row, x / cellSize)
    replace: |-
      sample(row, Math.min(heights.length - 1, x / cellSize))
    expect: green
  # docs/rules/peers.md: "Any other move is dropped, and changes nothing." Shows when: a peer sends a move with a new input tick and the wrong `playerId`.
  - name: "peers: a move that names another's player uses up the sender's input tick"
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: |-
      const pilot = match.pilots[seat];
    replace: |-
      const pilot = match.pilots[seat];
        const sender = match.pilots[match.players.findIndex(({ peer }) => peer === move.peer)];
        if (!pilot && sender && !sender.isAway) sender.lastMoveTick = Math.max(sender.lastMoveTick, move.inputTick);
    expect: green
  # docs/rules/peers.md: "The peer is **away** from then on." and "Its player stays in the match, however long the absence lasts. It is broadcast, can be hit and can die." Shows when: a player dies while its peer is away.
  - name: "peers: a death ends the absence"
    file: reference/peers/mechs.ts
    anchor: stepMechs
    find: |-
      const { headingDegrees } = pilot.legs;
    replace: |-
      if (match.players[seat]!.hp === 0) pilot.isAway = false;
          const { headingDegrees } = pilot.legs;
    expect: green
  # docs/rules/peers.md: "The sample of `turnRateDegrees` is the tick's change of heading, in degrees a second. From 0 to 355 is a change of −5. The torso does not count." Shows when: a mech with telemetry slews its free aim.
  - name: "peers: the turn gauge samples the look"
    file: reference/peers/mechs.ts
    anchor: stepMechs
    find: |-
      stepTorso(pilot, controls);
          stepGait(pilot);
          stepTelemetry(pilot, headingDegrees);
    replace: |-
      const { slew } = pilot.aimDegrees;
          stepTorso(pilot, controls);
          stepGait(pilot);
          stepTelemetry(pilot, headingDegrees + slew - pilot.aimDegrees.slew);
    expect: green
