// Loops that are known to be endless long before the count of steps says so, and slow ones that must not be.
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { TYPESCRIPT } from "../../mutation/languages/typescript/language.ts";
import { Switchboard } from "../../mutation/switches/switchboard.ts";

const MAX_STEPS = 20_000;

/** What becomes of a function's body, with the first mutant on that has this replacement. */
function fateOf(body, replacement) {
  const source = { path: "/a.js", name: "a.js", text: `((list, text, n) => { ${body} })([1], "abcdef", 5000);` };
  const mutants = TYPESCRIPT.changesOf(source).map((change, id) => ({ ...change, id, source }));
  const scope = {};
  const board = new Switchboard({ scope, alwaysReloads: true });
  board.turnOn(replacement && mutants.find((each) => each.replacement === replacement).id, MAX_STEPS);
  try {
    runInNewContext(TYPESCRIPT.withSwitches(source, mutants).text, scope);
    return "ends";
  } catch (error) {
    if (!board.overran) throw error;
    return board.steps < MAX_STEPS ? "stopped early" : "stopped late";
  }
}

test.each([
  ["for (let i = 0; i < list.length - 1 + 1; i++) list.push(list.pop());", "i--"],
  ["for (let i = 9; i >= 0; i -= 2) { if (i) continue; }", "i += 2"],
  ["if (n) while (text.length > 0) { list.push(text); text = text.slice(0, -4); } else n++;", "+4"],
  ["do text = text.slice(1); while (text.length > 0)", "text.length >= 0"],
  ["for (let i = 0, size = 0; i < n; i += size) for (let j = 0; j < 1; j++);"],
])("%s is stopped early", (body, replacement) => {
  expect(fateOf(body, replacement)).toBe("stopped early");
});

test.each([
  ["a counter that is on its way", "for (let i = 0; i < n; i++);"],
  ["a flag that a count sets", "let isDone = false; while (!isDone) { if (--n === 0) isDone = true; }"],
  ["a flag that is computed from a count", "let isDone = false; while (!isDone) { isDone = n === 0; n--; }"],
  ["a flag that a function sets", "let isOn = true; const tick = () => (isOn = n-- > 0); while (isOn) tick();"],
  ["a value from a call", "let isOn = true; const tick = () => n-- > 0; while (isOn) isOn = tick();"],
  ["a flag in a pattern", "let isOn = true; while (isOn) [isOn] = [n-- > 0];"],
  ["a step that is passed over", "while (text) { if (n-- > 0) continue; text = text.slice(1); }"],
  ["a queue that keeps its length", "while (list.length > 0) if (n-- === 0) list.pop();"],
  ["a break", "for (let i = 0; i < 1; i++) if (n-- === 0) break;", "i--"],
  ["a return", "while (text) if (n-- === 0) return;"],
  ["a jump to an outer loop", "outer: for (const each of list) while (text) if (n-- === 0) continue outer;"],
  ["an error that is caught", "try { while (text) n-- || list.none(); } catch {}"],
  ["a bound that falls faster", "for (let i = 0; i < n; i++) n -= 2;", "i--"],
  ["a member that falls faster", "list.n = n; for (let i = 0; i < list.n; i++) list.n -= 2;", "i--"],
  ["a length that falls faster", "list.length = 2 * n; for (let i = n; i < list.length; i++) list.length -= 2;", "i--"],
  ["a counter that is put back", "for (let i = 0; i < 1; i++) if (n-- === 0) i = 9;", "i--"],
  ["many short passes", "const once = () => { let i = 0; while (i < 1) i++; }; while (n-- > 0) once();"],
])("a long loop with %s ends", (_, body, replacement) => {
  expect(fateOf(body, replacement)).toBe("ends");
});

test("any other endless loop meets the count of steps", () => {
  expect(fateOf("while (list.length > 0);")).toBe("stopped late");
});
