import type { Build } from "../builds/build.ts";
import type { Game } from "./game.ts";

/** The builds of one run. Whoever made them stops them. */
export interface Builds {
  /** The one that is judged. */
  build: Build;
  /** A game's reference, if it has one. It starts when first used. */
  referenceOf(game: Game): Build | undefined;
}
