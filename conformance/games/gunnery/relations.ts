import type { GunnerySettings, Relation } from "proofhouse/game";
import { reordered } from "../combat/relations/reordered.ts";

const rowsReordered: Relation<"combat"> = {
  ...reordered,
  claim: "The order of a scenario's designs, and of gunnery's rows and lots, changes nothing.",
  rule: "docs/rules/gunnery.md#the-scenario",
  pair(script) {
    const pair = reordered.pair(script);
    if (!pair) return undefined;
    const { ships, designs = [] } = pair[1].scenario.gunnery as GunnerySettings;
    for (const list of [ships, designs, ...ships.map(({ lots }) => lots)]) list.reverse();
    return pair;
  },
};

export const GUNNERY_RELATIONS: Relation<"combat">[] = [rowsReordered];
