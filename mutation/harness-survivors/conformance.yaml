# The mutants of the code that decides a build's verdict which tests/verdicts cannot kill.
version: 1
survivors:
  - file: conformance/game/expect.ts
    anchor: open
    find: JSON.stringify(a) < JSON.stringify(b)
    replace: JSON.stringify(a) <= JSON.stringify(b)
    equivalent: two entries with the same text are equal in either order
  - file: conformance/game/expect.ts
    anchor: compare
    find: Array.isArray(seen) && Array.isArray(expected)
    replace: (Array.isArray(seen) || Array.isArray(expected))
    equivalent: the line above has made sure that both are lists, or neither
  - file: conformance/game/expect.ts
    anchor: expectBelow
    find: seen < bound
    replace: seen <= bound
    equivalent: a value on the bound is near it, which fails too
  - file: conformance/game/expect.ts
    anchor: expectRising
    find: value > seen[index - 1]!
    replace: value >= seen[index - 1]!
    equivalent: an equal value is near the one before, which fails too
  - file: conformance/game/watch.ts
    anchor: findUnanswered
    find: ", []]"
    replace: ', ["mutant"]]'
    equivalent: a text among the records has no kind, so it answers no command
  - file: conformance/compare/aliases.ts
    anchor: Aliases.#sizes
    find: "[Infinity]"
    replace: "[]"
    equivalent: the count of number 0 then becomes NaN, which fills its place and equals no size either
  - file: conformance/compare/difference.ts
    anchor: typeOf
    find: lateTicks > 0
    replace: lateTicks >= 0
    equivalent: the line above has returned for 0
  - file: conformance/compare/difference.ts
    anchor: classify
    find: moved !== undefined
    replace: "true"
    equivalent: with no such record there is no tick to give either
  - file: conformance/compare/fields.ts
    anchor: changedFields
    find: index < Math.max(expected.length, seen.length)
    replace: index <= Math.max(expected.length, seen.length)
    equivalent: past both ends, neither list has an element, which is no change
  - file: conformance/compare/fields.ts
    anchor: changedFields
    find: "!sameJson(expected[index], seen[index])"
    replace: "true"
    equivalent: equal elements hold no change, and passing over them only saves time
  - file: conformance/compare/rules.ts
    anchor: parseRules
    find: "steps: [], isFlag"
    replace: 'steps: ["mutant"], isFlag'
    equivalent: a drop has no pointer, and its steps are never read
  - file: conformance/compare/rules.ts
    anchor: Rules.toleranceOf
    find: amount !== undefined
    replace: "true"
    equivalent: with no amount the bound is NaN, which nothing is within
  - file: conformance/compare/under-rules.ts
    anchor: countDropped
    find: "!expected && !seen"
    replace: "false"
    equivalent: it only saves time, since two absent gaps name no rule
  - file: conformance/compare/under-rules.ts
    anchor: countDropped
    find: ) ?? []),
    replace: ) ?? ["mutant"]),
    equivalent: a text is no rule of the list, so the tally never reads its count
  - file: conformance/compare/under-rules.ts
    anchor: countDropped
    find: ) ?? [])]
    replace: ) ?? ["mutant"])]
    equivalent: a text is no rule of the list, so the tally never reads its count
  - file: conformance/compare/under-rules.ts
    anchor: countDropped
    find: ": [] }"
    replace: ': ["mutant"] }'
    equivalent: the other side dropped at least one record, so the count is at least 1 already
  - file: conformance/compare/under-rules.ts
    anchor: countNormalised
    find: "!rule"
    replace: "false"
    equivalent: it only saves time, since the tally reads no count that has no rule
  - file: conformance/compare/under-rules.ts
    anchor: changesBetween
    find: sameRecord(expected.left, seen.left)
    replace: "false"
    equivalent: it only saves time, since records that are the same have no changed field
  - file: conformance/compare/under-rules.ts
    anchor: changesBetween
    find: value !== other
    replace: "true"
    equivalent: it only saves time, since one value has one canonical form
  - file: conformance/compare/under-rules.ts
    anchor: compareUnderRules
    find: kindOf(one) === kindOf(other)
    replace: "true"
    equivalent: it only saves time, since no tolerance covers a change of kind
  - file: conformance/compare/view.ts
    anchor: orderOf
    find: '") < (canonicalJson'
    replace: '") <= (canonicalJson'
    equivalent: the two values of a change never have the same text
  - file: conformance/compare/view.ts
    anchor: Viewer.ofState
    find: neverCompared !== undefined
    replace: "true"
    equivalent: the copy would leave out no key
  - file: conformance/compare/view.ts
    anchor: Viewer.#walk
    find: rules.length === 0
    replace: "false"
    equivalent: it only saves time, since a walk under no rule changes nothing
  - file: conformance/compare/view.ts
    anchor: Viewer.#walkFields
    find: Object.keys(object).filter((key) => rules.some(({ steps }) => fitsStep(steps[path.length], key)))
    replace: Object.keys(object)
    equivalent: it only saves time, since the walk of a field that no rule names changes nothing
  - file: conformance/compare/view.ts
    anchor: Viewer.#walkKeyedById
    find: of numbersInside ?
    replace: of false ?
    equivalent: it only saves time, since the look at such a member is not used
