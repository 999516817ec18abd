import { expect, test } from "vitest";
import malformed from "../../conformance/games/world/proofs/852-worlds-must-be-well-formed.ts";
import { other, world } from "../../conformance/games/world/scripts/index.ts";
import { createHandler } from "../../reference/handler.ts";
import { completeScript } from "../built-in.ts";

function errorOf({ script }) {
  const { scenario, commands, ticks } = completeScript(script, true);
  const handle = createHandler();
  return handle({ seq: 1, op: "load", scenario }).error ?? handle({ seq: 2, op: "advance", ticks, commands }).error;
}

test("each malformed world is answered with a message that names its flaw", () => {
  expect(malformed.scripts.flawed.map((play) => errorOf(play).message)).toEqual([
    "two zones share an id",
    "a wormhole of home leads to home, which is not another zone",
    "a wormhole of home leads to nowhere, which is not another zone",
    "no zone is named nowhere",
    "raider has two stacks of one good",
    "two goods share an id",
    "the idealKelvin of ore is not below its shutdownKelvin",
    "ore has a role, but is not gear of the catalog",
    "raider.cockpit has a role, but is not gear of the catalog",
    "no good is named raider.cockpit",
    "no good is named ore",
    "raider has no row in ships",
    "ships must have one row for each entity",
    "no entity is named nobody",
    "no entity is named nobody",
    "raider has no cell (0, 0)",
  ]);
});

test("a world of 200 ships runs, and one of 201 is refused by its limit", () => {
  const crowd = (size) => world(Array.from({ length: size }, (_, index) => other(`ship-${index}`, 20 * index)));
  expect(errorOf(crowd(200))).toBeUndefined();
  expect(errorOf(crowd(201))).toMatchObject({ code: "invalid", message: expect.stringMatching(/ships .* 200 items/) });
});
