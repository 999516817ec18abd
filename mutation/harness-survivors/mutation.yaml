version: 1
survivors:
  - file: mutation/pinned/judge.ts
    anchor: judgeMutant
    find: '"."'
    replace: '""'
    equivalent: "`relative` takes an empty path for the working directory too."
  - file: mutation/runners/command/junit.ts
    anchor: mayBeInterrupted
    find: '""'
    replace: '"mutant"'
    equivalent: "What stands in for the lines of the message holds no call and no marked line either."
  - file: mutation/runners/command/managed-trace.ts
    anchor: readFrames
    find: /^[^:]*\/(?=[^:<]*$)/
    replace: /[^:]*\/(?=[^:<]*$)/
    equivalent:
      "The search starts at the first character, where a name with no colon matches if it matches at all, and no name
      has a slash after its colon."
  - file: mutation/runners/command/managed-trace.ts
    anchor: readFrames
    find: /lambda\$(\w+)\$\d+$/
    replace: /lambda\$(\w+)\$\d+/
    equivalent: "The Java compiler ends the name of a lambda with its number."
  - file: mutation/runners/command/nunit.ts
    anchor: readCase
    find: /^((?:[^(]|\(.*?\)(?=\.))*)\.([^]*)$/
    replace: /((?:[^(]|\(.*?\)(?=\.))*)\.([^]*)$/
    equivalent: "The search starts at the first character, and every name of a class matches there."
  - file: mutation/runners/command/nunit.ts
    anchor: readCase
    find: /^((?:[^(]|\(.*?\)(?=\.))*)\.([^]*)$/
    replace: /^((?:[^(]|\(.*?\)(?=\.))*)\.([^]*)/
    equivalent: "The last group takes all that is left."
  - file: mutation/runners/command/nunit.ts
    anchor: readCase
    find: ?? [];
    replace: ?? ["mutant"];
    equivalent: "The first element is the whole match, which is not read."
  - file: mutation/runners/command/pinned-case.ts
    anchor: asInResults
    find: /^[^[(]*/
    replace: /[^[(]*/
    equivalent: "The pattern may be empty, so it always matches at the first character."
  - file: mutation/runners/command/pinned-case.ts
    anchor: namesFromOtherRoots
    find: /^(.*?)\.py(::[^]*)/
    replace: /(.*?)\.py(::[^]*)/
    equivalent: "A pin is one line, so the lazy group matches from its first character."
  - file: mutation/runners/command/pinned-case.ts
    anchor: namesFromOtherRoots
    find: ?? [];
    replace: ?? ["mutant"];
    equivalent: "The first element is the whole match, which is not read."
  - file: mutation/runners/command/pinned-case.ts
    anchor: namesFromOtherRoots
    find: /^\.*/
    replace: /\.*/
    equivalent: "The pattern may be empty, so it always matches at the first character."
  - file: mutation/runners/command/trx.ts
    anchor: readCase
    find: ?? "")
    replace: ?? "mutant")
    equivalent: "Neither text names NUnit."
  - file: mutation/sweep/judge.ts
    anchor: Judge.judge
    find: = [];
    replace: = ["mutant"];
    equivalent: "A text has no status, so it is never the fate that is picked."
  - file: mutation/sweep/kept/kept.ts
    anchor: Kept.constructor
    find: ?? [])
    replace: ?? ["mutant"])
    equivalent: "With nothing saved, no entry names a part."
  - file: mutation/sweep/kept/kept.ts
    anchor: Kept.note
    find: observed.inputs.filter((path) => !inputs.has(path))
    replace: observed.inputs
    equivalent: "The unit's digest holds these files already, so leaving them out only keeps the store small."
  - file: mutation/sweep/kept/kept.ts
    find: "!this.#units.has(unit)"
    replace: "true"
    equivalent: "The same digest is computed again."
  - file: mutation/sweep/kept/parts.ts
    anchor: digestOf
    find: .slice(0, 22)
    replace: ""
    equivalent: "A longer digest tells the same texts apart."
  - file: mutation/engine/trials.ts
    find: .slice(0, MAX_WAITING)
    replace: ""
    equivalent: "Older debts have been paid, so nothing reads their suspects."
  - file: mutation/engine/trials.ts
    find: "#suspected: Debt[] = []"
    replace: '#suspected: Debt[] = ["mutant"]'
    equivalent: "A text has no suspect, so it is passed over."
  - file: mutation/sweep/kept/kept.ts
    anchor: Kept.noteRun
    find: ) ?? []))
    replace: ) ?? ["mutant"]))
    equivalent: "The run then also rests on a file that is not there, and that holds no switch."
  - file: mutation/sweep/kept/parts.ts
    anchor: Parts.switchesIn
    find: "!this.#switchNames.has(key)"
    replace: "true"
    equivalent: "The same names are computed again."
