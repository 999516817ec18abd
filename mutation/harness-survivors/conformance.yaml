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
