import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { expectPublished, expectRefusals } from "../../world/expect.ts";
import { facility, order, RAIDER } from "../../world/scripts/index.ts";
import { inWorld, populationAt } from "../expect.ts";
import { sloop, voyage, type VoyagesPlay } from "../scripts.ts";

const at = (x: number): { x: number; z: number } => ({ x, z: 0 });
const ZONES = ["far", "rim"];
const population = {
  stations: [{ model: "port", body: "sun" }],
  guards: [{ model: "guard" }],
  bosses: [{ model: "boss", finds: 1 }],
  loot: [{ item: "crown" }],
};
const raid = (commands: ReturnType<typeof order>[]): VoyagesPlay =>
  voyage(
    [
      sloop(RAIDER, at(0)),
      sloop("guard", at(20)),
      sloop("boss", at(40)),
      sloop("port", at(60), { parts: [facility({ range: 9000 })] }),
    ],
    { galaxy: { zones: ["far"], wormholeRadius: 9000, bodies: [{ id: "sun" }], population } },
    { goods: [{ id: "crown" }], combat: { settings: { dropChance: 0 } }, commands, ticks: 5, inspectAt: [1, 4, 5] },
  );
const slay = (tick: number, entity: string): ReturnType<typeof order> =>
  order(tick, "stage.damage", { entity, damage: 9000, cell: { x: 0, y: 0 } });

export default defineProof({
  number: 971,
  name: "EncountersBeginAndClear",
  profiles: ["voyages"],
  claim: "An encounter waits for a visitor, and is cleared when its last guard or boss has gone, leaving its loot.",
  rule: "docs/rules/voyages.md#encounters",
  scripts: {
    won: raid([order(1, "travel"), slay(2, "far:guard"), order(3, "travel"), slay(4, "far:boss")]),
    deserted: raid([slay(0, "far:boss"), order(0, "travel", { entity: "far:guard" }), order(4, "travel")]),
    hiding: raid([
      order(0, "dock", { entity: "far:guard", station: "far:port" }),
      order(1, "travel"),
      slay(2, "far:boss"),
    ]),
    roaming: voyage(
      [sloop("guard", at(0))],
      { galaxy: { zones: ZONES, wormholeRadius: 9000, population: { guards: population.guards } } },
      {
        commands: [0, 1].flatMap((tick) => ZONES.map((zone) => order(tick, "travel", { entity: `${zone}:guard` }))),
        ticks: 2,
      },
    ),
  },
  check({ won, deserted, hiding, roaming }) {
    const courses = [
      [won, ["waiting", "begun", "cleared"], [1, 4]],
      [deserted, ["waiting", "waiting", "cleared"], [4, 4]],
      [hiding, ["waiting", "begun", "begun"], [1]],
    ] as const;
    for (const [run, states, ticks] of courses) {
      expectRefusals(inWorld(run), []);
      const shown = [1, 4, 5].map((point) => populationAt(run, point).zones[0]?.encounter);
      expectMatch(`${run.label}: the encounter after 1, 4 and 5 ticks`, shown, states);
      const due = ticks.map((tick, index) => ({ tick, zone: "far", state: ["begun", "cleared"][index] }));
      expectMatch(`${run.label}: changes`, expectRecords(run, "voyages.encounter"), due);
    }
    const journeys = expectRecords(roaming, "world.travelled", 4);
    const visited = ZONES.map((zone) => journeys.some(({ entity, to }) => to === zone && entity !== `${zone}:guard`));
    const begun = populationAt(roaming).zones.map(({ encounter }) => encounter !== "waiting");
    expectMatch("which encounters another zone's guard has begun", begun, visited);
    expectPublished(inWorld(won), "pickup.dropped", [{ entity: "far:boss", item: "crown", quantity: 1 }]);
  },
});
