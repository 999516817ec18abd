// The laws that any stream of records can be held to, with no scenario.
import type { CombatRecord, Law, PayloadsLaunched, PayloadsReceipt, PayloadsRecord } from "proofhouse/game";
import { minesAndPickupsLiveOnce } from "../../combat/laws/drifters.ts";

const IDENTITY = ["design", "carrier", "parent", "weapon", "target", "action"] as const;

interface Life {
  launch: PayloadsLaunched;
  strikesAtMost: number;
}

interface Exit {
  tick: number;
  isDestroyed: boolean;
}

function checkReceipt(receipt: PayloadsReceipt, { launch, strikesAtMost }: Life, exit?: Exit): string | undefined {
  const changed = IDENTITY.find((field) => receipt[field] !== launch[field]);
  if (changed) return `${changed} is ${receipt[changed]}, but was ${launch[changed]} at its launch`;
  if (receipt.launchedTick !== launch.tick) return `launchedTick is ${receipt.launchedTick}, and not ${launch.tick}`;
  if (receipt.strikes > strikesAtMost) return `it counts ${receipt.strikes} strikes, but fired ${strikesAtMost} shots`;
  if (!exit) return "it has a receipt, but was neither destroyed nor removed";
  if (exit.isDestroyed === (receipt.reason === "destroyed")) return undefined;
  return `the reason is ${receipt.reason}, but it was ${exit.isDestroyed ? "destroyed" : "removed"}`;
}

export const bodiesLiveOnce: Law<PayloadsRecord> = {
  name: "bodies-live-once",
  claim:
    "A body is launched once under the next number, and gets one receipt, in the tick in which it leaves the fight.",
  rule: "docs/rules/payloads.md#endings",
  watch({ partial }) {
    const lives = new Map<string, Life>();
    const exits = new Map<string, Exit>();
    const lastSequences = new Map<string, number>();

    function unresolved(lastTick: number): string | undefined {
      for (const [body, { tick }] of exits)
        if (tick <= lastTick) return `body ${body} left the fight at tick ${tick}, but has no payloads.resolved`;
      return undefined;
    }

    function seeLaunch(launch: PayloadsLaunched): string | undefined {
      const { payload, carrier, parent, weapon } = launch;
      lives.set(payload, { launch, strikesAtMost: 0 });
      const isDebris = weapon === null && parent === undefined;
      const stem = parent === undefined ? `${carrier}#${isDebris ? "debris" : `${weapon}#`}` : `${parent}#part-`;
      const last = lastSequences.get(stem);
      const sequence = last === undefined && partial ? Number(payload.slice(stem.length)) : (last ?? 0) + 1;
      lastSequences.set(stem, sequence);
      if (isDebris && last !== undefined) return `${carrier} leaves debris again`;
      const due = isDebris ? stem : stem + sequence;
      return payload === due ? undefined : `body ${payload} should be named ${due}`;
    }

    function seeRecord(record: PayloadsRecord): string | undefined {
      if (record.kind === "payloads.launched") return seeLaunch(record);
      if (record.kind === "shot.fired" && lives.has(record.attacker)) lives.get(record.attacker)!.strikesAtMost++;
      if ((record.kind === "entity.destroyed" || record.kind === "entity.removed") && lives.has(record.entity))
        exits.set(record.entity, { tick: record.tick, isDestroyed: record.kind === "entity.destroyed" });
      if (record.kind !== "payloads.contact" && record.kind !== "payloads.resolved") return undefined;
      const { payload } = record;
      const [life, exit] = [lives.get(payload), exits.get(payload)];
      if (!life) return partial ? undefined : `${record.kind} of ${payload}, which is not in flight`;
      if (record.kind === "payloads.contact") return exit && `body ${payload} touches ${record.entity}, but is gone`;
      lives.delete(payload);
      exits.delete(payload);
      const broken = checkReceipt(record, life, exit);
      return broken && `body ${payload}: ${broken}`;
    }

    return { see: (record) => unresolved(record.tick - 1) ?? seeRecord(record), end: unresolved };
  },
};

/** Combat's law, but that a body may go off too, once, and has published no `mine.launched`. */
export const minesOfBothKindsLiveOnce: Law<PayloadsRecord> = {
  ...minesAndPickupsLiveOnce,
  watch(setting) {
    const inCombat = minesAndPickupsLiveOnce.watch(setting);
    const bodies = new Set<string>();
    return {
      see(record) {
        if (record.kind === "payloads.launched") bodies.add(record.payload);
        if (record.kind === "payloads.resolved") bodies.delete(record.payload);
        if (record.kind === "blast.detonated" && bodies.delete(record.source)) return undefined;
        return inCombat.see!(record as CombatRecord);
      },
    };
  },
};

export const contactsDoNoDamage: Law<PayloadsRecord> = {
  name: "contacts-do-no-damage",
  claim: "Damage that has no shot's receipt comes from a blast of that tick or from a stage command.",
  rule: "docs/rules/payloads.md#contacts",
  watch({ partial }) {
    const blasts = new Set<string>();
    let firstTick: number | undefined;
    let lastTick: number | undefined;
    return {
      see(record) {
        firstTick ??= record.tick;
        if (record.tick !== lastTick) blasts.clear();
        lastTick = record.tick;
        if (record.kind === "blast.detonated") blasts.add(record.source);
        if (record.kind !== "damage.applied" || record.source === "stage" || blasts.has(record.source))
          return undefined;
        const mayBeTruncated = partial && record.tick === firstTick;
        return !mayBeTruncated && `${record.entity} takes damage from ${record.source}, which did not detonate`;
      },
    };
  },
};
