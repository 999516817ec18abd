// Combat's `reordered` holds here too, for the lists of `payloads` as for the rest.
import type { PayloadsSpec, Relation } from "proofhouse/game";
import { reordered } from "../../combat/relations/reordered.ts";

const inCombat = reordered as unknown as Relation<"payloads">;

export const PAYLOADS_RELATIONS: Relation<"payloads">[] = [
  {
    ...inCombat,
    claim: "The order of a scenario's designs, launchers, debris, contacts and obstacles changes nothing.",
    pair(script) {
      const pair = inCombat.pair(script);
      if (!pair) return undefined;
      const { designs, launchers, debris } = pair[1].scenario.payloads as PayloadsSpec;
      for (const list of [designs, launchers, debris]) list.reverse();
      return pair;
    },
  },
];
