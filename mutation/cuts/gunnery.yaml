# Faults in the gunnery rules, each pinned to the proof that must catch it; then changes that every proof must allow.
version: 1
runner: proofs
mutations:
  - name: a turn is counted from the start of the fight
    file: reference/gunnery/readings.ts
    anchor: readingsOf
    find: "return { facing,"
    replace: "return { facing: last.facing,"
    pin: 251
  - name: the shooter's own turn is free
    file: reference/gunnery/fire-control.ts
    anchor: factorsOf
    find: "gunner.readings.turnDegreesPerSecond +"
    replace: ""
    pin: 251
  - name: acceleration is the change of speed
    file: reference/gunnery/readings.ts
    anchor: readingsOf
    find: "distance(last.velocity, velocity)"
    replace: "Math.abs(distance({ x: 0, z: 0 }, last.velocity) - distance({ x: 0, z: 0 }, velocity))"
    pin: 252
  - name: information does not lessen the doubt about acceleration
    file: reference/gunnery/fire-control.ts
    anchor: factorsOf
    find: "(1 - information)"
    replace: "Math.sign(1 - information)"
    pin: 252
  - name: the target's cockpit spoils the aim
    file: reference/gunnery/fire-control.ts
    anchor: factorsOf
    find: "gunner.readings.controlDamage"
    replace: "target.readings.controlDamage"
    pin: 253
  - name: the shooter's signature helps it
    file: reference/gunnery/fire-control.ts
    anchor: factorsOf
    find: "target.readings.signature"
    replace: "gunner.readings.signature"
    pin: 254
  - name: an allotment is answered and not kept
    file: reference/gunnery/orders.ts
    anchor: obey
    find: "gunner.allotment = order.allotment;"
    replace: ""
    pin: 255
  - name: a solution grows whatever the allotment
    file: reference/gunnery/retention.ts
    anchor: stepRetention
    find: "* gunner.allotment"
    replace: ""
    pin: 256
  - name: a solution grows out of sight
    file: reference/gunnery/retention.ts
    anchor: stepRetention
    find: "|| !isVisible(fight, gunner, target)"
    replace: ""
    pin: 257
  - name: a solution survives a change of target
    file: reference/gunnery/retention.ts
    anchor: followTarget
    find: "gunner.retained = 0"
    replace: "gunner.retained *= 1"
    pin: 257
  - name: doctrine refuses on its bound of information
    file: reference/gunnery/fire-control.ts
    anchor: spares
    find: "< leastInformation"
    replace: "<= leastInformation"
    pin: 258
  - name: a burst keeps the doctrine's answer from before the movement
    file: reference/gunnery/rules.ts
    anchor: stepGunnery
    find: "prepareAll(fight);"
    replace: ""
    pin: 259
  - name: an agent aims one move short of the roll's intercept
    file: reference/gunnery/intercept.ts
    anchor: leadsOf
    find: "combat.tick + flightTicks"
    replace: "combat.tick + flightTicks - 1"
    pin: 260
  - name: a worn sight resolves better
    file: reference/gunnery/sights.ts
    anchor: rateSights
    find: "lerp(best.resolution, 1, loss)"
    replace: "lerp(best.resolution, 0, loss)"
    pin: 261
  - name: only accuracy and resolution degrade
    file: reference/gunnery/sights.ts
    anchor: rateSights
    find: "lerp(best.tracking, 0, loss)"
    replace: "best.tracking"
    pin: 261
  - name: a miss is drawn onto its target
    file: reference/gunnery/intercept.ts
    anchor: destinationOf
    find: "endpoint(combat, { ...target, position }, shot.outcome)"
    replace: "position"
    pin: 262
  - name: any guidance is full guidance
    file: reference/gunnery/intercept.ts
    anchor: destinationOf
    find: "family.guidance"
    replace: "Math.sign(family.guidance)"
    pin: 263
  - name: nearest takes the first foe
    file: reference/gunnery/foes.ts
    anchor: choose
    find: 'choice === "nearest"'
    replace: 'choice === "nearest" && gunner.target === null'
    pin: 264
  - name: previous goes the same way as next
    file: reference/gunnery/foes.ts
    anchor: choose
    find: "ring.reverse()"
    replace: "ring.slice()"
    pin: 265
  - name: an entity knows only of its own target's targeting
    file: reference/gunnery/inspect.ts
    anchor: viewGunner
    find: "target === gunner.id"
    replace: "target === gunner.id && gunner.target !== null"
    pin: 266
  - name: a refused trigger uses up its number
    file: reference/gunnery/orders.ts
    anchor: obeyOnce
    find: "else gunner.sequence"
    replace: "if (!gate) gunner.sequence"
    pin: 267
  - name: a refused trigger loses the retained solution
    file: reference/gunnery/orders.ts
    anchor: obeyOnce
    find: "const refusal = gate ?? obey(fight, gunner, order);"
    replace: "const refusal = gate ?? obey(fight, gunner, order); if (refusal) gunner.retained = 0;"
    pin: 267
  - name: only the very last number counts as a repeat
    file: reference/gunnery/orders.ts
    anchor: obeyOnce
    find: "sequence <= gunner.sequence"
    replace: "sequence === gunner.sequence"
    pin: 268
  - name: numbers are compared as float32
    file: reference/gunnery/orders.ts
    anchor: obeyOnce
    find: "sequence <= gunner.sequence"
    replace: "Math.fround(sequence) <= Math.fround(gunner.sequence)"
    pin: 268
  - name: a lot may name any item
    file: reference/gunnery/sights.ts
    anchor: sightsOf
    find: '?.kind === "targeting"'
    replace: ""
    pin: 269
  - name: mines stand still under gunnery
    file: reference/gunnery/rules.ts
    anchor: stepGunnery
    find: "stepMines(fight);"
    replace: ""
    pin: 270
  - name: a row may name any design
    file: reference/gunnery/load.ts
    anchor: loadGunnery
    find: "demandDesigns(scenario);"
    replace: ""
    pin: 269
  - name: a lock is strained only to starboard
    file: reference/combat/locks.ts
    anchor: strainOn
    find: "angleDegrees(y, x)"
    replace: "angleDegrees(y, Math.max(0, x))"
    pin: 271
  - name: a starved sight switches off
    file: reference/gunnery/brownout.ts
    anchor: feedSights
    find: "Math.min(1, supply / need)"
    replace: "supply < need ? 0 : 1"
    pin: 272
  - name: the reactor gives before the capacitors
    file: reference/gunnery/brownout.ts
    anchor: feedSights
    find: "drawEnergy(gunner, need)"
    replace: "drawEnergy(gunner, need - gunner.reactorPerSecond / fight.tickRate)"
    pin: 272
  - name: an intent finds a hidden item
    file: reference/combat/targeting.ts
    anchor: soughtItem
    find: "revealedItems(combat, entity)"
    replace: "[...revealedItems(combat, entity), ...(targetOf(combat, entity)?.items ?? [])]"
    pin: 273
  - name: a shielded hit wounds
    file: reference/gunnery/wounds.ts
    anchor: wound
    find: "damage.shield ||"
    replace: ""
    pin: 274
  - name: armor does not spare the crew
    file: reference/gunnery/wounds.ts
    anchor: wound
    find: "damage.hull"
    replace: "damage.incoming"
    pin: 274
  - name: the heat of a hit is not read
    file: reference/gunnery/readings.ts
    anchor: readingsOf
    find: "+ wounds.heat"
    replace: ""
    pin: 275
  - name: a hurt crew aims as well
    file: reference/gunnery/readings.ts
    anchor: readingsOf
    find: "wounds.harm"
    replace: "0"
    pin: 275
  - name: a stripped cell is reported in every tick
    file: reference/gunnery/wounds.ts
    anchor: reportStripped
    find: "gunner.armored = armoredCells(gunner);"
    replace: ""
    pin: 276
  - name: a numbered cancel is never a repeat
    file: reference/gunnery/orders.ts
    anchor: obeyOnce
    find: "!gate &&"
    replace: '!gate && order.kind !== "gunnery.cancel" &&'
    pin: 277
  - name: only a shot that flew is hinted
    file: reference/gunnery/channels.ts
    anchor: stepHints
    find: "if (channels)"
    replace: "if (channels && record.firedTick < fight.tick)"
    pin: 278
  - name: an agent ranks threats whatever the range
    file: reference/gunnery/load.ts
    anchor: loadGunnery
    find: "gunnery.threatsByRange"
    replace: "false"
    pin: 279
  - name: a snapshot forgets wounds
    file: reference/gunnery/wounds.ts
    anchor: reportStripped
    find: "gunner.armored = armoredCells(gunner);"
    replace:
      'gunner.armored = armoredCells(gunner); Reflect.set(gunner, "toJSON", () => ({ ...gunner, wounds: { heat: 0, harm:
      0 } }));'
    pin: 902
  - name: a snapshot forgets the numbers that were used
    file: reference/gunnery/rules.ts
    anchor: stepGunnery
    find: "fight.tick++;"
    replace:
      'fight.tick++; for (const gunner of fight.entities) Reflect.set(gunner, "toJSON", () => ({ ...gunner, sequence: 0
      }));'
    pin: 902
  - name: a server has its own curves, keeps float32, cycles by range and draws its misses elsewhere
    edits:
      - file: reference/gunnery/fire-control.ts
        anchor: factorsOf
        find: "1 / (1 + penalty * cause)"
        replace: "Math.fround(Math.exp(-0.5 * Math.min(8, penalty * cause)))"
      - file: reference/gunnery/readings.ts
        anchor: readingsOf
        find: "angleDegrees(turn.y, turn.x)"
        replace: "Math.fround((Math.atan2(Math.abs(Math.fround(turn.x)), Math.fround(turn.y)) * 180) / Math.PI)"
      - file: reference/gunnery/retention.ts
        anchor: stepRetention
        find: "* gunner.allotment"
        replace: "* Math.sqrt(gunner.allotment)"
      - file: reference/gunnery/retention.ts
        anchor: stepRetention
        find: "gunner.retained + gain"
        replace: "Math.fround(gunner.retained + gain)"
      - file: reference/gunnery/sights.ts
        anchor: rateSights
        find: "(1 - quality * (durability / stats.durability) * coolness)"
        replace: "Math.fround((1 - Math.min(quality, durability / stats.durability, coolness)) ** 2)"
      - file: reference/gunnery/intercept.ts
        anchor: predict
        find: "return along(position, velocity, (arrivalTick - combat.tick + 1) / combat.tickRate);"
        replace:
          "let point = position; for (let tick = combat.tick; tick <= arrivalTick; tick++) { const { x, z } =
          along(point, velocity, Math.fround(1 / combat.tickRate)); point = { x: Math.fround(x), z: Math.fround(z) }; }
          return point;"
      - file: reference/gunnery/intercept.ts
        anchor: destinationOf
        find: "family.guidance"
        replace: "family.guidance ** 2"
      - file: reference/gunnery/intercept.ts
        anchor: destinationOf
        find: "endpoint(combat, { ...target, position }, shot.outcome)"
        replace: "along(position, target.facing, shot.outcome.impact ? 0 : 70 * combat.settings.cellSize)"
      - file: reference/gunnery/foes.ts
        anchor: choose
        find: 'if (choice === "previous")'
        replace:
          'const rangeTo = ({ position }: Gunner) => Math.hypot(position.x - gunner.position.x, position.z -
          gunner.position.z); ring.sort((a, b) => rangeTo(b) - rangeTo(a)); if (choice === "previous")'
      - file: reference/gunnery/foes.ts
        anchor: choose
        find: "return nearestHostile(fight, gunner);"
        replace: "return nearestHostile({ ...fight, entities: fight.entities.toReversed() }, gunner);"
      - file: reference/combat/locks.ts
        anchor: strainOn
        find: "lockPenalty * angleDegrees(y, x)"
        replace: "Math.fround(Math.expm1(lockPenalty * Math.fround(angleDegrees(y, x))))"
      - file: reference/gunnery/wounds.ts
        anchor: wound
        find: "rates.heatPerDamage * damage.incoming"
        replace: "Math.fround(40 * Math.tanh((rates.heatPerDamage * damage.incoming) / 50))"
      - file: reference/gunnery/wounds.ts
        anchor: wound
        find: "rates.harmPerDamage * damage.hull"
        replace: "Math.fround(1 - Math.exp(-rates.harmPerDamage * damage.hull))"
      - file: reference/gunnery/wounds.ts
        anchor: stepWounds
        find: "fight.entities.filter(isAlive)"
        replace: "fight.entities.filter(isAlive).reverse()"
      - file: reference/gunnery/rules.ts
        anchor: stepGunnery
        find: "stepWounds(fight); stepHints(fight);"
        replace: "stepHints(fight); stepWounds(fight);"
      - file: reference/gunnery/brownout.ts
        anchor: feedSights
        find: "supply / need"
        replace: "Math.fround(Math.fround(supply) / Math.fround(need))"
      - file: reference/combat/agents.ts
        anchor: threatScale
        find: "damageScale(weapon, range)"
        replace: "Math.fround(damageScale(weapon, Math.fround(range))) * (weapon.stats.magazine ? 0.5 : 1)"
      - file: reference/combat/agents.ts
        anchor: best
        find: "scored > highest"
        replace: "scored >= highest"
    expect: green
