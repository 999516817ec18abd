import { designRow } from "./designs.ts";
import { report } from "./report.ts";
import type { Gunnery } from "./state.ts";

/** A shot with no flight time never has a trajectory, so its channels are published too. */
export function stepHints(fight: Gunnery): void {
  for (const record of fight.records) {
    if (record.kind !== "shot.resolved" || !record.presentation) continue;
    const { channels } = designRow(fight, record.presentation.effect);
    if (channels) report(fight, { kind: "gunnery.hinted", tick: fight.tick, shot: record.shot, channels });
  }
}
