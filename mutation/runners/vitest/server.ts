import { isAbsolute, join, resolve } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { PACKAGE_ROOT } from "../../../conformance/files/package.ts";
import { Copy } from "../../copy/copy.ts";
import { Original } from "../../copy/original.ts";
import { isInside, realPathOf } from "../../copy/paths.ts";
import { type Called, Killable } from "../../workers/killable.ts";
import type { Patch } from "../runner.ts";
import { lostRun } from "../unit-run.ts";
import { findVitest } from "./find-vitest.ts";
import type { Fetched, FileResult, FileRun, HostRequest, Question, SlowResult, Suite, TestFile } from "./messages.ts";
import { digestOf } from "./serve-patch.ts";

export interface ServerOptions {
  root: string;
  /** The configuration file, if vitest should not look for one. */
  config?: string;
  /** Keeps to vitest's public API, with a process for each run of a test file. */
  slow?: boolean;
  /** As on vitest's command line: only the test files whose paths hold one of these. */
  filters?: string[];
}

export const COMPILED_FOLDER: string = join(PACKAGE_ROOT, "dist/mutation/runners/vitest");
/** For whatever no mutant can hold up: start-up, global set-up and compiling. */
export const MAX_SETUP_MS = 600_000;
const MAX_TEARDOWN_MS = 10_000;
/** The slow path starts a process and an environment inside the run. */
const SLOW_START_MS = 5000;
/** What vite makes for itself as it starts, and no test reads. */
const VITES_OWN = /[\\/](node_modules|\.vite-temp)$/;
/** Vitest 5 makes this in the home folder, for the clients of its API. It is no setting, and no test reads it. */
const VITESTS_TOKEN = /[\\/]\.vitest-secret-token$/;

/** A run that gave no answer, as a result. */
export function resultOfCall(called: Called<FileResult>, timeoutMs: number): FileResult {
  return called.kind === "answered" ? called.reply : { ...lostRun(called, timeoutMs), loaded: new Map() };
}

/**
 * A project's vitest server, in a copy of the project. It serves one patch at a time, and starts again if a hang has it
 * killed. Patches and results name the user's paths. Questions, answers and launches name those of the copy.
 */
export class Server {
  #copy: Copy | undefined;
  #host: Killable<HostRequest, unknown> | undefined;
  #suite: Promise<Suite> | undefined;
  #patch: Patch = new Map();
  #queue: Promise<unknown> = Promise.resolve();
  /** These were read while the copy was whole, which it may not be when another job asks the same. */
  readonly #answers = new Map<string, Fetched>();
  /** Vite's id of each file that a patch has changed, in order, for workers to catch up on. */
  readonly staleIds: string[] = [];
  /** Of each text of the patch that is served, by path. */
  digests: ReadonlyMap<string, string> = new Map();

  constructor(
    readonly options: ServerOptions,
    readonly original?: Original,
  ) {}

  /** It is there once `open` has been called. */
  get copy(): Copy {
    return this.#copy!;
  }

