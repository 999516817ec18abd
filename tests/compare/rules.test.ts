import { expect, test } from "vitest";
import { findDifference } from "../../library/tapes.ts";

const hit = (by) => ({ kind: "hit", tick: 1, by });

test("findDifference holds two lists to the rules, and words what is left", async () => {
  const compare = { alias: ["/by"] };
  expect(await findDifference([hit("a"), hit("a")], [hit("x"), hit("x")], compare)).toBeUndefined();
  expect((await findDifference([hit("a"), hit("a")], [hit("x"), hit("y")], compare)).message).toContain('"by":"y"');
});

test.each([
  [{ ignore: ["/*"] }, "leave nothing to compare"],
  [{ drop: ["Hit"] }, "drop Hit: no record"],
  [{ alias: ["/byy"] }, "alias /byy: it matches nothing"],
  [{ normalize: (record) => record }, "normalise"],
  [{ normalise: (record) => record.no.such }, "the function normalise is at fault"],
])("findDifference refuses %o: %s", async (compare, message) => {
  await expect(findDifference([hit("a")], [hit("a")], compare)).rejects.toThrow(message);
});
