import { defineProof, expectMatch, expectRecord } from "proofhouse/game";
import { expectRefusals } from "../../world/expect.ts";
import { facility, order, RAIDER } from "../../world/scripts/index.ts";
import { inWorld, progressAt } from "../expect.ts";
import { assign, FLAGSHIP, recall, sloop, task, voyage, worker } from "../scripts.ts";

const point = { x: 500, z: 0 };
const patrol = (entity: string): ReturnType<typeof task> => task("patrol", { entity, points: [point] });
const UNUSABLE = [
  ...["mate", "rival", "lost", "nobody"].flatMap((ship) => [assign(1, patrol(ship)), recall(1, ship)]),
  assign(1, task("tow", { ship: RAIDER, point })),
  assign(1, task("haul", { from: "mate", to: "nobody", item: "mate.bay" })),
  assign(1, task("haul", { from: "mate", to: "mate", item: "gold" })),
  assign(1, task("survey", { bodies: ["moon"] })),
];

export default defineProof({
  number: 979,
  name: "AssignmentsNeedAuthority",
  profiles: ["voyages"],
  claim:
    "Only the commander assigns, only sound tasks, and only to its faction's living agents. A refusal changes nothing.",
  rule: "docs/rules/voyages.md#the-commanders-orders",
  scripts: {
    mutiny: voyage(
      [
        worker({ x: 0, z: 0 }),
        sloop(FLAGSHIP, { x: 20, z: 0 }),
        sloop("mate", { x: 40, z: 0 }, { owner: "mate", parts: [facility({ range: 90 })] }),
        sloop("rival", { x: 60, z: 0 }, { control: "agent", faction: "red" }),
        sloop("lost", { x: 80, z: 0 }, { control: "agent" }),
      ],
      { tasks: [patrol(RAIDER)] },
      {
        commands: [
          recall(0, RAIDER),
          order(0, "join", { entity: FLAGSHIP, role: "commander" }),
          order(0, "join", { entity: "mate", actor: "mate", role: "pilot" }),
          order(0, "stage.remove", { entity: "lost" }),
          assign(1, patrol(RAIDER), { entity: "mate", actor: "mate" }),
          assign(1, patrol(RAIDER), { entity: "mate" }),
          ...UNUSABLE,
          ...[RAIDER, FLAGSHIP].map((entity) => order(2, "dock", { entity, station: "mate" })),
          assign(2, patrol(RAIDER), { queued: true }),
        ],
        ticks: 3,
      },
    ),
  },
  check({ mutiny }) {
    expectRefusals(inWorld(mutiny), [
      "not-commander",
      "not-commander",
      "not-owner",
      ...UNUSABLE.map(() => "not-usable"),
    ]);
    expectMatch("the one assignment, made in dock", expectRecord(mutiny, "voyages.assigned"), {
      tick: 2,
      tasks: [0, 1],
    });
    expectMatch("the agent", progressAt(mutiny), { task: 0 });
  },
});