  open(): Promise<Suite> {
    return (this.#suite ??= this.#open());
  }

  async serve(patch: Patch): Promise<void> {
    await this.open();
    const paths = new Set([...this.#patch.keys(), ...patch.keys()]);
    const changed = [...paths].filter((path) => patch.get(path) !== this.#patch.get(path));
    this.#patch = patch;
    if (changed.length === 0) return;
    // Vite would read the file as UTF-8, whatever it is in.
    const texts = new Map([...patch].map(([path, text]) => [path, this.copy.encode(path, text).toString()]));
    this.digests = new Map([...texts].map(([path, text]) => [path, digestOf(text)]));
    this.#answers.clear();
    const changes = new Map(changed.map((path) => [this.copy.places.inCopy(path), texts.get(path)]));
    this.staleIds.push(...(await this.#call<string[]>({ op: "serve", changes })));
  }

  /** The files of the patch whose present text none of the results loaded. */
  unloaded(results: FileResult[]): string[] {
    const isLoaded = (path: string): boolean =>
      results.some(({ loaded }) => loaded.get(path) === this.digests.get(path));
    return [...this.#patch.keys()].filter((path) => !isLoaded(path));
  }

  async ask(file: TestFile, question: Question): Promise<Fetched> {
    const key = JSON.stringify([file.project, question]);
    const known = this.#answers.get(key);
    if (known) return known;
    const fetched = await this.#call<Fetched>({ op: "ask", file: file.index, question });
    const answer = { ...fetched, served: this.copy.toOriginal(fetched.served) };
    if (answer.result) this.#answers.set(key, answer);
    return answer;
  }

  /** The compiler's complaint about a patched file that was loaded, if it has one. */
  async compile(file: TestFile): Promise<string | undefined> {
    return this.copy.toOriginal(await this.#call<string | undefined>({ op: "compile", file: file.index }));
  }

  /** The slow path. After a hang, the patch must be served again. */
  async run(file: TestFile, run: FileRun, timeoutMs: number, isControl: boolean): Promise<SlowResult> {
    const request = { op: "run", file: file.index, run } as const;
    const call = (): Promise<Called<unknown>> => this.#host!.call(request, timeoutMs + SLOW_START_MS);
    const called = (await this.copy.memory.during(isControl, call)) as Called<SlowResult>;
    if (called.kind !== "answered") {
      await this.#host!.kill();
      this.#forget();
      this.copy.reset();
    } else if (called.reply.report?.mayHaveWritten !== false && this.copy.restore()) await this.#restart();
    return this.copy.toOriginal(resultOfCall(called, timeoutMs));
  }

  async close(): Promise<void> {
    await this.#stop().finally(() => this.#copy?.close());
    this.#copy = undefined;
  }

  async #stop(): Promise<void> {
    const [suite, host] = [this.#suite, this.#host];
    this.#forget();
    await Promise.allSettled([suite, this.#queue]);
    if (host?.isRunning) await host.call({ op: "close" }, MAX_TEARDOWN_MS).finally(() => host.kill());
  }

  /** Vitest starts its next worker early, and that one may have met the copy while it was damaged. */
  async #restart(): Promise<void> {
    const patch = this.#patch;
    await this.#stop();
    this.copy.reset();
    await this.serve(patch);
  }

  #forget(): void {
    this.#suite = undefined;
    this.#patch = new Map();
    this.digests = new Map();
  }

  async #open(): Promise<Suite> {
    const { root, config, slow, filters = [] } = this.options;
    findVitest(root);
    const copy = (this.#copy ??= new Copy(this.original ?? new Original(root)));
    const { cwd, beside, places } = copy;
    // From Node 22 on, every process after the first, in this run or a later one, compiles vitest in a part of the time.
    const env = { ...copy.env, NODE_COMPILE_CACHE: copy.compiled };
    this.#host = new Killable(join(COMPILED_FOLDER, "host.js"), { cwd, env, execArgv: [] });
    const inCopy = (path: string): string =>
      isAbsolute(path) && copy.original.holds(realPathOf(path)) ? places.inCopy(realPathOf(path)) : path;
    const settings = { config: config && inCopy(resolve(root, config)), fast: !slow, filters: filters.map(inCopy) };
    const suite = await this.#call<Suite | string>({
      op: "open",
      root: cwd,
      ...settings,
      beside,
      copyFolder: copy.folder,
      memoryFile: copy.memory.file,
    });
    if (typeof suite === "string") throw new InputError(`vitest could not start in ${root}: ${copy.toOriginal(suite)}`);
    const made = copy.adopt({ isInUse: suite.runsProgram, sparesPackages: !suite.hasGlobalSetup });
    const tokens = made.filter((path) => VITESTS_TOKEN.test(path));
    const madeFiles = made.some((path) => !VITES_OWN.test(path) && !tokens.some((token) => isInside(path, token)));
    const configFiles = copy.toOriginal(suite.configFiles.filter((path) => !VITESTS_TOKEN.test(path)));
    const files = suite.files.map((file) => ({ ...file, path: copy.toOriginal(file.path) }));
    return { ...suite, madeFiles, files, configFiles };
  }

  /** Several workers may ask at once, and the host takes one call at a time. */
  #call<Reply>(request: HostRequest): Promise<Reply> {
    const reply = this.#queue.then(async () => {
      const called = await this.#host!.call(request, MAX_SETUP_MS);
      if (called.kind === "answered") return called.reply as Reply;
      const cause = called.kind === "died" ? this.copy.toOriginal(called.message) : "it hung";
      throw new InputError(`vitest's server stopped: ${cause}`);
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }
}
