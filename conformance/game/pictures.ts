import type { ShownRun } from "../../schemas/generated/types.ts";
import type { Markup } from "../messages/markup.ts";

/** Something drawn of a failed run. One that `showsDifference` from the reference comes first on the page. */
export interface Picture {
  figure: Markup;
  showsDifference: boolean;
}

/** A game's `pictures`. The run may hold any record at all, since it is there for having gone wrong. */
export type Pictures = (run: ShownRun) => Picture[] | Promise<Picture[]>;
