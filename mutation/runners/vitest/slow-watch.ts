// On the slow path, the first set-up file of each test file calls this. It turns a switch on and reports what the run did,
// through vitest's public API alone: `inject`, hooks and a task's `meta`.
import type * as VitestApi from "vitest";
import type { RunnerTask } from "vitest";
import { Writes } from "../../copy/writes.ts";
import { Switchboard } from "../../switches/switchboard.ts";
import { Clock } from "./clock.ts";
import { Contacts } from "./contacts.ts";
import { type SlowOrder, type SlowReport, WATCH_KEY } from "./messages.ts";
import { hasPendingTimers, Chance } from "./chance.ts";
import { testsOf } from "./results.ts";
import { TestCoverage } from "./test-coverage.ts";

/** `scope` is the tests' global object, which in the `vm` pools is not ours. */
export function watchFile({ inject, beforeEach }: typeof VitestApi, scope: typeof globalThis): void {
  const { switches, copyFolder }: SlowOrder = inject(WATCH_KEY as never);
  const switchboard = new Switchboard({ scope, alwaysReloads: true });
  switchboard.turnOn(switches?.mutant, switches?.maxSteps, switches?.recordCoverage);
  const [coverage, chance, writes] = [new TestCoverage(switchboard), new Chance(scope), new Writes()];
  const [contacts, clock] = [new Contacts(writes, copyFolder), new Clock(scope)];
  const report = (): SlowReport => ({
    ...coverage.soFar(),
    reached: switchboard.reached,
    steps: switchboard.steps,
    overran: switchboard.overran,
    usedChance: chance.wasUsed,
    mayTouchOutside: contacts.touchedOutside,
    mayHaveWritten: writes.paths?.length !== 0 || hasPendingTimers(),
  });

  let places: Map<RunnerTask, number> | undefined;
  beforeEach(({ task, onTestFinished, onTestFailed }) => {
    if (!places) {
      places = new Map(testsOf(task.file).map((test, place) => [test, place]));
      // Vitest reads this when the file has ended, which is later than any hook of ours could.
      Object.defineProperty(task.file.meta, WATCH_KEY, { enumerable: true, get: report });
    }
    const place = places.get(task)!;
    coverage.start(place);
    onTestFinished(() => coverage.finish(place));
    const hasReadClock = clock.watch();
    onTestFailed(() => void (chance.wasUsed ||= hasReadClock()));
  });
}
