import type { AnyRecord } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import { BuildFault } from "../builds/connection.ts";
import type { StreamedScript } from "../scripts/plan.ts";
import { ErrorReplied } from "../scripts/player.ts";
import type { Game } from "./game.ts";
import { playRecords } from "./watch.ts";

/** The build whose records are the right ones. */
export interface Expected {
  build: Build;
  /** Such as `the reference`. */
  name: string;
}

/** The expected build gave an error or broke down, which says nothing about the build under test. */
export class ExpectedFailed extends BuildFault {
  constructor(
    { name }: Expected,
    override readonly cause: ErrorReplied | BuildFault,
  ) {
    super(`${name} failed: ${cause.message}`, cause instanceof BuildFault ? cause.output : "");
  }
}

/** Throws an error of the expected build on, so that it is not taken for one of the build under test. */
export function blameExpected(expected: Expected, error: unknown): never {
  throw error instanceof ErrorReplied || error instanceof BuildFault ? new ExpectedFailed(expected, error) : error;
}

export async function* playExpected(
  expected: Expected,
  game: Game,
  script: StreamedScript,
): AsyncGenerator<AnyRecord[]> {
  try {
    yield* playRecords(expected.build, game, script);
  } catch (error) {
    blameExpected(expected, error);
  }
}
