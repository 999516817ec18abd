import { defineProof, expectMatch, expectRecords, expectSame } from "proofhouse/game";
import type { StationsRun } from "../expect.ts";
import { cockpit, order, other, raider, stations, wreck } from "../scripts.ts";

// Nothing but their ids tells the two refusals apart.
const scorch = stations([raider([cockpit()]), other("hulk", 90, { zone: "deep" })], {
  zones: [{ id: "home" }, { id: "deep" }],
  settings: { exposurePerSecond: 0.001 },
  keptEvents: 1,
  commands: [order(0, "stage.heat", { kelvin: 390 }), order(1, "undock"), order(1, "undock"), wreck(1, "hulk")],
  ticks: 3,
  inspectAt: [],
});

function idsOf({ records }: StationsRun): (string | undefined)[] {
  return records.map(({ eventId }) => eventId);
}

export default defineProof({
  number: 781,
  name: "SessionRecordsKeepTheirIds",
  profiles: ["stations"],
  claim: "Each record, a warning too, has an id that no other has, and the same one whenever the session is played.",
  rule: "docs/rules/stations.md#event-ids",
  scripts: { first: scorch, again: { ...scorch, stepTicks: 1 } },
  check({ first, again }) {
    expectRecords(first, "world.warning", 1);
    const different = new Set(idsOf(first).filter(Boolean));
    expectMatch(`${first.label}: number of different ids`, different.size, first.records.length);
    expectSame(`${again.label}: ids`, idsOf(again), idsOf(first));
  },
});
