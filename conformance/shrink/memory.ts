import { isContainer, isElement, lineage, type Place, plantTree } from "./places.ts";
import type { Miss, Search } from "./search.ts";
import type { Cut } from "./sift.ts";

/** What has to go before a cut that missed is worth another play. */
export type Occasion = "any cut" | "a thing" | "never";

const SECOND_TRY_RISK = 0.8;

/** Tells a place from the others of its shape, also once its list has become shorter. */
function labelOf(place: Place): string {
  const nameOf = (each: Place): unknown =>
    isContainer(each) ? each.children.find(({ value }) => typeof value === "string")?.value : each.value;
  return JSON.stringify([place.shape, ...lineage(place).filter(isElement).map(nameOf)]);
}

/** The cuts that missed in earlier rounds. */
export class Memory {
  readonly #search: Search;
  readonly #missed = new Map<string, { miss: Miss; measures: Record<Occasion, unknown> }>();
  #measured: { script: unknown; measures: Record<Occasion, unknown> } | undefined;

  constructor(search: Search) {
    this.#search = search;
  }

  #measure(): Record<Occasion, unknown> {
    const script = this.#search.best;
    if (this.#measured?.script !== script) {
      const { places, commands } = plantTree(script);
      const things = commands.length + places.filter(isElement).length;
      this.#measured = {
        script,
        measures: { "any cut": commands.length + places.length, "a thing": things, never: 0 },
      };
    }
    return this.#measured.measures;
  }

  /** A cut, at the risk that its past suggests, or none if it would only miss again. */
  recall(cut: Cut, occasion: Occasion, verb: string = "cut"): Cut[] {
    const label = `${verb} ${labelOf(cut.place)}`;
    const past = this.#missed.get(label);
    const onMiss = (miss: Miss): void => void this.#missed.set(label, { miss, measures: this.#measure() });
    if (!past) return [{ ...cut, onMiss }];
    // A field that is demanded stays so.
    if (past.miss === "refused" && occasion !== "any cut") return [];
    if (past.measures[occasion] === this.#measure()[occasion]) return [];
    return [{ ...cut, onMiss, risk: Math.max(cut.risk, SECOND_TRY_RISK) }];
  }
}
