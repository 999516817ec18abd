# Realistic bugs, for bench/bugs.bench.ts. A model wrote them from docs/rules/ and reference/, and had not read the proofs,
# the laws or the generators. `expect` is only there because a manifest needs it or a pin.
version: 1
runner: proofs
mutations:
  # docs/rules/targeting.md: "2. It finds its target's revealed weapon with the most damage per second, or none." Shows when: an agent takes a new target with a revealed weapon; the select is late or refused.
  - name: "agent ranks the old target's weapons"
    file: reference/combat/agents.ts
    anchor: act
    find: |-
      if (target !== agent.target) applyCommand(combat, { ...sender, kind: "target", target });
      const threats = revealedItems(combat, agent).filter((each) => each.kind === "weapon");
    replace: |-
      const threats = revealedItems(combat, agent).filter((each) => each.kind === "weapon");
      if (target !== agent.target) applyCommand(combat, { ...sender, kind: "target", target });
    expect: green
  # docs/rules/targeting.md: "3. For each of its weapons in turn, it sends `fire` with the action `fire` if the shown probability is at least `agentLeastProbability`." Shows when: an agent's first weapon is open but below the least probability, and its second is above.
  - name: "agent gives up at a weapon with poor odds"
    file: reference/combat/agents.ts
    anchor: pullTriggers
    find: |-
      if (shownSolution(combat, agent, weapon).probability >= combat.settings.agentLeastProbability) {
    replace: |-
      const { gate, probability } = shownSolution(combat, agent, weapon);
      if (gate === null && probability < combat.settings.agentLeastProbability) return;
      if (probability >= combat.settings.agentLeastProbability) {
    expect: green
  # docs/rules/blasts.md: "It then deals its full damage to each living entity whose centre is within `radius + SLACK` of it, its owner included." Shows when: an airburst goes off with its shooter inside the radius.
  - name: "airburst spares its shooter"
    file: reference/combat/blasts.ts
    anchor: detonate
    find: |-
      const toward =
    replace: |-
      if (reason === "airburst" && blow.source.startsWith(`${entity.id}/`)) continue;
      const toward =
    expect: green
  # docs/rules/blasts.md: "An airburst is fired, committed and resolved like any other shot, but a hit strikes no cell and its commit asks no shield." Shows when: an airburst hits a shielded target, which pays twice.
  - name: "airburst commit charges the shield"
    file: reference/combat/commit.ts
    anchor: settle
    find: |-
      impact: { cell: null, direction, shield: null }
    replace: |-
      impact: { cell: null, direction, shield: absorb(target, shot.damage) }
    expect: green
  # docs/rules/blasts.md: "That starts a fuse of `ticks(fuseSeconds)`, which nothing stops." Shows when: the intruder leaves the trigger radius or dies while the fuse burns.
  - name: "fuse goes out when the intruder leaves"
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: |-
      if (tick < armedTick ||
    replace: |-
      if (entitiesWithin(combat, mine.position, triggerRadius).every(({ id }) => id === mine.owner)) mine.detonationTick = null;
      if (tick < armedTick ||
    expect: green
  # docs/rules/blasts.md: "4. It detonates if one of the reasons below holds, and names one that does." Shows when: the lifetime ends or the range is passed while a fuse burns.
  - name: "a triggered mine outlives its lifetime"
    file: reference/combat/mines.ts
    anchor: detonationReason
    find: |-
      if (combat.tick === mine.detonationTick) return "proximity";
    replace: |-
      if (mine.detonationTick !== null) return combat.tick === mine.detonationTick ? "proximity" : null;
    expect: green
  # docs/rules/firing.md: "2. In ticks T + 1 to T + n it draws `chargeEnergy / n` and gains `chargeHeat / n`." Shows when: energy is inspected in mid charge, or a charge is cancelled or starved.
  - name: "charge draws from the trigger's tick"
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: |-
      combat.tick > charge.startTick && heldTicks <= 0
    replace: |-
      heldTicks < 0
    expect: green
  # docs/rules/shots.md: "| `action` | That of the `fire` command behind the shot |" Shows when: a charged weapon is triggered with an action other than fire.
  - name: "charged shot loses its action"
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: |-
      charge.action
    replace: |-
      "fire"
    expect: green
  # docs/rules/targeting.md: "When the target really changes, the selection is cleared and every lock of the entity returns to 0." Shows when: a target command repeats the current target while an item is selected.
  - name: "same target again clears the selection"
    file: reference/combat/commands.ts
    anchor: setTarget
    find: |-
      changeTarget(entity, target);
    replace: |-
      changeTarget(entity, target);
      entity.selected = null;
    expect: green
  # docs/rules/shots.md: "1. If the shooter or the target is destroyed or removed, the shot is _orphaned_: it commits as a miss at probability 0, with its `hit` roll and no miss vector." Shows when: the shooter dies before the commit; the shot may commit as a hit and charge a shield.
  - name: "commit overlooks a dead shooter"
    file: reference/combat/commit.ts
    anchor: settle
    find: |-
      orphanReason(combat, shot) !== null
    replace: |-
      !isAlive(target)
    expect: green
  # docs/rules/solution.md: "At the commit it reads only the deviation and the frozen tracking." Shows when: the targeting system is lost or starved in flight and the target changes course.
  - name: "deviation uses the shooter's present tracking"
    edits:
      - file: reference/combat/commit.ts
        anchor: settle
        find: |-
          deviationFactor(deviation, shot.inputs.tracking)
        replace: |-
          deviationFactor(deviation, targetingStats(combat, entityNamed(combat, shot.attacker)).tracking)
      - file: reference/combat/commit.ts
        find: |-
          import { roll } from "./dice.ts";
        replace: |-
          import { roll } from "./dice.ts";
          import { targetingStats } from "./targeting.ts";
    expect: green
  # docs/rules/damage.md: "Still in the same transaction, the entity is destroyed if its hull is at 0.01 or less, with the cause `hull`, or if one of its cockpits has just been destroyed, with the cause `cockpit`." Shows when: one of two cockpits is destroyed.
  - name: "a spare cockpit saves the entity"
    file: reference/combat/damage.ts
    anchor: withLosses
    find: |-
      lost.some((item) => item.kind === "cockpit")
    replace: |-
      lost.some((item) => item.kind === "cockpit") && entity.items.every((item) => item.kind !== "cockpit" || isWrecked(item))
    expect: green
  # docs/rules/damage.md: "Each fitted item, destroyed or not, whose own `drop` roll is below `dropChance` drops as `entity/item/ID`, with its design as the `item` and a quantity of 1." Shows when: an entity dies with a wrecked item whose drop roll is low.
  - name: "destroyed items never drop"
    file: reference/combat/destruction.ts
    anchor: destroy
    find: |-
      dropped: rolled < combat.settings.dropChance
    replace: |-
      dropped: item.durability > 0.01 && rolled < combat.settings.dropChance
    expect: green
  # docs/rules/dice.md: "| A malfunction check | `entity/weapon/charge/attempt/check` | the entity | its item | empty |" Shows when: a second charge is held; its checks repeat the first's rolls.
  - name: "malfunction roll leaves out the attempt"
    file: reference/combat/charges.ts
    anchor: checkHazard
    find: |-
      `${entity.id}/${weapon.id}/charge/${attempt}/${check}`
    replace: |-
      `${entity.id}/${weapon.id}/charge/${check}`
    expect: green
  # docs/rules/firing.md: "An entity can fund an amount when the sum of its working capacitors' charges is at least that amount." Shows when: a charged capacitor is disabled or destroyed and the working ones fall short.
  - name: "funding counts switched-off capacitors"
    file: reference/combat/energy.ts
    anchor: canFund
    find: |-
      publish(storedEnergy(entity))
    replace: |-
      publish(sum(entity.items.map((item) => (item.kind === "capacitor" ? item.charge : 0))))
    expect: green
  # docs/rules/firing.md: "If one is shut, the burst ends with a `command.refused` for `fire`, whose actor is the entity's owner." Shows when: a burst is cut short on an entity whose owner is not its id.
  - name: "broken burst names the entity as actor"
    file: reference/combat/firing.ts
    anchor: stepBurst
    find: |-
      actor: entity.owner
    replace: |-
      actor: entity.id
    expect: green
  # docs/rules/firing.md: "Otherwise, if a whole number of intervals, at least one, has passed since the trigger, it fires one shot." Shows when: a beam is triggered in a tick that is no multiple of the interval.
  - name: "beams pulse on the world clock"
    file: reference/combat/firing.ts
    anchor: stepBeam
    find: |-
      combat.tick === beam.startTick + (beam.rounds + 1) * beamIntervalTicks(combat)
    replace: |-
      combat.tick > beam.startTick && combat.tick % beamIntervalTicks(combat) === 0
    expect: green
  # docs/rules/firing.md: "A mine layer skips the gates from `no-target` to `out-of-arc`, and so does the trigger of a charged weapon." Shows when: a charged weapon is triggered with no round or too little energy for it.
  - name: "charge starts with an empty magazine"
    file: reference/combat/gates.ts
    anchor: spoolGate
    find: |-
      coolingGate(combat, weapon) ?? supplyGate(combat, entity, weapon)
    replace: |-
      coolingGate(combat, weapon)
    expect: green
  # docs/rules/hulls.md: "A cell starts with the hull's `armor`, plus the `armor` of the hardpoint over it." Shows when: an armored hardpoint covers several cells.
  - name: "hardpoint armor goes on one cell"
    file: reference/combat/hulls.ts
    anchor: buildHull
    find: |-
      for (const cell of covered) maxArmor[cell]! += hardpoint.armor;
    replace: |-
      maxArmor[covered[0]!]! += hardpoint.armor;
    expect: green
  # docs/rules/shots.md: "A miss passes clear of the hull, at its `missVector`: in cells from the target's centre, and in its frame." Shows when: a shot misses a long narrow hull towards its bow or stern.
  - name: "miss vector is sized by the hull's width"
    edits:
      - file: reference/combat/impact.ts
        anchor: missVector
        find: |-
          spanOf(hull)
        replace: |-
          hull.width
      - file: reference/combat/impact.ts
        find: |-
          { centreOf, spanOf }
        replace: |-
          { centreOf }
    expect: green
  # docs/rules/inspect.md: "| `selected`, `revealed`, `targeting` | The selection as it reads, the target's revealed items, and the stats that it fires with |" Shows when: the selected item becomes hidden or stops working.
  - name: "inspect shows the stored selection"
    edits:
      - file: reference/combat/inspect.ts
        anchor: viewEntity
        find: |-
          selectedItem(combat, entity)?.id ?? null
        replace: |-
          entity.selected
      - file: reference/combat/inspect.ts
        find: |-
          revealedItems, selectedItem, targetingStats
        replace: |-
          revealedItems, targetingStats
    expect: green
  # docs/rules/inspect.md: "| `stage.item` | Sets whichever it has of `enabled`, `power`, a capacitor's `charge` (up to its capacity) and a weapon's `damage`; then takes `wear` off the durability, which stops at 0 | What the wear destroys; a cockpit takes its entity along, with the source `wear` |" Shows when: one of two weapons of a design has its damage staged or rated.
  - name: "weapons of one design share their stats"
    file: reference/combat/fitting.ts
    anchor: fit
    find: |-
      stats: { ...design }, ...fitted, shotsFired: 0,
    replace: |-
      stats: design, ...fitted, shotsFired: 0,
    expect: green
  # docs/rules/targeting.md: "When the target really changes, the selection is cleared and every lock of the entity returns to 0." Shows when: an entity with two lock weapons changes target.
  - name: "retargeting resets only the first lock"
    file: reference/combat/targeting.ts
    anchor: changeTarget
    find: |-
      weapon.lockedTicks = 0;
    replace: |-
      weapon.lockedTicks = 0;
      if (weapon.stats.family.kind === "lock") break;
    expect: green
  # docs/rules/firing.md: "`ticks(reloadSeconds)` later, in the weapons phase, `min(size, the stack's quantity)` rounds move, and `weapon.reloaded` is published." Shows when: a second weapon runs empty while another is reloading; it finishes with the first.
  - name: "two reloads share one stale clock"
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: |-
      (weapon.reloadedTick ?? combat.tick
    replace: |-
      (weapon.reloadedTick ?? entity.items.flatMap((item) => (item.kind === "weapon" && item.reloadedTick !== null ? [item.reloadedTick] : []))[0] ?? combat.tick
    expect: green
  # docs/rules/damage.md: "It becomes a tombstone: it stays in the state, where it was, and never moves, acts or takes damage again." Shows when: a moving entity is removed with stage.remove.
  - name: "removed entities keep drifting"
    file: reference/combat/movement.ts
    anchor: stepMovement
    find: |-
      combat.entities.filter(isAlive)
    replace: |-
      combat.entities.filter((each) => isAlive(each) || each.status === "removed")
    expect: green
  # docs/rules/targeting.md: "If it gets a weapon it also gets a targeting system, provided that the catalog has one that fits; if it gets no weapon it gets none." Shows when: an armed seeded hull has room for only some of the interior items.
  - name: "outfit fits the targeting system last"
    file: reference/combat/outfitting.ts
    anchor: INTERIOR_KINDS
    find: |-
      ["targeting", "cockpit", "capacitor", "shield"]
    replace: |-
      ["cockpit", "capacitor", "shield", "targeting"]
    expect: green
  # docs/rules/damage.md: "It moves as an entity does in every pickups phase, starting with that of the tick in which it dropped." Shows when: a pickup's position is inspected after a kill.
  - name: "pickups leave in the tick after the drop"
    file: reference/combat/pickups.ts
    anchor: stepPickups
    find: |-
      drift(combat, pickup);
    replace: |-
      if (combat.tick > pickup.expiryTick - ticksFor(combat.settings.pickupLifetimeSeconds, combat.tickRate)) drift(combat, pickup);
    expect: green
  # docs/rules/shots.md: "| `payload` | The frozen damage and its type; `penetration` and `damageSpread`, each `stat × (1 + variance × (2 × roll − 1))` where its roll was used, and otherwise the stat |" Shows when: damageSpreadVariance moves the spread across a rounding step; the cells disagree with the payload.
  - name: "hit spreads by the unvaried stat"
    file: reference/combat/receipt.ts
    anchor: resolve
    find: |-
      impact.direction, damageSpread, penetration)
    replace: |-
      impact.direction, stats.damageSpread, penetration)
    expect: green
  # docs/rules/firing.md: "A shot's damage is its round's damage times the curve's scale at `at = (range − minRange) / (maxRange − minRange)`." Shows when: a weapon has both a minRange and a damage curve.
  - name: "damage curve starts at range zero"
    file: reference/combat/rounds.ts
    anchor: damageScale
    find: |-
      (range - minRange) / (maxRange - minRange)
    replace: |-
      range / (maxRange - minRange)
    expect: green
  # docs/rules/damage.md: "That energy is drawn, and the shield gains `damage / efficiency` heat." Shows when: a shield's energyUsage is not 1.
  - name: "shield heat comes from the energy"
    file: reference/combat/shields.ts
    anchor: absorb
    find: |-
      damage / shield.stats.efficiency
    replace: |-
      energy / shield.stats.efficiency
    expect: green
  # docs/rules/inspect.md: "So a snapshot holds everything: the scenario, the tick, shots in flight with what they froze and committed, sequence numbers, cooldowns, reloads, locks, bursts, beams, charges, mines and pickups." Shows when: a restore falls between a shielded commit and its arrival.
  - name: "snapshot forgets a paid shield"
    file: reference/combat/commit.ts
    anchor: settle
    find: |-
      shield: absorb(target, shot.damage) } };
      }
    replace: |-
      shield: absorb(target, shot.damage), ...{ toJSON(): object { return { cell, direction, shield: null }; } } } };
      }
    expect: green
  # docs/rules/solution.md: "Each of the next factors reads only the inputs that its row names, never rises as they get worse, and is exactly 1 at its scenario defaults." Shows when: a moving shooter with a motion penalty fires at a still target.
  - name: "motion factor uses relative velocity"
    file: reference/combat/solution.ts
    anchor: solve
    find: |-
      toFrame(heading, target.velocity)
    replace: |-
      toFrame(heading, between(entity.velocity, target.velocity))
    expect: green
  # docs/rules/damage.md: "That many times, the set grows by every cell of the hull that is left, right, ahead or astern of one in it." Shows when: a spreading hit lands on a hardpoint of several cells.
  - name: "spread grows from the hit cell alone"
    file: reference/combat/struck-cells.ts
    anchor: directCells
    find: |-
      const struck = new Set(edge);
    replace: |-
      const struck = new Set(edge);
      edge = [impact];
    expect: green
  # docs/rules/targeting.md: "The item of rank i, counted from 0 among N, is revealed when" Shows when: the target has an item that is not working and information lies between the thresholds.
  - name: "reveal steps count dead items"
    file: reference/combat/targeting.ts
    anchor: revealedItems
    find: |-
      ranked.length - 1
    replace: |-
      target.items.length - 1
    expect: green
  # docs/rules/inspect.md: "| `stage.item` | Sets whichever it has of `enabled`, `power`, a capacitor's `charge` (up to its capacity) and a weapon's `damage`; then takes `wear` off the durability, which stops at 0 | What the wear destroys; a cockpit takes its entity along, with the source `wear` |" Shows when: stage.item sets a targeting system's power to 0.
  - name: "staged power of zero is ignored"
    file: reference/combat/stage.ts
    anchor: stageItem
    find: |-
      if (power !== undefined)
    replace: |-
      if (power)
    expect: green
  # docs/rules/numbers.md: "Each tick runs these phases." Shows when: a moving target enters or leaves a lock cone.
  - name: "locks step before movement"
    file: reference/combat/rules.ts
    anchor: stepCombat
    find: |-
      stepMovement(combat);
      stepLocks(combat);
    replace: |-
      stepLocks(combat);
      stepMovement(combat);
    expect: green
  # docs/rules/world-ships.md: "seconds = |effort| / rate" Shows when: a turning thruster with energy, heat or signature turns with a negative intent.
  - name: "turning to port is free"
    file: reference/world/flight.ts
    anchor: stepFlight
    find: |-
      Math.abs(effort)
    replace: |-
      Math.max(0, effort)
    expect: green
  # docs/rules/world-ships.md: "Then each component of the velocity is multiplied by `retained(dragPerSecond)`." Shows when: a moving ship has no working thruster.
  - name: "no drag without a thruster"
    file: reference/world/flight.ts
    anchor: stepFlight
    find: |-
      let turnDegrees = 0;
    replace: |-
      if (working(ship, "thruster").length === 0) return;
      let turnDegrees = 0;
    expect: green
  # docs/rules/world-ships.md: "impulse = closing × (1 + restitution) / (mass(a) + mass(b))" Shows when: ships whose parts have mass collide.
  - name: "bounces weigh the bare hulls"
    file: reference/world/flight.ts
    anchor: collide
    find: |-
      (massOf(ship) + massOf(other));
      ship.velocity = along(ship.velocity, normal, -impulse * massOf(other));
      other.velocity = along(other.velocity, normal, impulse * massOf(ship));
    replace: |-
      (ship.hullMass + other.hullMass);
      ship.velocity = along(ship.velocity, normal, -impulse * other.hullMass);
      other.velocity = along(other.velocity, normal, impulse * ship.hullMass);
    expect: green
  # docs/rules/world-ships.md: "recharge = min(spare, missing)" Shows when: thrusters empty the capacitors and draw on the reactor, which then recharges with its whole output.
  - name: "reactor load is cleared before the recharge"
    file: reference/world/energy.ts
    anchor: stepReactors
    find: |-
      Math.min(spareOf(scene), missing)
    replace: |-
      Math.min(outputOf(ship) / scene.zone.tickRate, missing)
    expect: green
  # docs/rules/world-ships.md: "If `kelvin(part) > onKelvin` and then `supply(energy / rate)`:" Shows when: a radiator with an energy cost is at or below onKelvin.
  - name: "cold radiator still draws energy"
    file: reference/world/heat.ts
    anchor: stepRadiators
    find: |-
      kelvinOf(ship, part) <= role.onKelvin || !supply(scene, role.energy / zone.tickRate)
    replace: |-
      !supply(scene, role.energy / zone.tickRate) || kelvinOf(ship, part) <= role.onKelvin
    expect: green
  # docs/rules/world-ships.md: "radiated += max(0, loss)" Shows when: outer cells are colder than the ambient.
  - name: "cold cells lower the signature"
    file: reference/world/heat.ts
    anchor: stepHeat
    find: |-
      radiated += Math.max(0, loss) * mass;
    replace: |-
      radiated += loss * mass;
    expect: green
  # docs/rules/world-ships.md: "The modifiers in force are those of each working part's good, in equipment order, then those of each effect, in the order used." Shows when: a part with modifiers shuts down from heat.
  - name: "overheated parts keep their modifiers"
    file: reference/world/stats.ts
    anchor: activeGoods
    find: |-
      ship.items.filter(isWorking)
    replace: |-
      ship.items.filter((part) => isWorking({ ...part, enabled: part.switchedOn }))
    expect: green
  # docs/rules/world-ships.md: "An effect ends just before the stats are rated in its last tick, so it acts from the tick after its use to that one." Shows when: a rating is read in the tick after an effect's lastTick.
  - name: "effects last one tick longer"
    edits:
      - file: reference/world/stats.ts
        anchor: stepStats
        find: |-
          ship.effects = ship.effects.filter(({ lastTick }) => zone.tick < lastTick);
          const inForce =
        replace: |-
          const inForce =
      - file: reference/world/stats.ts
        anchor: stepStats
        find: |-
          if (part.rated) rate(ship, part, part.rated, inForce);
          }
        replace: |-
          if (part.rated) rate(ship, part, part.rated, inForce);
          }
          ship.effects = ship.effects.filter(({ lastTick }) => zone.tick < lastTick);
    expect: green
  # docs/rules/world-ships.md: "perSecond = excess × excess × exposurePerSecond if excess > 0, else −recoveryPerSecond" Shows when: a cockpit with hypothermia is made too hot; the hypothermia stands still.
  - name: "crew recovers only in the safe band"
    file: reference/world/crew.ts
    anchor: stepCrew
    find: |-
      suffer(scene, "hypothermia",
    replace: |-
      if (kelvin <= world.settings.heatstrokeKelvin) suffer(scene, "hypothermia",
    expect: green
  # docs/rules/world-ships.md: "sensitivity = the sum of its working sensors' sensitivity" Shows when: a ship has two working sensors.
  - name: "the best sensor stands for all"
    file: reference/world/sensors.ts
    anchor: gather
    find: |-
      sum(working(ship, "sensor").map(ratingOf))
    replace: |-
      Math.max(0, ...working(ship, "sensor").map(ratingOf))
    expect: green
  # docs/rules/world-ships.md: "The ping ends after the tick in which the radius equals `pingRange`." Shows when: a ship lies in the last step of the wave.
  - name: "ping ends before its last ring is heard"
    file: reference/world/sensors.ts
    anchor: gather
    find: |-
      echo(wave, other)
    replace: |-
      echo(wave && wave.radius < wave.sensor.pingRange ? wave : null, other)
    expect: green
  # docs/rules/world-trade.md: "Each ship in space tries each pickup of its zone." Shows when: a ship touches a lot that does not fit and a later one that does.
  - name: "a pickup too big blocks the scoop"
    file: reference/world/loot.ts
    anchor: stepScoop
    find: |-
      scene.zone.pickups = scene.zone.pickups.filter((pickup) => !scoop(scene, pickup));
    replace: |-
      const { zone, ship } = scene;
      let full = false;
      zone.pickups = zone.pickups.filter((pickup) => {
        if (full || !isWithin(pickup.position, ship.position, radiusOf(zone, ship))) return true;
        full = !scoop(scene, pickup);
        return full;
      });
    expect: green
  # docs/rules/world-trade.md: "It is an `illegal-fit` if that good is no design of the catalog, if its footprint leaves the hull or overlaps a part, or if the ship has or ever had a part with its id: shots and rolls are named after parts, so an id is used once." Shows when: a part is fitted, unfitted and fitted again under the same id.
  - name: "an id fitted in dock can be used again"
    edits:
      - file: reference/world/refit.ts
        anchor: install
        find: |-
          ship.usedIds.push(fitting.id);
          ship.items.push(
        replace: |-
          ship.items.push(
      - file: reference/world/refit.ts
        anchor: isLegal
        find: |-
          ship.usedIds.includes(id)
        replace: |-
          ship.usedIds.includes(id) || ship.items.some((part) => part.id === id)
    expect: green
  # docs/rules/world-trade.md: "A station **serves** while it is in the space of the ship's zone and has a working facility." Shows when: the station's facility is lost after a ship has docked.
  - name: "a station without a facility still serves its guests"
    file: reference/world/docking.ts
    anchor: servingStation
    find: |-
      facilityRange(station) === null ? null : station
    replace: |-
      isAlive(station) ? station : null
    expect: green
  # docs/rules/world.md: "Those of the new zone that the ship's chart lacks are added to its end, and `world.travelled` lists them as `revealed`." Shows when: two wormholes of one zone lead to the same new zone.
  - name: "chart takes a neighbour twice"
    file: reference/world/travel.ts
    anchor: chart
    find: |-
      [...new Set([...ship.charted, ...wormholes.map(({ to }) => to)])]
    replace: |-
      [...ship.charted, ...wormholes.map(({ to }) => to).filter((to) => !ship.charted.includes(to))]
    expect: green
  # docs/rules/world-views.md: "A view's contacts are the ships that the observer saw in its last sensors phase, or at the start, and that are still in that space; they go in id order, where they are now." Shows when: a seen ship docks and a view is asked later in the same tick.
  - name: "views show a ship that has just docked"
    file: reference/world/views.ts
    anchor: channelsOf
    find: |-
      .filter(isAlive)
    replace: |-
      .filter((other) => isAlive(other) || other.dockedAt !== null)
    expect: green
  # docs/rules/world-views.md: "A seat is never given up, even when its ship is gone." Shows when: the commander's or a fourth pilot's ship dies and another actor joins.
  - name: "a dead ship's seat is free again"
    edits:
      - file: reference/world/bridge.ts
        anchor: join
        find: |-
          (seat) => seat.role === role
        replace: |-
          (seat) => seat.role === role && sceneOf(world, seat.entity).ship.status !== "destroyed"
      - file: reference/world/bridge.ts
        anchor: join
        find: |-
          === SEATS[role]
        replace: |-
          >= SEATS[role]
    expect: green
  # docs/rules/world.md: "The combat scenario's obstacles stand in the first." Shows when: a fight in a second zone crosses an obstacle's place.
  - name: "obstacles stand in every zone"
    edits:
      - file: reference/world/load.ts
        anchor: loadWorld
        find: |-
          (zone, index): Zone
        replace: |-
          (zone): Zone
      - file: reference/world/load.ts
        anchor: loadWorld
        find: |-
          index === 0 ? combat.obstacles : []
        replace: |-
          combat.obstacles
    expect: green
  # docs/rules/world.md: "`stage.item` also sets the part's switch by `enabled`, and its best by `damage`." Shows when: a part staged off gets another stage.item with no enabled.
  - name: "any stage item turns the switch on"
    file: reference/world/stage.ts
    anchor: keepStaged
    find: |-
      enabled ?? part.switchedOn
    replace: |-
      enabled ?? true
    expect: green
  # docs/rules/inspect.md: "After `restore`, in the same process or a new one and whatever was loaded in between, the fight publishes the same records as if it had never stopped." Shows when: a restore follows any gain of heat, which then goes into the cells again.
  - name: "snapshot forgets the heat already passed"
    file: reference/world/stats.ts
    anchor: equip
    find: |-
      heatPassed: 0 }
    replace: |-
      heatPassed: 0, ...{ toJSON(this: Part): object { return { ...this, heatPassed: 0 }; } } }
    expect: green
  # docs/rules/host.md: "Ticks are compared exactly, also above 2²⁴, where float32 cannot tell neighbours apart." Shows when: neighbouring input ticks above 2^24 arrive.
  - name: "input ticks compared as float32"
    file: reference/host/host.ts
    anchor: admit
    find: |-
      input.inputTick <= shooter.lastInputTick
    replace: |-
      Math.fround(input.inputTick) <= Math.fround(shooter.lastInputTick)
    expect: green
  # docs/rules/host.md: "A broadcast has one record for every player, living or dead, with the HP after that tick's inputs." Shows when: a broadcast follows a death.
  - name: "broadcast leaves out the dead"
    file: reference/host/host.ts
    anchor: broadcast
    find: |-
      match.players.map(
    replace: |-
      match.players.filter(({ hp }) => hp > 0).map(
    expect: green
  # docs/rules/drive.md: "In the two others a turn caps it, in either direction:" Shows when: a basic or standard vehicle turns hard in fast reverse.
  - name: "turn cap misses reverse"
    file: reference/drive/drive.ts
    anchor: mapSpeed
    find: |-
      return limit(wanted,
    replace: |-
      return Math.min(wanted,
    expect: green
  # docs/rules/drive.md: "The vehicle faces `(−sin(heading), −cos(heading))`: −z at 0°, and −x at 90°. It moves along its new heading:" Shows when: the vehicle turns while it moves.
  - name: "vehicle moves along its old heading"
    edits:
      - file: reference/drive/drive.ts
        anchor: move
        find: |-
          const rateDegrees =
        replace: |-
          const heading = vehicle.headingDegrees;
          const rateDegrees =
      - file: reference/drive/drive.ts
        anchor: move
        find: |-
          position.x -= sinDegrees(vehicle.headingDegrees) * distance;
          position.z -= cosDegrees(vehicle.headingDegrees) * distance;
        replace: |-
          position.x -= sinDegrees(heading) * distance;
          position.z -= cosDegrees(heading) * distance;
    expect: green
