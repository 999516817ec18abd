import { realpathSync } from "node:fs";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { readSource } from "../../anchors/source.ts";
import { Copy } from "../../copy/copy.ts";
import { Original } from "../../copy/original.ts";
import type { RunnerSettings } from "../../manifests/manifest.ts";
import type { RunnerChoice } from "../create.ts";
import type { Job, Opened, Outcome, Patch, Runner, Trial } from "../runner.ts";
import { testsByCommand } from "./run-tests.ts";
import { runShell } from "./shell.ts";

/** What is run on the copy once it is built. */
export interface Tests extends Pick<Opened, "units" | "goldens"> {
  /** Two jobs cannot run them at once, as when a server has a fixed port. */
  isSerial?: boolean;
  /** With `isRepeat`, no mutant is on and none has been since this copy's last call, whose result may serve again. */
  run(copy: Copy, trial: Trial, isRepeat: boolean): Promise<Outcome>;
}

/** A command that builds as well as tests, as Unity's and `dotnet run` do, has no other way to tell of a compile error. */
const COMPILE_ERROR = /^.*\(\d+,\d+\): error CS\d+: .*/m;

/** A build with no mutant on that was started before it was asked for. */
interface HeadStart {
  copy: Copy;
  built: Promise<Outcome | undefined>;
}

/** Every trial starts from what a green control left, so builds are incremental and nothing that a mutant did is there. */
class CommandJob implements Job {
  #copy: Copy | undefined;
  /** A green control has been adopted. */
  #isBuilt = false;
  #isFresh = false;
  /** The next control builds too, to show that it was the mutant which broke the build. */
  #owesBuild = false;
  #wasControl = false;

  /** `originals` holds every file that a mutant will change. */
  constructor(
    readonly createCopy: () => Copy,
    readonly originals: Patch,
    readonly build: (copy: Copy) => Promise<Outcome | undefined>,
    readonly tests: Tests,
    private headStart?: HeadStart,
  ) {
    this.#copy = headStart?.copy;
  }

  async run(trial: Trial): Promise<Outcome> {
    const [isFresh, early] = [this.#isFresh, this.headStart];
    this.headStart = undefined;
    const earlyFault = await early?.built;
    const usesEarly = early?.copy.isControl(trial.patch) && !isFresh;
    const copy = usesEarly ? early!.copy : this.#prepareCopy();
    const isControl = copy.isControl(trial.patch);
    const isRepeat = isControl && this.#wasControl && !isFresh;
    [this.#isFresh, this.#wasControl] = [false, isControl];
    let outcome: Outcome;
    if (isControl && this.#isBuilt && !isFresh && !this.#owesBuild)
      outcome = await this.tests.run(copy, trial, isRepeat);
    else {
      // A control is written too, so that whatever a newer time does to a build is controlled for.
      if (!usesEarly) copy.write(isControl ? new Map([...this.originals, ...trial.patch]) : trial.patch);
      outcome = (usesEarly ? earlyFault : await this.build(copy)) ?? (await this.tests.run(copy, trial, false));
      // A probe's syntax error is meant to break the build.
      if (isControl || trial.mutant !== undefined) this.#owesBuild = outcome.status === "does-not-compile";
    }
    if (isControl && outcome.status === "passed" && !this.#isBuilt) {
      copy.adopt();
      this.#isBuilt = true;
    }
    return { ...copy.toOriginal(outcome), isolated: true };
  }

  /** The next trial starts from the original, and so meets no cache that a control made. */
  async restart(): Promise<void> {
    this.#isFresh = true;
  }

  close(): void {
    this.#copy?.close();
    [this.#copy, this.#isBuilt] = [undefined, false];
  }

  #prepareCopy(): Copy {
    try {
      if (this.#isFresh) this.#copy?.restoreOriginal();
      else this.#copy?.restore();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // On Windows, a build server may hold a file that a mutant wrote.
      this.close();
    }
    return (this.#copy ??= this.createCopy());
  }
}

function withCompileErrors(tests: Tests): Tests {
  async function run(...given: Parameters<Tests["run"]>): Promise<Outcome> {
    const outcome = await tests.run(...given);
    const said = outcome.status === "passed" ? "" : `${outcome.message}\n${outcome.output}`;
    const [message] = COMPILE_ERROR.exec(said) ?? [];
    return message ? { status: "does-not-compile", message, output: outcome.output } : outcome;
  }
  return { ...tests, run };
}

/** Patches a copy of the project, and runs the user's commands in it. A build may take `buildTimeoutMs`. */
export function createCommandRunner(
  settings: RunnerSettings & Pick<RunnerChoice, "mutatedFiles">,
  buildTimeoutMs: number,
  tests: Tests = testsByCommand(settings),
): Runner {
  let original: Original | undefined;
  let jobs: CommandJob[] = [];
  const closing = new AbortController();
  const createCopy = (): Copy => new Copy((original ??= new Original(".", settings.copy)));

  async function build({ cwd, env, places }: Copy): Promise<Outcome | undefined> {
    if (settings.build === undefined) return undefined;
    const command = places.toCopy(settings.build);
    const { timedOut, succeeded, ending, output } = await runShell(command, cwd, buildTimeoutMs, env, closing);
    // A slow build is not a hang of the pin, which is what a mutation may expect.
    const message = timedOut ? `The build took over ${buildTimeoutMs / 1000} s.` : `The build ended with ${ending}.`;
    return timedOut || !succeeded ? { status: "does-not-compile", message, output } : undefined;
  }

  /** A file or a copy that cannot be had is reported when the work comes to it. */
  function startEarly(files: string[]): HeadStart | undefined {
    let copy: Copy | undefined;
    try {
      const texts = new Map(files.map((file) => [realpathSync(file), readSource(file)]));
      (copy = createCopy()).write(texts);
      const built = build(copy);
      built.catch(() => {});
      return { copy, built };
    } catch {
      copy?.close();
      return undefined;
    }
  }

  const headStart = settings.mutatedFiles && startEarly(settings.mutatedFiles);
  return {
    async open({ policy, sources, mutants, jobCount }) {
      const mutated = new Set(mutants.map(({ source }) => source));
      const originals = new Map(sources.filter((each) => mutated.has(each)).map(({ path, text }) => [path, text]));
      const own = policy === "swept" ? withCompileErrors(tests) : tests;
      const length = tests.isSerial ? 1 : jobCount;
      jobs = Array.from(
        { length },
        (_, index) => new CommandJob(createCopy, originals, build, own, index === 0 ? headStart : undefined),
      );
      return { jobs, units: tests.units, goldens: tests.goldens, unswitched: new Set(mutants.map(({ id }) => id)) };
    },
    async close() {
      closing.abort();
      await Promise.allSettled([headStart?.built]);
      for (const each of [...jobs, headStart?.copy]) each?.close();
    },
  };
}
