# Faults in the launches, flights, strikes and endings of bodies, each pinned to the proof that must catch it.
version: 1
runner: proofs
mutations:
  - name: a launcher fires an ordinary shot
    file: reference/payloads/load.ts
    anchor: loadPayloads
    find: "weapon.tube = [];"
    replace: delete weapon.tube;
    pin: 451
  - name: a body does not keep its carrier's velocity
    file: reference/payloads/launches.ts
    anchor: launch
    find: along(source.velocity, push
    replace: "along({ x: 0, z: 0 }, push"
    pin: 451
  - name: a body leaves along the bow, whatever the mount
    file: reference/payloads/launches.ts
    anchor: emptyTube
    find: mountDirection(carrier, weapon)
    replace: carrier.facing
    pin: 451
  - name: a launch is free
    file: reference/combat/tubes.ts
    anchor: loadTube
    find: pay(combat, entity, weapon, costs);
    replace: weapon.shotsFired++;
    pin: 451
  - name: a tube launches one round a tick
    file: reference/payloads/launches.ts
    anchor: emptyTube
    find: splice(0)
    replace: splice(0, 1)
    pin: 452
  - name: guidance assumes 32 ticks a second
    file: reference/payloads/guidance.ts
    anchor: steer
    find: acceleration / fight.tickRate
    replace: acceleration / 32
    pin: 453
  - name: a body turns at once
    file: reference/payloads/guidance.ts
    anchor: steer
    find: most / Math.max(most, length(change))
    replace: "1"
    pin: 453
  - name: a body steers toward what it cannot see
    file: reference/payloads/guidance.ts
    anchor: seenTargetOf
    find: "target && isVisible(fight, body, target)"
    replace: target
    pin: 454
  - name: a body knows nothing of its carrier's contacts
    file: reference/payloads/launches.ts
    anchor: launch
    find: ...inherited,
    replace: "...inherited, contacts: [],"
    pin: 454
  - name: a strike forgets the action of its launch
    file: reference/payloads/contacts.ts
    anchor: strike
    find: 'origin.action ?? "contact"'
    replace: '"contact"'
    pin: 455
  - name: a missile is not spent by its strike
    file: reference/payloads/endings.ts
    anchor: reasonToEnd
    find: "strikes > 0"
    replace: "strikes > 1"
    pin: 455
  - name: a broken warhead still strikes
    file: reference/payloads/contacts.ts
    anchor: strike
    find: "|| spoolGate(fight, body, warhead)"
    replace: "|| fight.tick < warhead.readyTick"
    pin: 456
  - name: a contact does damage by itself
    file: reference/payloads/contacts.ts
    edits:
      - find: import { fireShot }
        replace: |-
          import { applyDamage } from "../combat/damage.ts";
          import { fireShot }
      - anchor: stepContacts
        find: payload.touching = touched.map(({ id }) => id);
        replace: |-
          payload.touching = touched.map(({ id }) => id);
          const blow = { source: body.id, damage: 1, damageType: "kinetic" } as const;
          for (const other of touched.filter(isAlive)) applyDamage(fight, other, blow, [0]);
    pin: 456
  - name: a contact stops the body
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: payload.touching = touched.map(({ id }) => id);
    replace:
      "payload.touching = touched.map(({ id }) => id); if (touched.some(({ id }) => id === body.target)) body.velocity =
      { x: 0, z: 0 };"
    pin: 456
  - name: a fast body passes through what it meets
    file: reference/payloads/contacts.ts
    anchor: touches
    find: "1 / fight.tickRate"
    replace: "0"
    pin: 457
  - name: a contact is reported in every tick
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: "!payload.touching.includes(id)"
    replace: "true"
    pin: 457
  - name: a body strikes before it is armed
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: payload.design.armSeconds
    replace: "0"
    pin: 458
  - name: a body arms a tick late
    file: reference/payloads/bodies.ts
    anchor: hasFlownFor
    find: ">="
    replace: ">"
    pin: 458
  - name: a body strikes its own faction
    file: reference/payloads/contacts.ts
    anchor: isEligible
    find: "other.faction !== body.faction"
    replace: "true"
    pin: 459
  - name: a missile strikes all that it touches
    file: reference/payloads/contacts.ts
    anchor: strike
    find: eligible.slice(0, 1)
    replace: eligible
    pin: 459
  - name: a body that is shot down gets no receipt
    file: reference/payloads/endings.ts
    anchor: stepEnding
    find: "const position ="
    replace: 'if (reason === "destroyed") return; const position ='
    pin: 460
  - name: a body that is shot down still strikes
    file: reference/payloads/contacts.ts
    anchor: stepContacts
    find: "if (!isAlive(body)) continue;"
    replace: ""
    pin: 460
  - name: range is measured from the origin
    file: reference/payloads/bodies.ts
    anchor: expiryOf
    find: entityNamed(fight, origin.carrier).position
    replace: "{ x: 0, z: 0 }"
    pin: 461
  - name: a drone that returns is lost
    file: reference/payloads/endings.ts
    anchor: stepEnding
    find: 'reason === "recovered"'
    replace: "false"
    pin: 462
  - name: a drone is recovered on its way out
    file: reference/payloads/endings.ts
    anchor: isRecovered
    find: "goalOf(fight, payload, body) === carrier &&"
    replace: ""
    pin: 462
  - name: a field strikes only one
    file: reference/payloads/contacts.ts
    anchor: strike
    find: 'design.onStrike === "linger"'
    replace: "false"
    pin: 463
  - name: an entity that is removed leaves debris
    file: reference/payloads/launches.ts
    anchor: stepLaunches
    find: 'entity.status === "destroyed"'
    replace: 'entity.status !== "alive"'
    pin: 464
  - name: a wreck leaves debris in every tick
    file: reference/payloads/launches.ts
    anchor: leaveDebris
    find: "other !== debris"
    replace: "true"
    pin: 464
  - name: a boarding craft keeps its own velocity
    file: reference/payloads/guidance.ts
    anchor: stepGuidance
    find: body.velocity = host.velocity;
    replace: ""
    pin: 465
  - name: a boarding craft strikes others too
    file: reference/payloads/contacts.ts
    anchor: isEligible
    find: "host !== null"
    replace: "false"
    pin: 465
  - name: an order that names an unlaunched body is refused as if it were destroyed
    file: reference/payloads/rules.ts
    anchor: applyPayloadsCommand
    find: '"not-visible"'
    replace: '"destroyed"'
    pin: 466
  - name: a warhead may have a flight time
    file: reference/payloads/load.ts
    anchor: checkWarhead
    find: "shotSpeed === 0 &&"
    replace: ""
    pin: 467
  - name: parts may split again
    file: reference/payloads/load.ts
    anchor: checkEndings
    find: "&& !part.split"
    replace: ""
    pin: 467
  - name: the parts of a missile fly as one
    file: reference/payloads/launches.ts
    anchor: launchParts
    find: "index / count"
    replace: "0"
    pin: 468
  - name: a part goes for the target of the launch
    file: reference/payloads/endings.ts
    anchor: stepEnding
    find: "{ ...origin, target }"
    replace: "origin"
    pin: 468
  - name: a missile splits before it is armed
    file: reference/payloads/endings.ts
    anchor: reasonToEnd
    find: "isArmed && isSplitting"
    replace: "isSplitting"
    pin: 468
  - name: a mine is triggered in every tick
    file: reference/payloads/mines.ts
    anchor: trigger
    find: "|| payload.fuseEndTick !== undefined"
    replace: ""
    pin: 469
  - name: a mine that expires does not go off
    file: reference/payloads/mines.ts
    anchor: stepDetonations
    find: "expiryOf(fight, payload, body)"
    replace: "null"
    pin: 469
  - name: a mine's receipt forgets why it went off
    file: reference/payloads/endings.ts
    anchor: reasonToEnd
    find: "payload.reason ?? "
    replace: ""
    pin: 469
  - name: a mine that was shot still goes off
    file: reference/payloads/mines.ts
    anchor: stepDetonations
    find: "|| !isAlive(body)"
    replace: ""
    pin: 470
  - name: a triggered mine can be recovered
    file: reference/payloads/endings.ts
    anchor: isRecovered
    find: "&& payload.fuseEndTick === undefined"
    replace: ""
    pin: 470
  - name: a prize keeps its owner
    file: reference/payloads/captures.ts
    anchor: capture
    find: "(host, { faction, owner })"
    replace: "(host, { faction })"
    pin: 471
  - name: a prize keeps its faction
    file: reference/payloads/captures.ts
    anchor: capture
    find: "(host, { faction, owner })"
    replace: "(host, { owner })"
    pin: 471
  - name: each strike starts the capture again
    file: reference/payloads/contacts.ts
    anchor: strike
    find: "&& payload.host === null"
    replace: ""
    pin: 471
  - name: a fast body passes through an obstacle
    file: reference/payloads/contacts.ts
    anchor: crashes
    find: "-1 / fight.tickRate"
    replace: "0"
    pin: 472
  - name: a capture clears the target but not the locks
    file: reference/payloads/captures.ts
    anchor: capture
    find: |-
      changeTarget(host, null);
    replace: |-
      host.target = null;
    pin: 471
  - name: a drone finds its way home only if it sees its carrier
    file: reference/payloads/guidance.ts
    anchor: goalOf
    find: |-
      isAlive(carrier)
    replace: |-
      isVisible(fight, body, carrier)
    pin: 462
  - name: a blast of one mine does not save another that is due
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
    pin: 470
  - name: other readings of bodies
    edits:
      # A body aims ahead of its goal, and cancels its drift to the side before it gains speed.
      - file: reference/payloads/guidance.ts
        anchor: steer
        find:
          "const change = between(body.velocity, { x: body.facing.x * cruiseSpeed, z: body.facing.z * cruiseSpeed });"
        replace: |-
          const ahead = along(line, goal.velocity, Math.min(length(line) / (cruiseSpeed + 2 * length(goal.velocity) + 1), 1));
          const way = unit(ahead);
          const forward = body.velocity.x * way.x + body.velocity.z * way.z;
          const drift = length(along(body.velocity, way, -forward));
          const sought = drift > 1 + acceleration / fight.tickRate ? Math.min(forward, cruiseSpeed) : cruiseSpeed;
          const change = between(body.velocity, { x: way.x * sought, z: way.z * sought });
      # Contacts and victims go in falling id order.
      - file: reference/payloads/contacts.ts
        anchor: stepContacts
        find: fight.entities.filter(
        replace: fight.entities.toReversed().filter(
      - file: reference/payloads/contacts.ts
        anchor: stepContacts
        find: "touched.map(({ id }) => id)"
        replace: "touched.map(({ id }) => id).reverse()"
      # Carriers and their launchers go in the other order.
      - file: reference/payloads/launches.ts
        anchor: stepLaunches
        find: of fight.entities
        replace: of fight.entities.toReversed()
      - file: reference/payloads/launches.ts
        anchor: stepLaunches
        find: weaponsOf(entity)
        replace: weaponsOf(entity).reverse()
      # A body names its range, and then its lifetime, before any other reason.
      - file: reference/payloads/endings.ts
        anchor: reasonToEnd
        find: 'if (design.onStrike === "spend"'
        replace: |-
          if (distance(body.position, carrier.position) > design.maxRange) return "range";
          if (hasFlownFor(fight, payload, design.lifetimeSeconds)) return "lifetime";
          if (design.onStrike === "spend"
      # A mine names its expiry before its fuse.
      - file: reference/payloads/mines.ts
        anchor: stepDetonations
        find: 'fight.tick === payload.fuseEndTick ? "proximity" : expiryOf(fight, payload, body)'
        replace: 'expiryOf(fight, payload, body) ?? (fight.tick === payload.fuseEndTick ? "proximity" : null)'
      # Parts leave in a fan ahead of their parent.
      - file: reference/payloads/launches.ts
        anchor: launchParts
        find: index / count
        replace: ((index + 0.5) / count - 0.5) / 4
    expect: green
