# Realistic bugs, for bench/bugs.bench.ts. A model wrote them from docs/rules/ and reference/, and had not read the proofs,
# the laws or the generators. `expect` is only there because a manifest needs it or a pin.
version: 1
runner: proofs
mutations:
  # docs/rules/targeting.md: "If that is not its stored selection, it sends `select`." Shows when: an agent's selected weapon becomes hidden and no other is revealed; select null is never sent.
  - name: "agent compares with the selection as it reads"
    file: reference/combat/agents.ts
    anchor: act
    find: |-
      if (item !== agent.selected)
    replace: |-
      if (item !== (threats.find(({ id }) => id === agent.selected)?.id ?? null))
    expect: green
  # docs/rules/targeting.md: "3. For each of its weapons in turn, it sends `fire` with the action `fire` if the shown probability is at least `agentLeastProbability`." Shows when: an agent has two ready weapons and energy for one; the second is sent and refused.
  - name: "agent plans its volley before firing"
    file: reference/combat/agents.ts
    anchor: pullTriggers
    find: |-
      for (const weapon of weaponsOf(agent)) {
      if (weapon.isWithheld) continue;
      if (shownSolution(combat, agent, weapon).probability >= combat.settings.agentLeastProbability) {
    replace: |-
      const plan = weaponsOf(agent).map((weapon) => ({ weapon, shown: shownSolution(combat, agent, weapon) }));
      for (const { weapon, shown } of plan) {
      if (weapon.isWithheld) continue;
      if (shown.probability >= combat.settings.agentLeastProbability) {
    expect: green
  # docs/rules/blasts.md: "Just after the receipt comes a blast of the shot's damage and the weapon's `blastRadius`, with the reason `airburst`." Shows when: an airburst with a damage curve hits where the scale is not 1.
  - name: "airburst blast skips the range curve"
    file: reference/combat/receipt.ts
    anchor: resolve
    find: |-
      detonate(combat, blow, position,
    replace: |-
      detonate(combat, { ...blow, damage: stats.damage }, position,
    expect: green
  # docs/rules/damage.md: "A blast strikes the half of the hull that faces it." Shows when: a blast reaches a hull that does not face along z.
  - name: "blast side turned by the inverse rotation"
    file: reference/combat/blasts.ts
    anchor: detonate
    find: |-
      toFrame(entity.facing, between(entity.position, position))
    replace: |-
      toFrame({ x: -entity.facing.x, z: entity.facing.z }, between(entity.position, position))
    expect: green
  # docs/rules/blasts.md: "The mine starts at its owner's position, with the velocity `along(owner's velocity, mount direction, launchSpeed)`, and keeps the stats that the weapon had then." Shows when: the layer's damage is staged or rerated between launch and blast.
  - name: "mine shares its layer's live stats"
    file: reference/combat/mines.ts
    anchor: launchMine
    find: |-
      const stats = { ...weapon.stats };
    replace: |-
      const { stats } = weapon;
    expect: green
  # docs/rules/blasts.md: "3. If it is armed and not yet triggered, and a living entity other than its owner has its centre within `triggerRadius + SLACK`, it publishes `mine.triggered` for one of them." Shows when: the owner and an intruder with a later id are both within the trigger radius.
  - name: "owner near a mine hides an intruder"
    file: reference/combat/mines.ts
    anchor: armAndTrigger
    find: |-
      const intruder = entitiesWithin(combat, mine.position, triggerRadius).find(({ id }) => id !== mine.owner);
      if (!intruder) return;
    replace: |-
      const [intruder] = entitiesWithin(combat, mine.position, triggerRadius);
      if (!intruder || intruder.id === mine.owner) return;
    expect: green
  # docs/rules/firing.md: "The trigger publishes `charge.started`, counting the weapon's attempts from 1." Shows when: a charged weapon is triggered again after it has fired.
  - name: "charge attempts restart after a shot"
    file: reference/combat/charges.ts
    anchor: stepCharge
    find: |-
      weapon.activity = null;
    replace: |-
      weapon.activity = null;
      weapon.chargeAttempts = 0;
    expect: green
  # docs/rules/firing.md: "A roll below the risk is a malfunction: `charge.lost` follows, and `malfunctionDamage` comes off the weapon's durability, as wear does." Shows when: malfunctionDamage destroys the weapon; no item.destroyed follows.
  - name: "malfunction wrecks a weapon silently"
    edits:
      - file: reference/combat/charges.ts
        anchor: checkHazard
        find: |-
          wearItem(combat, entity, weapon, family.malfunctionDamage);
        replace: |-
          weapon.durability = Math.max(0, weapon.durability - family.malfunctionDamage);
      - file: reference/combat/charges.ts
        find: |-
          import { wearItem } from "./damage.ts";
          import { roll } from "./dice.ts";
        replace: |-
          import { roll } from "./dice.ts";
    expect: green
  # docs/rules/targeting.md: "Anything else is refused as `not-revealed`, and leaves the selection as it was." Shows when: a select of a hidden item follows a good one.
  - name: "refused select clears the selection"
    file: reference/combat/commands.ts
    anchor: select
    find: |-
      if (item !== null &&
    replace: |-
      entity.selected = null;
      if (item !== null &&
    expect: green
  # docs/rules/shots.md: "3. A hit's `direction` is `toFrame(target's facing now, heading at firing)`." Shows when: the target crosses the line of fire between firing and commit.
  - name: "hit direction from the line at commit"
    file: reference/combat/commit.ts
    anchor: settle
    find: |-
      const direction = toFrame(target.facing, shot.heading);
    replace: |-
      const gap = distance(shot.origin, target.position);
      const line = { x: (target.position.x - shot.origin.x) / gap, z: (target.position.z - shot.origin.z) / gap };
      const direction = toFrame(target.facing, gap > 0 ? line : shot.heading);
    expect: green
  # docs/rules/shots.md: "4. A direct hit gets its cell, and the target's shield is decided and paid for, against the frozen damage." Shows when: a burst, beam, charged or curved shot hits a shield.
  - name: "shield pays for the weapon's listed damage"
    file: reference/combat/commit.ts
    anchor: settle
    find: |-
      absorb(target, shot.damage)
    replace: |-
      absorb(target, shot.stats.damage)
    expect: green
  # docs/rules/damage.md: "2. If the remainder is above 0.1 and an item covers the cell, working or not, the item absorbs `min(durability, remainder)`." Shows when: damage gets through armor onto a switched-off item.
  - name: "disabled items absorb nothing"
    file: reference/combat/damage.ts
    anchor: passThroughLayers
    find: |-
      item && remainder > LEAST_DAMAGE
    replace: |-
      item && item.enabled && remainder > LEAST_DAMAGE
    expect: green
  # docs/rules/damage.md: "If that sum is above 0.1, the hull loses `min(durability, sum)`." Shows when: several cells each pass 0.1 or less and their sum is above 0.1.
  - name: "hull threshold tested per cell"
    file: reference/combat/damage.ts
    anchor: passThroughLayers
    find: |-
      hullSum > LEAST_DAMAGE ?
    replace: |-
      cells.some(({ passed }) => passed > LEAST_DAMAGE) ?
    expect: green
  # docs/rules/damage.md: "Its own target is cleared, and so is that of every entity which was targeting it, with the selection and locks that go with a change of target." Shows when: a locked target dies; the lock decays or carries on in place of going to 0.
  - name: "locks outlive a dead target"
    file: reference/combat/destruction.ts
    anchor: entomb
    find: |-
      if (other.target === entity.id) changeTarget(other, null);
    replace: |-
      if (other.target === entity.id) {
        other.target = null;
        other.selected = null;
      }
    expect: green
  # docs/rules/dice.md: "Any dice pass the `behaviour` level if their rolls are even over 0..1, independent of each other, and depend on every part of the key." Shows when: ids or seed are long enough to push the salt or sequence past 128 characters.
  - name: "dice key cut to a fixed buffer"
    file: reference/combat/dice.ts
    anchor: rollFor
    find: |-
      tychei(key)
    replace: |-
      tychei(key.slice(0, 128))
    expect: green
  # docs/rules/firing.md: "A draw is shared evenly, and what one capacitor lacks is shared again among the others." Shows when: a later capacitor holds less than its even share.
  - name: "capacitors drawn in equipment order"
    file: reference/combat/energy.ts
    anchor: drawEnergy
    find: |-
      workingItems(entity, "capacitor").sort((a, b) => a.charge - b.charge)
    replace: |-
      workingItems(entity, "capacitor")
    expect: green
  # docs/rules/firing.md: "Each round is a shot with its own number, solution and costs, at the entity's target of that moment, and starts the cooldown again." Shows when: the target is changed in mid burst; the burst ends as no-target.
  - name: "burst stays on its first target"
    edits:
      - file: reference/combat/firing.ts
        anchor: stepBurst
        find: |-
          const gate = runningGate(combat, entity, weapon);
        replace: |-
          const gate = burst.target !== entity.target ? "no-target" : runningGate(combat, entity, weapon);
      - file: reference/combat/firing.ts
        anchor: fire
        find: |-
          rounds: 0 }
        replace: |-
          rounds: 0, target: entity.target }
      - file: reference/combat/state.ts
        find: |-
          startTick: number;
        replace: |-
          startTick: number;
          target: string | null;
    expect: green
  # docs/rules/firing.md: "The clock starts in the first weapons phase that finds the magazine empty and such a stack there, which can be in the tick of the last shot, and is forgotten if no such stack is left." Shows when: a burst or beam empties the magazine in the weapons phase; the reload is late.
  - name: "no reload in a tick with an activity"
    file: reference/combat/firing.ts
    anchor: stepWeapons
    find: |-
      stepReload(combat, entity, weapon);
    replace: |-
      else stepReload(combat, entity, weapon);
    expect: green
  # docs/rules/firing.md: "The line of fire is the segment between the two centres." Shows when: an obstacle lies on the line beyond the target.
  - name: "obstacle behind the target occludes"
    edits:
      - file: reference/combat/geometry.ts
        anchor: distanceToSegment
        find: |-
          clamp01(dot(between(from, point), line) / squared)
        replace: |-
          Math.max(0, dot(between(from, point), line) / squared)
      - file: reference/combat/geometry.ts
        find: |-
          import { clamp01 } from "../numbers.ts";
          import { angleDegrees,
        replace: |-
          import { angleDegrees,
    expect: green
  # docs/rules/hulls.md: "| `counterclockwise` | (h − 1 − y, x) | (−1, 0), port |" Shows when: an asymmetric item is fitted counterclockwise.
  - name: "counterclockwise footprint is mirrored"
    file: reference/combat/hulls.ts
    anchor: turn
    find: |-
      return { x: lastY - y, y: x };
    replace: |-
      return { x: y, y: x };
    expect: green
  # docs/rules/shots.md: "With an aimed item it is the middle of that item: `(sum of its cells' x) / count + 0.5`, and likewise for y." Shows when: an L-shaped item is aimed at.
  - name: "aim point is the middle of the bounding box"
    edits:
      - file: reference/combat/impact.ts
        anchor: aimPoint
        find: |-
          x: sum(cells.map(({ x }) => x)) / cells.length + 0.5,
          y: sum(cells.map(({ y }) => y)) / cells.length + 0.5,
        replace: |-
          x: (Math.min(...cells.map(({ x }) => x)) + Math.max(...cells.map(({ x }) => x))) / 2 + 0.5,
          y: (Math.min(...cells.map(({ y }) => y)) + Math.max(...cells.map(({ y }) => y))) / 2 + 0.5,
      - file: reference/combat/impact.ts
        find: |-
          import { lerp, sum }
        replace: |-
          import { lerp }
    expect: green
  # docs/rules/inspect.md: "| `heat`, `signature` | All that the entity's items, and the entity, have gained |" Shows when: an item that has gained heat is destroyed or disabled.
  - name: "inspect drops the heat of dead items"
    file: reference/combat/inspect.ts
    anchor: viewEntity
    find: |-
      entity.items.map((item) => item.heat)
    replace: |-
      entity.items.filter(isWorking).map((item) => item.heat)
    expect: green
  # docs/rules/hulls.md: "An item is _on_ the hardpoint that covers the first cell of its footprint, if one does." Shows when: an item overlaps a hardpoint with a cell other than its first.
  - name: "item is on any hardpoint that it touches"
    file: reference/combat/fitting.ts
    anchor: fit
    find: |-
      each.cells.includes(cells[0]!)
    replace: |-
      each.cells.some((cell) => cells.includes(cell))
    expect: green
  # docs/rules/firing.md: "lockedTicks = lockedTicks + 1 if lock > 0.99, otherwise 0 # the lock before this step" Shows when: a settled lock decays and is regained on the same target.
  - name: "settling survives a lost lock"
    file: reference/combat/locks.ts
    anchor: stepLock
    find: |-
      weapon.lockedTicks = wasLocked ? weapon.lockedTicks + 1 : 0;
    replace: |-
      if (wasLocked) weapon.lockedTicks++;
    expect: green
  # docs/rules/firing.md: "`ticks(reloadSeconds)` later, in the weapons phase, `min(size, the stack's quantity)` rounds move, and `weapon.reloaded` is published." Shows when: the last stack holds less than a magazine; the record is right but the magazine is full.
  - name: "reload makes rounds that the stack lacks"
    file: reference/combat/magazines.ts
    anchor: stepReload
    find: |-
      weapon.rounds = rounds;
    replace: |-
      weapon.rounds = size;
    expect: green
  # docs/rules/solution.md: "At the commit, `deviation = distance(expected position, target's position)`, so a target that holds its course has none." Shows when: a commanded shot is fired at a steadily moving target.
  - name: "expectation rests in the tick of firing"
    file: reference/combat/movement.ts
    anchor: stepMovement
    find: |-
      for (const shot of combat.shots) drift(combat, shot.expected);
    replace: |-
      for (const shot of combat.shots) {
        if (shot.firedTick < combat.tick) drift(combat, shot.expected);
      }
    expect: green
  # docs/rules/targeting.md: "If it gets a weapon it also gets a targeting system, provided that the catalog has one that fits; if it gets no weapon it gets none." Shows when: a seeded hull has hardpoints that no weapon fits.
  - name: "outfit counts hardpoints as weapons"
    file: reference/combat/outfitting.ts
    anchor: outfit
    find: |-
      fittings.length > 0
    replace: |-
      hull.hardpoints.length > 0
    expect: green
  # docs/rules/damage.md: "In tick `dropped + ticks(pickupLifetimeSeconds)` it publishes `pickup.expired` and is gone." Shows when: two pickups expire in the same tick; the second is late.
  - name: "expiring pickup makes the loop skip one"
    edits:
      - file: reference/combat/pickups.ts
        anchor: stepPickups
        find: |-
          for (const pickup of combat.pickups) {
        replace: |-
          for (const [index, pickup] of combat.pickups.entries()) {
      - file: reference/combat/pickups.ts
        anchor: stepPickups
        find: |-
          if (combat.tick >= pickup.expiryTick)
          combat.records.push({ kind: "pickup.expired", tick: combat.tick, pickup: pickup.id });
          }
          combat.pickups = combat.pickups.filter((pickup) => combat.tick < pickup.expiryTick);
        replace: |-
          if (combat.tick < pickup.expiryTick) continue;
          combat.records.push({ kind: "pickup.expired", tick: combat.tick, pickup: pickup.id });
          combat.pickups.splice(index, 1);
          }
    expect: green
  # docs/rules/shots.md: "If by then the shooter is gone it is a miss with the `missReason` `shooter-gone`, and if the target is, `target-gone`, whatever was committed; a shield that was paid for is not refunded." Shows when: a shot commits as a miss and an entity goes before it arrives.
  - name: "committed miss keeps the reason roll"
    file: reference/combat/receipt.ts
    anchor: resolve
    find: |-
      orphanReason(combat, shot) ?? (outcome.impact ? null : "roll")
    replace: |-
      outcome.missVector ? "roll" : (orphanReason(combat, shot) ?? (outcome.impact ? null : "roll"))
    expect: green
  # docs/rules/firing.md: "| `beam` | `damage`, `energy`, `heat`, `signature` and `wear` are multiplied by the interval's real length, `intervalTicks / tickRate`; `shotSpeed` is 0 |" Shows when: a beam with wear fires.
  - name: "beam wear is not scaled by the interval"
    file: reference/combat/rounds.ts
    anchor: roundOf
    find: |-
      wear: wear * seconds,
    replace: |-
      wear,
    expect: green
  # docs/rules/damage.md: "One working shield for which the entity can fund `damage × energyUsage` absorbs all of the damage." Shows when: the first shield cannot be funded and a cheaper second one can.
  - name: "only the first shield is asked"
    file: reference/combat/shields.ts
    anchor: absorb
    find: |-
      workingItems(entity, "shield").find(
    replace: |-
      workingItems(entity, "shield").slice(0, 1).find(
    expect: green
  # docs/rules/targeting.md: "What it reads as when a shot is fired is that shot's _aimed item_." Shows when: information falls after a select and a shot is then fired.
  - name: "shot aims at a hidden selection"
    edits:
      - file: reference/combat/solution.ts
        anchor: solve
        find: |-
          const aimed = selectedItem(combat, entity);
        replace: |-
          const aimed = target.items.find(({ id }) => id === entity.selected) ?? null;
      - file: reference/combat/solution.ts
        find: |-
          mountDirection, selectedItem, targetingStats
        replace: |-
          mountDirection, targetingStats
    expect: green
  # docs/rules/solution.md: "`shotSpeed` and `spreadDegrees` are those of the round." Shows when: a charged weapon with a spreadMultiplier fires at a small target.
  - name: "spread factor ignores the charge multiplier"
    file: reference/combat/solution.ts
    anchor: solve
    find: |-
      spreadFactor(combat, hull, range, spreadDegrees)
    replace: |-
      spreadFactor(combat, hull, range, weapon.stats.spreadDegrees)
    expect: green
  # docs/rules/damage.md: "The march ends at the first place where the hull has no cell." Shows when: a deep hit crosses a hole or notch with hull behind it.
  - name: "penetration jumps a gap in the hull"
    file: reference/combat/struck-cells.ts
    anchor: directCells
    find: |-
      if (cell === null) break;
      struck.add(cell);
    replace: |-
      if (depth > hull.width + hull.height) break;
      if (cell !== null) struck.add(cell);
    expect: green
  # docs/rules/inspect.md: "So a snapshot holds everything: the scenario, the tick, shots in flight with what they froze and committed, sequence numbers, cooldowns, reloads, locks, bursts, beams, charges, mines and pickups." Shows when: a save and restore fall between mine.triggered and the blast.
  - name: "snapshot forgets a burning fuse"
    file: reference/combat/mines.ts
    anchor: launchMine
    find: |-
      detonationTick: null,
    replace: |-
      detonationTick: null,
      ...{ toJSON(this: Mine): object { return { ...this, detonationTick: null }; } },
    expect: green
  # docs/rules/inspect.md: "| `stage.damage` | Deals a direct hit on `cell` through the transaction, shield first, along `direction` made a unit vector | `damage.applied` with the source `stage`, then what it destroys |" Shows when: stage.damage has penetration and a direction whose length is not 1.
  - name: "staged direction is not normalised"
    file: reference/combat/stage.ts
    anchor: stageDamage
    find: |-
      const { x, z: y } = unit({ x: direction.x, z: direction.y });
    replace: |-
      const { x, y } = direction;
      demand(x !== 0 || y !== 0, "a direction must not be zero");
    expect: green
  # docs/rules/world-ships.md: "if not supply(energy × seconds): next thruster" Shows when: a costly thruster cannot be supplied and a cheaper one follows it.
  - name: "starved thruster stops the later ones"
    file: reference/world/flight.ts
    anchor: stepFlight
    find: |-
      role.energy * seconds)) continue;
    replace: |-
      role.energy * seconds)) break;
    expect: green
  # docs/rules/world.md: "mass(ship) = its row's mass + the sum of its parts' masses, working or not # cargo weighs nothing" Shows when: a part with mass is destroyed.
  - name: "wrecked parts weigh nothing"
    file: reference/world/ships.ts
    anchor: massOf
    find: |-
      ship.items.map((part) => part.good.mass)
    replace: |-
      ship.items.filter((part) => part.durability > 0.01).map((part) => part.good.mass)
    expect: green
  # docs/rules/world-ships.md: "After movement, each pair (a, b) of ships in space is tested once, however many others either ship touches." Shows when: one ship touches two later ones in a tick.
  - name: "a ship collides with its first neighbour only"
    file: reference/world/flight.ts
    anchor: stepCollisions
    find: |-
      for (const other of scenes.slice(index + 1)) collide(scene, other);
    replace: |-
      const { zone, ship } = scene;
      const touched = scenes.slice(index + 1).find(({ ship: other }) => isWithin(ship.position, other.position, radiusOf(zone, ship) + radiusOf(zone, other)));
      if (touched) collide(scene, touched);
    expect: green
  # docs/rules/world-ships.md: "load += max(0, energy − stored)" Shows when: two consumers draw on the reactors in one tick with empty capacitors.
  - name: "reactor load keeps only the last draw"
    file: reference/world/energy.ts
    anchor: supply
    find: |-
      ship.reactorLoad += Math.max(0, energy - stored);
    replace: |-
      if (energy > stored) ship.reactorLoad = energy - stored;
    expect: green
  # docs/rules/world-ships.md: "In upkeep, after the radiators, the surplus recharges the working capacitors in proportion to what they lack, and the reactors share the heat in proportion to their output:" Shows when: a part-empty capacitor is disabled or destroyed.
  - name: "reactors recharge switched-off capacitors"
    edits:
      - file: reference/world/energy.ts
        anchor: stepReactors
        find: |-
          workingItems(ship, "capacitor")
        replace: |-
          ship.items.flatMap((part) => (part.kind === "capacitor" ? [part] : []))
      - file: reference/world/energy.ts
        find: |-
          import { workingItems } from "../combat/entities.ts";
          import { publish, sum }
        replace: |-
          import { publish, sum }
    expect: green
  # docs/rules/world-ships.md: "After the reactors, each part, working or not, passes on the heat that it has gained since it last did: `warm(part, heat − passed)`, then `passed = heat`." Shows when: a weapon wears out on a hot shot, or a part is destroyed in a tick in which it gained heat.
  - name: "wrecked parts keep their last heat"
    file: reference/world/heat.ts
    anchor: stepHeat
    find: |-
      for (const part of ship.items) {
    replace: |-
      for (const part of ship.items.filter(({ durability }) => durability > 0.01)) {
    expect: green
  # docs/rules/world-ships.md: "Its neighbours are the occupied cells that share a side with it, in the order y then x, and it is an outer cell if it has fewer than four." Shows when: a warm hull has a notch or hole, so an outer cell is inside its grid.
  - name: "outer cells are the edge of the grid"
    file: reference/world/heat.ts
    anchor: stepHeat
    find: |-
      if (neighbours.length === SIDES) return kelvin;
    replace: |-
      const { x, y } = hull.cells[cell]!;
      const inside = x > 0 && y > 0 && x < hull.width - 1 && y < hull.height - 1;
      if (inside || neighbours.length === SIDES) return kelvin;
    expect: green
  # docs/rules/world-ships.md: "A part is enabled while it is not too hot and its **switch** is on; only `stage.item` turns a switch off." Shows when: a part that was staged off overheats and cools.
  - name: "cooling down turns the switch back on"
    file: reference/world/stats.ts
    anchor: stepStats
    find: |-
      part.overheated = active;
    replace: |-
      if (part.overheated && !active) part.switchedOn = true;
      part.overheated = active;
    expect: green
  # docs/rules/world-ships.md: "value = max(0, lerp(best × worstShare, best, performance) × scale + constant)" Shows when: a stat has both a scale and a constant in force.
  - name: "constants are scaled too"
    file: reference/world/stats.ts
    anchor: ratedValue
    find: |-
      lerp(rated.best * worstShare, rated.best, performance) * scale + constant
    replace: |-
      (lerp(rated.best * worstShare, rated.best, performance) + constant) * scale
    expect: green
  # docs/rules/world-ships.md: "Upkeep ends with the crew, who sit in the ship's first cockpit, working or not." Shows when: the cockpit is shut down by heat or switched off.
  - name: "crew needs a working cockpit"
    file: reference/world/crew.ts
    anchor: stepCrew
    find: |-
      kind }) => kind === "cockpit"
    replace: |-
      kind, enabled }) => kind === "cockpit" && enabled
    expect: green
  # docs/rules/world-ships.md: "The sensors phase begins by multiplying the signature of each ship in space by `retained(signatureDecayPerSecond)`." Shows when: a ship senses a later ship with a large signature that fades fast.
  - name: "signatures fade inside the sensing loop"
    file: reference/world/sensors.ts
    anchor: stepSensors
    find: |-
      for (const { world, zone, ship } of scenes) ship.signature *= retained(zone, world.settings.signatureDecayPerSecond);
      scenes.forEach(fadeSources);
      for (const scene of scenes) {
    replace: |-
      for (const scene of scenes) {
      scene.ship.signature *= retained(scene.zone, scene.world.settings.signatureDecayPerSecond);
      fadeSources(scene);
    expect: green
  # docs/rules/world-ships.md: "Each ping reaches each ship once, whatever other pings have reached." Shows when: a restore comes while a wave that has passed a ship is still spreading.
  - name: "snapshot forgets whom a ping has reached"
    file: reference/world/sensors.ts
    anchor: ping
    find: |-
      unreached: zone.entities.map(({ id }) => id) };
    replace: |-
      unreached: zone.entities.map(({ id }) => id),
      ...{ toJSON(this: Ping): object { return { ...this, unreached: zone.entities.map(({ id }) => id) }; } } };
    expect: green
  # docs/rules/world-ships.md: "For each ship that it sees and did not, or saw and does not, it publishes `world.contact`; that includes one that has gone, docked or travelled." Shows when: a seen ship dies, docks or travels.
  - name: "no contact lost for a ship that left"
    file: reference/world/sensors.ts
    anchor: reportContacts
    find: |-
      for (const { id: about } of zone.entities) {
    replace: |-
      for (const { about } of ship.contacts) {
    expect: green
  # docs/rules/world-trade.md: "It pays whether or not there is one, and changes no pickup's velocity." Shows when: a costly tractor runs in a zone with no pickups.
  - name: "tractor is free with nothing to pull"
    file: reference/world/loot.ts
    anchor: stepTractor
    find: |-
      for (const tractor of working(ship, "tractor")) {
    replace: |-
      if (zone.pickups.length === 0) return;
      for (const tractor of working(ship, "tractor")) {
    expect: green
  # docs/rules/world-trade.md: "Any other becomes one of its good in the cargo, for which the ship must have room without that part (`no-room`)." Shows when: the bay that gives the needed room is unfitted.
  - name: "a bay can hold itself"
    file: reference/world/refit.ts
    anchor: unfitPart
    find: |-
      { ...ship, items }
    replace: |-
      ship
    expect: green
  # docs/rules/world-trade.md: "The station must serve (`no-facility`), the seller must hold the lot (`no-stock`), and the buyer must have the price (`no-credits`) and room (`no-room`)." Shows when: a ship sells to a station that is full.
  - name: "stations have endless room"
    file: reference/world/trade.ts
    anchor: trade
    find: |-
      if (!hasRoom(world, buyer, item, quantity))
    replace: |-
      if (buyer === ship && !hasRoom(world, buyer, item, quantity))
    expect: green
  # docs/rules/world.md: "- its intent, tractor input and tractor effort become 0, and its ping ends;" Shows when: a ship docks or travels while its wave spreads.
  - name: "a ping follows its ship out of space"
    file: reference/world/travel.ts
    anchor: leaveSpace
    find: |-
      { contacts: [], seen: [] }
    replace: |-
      { contacts: [], seen: [], ping: ship.ping }
    expect: green
  # docs/rules/world-views.md: "| `glyphs` | | yes | yes | yes | Each contact's id and position, and whether its faction differs from the ship's |" Shows when: a ship docked at a station of another faction asks for the tactical view.
  - name: "docked view flags hostility by the station's faction"
    file: reference/world/views.ts
    anchor: channelsOf
    find: |-
      return { glyphs: glyphs(scene, contacts), navigation: navigation(scene) };
    replace: |-
      return { glyphs: glyphs({ ...scene, ship: observer }, contacts), navigation: navigation(scene) };
    expect: green
  # docs/rules/world-views.md: "| `receipt` | The kind of the first record that the order published |" Shows when: a seated actor's shot wears out its weapon, so the order publishes two records.
  - name: "history names the last record of an order"
    file: reference/world/commands.ts
    anchor: conclude
    find: |-
      recordsOf(scene.zone)[before]!.kind
    replace: |-
      recordsOf(scene.zone).slice(before).at(-1)!.kind
    expect: green
  # docs/rules/world-ships.md: "Mine layers do not count." Shows when: an agent has a strong or long-ranged mine layer beside its gun.
  - name: "mine layers set an agent's range"
    file: reference/world/agents.ts
    anchor: aimedWeapons
    find: |-
      workingItems(ship, "weapon").filter(({ stats }) => stats.family.kind !== "mine")
    replace: |-
      workingItems(ship, "weapon")
    expect: green
  # docs/rules/host.md: "It changes nothing for anyone: no HP, and no peer's last accepted tick." Shows when: an input with a bad target is followed by a good one with the same inputTick.
  - name: "bad target uses up the input tick"
    file: reference/host/host.ts
    anchor: admit
    find: |-
      if (target.hp === 0) return "target-dead";
    replace: |-
      shooter.lastInputTick = input.inputTick;
      if (target.hp === 0) return "target-dead";
    expect: green
  # docs/rules/host.md: "The target is found by player id." Shows when: a targetId equals some player's peer.
  - name: "target found by peer as well"
    file: reference/host/host.ts
    anchor: admit
    find: |-
      player.playerId === input.targetId
    replace: |-
      player.playerId === input.targetId || player.peer === input.targetId
    expect: green
  # docs/rules/drive.md: "It follows the new ground speed, `g = abs(speed)`:" Shows when: the vehicle turns while accelerating above walking speed.
  - name: "turn rate from the old speed"
    edits:
      - file: reference/drive/drive.ts
        anchor: move
        find: |-
          vehicle.speed += limit(
        replace: |-
          const groundSpeed = Math.abs(vehicle.speed);
          vehicle.speed += limit(
      - file: reference/drive/drive.ts
        anchor: move
        find: |-
          turnRateDegrees(model, Math.abs(vehicle.speed))
        replace: |-
          turnRateDegrees(model, groundSpeed)
    expect: green
  # docs/rules/drive.md: "wanted = topSpeed × throttle × −1 in reverse" Shows when: reverse is used with a forwardScale other than 1.
  - name: "forward scale applies in reverse"
    file: reference/drive/drive.ts
    anchor: mapSpeed
    find: |-
      (reverse ? -1 : model.forwardScale)
    replace: |-
      model.forwardScale * (reverse ? -1 : 1)
    expect: green
