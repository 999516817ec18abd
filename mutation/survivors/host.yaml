version: 1
survivors:
  - file: reference/host/host.ts
    anchor: demandUnique
    find: ', `/scenario/players/${index}/${field} repeats "${player[field]}"`)'
    replace: ", ``)"
    equivalent: The rules do not fix the wording of an error.
