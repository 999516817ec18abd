# Faults in the world rules, each pinned to the proof that must catch it.
version: 1
runner: proofs
mutations:
  - name: a collision changes only one ship
    file: reference/world/flight.ts
    anchor: collide
    find: other.velocity = along(other.velocity, normal, impulse * massOf(ship));
    replace: ""
    pin: 801
  - name: locks never grow in a world
    file: reference/world/rules.ts
    anchor: stepFighting
    find: stepLocks(zone);
    replace: ""
    pin: 802
  - name: mines never go off in a world
    file: reference/world/rules.ts
    anchor: stepFighting
    find: stepMines(zone);
    replace: ""
    pin: 802
  - name: agents never return fire
    file: reference/world/rules.ts
    anchor: stepZone
    find: stepAgents(zone);
    replace: ""
    pin: 802
  - name: a tractor draws nothing in
    file: reference/world/rules.ts
    anchor: stepFighting
    find: scenesIn(world, zone, isAlive).forEach(stepTractor);
    replace: ""
    pin: 803
  - name: a stored pickup stays adrift, and is stored again
    file: reference/world/loot.ts
    anchor: scoop
    find: return true;
    replace: return false;
    pin: 803
  - name: a bought thruster is never fitted
    file: reference/world/refit.ts
    anchor: install
    find: ship.items.push(equip(world, fit(hullOf(zone, ship), design, fitting)));
    replace: ""
    pin: 804
  - name: a docked pilot is shown no stock
    file: reference/world/views.ts
    anchor: hud
    find: "station ? holdingsOf(station).cargo : []"
    replace: "[]"
    pin: 804
  - name: heat stays in the weapon's own cell
    file: reference/world/heat.ts
    anchor: stepHeat
    find: conductionPerSecond / zone.tickRate
    replace: "0"
    pin: 805
  - name: the display shows no heatstroke
    file: reference/world/views.ts
    anchor: hud
    find: heatstroke, hypothermia })
    replace: "heatstroke: 0, hypothermia })"
    pin: 805
  - name: map glyphs leak into the pilot's view
    file: reference/world/views.ts
    anchor: channelsOf
    find: "hud: hud(scene)"
    replace: "hud: hud(scene), glyphs: glyphs(scene, contacts)"
    pin: 806
  - name: a view shows every ship of the zone
    file: reference/world/views.ts
    anchor: channelsOf
    find: observer.seen.map((id) => shipNamed(zone, id))
    replace: zone.entities.filter((other) => other !== observer)
    pin: 806
  - name: a snapshot leaves out the tractor's input
    file: reference/handler.ts
    anchor: createHandler
    find: JSON.stringify(session)
    replace: 'JSON.stringify(session, (key, value) => (key === "tractorInput" ? 0 : value))'
    pin: 807
  - name: a snapshot leaves out who is docked
    file: reference/handler.ts
    anchor: createHandler
    find: JSON.stringify(session)
    replace: 'JSON.stringify(session, (key, value) => (key === "dockedAt" ? null : value))'
    pin: 807
  - name: each actor sees only its own history
    file: reference/world/views.ts
    anchor: view
    find: "? world.history"
    replace: "? world.history.filter((entry) => entry.actor === actor)"
    pin: 808
  - name: refusals are left out of the history
    file: reference/world/commands.ts
    anchor: conclude
    find: command.kind !== "view"
    replace: command.kind !== "view" && !reason
    pin: 808
  - name: fitted items weigh nothing
    file: reference/world/ships.ts
    anchor: massOf
    find: part.good.mass
    replace: "0"
    pin: 811
  - name: thrust costs no energy
    file: reference/world/flight.ts
    anchor: stepFlight
    find: role.energy * seconds
    replace: "0"
    pin: 811
  - name: starboard is flipped
    file: reference/world/flight.ts
    anchor: stepFlight
    find: mount.x * starboard
    replace: "-mount.x * starboard"
    pin: 812
  - name: every ship has a hidden boost
    file: reference/world/flight.ts
    anchor: stepFlight
    find: let turnDegrees = 0;
    replace: let turnDegrees = 0; ship.velocity = along(ship.velocity, ship.facing, forward / 64);
    pin: 812
  - name: a thruster also pulls
    file: reference/world/flight.ts
    anchor: stepFlight
    find: Math.max(0,
    replace: Math.max(-1,
    pin: 812
  - name: a turn to port gives energy and cold
    file: reference/world/flight.ts
    anchor: stepFlight
    find: Math.abs(effort)
    replace: effort
    pin: 813
  - name: a ship turns the wrong way
    file: reference/world/flight.ts
    anchor: stepFlight
    find: turnDegrees += change
    replace: turnDegrees -= change
    pin: 813
  - name: heavy drag reverses a ship
    file: reference/world/ships.ts
    anchor: retained
    find: Math.max(0,
    replace: Math.max(-9,
    pin: 814
  - name: there is no drag
    file: reference/world/flight.ts
    anchor: stepFlight
    find: world.settings.dragPerSecond
    replace: "0"
    pin: 814
  - name: a collision ignores mass
    file: reference/world/flight.ts
    anchor: collide
    find: "-impulse * massOf(other)"
    replace: "-impulse * massOf(ship)"
    pin: 815
  - name: ships that are parting bounce too
    file: reference/world/flight.ts
    anchor: collide
    find: closingSpeed <= SLACK
    replace: Math.abs(closingSpeed) <= SLACK
    pin: 815
  - name: an agent stops at its longest range
    file: reference/world/agents.ts
    anchor: bestRange
    find: damages.lastIndexOf(Math.max(...damages))
    replace: RANGE_SAMPLES - 1
    pin: 816
  - name: an agent never turns
    file: reference/world/agents.ts
    anchor: intentToward
    find: axis(turn)
    replace: "0"
    pin: 816
  - name: a part that cannot be funded works anyway
    file: reference/world/energy.ts
    anchor: supply
    find: return false
    replace: return true
    pin: 817
  - name: a reactor gives its output to every part
    file: reference/world/energy.ts
    anchor: spareOf
    find: "- ship.reactorLoad"
    replace: ""
    pin: 818
  - name: capacitors charge past their capacity
    file: reference/world/energy.ts
    anchor: stepReactors
    find: Math.min(spareOf(scene), missing)
    replace: "missing > 0 ? spareOf(scene) : 0"
    pin: 819
  - name: a shield draws on what is not in the capacitors
    file: reference/combat/shields.ts
    anchor: absorb
    find: canFund(entity, damage * stats.energyUsage)
    replace: '"reactorLoad" in entity || canFund(entity, damage * stats.energyUsage)'
    pin: 820
  - name: heat is one number for the whole ship
    file: reference/world/heat.ts
    anchor: warm
    find: const cell of cells
    replace: const cell of ship.kelvins.keys()
    pin: 821
  - name: the same heat enters again in every tick
    file: reference/world/heat.ts
    anchor: stepHeat
    find: part.heatPassed = part.heat;
    replace: ""
    pin: 821
  - name: heat is conducted diagonally
    file: reference/world/heat.ts
    anchor: neighboursOf
    find: cellAt(hull, x, y + 1)
    replace: cellAt(hull, x + 1, y + 1)
    pin: 822
  - name: inner cells radiate too
    file: reference/world/heat.ts
    anchor: stepHeat
    find: if (neighbours.length === SIDES) return kelvin;
    replace: ""
    pin: 823
  - name: radiation is invisible
    file: reference/world/heat.ts
    anchor: stepHeat
    find: radiated += Math.max(0, loss) * mass;
    replace: ""
    pin: 823
  - name: a radiator needs no energy
    file: reference/world/heat.ts
    anchor: stepRadiators
    find: role.energy / zone.tickRate
    replace: "0"
    pin: 824
  - name: the hottest cell decides for an item
    file: reference/world/ships.ts
    anchor: kelvinOf
    find: sum(part.cells.map((cell) => ship.kelvins[cell]!)) / part.cells.length
    replace: Math.max(...part.cells.map((cell) => ship.kelvins[cell]!))
    pin: 825
  - name: cooling switches an item on
    file: reference/world/stats.ts
    anchor: stepStats
    find: part.switchedOn && !active
    replace: "!active"
    pin: 825
  - name: severity grows in line with the excess
    file: reference/world/crew.ts
    anchor: suffer
    find: excess * excess
    replace: excess
    pin: 826
  - name: the crew never recovers
    file: reference/world/crew.ts
    anchor: suffer
    find: "-recoveryPerSecond"
    replace: "0"
    pin: 826
  - name: cold kills under the name of heatstroke
    file: reference/world/crew.ts
    anchor: suffer
    find: destroy(zone, ship, condition,
    replace: destroy(zone, ship, "heatstroke",
    pin: 827
  - name: quality is ignored
    file: reference/world/stats.ts
    anchor: ratedValue
    find: "* quality"
    replace: ""
    pin: 828
  - name: wear is ignored
    file: reference/world/stats.ts
    anchor: ratedValue
    find: part.durability / part.stats.durability
    replace: "1"
    pin: 828
  - name: heat is ignored
    file: reference/world/stats.ts
    anchor: ratedValue
    find: performance = heat *
    replace: performance =
    pin: 828
  - name: constants are added before the scale
    file: reference/world/stats.ts
    anchor: ratedValue
    find: lerp(rated.best * worstShare, rated.best, performance) * scale + constant
    replace: (lerp(rated.best * worstShare, rated.best, performance) + constant) * scale
    pin: 829
  - name: an item that is offline still modifies
    file: reference/world/stats.ts
    anchor: activeGoods
    find: ship.items.filter(isWorking)
    replace: ship.items
    pin: 829
  - name: an effect lasts a tick too long
    file: reference/world/stats.ts
    anchor: stepStats
    find: zone.tick < lastTick
    replace: zone.tick <= lastTick
    pin: 830
  - name: a consumable is never used up
    file: reference/world/stats.ts
    anchor: use
    find: stow(ship, item, -1);
    replace: ""
    pin: 830
  - name: signature never fades
    file: reference/world/sensors.ts
    anchor: stepSensors
    find: world.settings.signatureDecayPerSecond
    replace: "0"
    pin: 831
  - name: a station sees without sensors
    file: reference/world/sensors.ts
    anchor: gather
    find: sum(working(ship, "sensor").map(ratingOf))
    replace: sum(working(ship, "sensor").map(ratingOf)) + working(ship, "facility").length
    pin: 832
  - name: information never decays
    file: reference/world/sensors.ts
    anchor: gather
    find: "* kept"
    replace: ""
    pin: 832
  - name: a lost contact stays the target
    file: reference/world/sensors.ts
    anchor: reportContacts
    find: changeTarget(ship, null)
    replace: return
    pin: 833
  - name: a ping arrives everywhere at once
    file: reference/world/sensors.ts
    anchor: gather
    find: wave.sensor.pingSpeed / zone.tickRate
    replace: wave.sensor.pingSpeed
    pin: 834
  - name: a ping hides the pinger
    file: reference/world/sensors.ts
    anchor: ping
    find: emit(ship, "pings", role.pingSignature);
    replace: ""
    pin: 834
  - name: a tractor does not ramp
    file: reference/world/loot.ts
    anchor: stepTractor
    find: world.settings.tractorRampPerSecond / zone.tickRate
    replace: "1"
    pin: 835
  - name: a pickup needs no room
    file: reference/world/loot.ts
    anchor: scoop
    find: if (!hasRoom(world, ship, item, quantity)) return false;
    replace: ""
    pin: 836
  - name: a ship docks from afar
    file: reference/world/docking.ts
    anchor: dock
    find: station.position, range)
    replace: station.position, range * 2)
    pin: 837
  - name: a wreck still takes ships
    file: reference/world/docking.ts
    anchor: facilityRange
    find: facility && isAlive(station)
    replace: facility
    pin: 837
  - name: a docked ship stays in space
    file: reference/world/docking.ts
    anchor: dock
    find: leaveSpace(scene);
    replace: ""
    pin: 838
  - name: a ship undocks with no reactor
    file: reference/world/docking.ts
    anchor: undock
    find: if (working(ship, "reactor").length === 0) return "no-reactor";
    replace: ""
    pin: 839
  - name: the seller is not paid
    file: reference/world/trade.ts
    anchor: trade
    find: seller.credits += price;
    replace: ""
    pin: 840
  - name: a sale is at the buying price
    file: reference/world/trade.ts
    anchor: trade
    find: "? buyPrice : sellPrice"
    replace: "? buyPrice : buyPrice"
    pin: 840
  - name: credits are taken before the room is checked
    file: reference/world/trade.ts
    anchor: trade
    find: if (!hasRoom(world, buyer, item, quantity)) return "no-room"; buyer.credits -= price;
    replace: buyer.credits -= price; if (!hasRoom(world, buyer, item, quantity)) return "no-room";
    pin: 841
  - name: a purchase needs no credits
    file: reference/world/trade.ts
    anchor: trade
    find: if (buyer.credits < price) return "no-credits";
    replace: ""
    pin: 841
  - name: a fitted item also stays in the cargo
    file: reference/world/refit.ts
    anchor: fitPart
    find: stow(ship, design.id, -1);
    replace: ""
    pin: 842
  - name: items may overlap
    file: reference/world/refit.ts
    anchor: isLegal
    find: cells.includes(cell)
    replace: "false"
    pin: 843
  - name: a bay may hold itself
    file: reference/world/refit.ts
    anchor: unfitPart
    find: "{ ...ship, items }"
    replace: ship
    pin: 843
  - name: travel reveals nothing
    file: reference/world/travel.ts
    anchor: travel
    find: chart(ship, destination)
    replace: chart(ship, zone)
    pin: 844
  - name: a ship that arrives is known at once
    file: reference/world/sensors.ts
    anchor: gather
    find: known.get(other.id) ?? 0
    replace: known.get(other.id) ?? 1
    pin: 845
  - name: obstacles stand in every zone
    file: reference/world/load.ts
    anchor: loadWorld
    find: index === 0
    replace: "true"
    pin: 845
  - name: anyone may have the commander's view
    file: reference/world/views.ts
    anchor: view
    find: "!isCommander(world, actor)"
    replace: "!actor"
    pin: 846
  - name: the minimap has no edge
    file: reference/world/views.ts
    anchor: channelsOf
    find: contacts.filter(isNear)
    replace: contacts
    pin: 847
  - name: a fifth pilot is seated
    file: reference/world/bridge.ts
    anchor: SEATS
    find: "pilot: 4"
    replace: "pilot: 5"
    pin: 848
  - name: a pilot may direct
    file: reference/world/bridge.ts
    anchor: direct
    find: isCommander(world, actor)
    replace: seatOf(world, actor)
    pin: 849
  - name: a command for another's ship is obeyed
    file: reference/world/commands.ts
    anchor: barred
    find: if (order.actor !== ship.owner) return "not-owner";
    replace: ""
    pin: 850
  - name: ships enter in every tick
    file: reference/world/rules.ts
    anchor: openTick
    find: tick === 0
    replace: tick >= 0
    pin: 851
  - name: a wormhole may lead to its own zone
    file: reference/world/load.ts
    anchor: checkNames
    find: to !== id &&
    replace: ""
    pin: 852
  - name: a reload's clock is kept when its stack is gone
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: ": null;"
    replace: ": weapon.reloadedTick;"
    pin: 860
  - name: a reload that falls due in dock never finishes
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: "combat.tick < weapon.reloadedTick"
    replace: "combat.tick !== weapon.reloadedTick"
    pin: 861
  - name: a dead crew's drop vanishes without a record
    file: reference/combat/pickups.ts
    anchor: stepPickups
    find: "combat.tick >= pickup.expiryTick"
    replace: "combat.tick === pickup.expiryTick"
    pin: 862
  - name: only working parts have mass
    file: reference/world/ships.ts
    anchor: massOf
    find: "part.good.mass"
    replace: "(part.enabled && part.durability > 0 ? part.good.mass : 0)"
    pin: 811
  - name: a docked ship's glyphs take the station's side
    file: reference/world/views.ts
    anchor: channelsOf
    find: "glyphs(scene, contacts.filter(isNear))"
    replace: "glyphs({ ...scene, ship: observer }, contacts.filter(isNear))"
    pin: 847
