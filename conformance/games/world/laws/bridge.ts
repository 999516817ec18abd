import type { Law, WorldHistoryEntry, WorldRecord, WorldSeatRole, WorldViewed } from "proofhouse/game";

const SEATS: Record<WorldSeatRole, number> = { commander: 1, pilot: 4 };
/** How many entries a view repeats. */
const SHOWN_ENTRIES = 8;

export const seatsAreLimited: Law<WorldRecord> = {
  name: "seats-are-limited",
  claim: "An actor takes one seat, and the bridge has one for a commander and four for pilots.",
  watch() {
    const roles = new Map<string, WorldSeatRole>();
    return {
      see(record) {
        if (record.kind !== "world.joined") return undefined;
        const { actor, role } = record;
        if (roles.has(actor)) return `${actor} takes a second seat`;
        roles.set(actor, role);
        const taken = [...roles.values()].filter((each) => each === role).length;
        return taken > SEATS[role] ? `${actor} is ${role} number ${taken}` : undefined;
      },
    };
  },
};

function describe({ sequence, actor, command, entity, receipt }: WorldHistoryEntry): string {
  return JSON.stringify([sequence, actor, command, entity, receipt]);
}

export const oneHistory: Law<WorldRecord> = {
  name: "one-history",
  claim: "The bridge's entries are numbered with no gap, and every seated actor's view ends with the latest of them.",
  watch({ partial }) {
    const seated = new Set<string>();
    let latest: WorldHistoryEntry[] = [];
    function judge({ actor, history }: WorldViewed): string | undefined {
      if (!seated.has(actor)) {
        if (history.length === 0) return undefined;
        if (!partial) return `${actor} has no seat, but is shown the history`;
      }
      if (partial && latest.length === 0) return undefined;
      const shown = (partial ? history.slice(-latest.length) : history).map(describe).join();
      const logged = latest.map(describe).join();
      return shown === logged ? undefined : `${actor} is shown the history ${shown || "of nothing"}, not ${logged}`;
    }
    return {
      see(record) {
        if (record.kind === "world.joined") seated.add(record.actor);
        if (record.kind === "world.viewed") return judge(record);
        if (record.kind !== "world.logged") return undefined;
        const { sequence } = record.entry;
        const due = (latest.at(-1)?.sequence ?? (partial ? sequence - 1 : 0)) + 1;
        latest = [...latest, record.entry].slice(-SHOWN_ENTRIES);
        return sequence === due ? undefined : `entry ${sequence} stands where entry ${due} belongs`;
      },
    };
  },
};
