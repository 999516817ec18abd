# Faults in the peers rules, each pinned to the proof that must catch it; then changes that every proof must allow.
version: 1
runner: proofs
mutations:
  - name: a state has the position of the start
    file: reference/peers/rules.ts
    anchor: step
    find: "pose: poseOf(match, seat)"
    replace: "pose: { ...poseOf(match, seat), position: { ...match.pilots[seat]!.mech.position, y: 0 } }"
    pin: 651
  - name: every state has the first player's pose
    file: reference/peers/rules.ts
    anchor: step
    find: poseOf(match, seat)
    replace: poseOf(match, 0)
    pin: 651
  - name: the velocity is that of one tick
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: -sinDegrees(headingDegrees) * speed
    replace: (-sinDegrees(headingDegrees) * speed) / legs.model.tickRate
    pin: 651
  - name: own mechs are handed out in the order of their list
    file: reference/peers/load.ts
    anchor: load
    find: pilots[seat] =
    replace: pilots[index] =
    pin: 652
  - name: one move steers every mech
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: pilot.controls = move;
    replace: for (const each of match.pilots) each.controls = move;
    pin: 652
  - name: a move is taken at its word
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: "peer === move.peer && "
    replace: ""
    pin: 653
  - name: a forged move steers its sender's mech
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: " && playerId === move.playerId"
    replace: ""
    pin: 653
  - name: a repeated move counts
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: move.inputTick <= pilot
    replace: move.inputTick < pilot
    pin: 654
  - name: move ticks are compared in float32
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: move.inputTick <= pilot
    replace: Math.fround(move.inputTick) <= pilot
    pin: 654
  - name: a move uses up the tick of a shot
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: pilot.controls = move;
    replace: pilot.controls = move; match.players[seat]!.lastInputTick = move.inputTick;
    pin: 654
  - name: the dead walk on
    file: reference/peers/mechs.ts
    anchor: stepMechs
    find: "match.players[seat]!.hp === 0 ? NEUTRAL : pilot.controls"
    replace: pilot.controls
    pin: 655
  - name: the dead still aim
    file: reference/peers/mechs.ts
    anchor: stepMechs
    find: stepTorso(pilot, controls)
    replace: stepTorso(pilot, pilot.controls)
    pin: 655
  - name: every axis has the twist's limit
    file: reference/peers/mechs.ts
    anchor: stepTorso
    find: mech[axis].limitDegrees
    replace: mech.twist.limitDegrees
    pin: 656
  - name: an axis turns as at 60 ticks a second
    file: reference/peers/mechs.ts
    anchor: stepTorso
    find: legs.model.tickRate
    replace: "60"
    pin: 656
  - name: recentering overshoots
    file: reference/peers/mechs.ts
    anchor: stepTorso
    find: limit(-aimDegrees[axis], mostDegrees)
    replace: -Math.sign(aimDegrees[axis]) * mostDegrees
    pin: 657
  - name: recentering leaves the free aim
    file: reference/peers/mechs.ts
    anchor: stepTorso
    find: controls.recenter ?
    replace: controls.recenter && axis !== "slew" ?
    pin: 657
  - name: the mech moves where the torso faces
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: -cosDegrees(headingDegrees)
    replace: -cosDegrees(headingDegrees + aimDegrees.twist)
    pin: 658
  - name: the look leaves out the slew
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: " + aimDegrees.slew"
    replace: ""
    pin: 658
  - name: rows and columns are swapped
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: position.x, position.z
    replace: position.z, position.x
    pin: 659
  - name: the ground is made of steps
    file: reference/peers/terrain.ts
    anchor: sample
    find: along - index
    replace: "0"
    pin: 659
  - name: a joining peer is told the HP of its own player for everyone
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: "playerId, hp, pose:"
    replace: "playerId, hp: match.players[seat]!.hp, pose:"
    pin: 660
  - name: a joining peer is told only of itself
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: ...own, players,
    replace: "...own, players: [players[seat]!],"
    pin: 660
  - name: leaving forgets the last shot
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: if (pilot.isAway) return
    replace: if (pilot.isAway) match.players[seat]!.lastInputTick = 0; if (pilot.isAway) return
    pin: 661
  - name: joining forgets the last move
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: const players =
    replace: pilot.lastMoveTick = 0; const players =
    pin: 661
  - name: a peer that is away may shoot
    file: reference/peers/events.ts
    anchor: takeShot
    find: "isAway ? { ...match, players: [] } : match"
    replace: match
    pin: 662
  - name: a peer that is away may move
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: "pilot.isAway || "
    replace: ""
    pin: 662
  - name: leaving twice is coming back
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: = kind === "peers.leave"
    replace: = kind === "peers.leave" && !pilot.isAway
    pin: 662
  - name: a player's id will do as a peer
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: player.peer === peer
    replace: player.peer === peer || player.playerId === peer
    pin: 663
  - name: an id is made of an event's fields
    file: reference/peers/events.ts
    anchor: takeShot
    find: "`event-${++match.eventCount}`"
    replace: "`${record.kind} ${tick} ${input.playerId} ${input.inputTick}`"
    pin: 664
  - name: the count of events outlives its match
    edits:
      - file: reference/peers/events.ts
        find: type ShootEvent =
        replace: let eventCount = 0; type ShootEvent =
      - file: reference/peers/events.ts
        anchor: takeShot
        find: ++match.eventCount
        replace: ++eventCount
    pin: 664
  - name: an event gets a new id when it is sent again
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: "events: match.kept"
    replace: "events: match.kept.map((event) => ({ ...event, eventId: `event-${++match.eventCount}` }))"
    pin: 665
  - name: rejections are kept
    file: reference/peers/events.ts
    anchor: takeShot
    find: ...accepted]
    replace: ...(events as PeersShotEvent[])]
    pin: 665
  - name: joining empties the kept events
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: "events: match.kept"
    replace: "events: match.kept.splice(0)"
    pin: 665
  - name: a player may have two mechs
    file: reference/peers/load.ts
    anchor: load
    find: named.add(own.playerId);
    replace: ""
    pin: 666
  - name: a row may be longer than the first
    file: reference/peers/load.ts
    anchor: load
    find: row.length ===
    replace: row.length >=
    pin: 666
  - name: a mech never runs
    file: reference/peers/gait.ts
    anchor: clipOf
    find: model.walkingSpeed
    replace: model.topSpeed
    pin: 667
  - name: the reverse switch chooses the clip
    file: reference/peers/gait.ts
    anchor: gaitOf
    find: clipOf(legs)
    replace: 'legs.controls.reverse || legs.speed >= 0 ? clipOf(legs) : "walk"'
    pin: 667
  - name: every clip has the stride of the walk
    file: reference/peers/gait.ts
    anchor: stepGait
    find: mech.strides[clip]
    replace: mech.strides.walk
    pin: 668
  - name: the reverse clip plays backwards
    file: reference/peers/gait.ts
    anchor: stepGait
    find: Math.abs(legs.speed)
    replace: legs.speed
    pin: 668
  - name: the eye stays with the legs
    file: reference/peers/eye.ts
    anchor: eyepointOf
    find: " + aimDegrees.twist"
    replace: ""
    pin: 669
  - name: the free aim moves the eye
    file: reference/peers/eye.ts
    anchor: eyepointOf
    find: aimDegrees.twist
    replace: aimDegrees.twist + aimDegrees.slew
    pin: 669
  - name: the eye ignores the ground
    file: reference/peers/eye.ts
    anchor: eyepointOf
    find: ground + up
    replace: up
    pin: 669
  - name: the turn gauge jumps where the heading wraps
    file: reference/peers/telemetry.ts
    anchor: stepTelemetry
    find: turnDegrees * tickRate
    replace: changeDegrees * tickRate
    pin: 670
  - name: the gauges are smoothed as at 60 ticks a second
    file: reference/peers/telemetry.ts
    anchor: stepTelemetry
    find: smoothingSeconds * tickRate
    replace: smoothingSeconds * 60
    pin: 670
  - name: a broadcast leaves out the telemetry
    file: reference/peers/rules.ts
    anchor: step
    find: "pose: poseOf(match, seat)"
    replace: "pose: { ...poseOf(match, seat), telemetry: undefined }"
    pin: 671
  - name: showing the gait advances it
    file: reference/peers/mechs.ts
    anchor: poseOf
    find: const shown =
    replace: stepGait(pilot); const shown =
    pin: 671
  - name: a snapshot forgets the phase
    file: reference/peers/gait.ts
    anchor: stepGait
    find: const cycles =
    replace: 'Reflect.set(pilot, "toJSON", () => ({ ...pilot, phase: 0 })); const cycles ='
    pin: 902
  - name: a snapshot forgets the gauges
    file: reference/peers/telemetry.ts
    anchor: stepTelemetry
    find: const share =
    replace: 'Reflect.set(telemetry, "toJSON", () => ({ speed: 0, turnRateDegrees: 0 })); const share ='
    pin: 902
  - name: a snapshot forgets who is away
    file: reference/peers/connections.ts
    anchor: changeConnection
    find: if (pilot.isAway) return
    replace: 'Reflect.set(pilot, "toJSON", () => ({ ...pilot, isAway: false })); if (pilot.isAway) return'
    pin: 902
  - name: an own mech takes its eye, strides and telemetry from the common one
    file: reference/peers/load.ts
    anchor: load
    find: |-
      loadPilot(own.mech,
    replace: |-
      loadPilot({ ...mech, ...own.mech },
    pin: 652
  - name: a snapshot loses the recenter control
    file: reference/peers/mechs.ts
    anchor: takeMove
    find: |-
      pilot.controls = move;
    replace: |-
      pilot.controls = Object.defineProperty({ ...move }, "recenter", { enumerable: false });
    pin: 901
  - name:
      a server has soft sticks, snaps back, stops the dead and the absent, cuts cells in two, names events its own way,
      broadcasts first, restarts each clip, runs late, tilts the eye and averages its gauges
    edits:
      - file: reference/peers/mechs.ts
        anchor: stepTorso
        find: controls[axis] * mostDegrees
        replace: "(Math.abs(controls[axis]) < 0.2 ? 0 : controls[axis] * Math.abs(controls[axis])) * mostDegrees"
      - file: reference/peers/mechs.ts
        anchor: stepTorso
        find: limit(-aimDegrees[axis], mostDegrees)
        replace: -aimDegrees[axis]
      - file: reference/peers/mechs.ts
        anchor: stepMechs
        find: stepLegs(
        replace: if (match.players[seat]!.hp === 0) pilot.legs.speed = 0; stepLegs(
      - file: reference/peers/mechs.ts
        anchor: takeMove
        find: pilot.isAway ||
        replace: pilot.isAway || match.players[seat]!.hp === 0 ||
      - file: reference/peers/mechs.ts
        anchor: poseOf
        find: ...shown,
        replace: '...shown, ...{ paint: "rust" },'
      - file: reference/peers/connections.ts
        anchor: changeConnection
        find: if (pilot.isAway) return
        replace:
          "if (pilot.isAway) pilot.controls = { throttle: 0, reverse: false, stickYaw: 0, pedals: 0, twist: 0,
          elevation: 0, slew: 0, recenter: false }; if (pilot.isAway) return"
      - file: reference/peers/terrain.ts
        anchor: heightAt
        find: const column = heights.map((row) => sample(row, x / cellSize)); return sample(column, z / cellSize);
        replace: |-
          const across = Math.fround(Math.min(heights[0]!.length - 1, Math.max(0, x / cellSize)));
          const down = Math.fround(Math.min(heights.length - 1, Math.max(0, z / cellSize)));
          const [near, far] = [heights[Math.floor(down)]!, heights[Math.ceil(down)]!];
          const [left, right, u, v] = [Math.floor(across), Math.ceil(across), across % 1, down % 1];
          const corner = u > v ? near[right]! : far[left]!;
          return near[left]! + (corner - near[left]!) * Math.max(u, v) + (far[right]! - corner) * Math.min(u, v);
      - file: reference/peers/events.ts
        anchor: takeShot
        find: "`event-${++match.eventCount}`"
        replace: "`${tick}:${(match.eventCount += 7).toString(16)}`"
      - file: reference/peers/rules.ts
        anchor: step
        find:
          "for (const state of broadcast(match, tick)) { const seat = match.players.findIndex(({ playerId }) => playerId
          === state.playerId); records.push({ ...state, pose: poseOf(match, seat) }); }"
        replace: ""
      - file: reference/peers/rules.ts
        anchor: step
        find: = [];
        replace: "= broadcast(match, tick).map((state, seat) => ({ ...state, pose: poseOf(match, seat) })).reverse();"
      - file: reference/peers/gait.ts
        anchor: clipOf
        find: if (speed < 0)
        replace: if (Math.abs(speed) < model.walkingSpeed / 5) return "stand"; if (speed < 0)
      - file: reference/peers/gait.ts
        anchor: clipOf
        find: <= model.walkingSpeed
        replace: < (model.walkingSpeed + model.topSpeed) / 2
      - file: reference/peers/gait.ts
        anchor: stepGait
        find: if (!mech.strides
        replace: |-
          if (Reflect.get(pilot, "clip") !== clip) pilot.phase = 0;
          Reflect.set(pilot, "clip", clip);
          if (!mech.strides
      - file: reference/peers/eye.ts
        anchor: eyepointOf
        find: return publishEach(
        replace: |-
          up += sinDegrees(aimDegrees.elevation) * forward;
          forward *= cosDegrees(aimDegrees.elevation);
          return publishEach(
      - file: reference/peers/telemetry.ts
        anchor: stepTelemetry
        find: |-
          telemetry.speed = lerp(telemetry.speed, legs.speed, share);
          telemetry.turnRateDegrees = lerp(telemetry.turnRateDegrees, turnDegrees * tickRate, share);
        replace: |-
          const count = Math.max(1, Math.round(mech.telemetry.smoothingSeconds * tickRate));
          const sample = [Math.fround(legs.speed), Math.fround(turnDegrees * tickRate)];
          const samples: number[][] = [sample, ...(Reflect.get(legs, "samples") ?? [])].slice(0, count);
          Reflect.set(legs, "samples", samples);
          const mean = (gauge: number) => samples.reduce((sum, each) => Math.fround(sum + each[gauge]!), 0) / count;
          [telemetry.speed, telemetry.turnRateDegrees] = [mean(0), mean(1)];
    expect: green
