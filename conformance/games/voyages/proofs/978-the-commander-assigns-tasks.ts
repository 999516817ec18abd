import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { order, RAIDER } from "../../world/scripts/index.ts";
import { ended, expectWork, progressAt } from "../expect.ts";
import { assign, FLAGSHIP, recall, sloop, task, voyage, worker } from "../scripts.ts";

const visit = (seconds: number, ...places: number[]): ReturnType<typeof task> =>
  task("patrol", { points: places.map((x) => ({ x, z: 0 })), laps: 1, seconds });
const reached = (tick: number, number: number, x: number): object => ({
  kind: "voyages.reached",
  tick,
  task: number,
  point: { x },
});

export default defineProof({
  number: 978,
  name: "TheCommanderAssignsTasks",
  profiles: ["voyages"],
  claim:
    "From any zone, the commander replaces an agent's tasks, adds to them or takes them away, and the agent obeys at once.",
  rule: "docs/rules/voyages.md#the-commanders-orders",
  scripts: {
    day: voyage(
      [worker({ x: 0, z: 0 }), sloop(FLAGSHIP, { x: 0, z: 0 }, { zone: "deep" })],
      { tasks: [visit(0.125, 1, 2), visit(0, 3)] },
      {
        zones: [{ id: "home" }, { id: "deep" }],
        commands: [
          order(0, "join", { entity: FLAGSHIP, role: "commander" }),
          // The agent has made one stop, and worked a tick at the next.
          assign(4, visit(0.125, 4)),
          assign(5, visit(0, 5, 6, 7), { queued: true }),
          recall(9, RAIDER),
          assign(11, visit(0, 8), { queued: true }),
        ],
        inspectAt: [10],
      },
    ),
  },
  check({ day }) {
    const answers = [[2], [2, 3], [], [4]].map((tasks) => ({ entity: FLAGSHIP, ship: RAIDER, tasks }));
    expectMatch("the answers", expectRecords(day, "voyages.assigned"), answers);
    expectWork(day, [
      reached(2, 0, 1),
      reached(6, 2, 4),
      ended("done", { task: 2 }),
      reached(7, 3, 5),
      reached(8, 3, 6),
      reached(11, 4, 8),
      ended("done", { task: 4 }),
    ]);
    expectMatch("the recalled agent", progressAt(day, 10), { task: null, stop: 0, workedTicks: 0, point: null });
    const entries = expectRecords(day, "world.logged", 5).map(({ entry }) => entry);
    expectMatch("the recall in the history", entries[3], { command: "voyages.recall", receipt: "voyages.assigned" });
  },
});
