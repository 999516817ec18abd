# Known survivors of the files that all the rule sets share. Those of handler.ts change nothing on any script, which is
# all that a proof or a golden can play: tests/reference/handler.test.ts kills each of them.
version: 1
survivors:
  - file: reference/handler.ts
    anchor: HELLO
    find: '"proofhouse-reference"'
    replace: '""'
    equivalent: &hello a build's name and version are its own
  - file: reference/handler.ts
    anchor: HELLO
    find: '"1"'
    replace: '""'
    equivalent: *hello
  - file: reference/handler.ts
    anchor: demandShape
    find: "`.trim()"
    replace: "`"
    equivalent: &wording no rule fixes the wording of an error
  - file: reference/handler.ts
    anchor: demandShape
    find: "`${pointer}${violation.pointer} ${violation.message}`"
    replace: "``"
    equivalent: *wording
  - file: reference/handler.ts
    anchor: ruleSetNamed
    find: "`the reference has no rules named ${JSON.stringify(rules)}`"
    replace: "``"
    equivalent: *wording
  - file: reference/handler.ts
    anchor: advance
    find: "`/commands/${index}`"
    replace: "``"
    equivalent: *wording
  - file: reference/handler.ts
    anchor: advance
    find: "`/commands/${index}/tick is ${tick}, outside ticks ${session.tick} to ${endTick - 1}`"
    replace: "``"
    equivalent: *wording
  - file: reference/handler.ts
    anchor: advance
    find: endTick - 1
    replace: endTick + 1
    equivalent: *wording
  - file: reference/handler.ts
    anchor: parseSnapshot
    find: '"/snapshot was not saved by this build"'
    replace: '""'
    equivalent: *wording
  - file: reference/handler.ts
    anchor: createHandler
    find: '"/scenario"'
    replace: '""'
    equivalent: *wording
  - file: reference/handler.ts
    anchor: createHandler
    find: "`${request.op} needs a load or a restore first`"
    replace: "``"
    equivalent: *wording
  - file: reference/handler.ts
    anchor: createHandler
    find: request, ""
    replace: request, "mutant"
    equivalent: *wording
  - file: reference/handler.ts
    anchor: advance
    find: tick >= session.tick
    replace: "true"
    equivalent: the player never sends a command after its tick has run
  - file: reference/handler.ts
    anchor: parseSnapshot
    find: catch { throw new Invalid("/snapshot was not saved by this build"); }
    replace: catch {}
    equivalent: the player restores only what the build has saved
  - file: reference/handler.ts
    anchor: createHandler
    find: seq ?? 0
    replace: seq && 0
    equivalent: the transports between processes check a reply's number, and the sweep plays in one process
  - file: reference/handler.ts
    anchor: createHandler
    find: null)?.seq
    replace: null).seq
    equivalent: every request that the player sends is an object
  - file: reference/handler.ts
    anchor: ruleSetNamed
    find: "!ruleSet"
    replace: "false"
    equivalent: &unsupported a proof names only rules that the reference plays, so its only errors are `invalid`
  - file: reference/handler.ts
    anchor: createHandler
    find: error instanceof Invalid
    replace: "true"
    equivalent: *unsupported
  - file: reference/handler.ts
    anchor: createHandler
    find: error instanceof Unsupported
    replace: "true"
    equivalent: *unsupported
  - file: reference/handler.ts
    anchor: createHandler
    find: error instanceof Unsupported
    replace: "false"
    equivalent: *unsupported
  - file: reference/handler.ts
    anchor: createHandler
    find: '"unsupported"'
    replace: '""'
    equivalent: *unsupported
  - file: reference/handler.ts
    anchor: createHandler
    find: '"internal"'
    replace: '""'
    equivalent: *unsupported
  - file: reference/trigonometry.ts
    anchor: sinDegrees
    find: degrees + 90
    replace: degrees - 90
    parityOnly: &series the series still gives the sine over the wider range, to within float32 error
  - file: reference/trigonometry.ts
    anchor: sinDegrees
    find: wrapped > 90
    replace: "true"
    parityOnly: *series
  - file: reference/trigonometry.ts
    anchor: sinDegrees
    find: wrapped > 90
    replace: "false"
    parityOnly: *series
  - file: reference/trigonometry.ts
    anchor: sinDegrees
    find: wrapped > 90
    replace: wrapped <= 90
    parityOnly: *series
  - file: reference/trigonometry.ts
    anchor: sinDegrees
    find: wrapped > 90
    replace: wrapped >= 90
    equivalent: at 90, both branches give 90
  - file: reference/trigonometry.ts
    anchor: angleDegrees
    find: ARCTANGENT_TERMS - 1
    replace: ARCTANGENT_TERMS + 1
    equivalent: the two further terms add less than 10^-18 of the sum, which is far below a double's last bit
