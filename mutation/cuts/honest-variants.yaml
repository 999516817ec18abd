# Other honest ways to build the same rules. Every proof must allow each of them, or it demands more than the rules do.
# All but the last change the bytes, and so fail at the parity level.
version: 1
runner: proofs
mutations:
  - name: another good hash for the dice
    file: reference/combat/dice.ts
    anchor: rollFor
    find: return Math.floor(tychei(key)() * 1_000_000) / 1_000_000;
    replace: |-
      let hash = 0x811c9dc5;
      for (const character of key) {
        hash = Math.imul(hash ^ character.charCodeAt(0), 0x85ebca6b);
        hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
        hash ^= hash >>> 16;
      }
      return (hash >>> 8) / 2 ** 24;
    expect: green
  - name: float32 throughout, with timers that count down in seconds
    edits:
      - file: reference/handler.ts
        find: class Unsupported extends Error {}
        replace: |-
          class Unsupported extends Error {}
          // Whole numbers are left alone, as a port keeps its ticks and counts in integers.
          function narrow<T>(data: T): T {
            if (typeof data === "number") return (Number.isInteger(data) ? data : Math.fround(data)) as T;
            if (typeof data === "object") for (const key in data) data[key] = narrow(data[key]);
            return data;
          }
      - file: reference/handler.ts
        anchor: createHandler
        find: ruleSet.load(request.scenario)
        replace: narrow(ruleSet.load(narrow(structuredClone(request.scenario))))
      - file: reference/handler.ts
        anchor: advance
        find: commandsByTick.get(session.tick) ?? []
        replace: narrow(structuredClone(commandsByTick.get(session.tick) ?? []))
      - file: reference/handler.ts
        anchor: advance
        find: for (const record of published) records.push(record);
        replace: |-
          narrow(session.state);
          for (const record of published) records.push(narrow(record));
      - file: reference/numbers.ts
        anchor: publish
        find: Math.floor(value * MILLION + 0.5) / MILLION
        replace: Math.fround(value) + 0
      - file: reference/numbers.ts
        anchor: ticksFor
        find: return Math.max(0, Math.ceil(seconds * tickRate - 0.000001));
        replace: |-
          let ticks = 0;
          for (let left = Math.fround(seconds); left > 0; left = Math.fround(left - Math.fround(1 / tickRate))) ticks++;
          return ticks;
      - file: reference/numbers.ts
        anchor: lerp
        find: from + (to - from) * share
        replace: Math.fround(from + Math.fround(Math.fround(to - from) * Math.fround(share)))
      - file: reference/numbers.ts
        anchor: sum
        find: total + value
        replace: Math.fround(total + value)
      - file: reference/combat/geometry.ts
        anchor: between
        find: "{ x: to.x - from.x, z: to.z - from.z }"
        replace: "{ x: Math.fround(to.x - from.x), z: Math.fround(to.z - from.z) }"
      - file: reference/combat/geometry.ts
        anchor: along
        find: from.x + direction.x * amount
        replace: Math.fround(from.x + Math.fround(direction.x * amount))
      - file: reference/combat/geometry.ts
        anchor: along
        find: from.z + direction.z * amount
        replace: Math.fround(from.z + Math.fround(direction.z * amount))
      - file: reference/combat/geometry.ts
        anchor: dot
        find: a.x * b.x + a.z * b.z
        replace: Math.fround(Math.fround(a.x * b.x) + Math.fround(a.z * b.z))
      - file: reference/combat/geometry.ts
        anchor: length
        find: Math.sqrt(dot(vector, vector))
        replace: Math.fround(Math.sqrt(dot(vector, vector)))
      - file: reference/combat/geometry.ts
        anchor: unit
        find: "{ x: vector.x / size, z: vector.z / size }"
        replace: "{ x: Math.fround(vector.x / size), z: Math.fround(vector.z / size) }"
      - file: reference/combat/dice.ts
        anchor: rollFor
        find: Math.floor(tychei(key)() * 1_000_000) / 1_000_000
        replace: Math.fround(Math.floor(tychei(key)() * 1_000_000) / 1_000_000)
    expect: green
  - name: other curves for the added factors
    edits:
      - file: reference/combat/solution.ts
        anchor: solve
        find: 1 / (1 + ageSeconds)
        replace: Math.exp(-ageSeconds / 4)
      - file: reference/combat/solution.ts
        anchor: solve
        find: entity.cognition.quality / (1 + entity.cognition.load)
        replace: Math.sqrt(entity.cognition.quality) * Math.exp(-entity.cognition.load / 2)
      - file: reference/combat/solution.ts
        anchor: solve
        find: clamp01(range / maxRange)
        replace: clamp01(range / maxRange) ** 2
      - file: reference/combat/solution.ts
        anchor: solve
        find: 1 / (1 + penalties.stability * length(entity.velocity))
        replace: Math.exp(-penalties.stability * length(entity.velocity))
      - file: reference/combat/solution.ts
        anchor: solve
        find: 1 / (1 + penalties.motion * Math.abs(toFrame(heading, target.velocity).x))
        replace: 1 / Math.hypot(1, penalties.motion * toFrame(heading, target.velocity).x)
      - file: reference/combat/solution.ts
        anchor: solve
        find: "(1 - jamming) * (decoyed ? 1 - decoyStrength : 1)"
        replace: "1 / (1 + 3 * jamming + (decoyed ? 5 * decoyStrength : 0))"
      - file: reference/combat/solution.ts
        anchor: solve
        find: 1 - penalties.aim * (1 - aimed.cells.length / hull.cells.length)
        replace: 1 - penalties.aim / (1 + aimed.cells.length)
      - file: reference/combat/solution.ts
        anchor: solve
        find: 1 / (1 + penalties.flight * flightSeconds * (1 - guidance))
        replace: Math.exp(-penalties.flight * flightSeconds * (1 - guidance) ** 2)
      - file: reference/combat/solution.ts
        anchor: presentedShare
        find: "clamp01(length({ x: hull.width * y, z: hull.height * x }) / spanOf(hull))"
        replace: (hull.width * y * y + hull.height * x * x) / (hull.width + hull.height)
      - file: reference/combat/locks.ts
        anchor: lockFactor
        find: (1 + weapon.lockedTicks / settleTicks) / 2
        replace: Math.sqrt(0.1 + (0.9 * weapon.lockedTicks) / settleTicks)
    expect: green
  - name: the true silhouette as the curve of aspect
    file: reference/combat/solution.ts
    anchor: presentedShare
    find: "length({ x: hull.width * y, z: hull.height * x })"
    replace: (hull.width * Math.abs(y) + hull.height * Math.abs(x))
    expect: green
  - name: another scatter
    file: reference/combat/impact.ts
    edits:
      - anchor: impactCell
        find: pick(shot.aimedCells, radiusRoll)
        replace: pick(shot.aimedCells.toReversed(), use("impact-angle"))
      - anchor: impactCell
        find: reachFrom(hull, point) * lerp(Math.sqrt(radiusRoll), radiusRoll * radiusRoll, probability)
        replace: 1.5 * spanOf(hull) * (1 - radiusRoll) * (1 - probability)
      - anchor: impactCell
        find: bearing(use("impact-angle"), radius)
        replace: bearing(0.25 - use("impact-angle"), radius)
      - anchor: meanRadius
        find: (reachFrom(hull, point) * (2 - probability)) / 3
        replace: 0.75 * spanOf(hull) * (1 - probability)
      - anchor: nearestCell
        find: squared < least
        replace: squared <= least
      - anchor: missVector
        find: spanOf(hull) * (1 + use("impact-radius"))
        replace: spanOf(hull) + 3 * use("impact-radius")
    expect: green
  - name: shots with no flight time land at once
    file: reference/combat/shots.ts
    edits:
      - anchor: fireShot
        find: combat.shots.push(shot);
        replace: if (flightTicks > 0) combat.shots.push(shot);
      - anchor: fireShot
        find: pay(combat, entity, weapon, costs);
        replace: |-
          pay(combat, entity, weapon, costs);
          if (flightTicks === 0) resolve(combat, shot, commit(combat, shot));
    expect: green
  - name: the platform's own trigonometry
    file: reference/trigonometry.ts
    edits:
      - anchor: sinDegrees
        find: return radians * series;
        replace: return Math.sin((degrees * Math.PI) / 180);
      - anchor: cosDegrees
        find: sinDegrees(degrees + 90)
        replace: Math.cos((degrees * Math.PI) / 180)
      - anchor: angleDegrees
        find: if (x < 0) return 180 - angleDegrees(-x, y);
        replace: if (x !== 0 || y !== 0) return (Math.atan2(Math.abs(y), x) * 180) / Math.PI;
    expect: green
