# Faults in the stations rules, each pinned to the proof that must catch it.
version: 1
runner: proofs
mutations:
  - name: a fit ignores hardpoints
    file: reference/stations/refit.ts
    anchor: legalDesign
    find: "&& suitsHardpoints(visit, design, fitting)"
    replace: ""
    pin: 751
  - name: a hardpoint takes a second part
    file: reference/stations/refit.ts
    anchor: suitsHardpoints
    find: "&& isFree"
    replace: ""
    pin: 751
  - name: condition does not lower a price
    file: reference/stations/wares.ts
    anchor: unitPrice
    find: "* quality * condition"
    replace: "* quality"
    pin: 752
  - name: quality does not lower a price
    file: reference/stations/wares.ts
    anchor: unitPrice
    find: "* quality * condition"
    replace: "* condition"
    pin: 752
  - name: a trade is at the list price
    file: reference/stations/market.ts
    anchor: tradeLots
    find: "trade(visit, order, priceOf(world, side, firstOf(piles, quantity)))"
    replace: "trade(visit, order)"
    pin: 753
  - name: unfitting repairs a part
    file: reference/stations/refit.ts
    anchor: parcelOf
    find: "publish(durability / stats.durability)"
    replace: "1"
    pin: 754
  - name: a fitted part takes its good's quality
    file: reference/stations/refit.ts
    anchor: regrade
    find: "good: { ...part.good, quality }"
    replace: "good: part.good"
    pin: 754
  - name: the bays are one pool
    file: reference/stations/market.ts
    anchor: tradeLots
    find: 'if (!fitsBays(world, buyer, item, quantity)) return "no-room";'
    replace: ""
    pin: 755
  - name: a pile is one lot
    file: reference/stations/inspect.ts
    anchor: lotsOf
    find: "const { lotSize } = wareOf(world, pile.item);"
    replace: "const lotSize = Infinity;"
    pin: 756
  - name: stored goods stay in the cargo too
    file: reference/stations/transfer.ts
    anchor: transfer
    find: "if (to === null) stow(ship, item, -quantity);"
    replace: ""
    pin: 757
  - name: a transfer overfills a bay
    file: reference/stations/transfer.ts
    anchor: transfer
    find: "&& quantity <= units"
    replace: ""
    pin: 758
  - name: everyone shares one storage
    file: reference/stations/piles.ts
    anchor: storageOf
    find: "owner: ship.owner"
    replace: 'owner: "pilot"'
    pin: 759
  - name: a laden bay comes off
    file: reference/stations/refit.ts
    anchor: unfitUnit
    find: 'if (holdsCargo(visit, part)) return "no-room";'
    replace: ""
    pin: 760
  - name: salvage is as good as new
    file: reference/stations/salvage.ts
    anchor: salvage
    find: "pack(world, ship, parcel)"
    replace: "pack(world, ship, { ...parcel, condition: 1 })"
    pin: 761
  - name: a reload leaves the lots alone
    file: reference/stations/rules.ts
    anchor: stepZone
    find: "spendRounds(world, zone, record);"
    replace: "continue;"
    pin: 762
  - name: a used hull is as good as new
    file: reference/stations/hangar.ts
    anchor: buyHull
    find: "entity.durability * pile.condition"
    replace: "entity.durability"
    pin: 763
  - name: a hull is sold on credit
    file: reference/stations/hangar.ts
    anchor: buyHull
    find: 'if (ship.credits < price) return "no-credits";'
    replace: "if (ship.credits < price) ship.credits = price;"
    pin: 764
  - name: a parked ship flies with no pilot
    file: reference/stations/hangar.ts
    anchor: release
    find: 'visit.world.parked.includes(visit.ship.id) ? "not-seated" : undock(visit)'
    replace: "undock(visit)"
    pin: 765
  - name: a pilot boards another's ship
    file: reference/stations/hangar.ts
    anchor: board
    find: 'if (other.owner !== ship.owner) return "not-owner";'
    replace: ""
    pin: 766
  - name: a restore buys what the owner has
    file: reference/stations/loadout.ts
    anchor: SOURCES
    find: '["cargo", "storage", "stock"]'
    replace: '["stock", "cargo", "storage"]'
    pin: 767
  - name: a refused restore stops halfway
    file: reference/stations/loadout.ts
    anchor: restore
    find: "refit(copyOf(visit), order) ??"
    replace: ""
    pin: 768
  - name: a tow is free
    file: reference/stations/approach.ts
    anchor: tow
    find: "pay(ship, station, world.setup.towFee)"
    replace: "pay(ship, station, 0)"
    pin: 769
  - name: interact prefers a dock
    file: reference/stations/approach.ts
    anchor: interact
    find: "if (!travel(visit)) return;"
    replace: "if (visit.zone.entities.some(({ id }) => !dock(visit, { station: id })) || !travel(visit)) return;"
    pin: 770
  - name: a dead station releases ships
    file: reference/stations/commands.ts
    anchor: obeyOrder
    find: 'place === "dock" &&'
    replace: 'place === "dock" && order.kind !== "undock" &&'
    pin: 771
  - name: a hardpoint may have two types
    file: reference/stations/load.ts
    anchor: checkNames
    find: 'demandDistinct(typed, "a hardpoint has two types");'
    replace: ""
    pin: 772
  - name: services are left out of the history
    file: reference/stations/commands.ts
    anchor: applyStationsCommand
    find: "conclude(visit, command, before, obeyOrder(visit, command));"
    replace: "conclude({ ...visit, world: { ...world, seats: [] } }, command, before, obeyOrder(visit, command));"
    pin: 773
  - name: a heavy ship is towed like a light one
    file: reference/stations/towing.ts
    anchor: stepTow
    find: "massOf(tug) + massOf(load)"
    replace: "2 * massOf(tug)"
    pin: 774
  - name: a tow has no range
    file: reference/stations/towing.ts
    anchor: stepTow
    find: ".filter(({ range }) => reaches(tug, load, range))"
    replace: ""
    pin: 775
  - name: stations that are gone stay on offer
    file: reference/stations/offers.ts
    anchor: shipOffers
    find: "isAlive(other) &&"
    replace: ""
    pin: 776
  - name: a prompt never names a wormhole
    file: reference/stations/offers.ts
    anchor: promptOf
    find: '{ command: "travel", target: answer.to }'
    replace: "null"
    pin: 777
  - name: a trade is offered by the single unit
    file: reference/stations/offers.ts
    anchor: goodOffers
    find: "{ item: fitting.design, quantity }"
    replace: "{ item: fitting.design, quantity: 1 }"
    pin: 778
  - name: positions ignore the rotation
    file: reference/stations/offers.ts
    anchor: fittingsOf
    find: "position, rotation }"
    replace: 'position, rotation: "none" }'
    pin: 779
  - name: a comparison ignores condition
    file: reference/stations/comparison.ts
    anchor: ratingAt
    find: "durability: condition"
    replace: "durability: 1"
    pin: 780
  - name: an event id is only its tick and kind
    file: reference/stations/events.ts
    anchor: nameEvents
    find: "`event-${++world.eventCount}`"
    replace: "`${record.tick}-${record.kind}`"
    pin: 781
  - name: a client regains everyone's storage
    file: reference/stations/queries.ts
    anchor: resume
    find: "owner === ship.owner"
    replace: "true"
    pin: 782
  - name: refusals push out kept events
    file: reference/stations/events.ts
    anchor: isKeptFor
    find: "!UNKEPT.includes(event.kind) &&"
    replace: ""
    pin: 783
  - name: a removed station keeps its guests
    file: reference/stations/hangar.ts
    anchor: releaseStranded
    find: "!isLiving(sceneOf(world, dockedAt).ship)"
    replace: 'sceneOf(world, dockedAt).ship.status === "destroyed"'
    pin: 784
  - name: a salvaged part has its good's quality
    file: reference/stations/salvage.ts
    anchor: unpack
    find: |-
      return [parcelOf(wreck.items.find((part) => part.id === name)!)];
    replace: |-
      return [{ ...parcelOf(wreck.items.find((part) => part.id === name)!), quality: world.goods.find((good) => good.id === item)!.quality }];
    pin: 761
  - name: storage is shared by a faction
    file: reference/stations/transfer.ts
    anchor: transfer
    find: |-
      const piles = pilesOf(world, holdOf(from), item).filter(({ bay }) => bay === from);
    replace: |-
      const allies = new Set(visit.zone.entities.filter(({ faction }) => faction === ship.faction).map(({ owner }) => owner));
        const holds = from === null ? [...allies].map((owner) => ({ ...holdOf(from), owner })) : [holdOf(from)];
        const piles = holds.flatMap((hold) => pilesOf(world, hold, item)).filter(({ bay }) => bay === from);
    pin: 759
  - name: stations with their own prices and their own way of packing
    edits:
      # Prices follow another curve.
      - file: reference/stations/wares.ts
        anchor: unitPrice
        find: "* quality * condition + 0.5"
        replace: "* Math.sqrt(quality) * (0.2 + 0.8 * condition)"
      # The last bay is filled first.
      - file: reference/stations/piles.ts
        anchor: spacesFor
        find: 'working(ship, "bay").map('
        replace: 'working(ship, "bay").reverse().map('
      # A new pile goes first, so the newest units are taken first.
      - file: reference/stations/piles.ts
        anchor: put
        find: "world.piles.push("
        replace: "world.piles.unshift("
      # A condition is not rounded.
      - file: reference/stations/refit.ts
        anchor: parcelOf
        find: "publish(durability / stats.durability)"
        replace: "durability / stats.durability"
      # A restore draws on storage before the cargo.
      - file: reference/stations/loadout.ts
        anchor: SOURCES
        find: '["cargo", "storage", "stock"]'
        replace: '["storage", "cargo", "stock"]'
      # Of several reasons, a later one is given.
      - file: reference/stations/hangar.ts
        anchor: buyHull
        find: 'if (!pile) return "no-stock";'
        replace: 'if (!pile) return wareOf(world, item).hull ? "no-stock" : "not-usable";'
      - file: reference/stations/commands.ts
        anchor: obeyOrder
        find: "const isUnserved ="
        replace: 'if (place === "space" && visit.ship.dockedAt !== null) return "docked"; const isUnserved ='
      # A new ship faces north.
      - file: reference/stations/hangar.ts
        anchor: buyHull
        find: "items: [],"
        replace: "facing: { x: 0, z: 1 }, items: [],"
      # A tow follows another curve, and a new hitch goes first.
      - file: reference/stations/towing.ts
        anchor: stepTow
        find: "const line ="
        replace: "const weakened = Math.fround(speed * Math.exp(-massOf(load) / 1000)); const line ="
      - file: reference/stations/towing.ts
        anchor: stepTow
        find: "speed / length(line)"
        replace: "weakened / length(line)"
      - file: reference/stations/towing.ts
        anchor: hitch
        find: "world.hitches.push("
        replace: "world.hitches.unshift("
      # The last guest of a lost station is released first.
      - file: reference/stations/hangar.ts
        anchor: releaseStranded
        find: "allScenes(world)"
        replace: "allScenes(world).reverse()"
      # An id is a tick and a place in it.
      - file: reference/stations/events.ts
        anchor: nameEvents
        find: "(record) => ({ ...record, eventId: `event-${++world.eventCount}` })"
        replace: "(record, index) => ({ ...record, eventId: `${record.tick}.${index}` })"
      # A station's stock is compared first.
      - file: reference/stations/comparison.ts
        anchor: comparisonOf
        find: "[cargoOf(ship), storageOf(ship), cargoOf(station)]"
        replace: "[cargoOf(station), storageOf(ship), cargoOf(ship)]"
    expect: green
