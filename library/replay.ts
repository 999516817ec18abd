import { InputError } from "../conformance/messages/input-error.ts";
import { replayTapes } from "../conformance/replay/replay.ts";
import type { Report } from "../schemas/generated/types.ts";
import { withChosenBuild, type BuildOptions } from "./build-choice.ts";
import { demandKnownOptions } from "./options.ts";

export interface ReplayOptions extends BuildOptions {
  /** Paths or globs. */
  tapes: readonly string[];
  /** Ticks between two restores, on a build that claims `snapshots`. By default, it goes by the tape's length. */
  restoreEveryTicks?: number;
  /** Records each tape again, if the build is deterministic. */
  update?: boolean;
}

/** Plays tapes again on a build and compares the bytes. It reports, and rejects, as `certify` does. */
export async function replay(options: ReplayOptions): Promise<Report> {
  demandKnownOptions("replay's argument", options, ["build", "timeoutSeconds", "tapes", "restoreEveryTicks", "update"]);
  const { tapes, restoreEveryTicks = 1, update = false } = options;
  if (!Array.isArray(tapes) || tapes.length === 0) throw new InputError("tapes must list at least one path or glob");
  if (!Number.isSafeInteger(restoreEveryTicks) || restoreEveryTicks < 1)
    throw new InputError("restoreEveryTicks must be a whole number from 1");
  // The text "false", as an environment variable gives it, must not overwrite the goldens.
  if (typeof update !== "boolean") throw new InputError("update must be true or false");
  return withChosenBuild(options, (build) => replayTapes(build, tapes, options));
}
