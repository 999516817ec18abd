import type { Law, StationsRecord, StationsScenario } from "proofhouse/game";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { matches } from "../../world/laws/steps/faults.ts";

/** More than a 16-bit counter has, while a log of any length still fits in memory. */
const REMEMBERED_IDS = 100_000;
const UNKEPT = ["world.refused", "command.refused", "world.viewed", "stations.offered", "stations.resumed"];

export const eventIdsAreUnique: Law<StationsRecord> = {
  name: "event-ids-are-unique",
  claim: "No two records of a session have the same id.",
  rule: "docs/rules/stations.md#event-ids",
  watch() {
    const generations = [new Set<string>()];
    return {
      see({ eventId }) {
        if (eventId === undefined) return undefined;
        if (generations.some((ids) => ids.has(eventId))) return `an earlier record has the id ${show(eventId)}`;
        if (generations[0]!.add(eventId).size === REMEMBERED_IDS) generations.splice(0, 2, new Set(), generations[0]!);
        return undefined;
      },
    };
  },
};

function shipsNamedBy(record: StationsRecord): Set<unknown> {
  const fields = UNKEPT.includes(record.kind) ? [] : ["entity", "attacker", "target"];
  return new Set(fields.map((field) => record[field as never]));
}

/** A build may put anything in `ext`, and need not keep it. */
function withoutExt(record: StationsRecord): StationsRecord {
  return JSON.parse(JSON.stringify(record, (key, value) => (key === "ext" ? undefined : value)));
}

export const missedEventsAreSentAgain: Law<StationsRecord, StationsScenario> = {
  name: "missed-events-are-sent-again",
  claim: "Every record has an id, and a client that resumes gets its ship's latest events as they were first sent.",
  rule: "docs/rules/stations.md#kept-events",
  needs: ["scenario"],
  watch({ scenario, partial }) {
    const { keptEvents } = scenario.stations;
    const kept = new Map<unknown, StationsRecord[]>();
    let ofThisTick: StationsRecord[] = [];
    function keep(event: StationsRecord): void {
      for (const id of shipsNamedBy(event)) kept.set(id, [...(kept.get(id) ?? []), event].slice(-keptEvents!));
    }
    return {
      see(record) {
        if (keptEvents === undefined) return undefined;
        if (record.eventId === undefined) return "it has no eventId, though the scenario sets keptEvents";
        if (record.tick !== ofThisTick[0]?.tick) {
          ofThisTick.forEach(keep);
          ofThisTick = [];
        }
        ofThisTick.push(record);
        if (record.kind !== "stations.resumed") return undefined;
        const due = (kept.get(record.entity) ?? []).map(withoutExt);
        // A partial log may lack the oldest of them.
        const resent = partial ? record.events.slice(Math.max(0, record.events.length - due.length)) : record.events;
        const [ids, dueIds] = [resent, due].map((events) => events.map(({ eventId }) => eventId));
        if (!matches(ids, dueIds)) return `${record.entity} is sent the events ${show(ids)}, not ${show(dueIds)}`;
        const changed = due.findIndex((event, index) => !matches(resent[index], event));
        return changed < 0 ? undefined : `${show(due[changed])} is sent again as ${show(resent[changed])}`;
      },
    };
  },
};
