import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { duel, volley } from "../../conformance/games/combat/scripts/index.ts";
import { world } from "../../conformance/games/world/scripts/index.ts";
import { wholeLoop } from "../../conformance/games/world/scripts/loop.ts";
import { recordsOf } from "./play.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test.each(["commands", "records"])("the world's %s include every one of combat's", (name) => {
  const members = (rules) => JSON.parse(read(`schemas/${rules}/${name}.schema.json`)).oneOf.map(({ $ref }) => $ref);
  const expected = members("combat").map((pointer) => `../combat/${name}.schema.json${pointer}`);
  expect(members("world").filter((pointer) => !pointer.startsWith("#"))).toEqual(expected);
});

test("a duel in a world where nothing changes publishes combat's own records, but for the contact's version", () => {
  const { script } = duel({ commands: volley(20), cannon: { shotSpeed: 300, heat: 1 } });
  const { catalog, entities } = script.scenario as never;
  const scenario = {
    ...world([]).script.scenario,
    combat: script.scenario,
    goods: catalog.items.map(({ id }) => ({ id })),
    ships: entities.map(({ id }) => ({ entity: id })),
  };
  const unversioned = (records) => JSON.stringify(records, (key, value) => (key === "version" ? 0 : value));
  const inWorld = recordsOf({ ...script, scenario }).filter(({ kind }) => kind !== "world.entered");
  expect(inWorld.filter(({ kind }) => kind === "shot.resolved").length).toBeGreaterThan(3);
  expect(unversioned(inWorld)).toBe(unversioned(recordsOf(script)));
});

test("the loop flies, targets, fires, survives, destroys, scoops, docks and trades, and its golden holds it", () => {
  const steps = [
    "world.steered",
    "target.set",
    "shot.resolved",
    "entity.destroyed",
    "world.stored",
    "world.docked",
    "world.traded",
  ];
  const records = recordsOf(wholeLoop().script);
  const pilots = records.filter(
    ({ kind, entity, attacker }) => (entity ?? attacker) === "raider" || kind === "entity.destroyed",
  );
  expect([...new Set(pilots.map(({ kind }) => kind))].filter((kind) => steps.includes(kind))).toEqual(steps);
  expect(records.some(({ kind, target, hit }) => kind === "shot.resolved" && target === "raider" && hit)).toBe(true);
  const tape = read("fixtures/tapes/world-whole-loop.jsonl");
  for (const { kind } of records) expect(tape).toContain(`"kind":"${kind}"`);
});
