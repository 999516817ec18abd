import { expect, test } from "vitest";
import { holdsText, OutputSearch } from "../../../mutation/runners/because.ts";

test("colours, spacing and line ends do not count, and letters and word ends do", () => {
  expect(holdsText("Expected:  \u001b[31m1\u001b[0m\r\n  But was: 2", " Expected: 1\nBut was: 2\n")).toBe(true);
  expect(["a b", "A", "ab"].map((wanted) => holdsText("a b", wanted))).toEqual([true, false, false]);
});

test.each([
  [
    [
      ["too ", 0],
      ["noise", 1],
      ["wide", 0],
      ["x".repeat(9000), 0],
      ["end", 0],
    ],
    true,
  ],
  [
    [
      ["too", 0],
      [" ".repeat(4090), 0],
      ["w", 0],
      ["ide", 0],
    ],
    true,
  ],
  [
    [
      ["x".repeat(9000) + "too", 0],
      [" wide", 0],
    ],
    true,
  ],
  [
    [
      ["too ", 0],
      ["wide", 1],
    ],
    false,
  ],
])("a text is found across the pieces of one stream, and not across two: %#", (pieces, found) => {
  const search = new OutputSearch("too wide");
  for (const [text, stream] of pieces) search.add(text, stream);
  expect(search.found).toBe(found);
});

test("a search starts with nothing, and forgets what is far behind", () => {
  const search = new OutputSearch("mutant wide");
  for (const text of [" wide", "mutant", " ".repeat(9000), "wide"]) search.add(text, 0);
  expect(search.found).toBe(false);
});
