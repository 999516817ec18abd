// What a team might write in an hour, with no Proofhouse: both releases in one process, random battles, and a greedy
// shrinker. `node plain-fuzzer.mjs SECONDS [shrink]` uses that much processor time, and prints a script for each group.
import { createRequire } from "node:module";
import { createResponder } from "../examples/showdown/adapter.mjs";

const require = createRequire(new URL("../examples/showdown/", import.meta.url));
const [old, current] = ["sim-old", "sim-new"].map((name) => createResponder(require(name), name));
const [seconds, shrinks] = process.argv.slice(2);
const hasTime = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6 < Number(seconds);
let dice = 1;
const pick = (list) => list[(dice = (dice * 48271) % 2147483647) % list.length];
const idsOf = (table) =>
  require("sim-old")
    .Dex[table].all()
    .flatMap((each) => (each.isNonstandard ? [] : [each.id]));
const [species, abilities, items, moves] = ["species", "abilities", "items", "moves"].map(idsOf);
const member = () => ({
  species: pick(species),
  ability: pick(abilities),
  item: pick(items),
  moves: [0, 1, 2, 3].map(() => pick(moves)),
});

/** Plays a script on both, and with `isNew` writes its commands on the way. Returns the group of its difference. */
function play(script, isNew) {
  if ([old, current].some((respond) => respond({ op: "load", scenario: script.scenario }).error)) return undefined;
  for (let tick = 0; tick < 40; tick++) {
    const request = { op: "advance", ticks: 1, commands: script.commands.filter((command) => command.tick === tick) };
    const [left, right] = [old, current].map((respond) => respond(request).ok?.records ?? []);
    for (let at = 0; at < Math.max(left.length, right.length); at++) {
      script.ticks = tick + 1;
      if (JSON.stringify(left[at]) !== JSON.stringify(right[at])) return `${left[at]?.kind} ${right[at]?.kind}`;
    }
    for (const { kind, side, moves, slots } of isNew ? left : []) {
      if (kind !== "request") continue;
      const choices = [
        ...[...moves, ...moves].map((move) => ({ kind: "move", move })),
        ...slots.map((slot) => ({ kind: "switch", slot })),
      ];
      if (choices.length > 0) script.commands.push({ tick: tick + 1, side, ...pick(choices) });
    }
  }
}

function shrink(script, group) {
  const listsOf = ({ commands, scenario: { p1, p2 } }) => [
    commands,
    p1,
    p2,
    ...[...p1, ...p2].map((each) => each.moves),
  ];
  for (let list = 0; list < listsOf(script).length; list++) {
    for (let at = listsOf(script)[list].length - 1; at >= 0 && hasTime(); at--) {
      const smaller = structuredClone(script);
      listsOf(smaller)[list].splice(at, 1);
      if (play(smaller) === group) return shrink(smaller, group);
    }
  }
  return { ...script, commands: script.commands.filter(({ tick }) => tick < script.ticks) };
}

const groups = new Map();
let battles = 0;
for (; hasTime(); battles++) {
  const [p1, p2] = [0, 1].map(() => [member(), member(), member()]);
  const script = { scenario: { rules: "showdown", seed: String(battles), p1, p2 }, commands: [] };
  const group = play(script, true);
  if (group && !groups.has(group)) groups.set(group, shrinks ? shrink(script, group) : script);
}
console.log(JSON.stringify({ battles, scripts: [...groups.values()] }));
