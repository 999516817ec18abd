# The readings that the pages of the world, host and drive rules accept or leave to parity. Each mutation joins many,
# since it costs a run of every proof.
version: 1
runner: proofs
mutations:
  - name: a world that runs its tick in another order
    edits:
      # Shares fade by exp(−x).
      - file: reference/world/ships.ts
        anchor: retained
        find: Math.max(0, 1 - perSecond / zone.tickRate)
        replace: Math.exp(-perSecond / zone.tickRate)
      # A ship moves by its old velocity.
      - file: reference/world/rules.ts
        anchor: stepZone
        find: scenesIn(world, zone, isAlive).forEach(stepFlight); stepMovement(zone);
        replace: stepMovement(zone); scenesIn(world, zone, isAlive).forEach(stepFlight);
      # Drag comes before thrust.
      - file: reference/world/flight.ts
        anchor: stepFlight
        find:
          "const kept = retained(zone, world.settings.dragPerSecond); ship.velocity = { x: ship.velocity.x * kept, z:
          ship.velocity.z * kept };"
        replace: ""
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: let turnDegrees = 0;
        replace:
          "let turnDegrees = 0; ship.velocity = along({ x: 0, z: 0 }, ship.velocity, retained(zone,
          world.settings.dragPerSecond));"
      # Ships go in falling id order.
      - file: reference/world/rules.ts
        anchor: scenesIn
        find: zone.entities.filter(test).map(
        replace: zone.entities.filter(test).reverse().map(
      - file: reference/world/sensors.ts
        anchor: stepSensors
        find: scenes.map(({ ship }) => ship)
        replace: scenes.map(({ ship }) => ship).reverse()
      # Shutdown, stats and the crew read the old temperatures.
      - file: reference/world/rules.ts
        anchor: stepUpkeep
        find: stepRadiators(scene); stepReactors(scene); stepHeat(scene); stepStats(scene); stepCrew(scene);
        replace: stepStats(scene); stepCrew(scene); stepRadiators(scene); stepReactors(scene); stepHeat(scene);
      # Scooping comes before the pickups move. Stations have a scooping phase of their own.
      - file: reference/world/rules.ts
        anchor: stepClashes
        find: scenesIn(world, zone, isAlive).forEach(stepScoop);
        replace: ""
      - file: reference/world/rules.ts
        anchor: stepFighting
        find: stepLocks(zone);
        replace: if (!("piles" in world)) scenesIn(world, zone, isAlive).forEach(stepScoop); stepLocks(zone);
      # A tick's signature first fades in the next.
      - file: reference/world/sensors.ts
        anchor: stepSensors
        find:
          for (const { world, zone, ship } of scenes) ship.signature *= retained(zone,
          world.settings.signatureDecayPerSecond);
        replace: ""
      - file: reference/world/rules.ts
        anchor: openTick
        find: return records;
        replace:
          for (const { zone, ship } of allScenes(world)) if (isAlive(ship)) ship.signature *=
          Math.exp(-world.settings.signatureDecayPerSecond / zone.tickRate); return records;
      # Information decays last.
      - file: reference/world/sensors.ts
        anchor: gather
        find: "(known.get(other.id) ?? 0) * kept + sensed + echo(wave, other)"
        replace: "((known.get(other.id) ?? 0) + sensed + echo(wave, other)) * kept"
      # Cells radiate from their old temperature.
      - file: reference/world/heat.ts
        anchor: stepHeat
        find: "(kelvin + ambient) * (kelvin * kelvin + ambient * ambient)"
        replace: "(before + ambient) * (before * before + ambient * ambient)"
      - file: reference/world/heat.ts
        anchor: stepHeat
        find: "(kelvin - ambient)"
        replace: "(before - ambient)"
      # Of several reasons, a later one is given.
      - file: reference/world/commands.ts
        anchor: barred
        find: if (order.actor !== ship.owner) return "not-owner";
        replace: ""
      - file: reference/world/commands.ts
        anchor: barred
        find: return "not-docked";
        replace: return "not-docked"; if (order.actor !== ship.owner) return "not-owner";
      - file: reference/world/trade.ts
        anchor: trade
        find: if (buyer.credits < price) return "no-credits";
        replace: 'if (buyer.credits < price) return hasRoom(world, buyer, item, quantity) ? "no-credits" : "no-room";'
      - file: reference/world/docking.ts
        anchor: undock
        find: return "no-cockpit";
        replace: 'return working(ship, "reactor").length === 0 ? "no-reactor" : "no-cockpit";'
      # A new stack goes first.
      - file: reference/world/cargo.ts
        anchor: stow
        find: ship.cargo.push(
        replace: ship.cargo.unshift(
      # A dead crew's drops expire in their own tick.
      - file: reference/world/rules.ts
        anchor: stepUpkeep
        find: stepSensors(scenesIn(world, zone, isAlive));
        replace:
          const { pickups, tick } = zone; zone.pickups = pickups.filter((each) => each.expiryTick <= tick);
          stepPickups(zone); zone.pickups = pickups.filter((each) => each.expiryTick > tick);
          stepSensors(scenesIn(world, zone, isAlive));
    expect: green
  - name: a world with one energy network, brownouts and other curves
    edits:
      # Shares fade by 1 / (1 + x).
      - file: reference/world/ships.ts
        anchor: retained
        find: Math.max(0, 1 - perSecond / zone.tickRate)
        replace: "1 / (1 + perSecond / zone.tickRate)"
      # Reactors fund weapons and shields, but where an extension has settled which of them they fund.
      - file: reference/world/rules.ts
        anchor: openTick
        find: if (tick === 0)
        replace:
          "for (const { zone, ship } of allScenes(world)) Object.assign(ship, { tickRate: zone.tickRate }); if (tick ===
          0)"
      - file: reference/combat/energy.ts
        anchor: canFund
        find: return publish(storedEnergy(entity)) >=
        replace:
          'const { items, tickRate, reactorLoad } = entity as any; const outputs = items.filter((part: any) =>
          !("reactorFeed" in entity) && part.rated?.stat === "output" && part.enabled && part.durability > 0).map((part:
          any) => part.rated.value); return publish(storedEnergy(entity) + (Math.max(0, sum(outputs) / tickRate -
          reactorLoad) || 0)) >='
      - file: reference/combat/energy.ts
        anchor: drawEnergy
        find: let owed = energy;
        replace:
          let owed = energy; if ("reactorLoad" in entity && !("reactorFeed" in entity)) (entity as any).reactorLoad +=
          Math.max(0, energy - storedEnergy(entity));
      - file: reference/world/energy.ts
        anchor: supply
        find: ship.reactorLoad += Math.max(0, energy - stored);
        replace: if ("reactorFeed" in ship) ship.reactorLoad += Math.max(0, energy - stored);
      # Thrusters, radiators and tractors take what there is.
      - file: reference/world/energy.ts
        anchor: supply
        find: "energy: number"
        replace: "energy: number, takesPart = false"
      - file: reference/world/energy.ts
        anchor: supply
        find: const { ship } = scene;
        replace:
          "const { ship } = scene; const grant = Math.min(1, (storedEnergy(ship) + spareOf(scene)) / energy);
          Object.assign(scene, { grant: energy > 0 ? grant : 1 }); if (takesPart && energy > 0) energy *= grant;"
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: const effort =
        replace: let effort =
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: const seconds =
        replace: let seconds =
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: if (!supply(scene, role.energy * seconds)) continue;
        replace:
          supply(scene, role.energy * seconds, true); effort *= Reflect.get(scene, "grant"); seconds *=
          Reflect.get(scene, "grant");
      - file: reference/world/heat.ts
        anchor: stepRadiators
        find: role.energy / zone.tickRate
        replace: role.energy / zone.tickRate, true
      - file: reference/world/heat.ts
        anchor: stepRadiators
        find: ratingOf(radiator)
        replace: ratingOf(radiator) * Reflect.get(scene, "grant")
      - file: reference/world/loot.ts
        anchor: stepTractor
        find: tractor.role.energy * seconds
        replace: tractor.role.energy * seconds, true
      - file: reference/world/loot.ts
        anchor: stepTractor
        find: ratingOf(tractor)
        replace: ratingOf(tractor) * Reflect.get(scene, "grant")
      # Thrusters are served from the last.
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: working(ship, "thruster")
        replace: working(ship, "thruster").reverse()
      # Capacitors fill one after another.
      - file: reference/world/energy.ts
        anchor: stepReactors
        find:
          for (const capacitor of capacitors) capacitor.charge += (capacitor.stats.capacity - capacitor.charge) *
          (recharge / missing);
        replace:
          let left = recharge; for (const capacitor of capacitors) { const share = Math.min(left,
          capacitor.stats.capacity - capacitor.charge); capacitor.charge += share; left -= share; }
      # Reactors share the heat evenly.
      - file: reference/world/energy.ts
        anchor: stepReactors
        find: ratingOf(reactor) / output
        replace: '1 / working(ship, "reactor").length'
      # Conduction stops at a quarter.
      - file: reference/world/heat.ts
        anchor: MAX_CONDUCTED_SHARE
        find: "0.2"
        replace: "0.25"
      # Parts pass on their heat after the cells' step.
      - file: reference/world/heat.ts
        anchor: stepHeat
        find:
          for (const part of ship.items) { warm(scene, part, part.heat - part.heatPassed); part.heatPassed = part.heat;
          }
        replace: ""
      - file: reference/world/heat.ts
        anchor: stepHeat
        find: emit(
        replace:
          for (const part of ship.items) { warm(scene, part, part.heat - part.heatPassed); part.heatPassed = part.heat;
          } emit(
      # Heat and wear act along curves, and scales have no bound near a million.
      - file: reference/world/stats.ts
        anchor: ratedValue
        find: heat * (part.durability / part.stats.durability)
        replace: heat * heat * Math.sqrt(part.durability / part.stats.durability)
      - file: reference/world/stats.ts
        anchor: MAX_SCALE
        find: "1_000_000"
        replace: "1e8"
      # An effect acts from the tick of its use.
      - file: reference/world/stats.ts
        anchor: use
        find: zone.tick + ticksFor(
        replace: zone.tick - 1 + ticksFor(
      - file: reference/world/stats.ts
        anchor: use
        find: ship.effects.push({ good, lastTick });
        replace:
          ship.effects.push({ good, lastTick }); const inForce = [...ship.items.filter(isWorking),
          ...ship.effects].flatMap((each) => each.good.modifiers); for (const part of ship.items) if (part.rated)
          rate(ship, part, part.rated, inForce);
      # Only a severity of 1 kills.
      - file: reference/world/crew.ts
        anchor: suffer
        find: "<= LETHAL_SEVERITY"
        replace: "< 1"
      # Hypothermia goes first.
      - file: reference/world/crew.ts
        anchor: stepCrew
        find:
          if (suffer(scene, "heatstroke", kelvin - world.settings.heatstrokeKelvin)) return; suffer(scene,
          "hypothermia", world.settings.hypothermiaKelvin - kelvin);
        replace:
          if (suffer(scene, "hypothermia", world.settings.hypothermiaKelvin - kelvin)) return; suffer(scene,
          "heatstroke", kelvin - world.settings.heatstrokeKelvin);
      # Sensors gain down to a distance of a quarter.
      - file: reference/world/sensors.ts
        anchor: gather
        find: Math.max(1,
        replace: Math.max(0.25,
      # A ping moves with its ship.
      - file: reference/world/sensors.ts
        anchor: gather
        find: const wave = ship.ping;
        replace: const wave = ship.ping; if (wave) wave.origin = ship.position;
      # A reload finishes in dock.
      - file: reference/world/rules.ts
        find: import { stepMines }
        replace: import { stepReload } from "../combat/magazines.ts"; import { stepMines }
      - file: reference/world/rules.ts
        anchor: stepFighting
        find: stepShots(zone);
        replace:
          for (const ship of zone.entities) if (ship.dockedAt !== null) for (const part of ship.items) if (part.kind ===
          "weapon") stepReload(zone, ship, part); stepShots(zone);
    expect: green
  - name: a world with its own physics, docks and bridge
    edits:
      # A ship moves by the mean of its velocities.
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: let turnDegrees = 0;
        replace: let turnDegrees = 0; const before = ship.velocity;
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: if (turnDegrees !== 0)
        replace:
          ship.position = along(ship.position, between(ship.velocity, before), 0.5 / zone.tickRate); if (turnDegrees !==
          0)
      # A ship turns before it thrusts.
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: else ship.velocity = along(ship.velocity, mountDirection(ship, part), change);
        replace: else pushes.push([part, change]);
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: const { forward, starboard, turn } = ship.intent;
        replace: "const { forward, starboard, turn } = ship.intent; const pushes: any[] = [];"
      - file: reference/world/flight.ts
        anchor: stepFlight
        find: const kept =
        replace:
          "const turned = { ...ship, facing: toWorld(ship.facing, { x: sinDegrees(turnDegrees), y:
          cosDegrees(turnDegrees) }) }; for (const [part, change] of pushes) ship.velocity = along(ship.velocity,
          mountDirection(turned, part), change); const kept ="
      # Ships that bounce are pushed apart.
      - file: reference/world/flight.ts
        anchor: collide
        find: const impulse =
        replace:
          const overlap = radiusOf(zone, ship) + radiusOf(zone, other) - length(line); ship.position =
          along(ship.position, normal, -overlap / 2); other.position = along(other.position, normal, overlap / 2); const
          impulse =
      # An agent with nothing to do patrols.
      - file: reference/world/agents.ts
        anchor: intentOf
        find: return NEUTRAL.intent;
        replace: "return { forward: 0.5, starboard: 0, turn: 0.25 };"
      # A ship keeps its controls when it leaves space.
      - file: reference/world/travel.ts
        anchor: leaveSpace
        find: NEUTRAL,
        replace: "{ ping: null },"
      # A ship leaves a wormhole along its bow.
      - file: reference/world/travel.ts
        anchor: travel
        find: ship.position = exit;
        replace: "ship.position = exit; ship.velocity = { x: ship.facing.x * 20, z: ship.facing.z * 20 };"
      # A docked ship has no upkeep, rides its station, and its reload clocks stand still.
      - file: reference/world/rules.ts
        anchor: stepUpkeep
        find: for (const scene of scenesIn(world, zone, isLiving))
        replace:
          for (const { ship } of scenesIn(world, zone, (each) => each.dockedAt !== null)) { const { position, velocity }
          = zone.entities.find(({ id }) => id === ship.dockedAt)!; Object.assign(ship, { position, velocity }); for
          (const part of ship.items as any[]) if (part.reloadedTick) part.reloadedTick++; } for (const scene of
          scenesIn(world, zone, isAlive))
      # A ship undocks astern of the station, with its own facing.
      - file: reference/world/docking.ts
        anchor: comeOut
        find: radiusOf(zone, station) + radiusOf(zone, ship)
        replace: "-1.5 * (radiusOf(zone, station) + radiusOf(zone, ship))"
      - file: reference/world/docking.ts
        anchor: comeOut
        find: ship.facing = station.facing;
        replace: ""
      # Any thruster is propulsion, and only a serving station releases a ship.
      - file: reference/world/docking.ts
        anchor: undock
        find: if (!isDriven && working(ship, "thruster").every(({ role }) => role.turns))
        replace:
          if (!servingStation(scene)) return "no-facility"; if (!isDriven && working(ship, "thruster").length === 0)
      # A destroyed part goes into the cargo.
      - file: reference/world/refit.ts
        anchor: unfitPart
        find: isWrecked(part)
        replace: "false"
      # A docked ship is its own observer.
      - file: reference/world/views.ts
        anchor: view
        find: servingStation(scene) ?? ship
        replace: ship
      # A view repeats three entries.
      - file: reference/world/bridge.ts
        anchor: KEPT_ENTRIES
        find: "8"
        replace: "3"
    expect: green
  - name: a host and a vehicle that follow the letter of their specifications
    edits:
      # The dead may shoot.
      - file: reference/host/host.ts
        anchor: admit
        find: if (shooter.hp === 0) return "shooter-dead";
        replace: ""
      # The last accepted tick starts at −1.
      - file: reference/host/host.ts
        anchor: load
        find: "lastInputTick: 0"
        replace: "lastInputTick: -1"
      # The broadcast comes before the tick's inputs.
      - file: reference/host/host.ts
        anchor: step
        find: "...inputs.flatMap((input) => shoot(match, tick, input)), ...broadcast(match, tick)"
        replace: "...broadcast(match, tick), ...inputs.flatMap((input) => shoot(match, tick, input))"
      # A broadcast opens its interval, and the rest of an interval is carried over.
      - file: reference/host/host.ts
        anchor: load
        find: ticksFor(scenario.broadcastSeconds, scenario.tickRate)
        replace: Math.round(scenario.broadcastSeconds * scenario.tickRate * 1e6) / 1e6
      - file: reference/host/host.ts
        anchor: broadcast
        find: "(tick + 1) % match.broadcastTicks !== 0"
        replace: Math.floor(tick / match.broadcastTicks) === Math.floor((tick - 1) / match.broadcastTicks)
      # With no turn there is no cap.
      - file: reference/drive/drive.ts
        anchor: mapSpeed
        find: '=== "veteran"'
        replace: '=== "veteran" || turnDemand === 0'
      # The turn rate changes from rest.
      - file: reference/drive/drive.ts
        anchor: turnRateDegrees
        find: "(groundSpeed - model.walkingSpeed) / (model.topSpeed - model.walkingSpeed)"
        replace: groundSpeed / model.topSpeed
    expect: green
