import { join } from "node:path";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { PACKAGE_ROOT } from "../../../conformance/files/package.ts";
import { type Called, Killable } from "../../killable.ts";
import type { Patch } from "../runner.ts";
import { findVitest } from "./find-vitest.ts";
import type { Fetched, FileResult, FileRun, HostRequest, Question, Suite, TestFile } from "./messages.ts";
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

/** A run that gave no answer, as a result. */
export function resultOfCall(called: Called<FileResult>, timeoutMs: number): FileResult {
  if (called.kind === "answered") return called.reply;
  const failure: FileResult["failure"] =
    called.kind === "timed-out"
      ? { kind: "timeout", message: `it was stopped after ${Math.round(timeoutMs)} ms` }
      : { kind: "outside", message: `the process died: ${called.message}` };
  return { tests: [], testCount: 0, failure, loaded: new Map() };
}

/** A project's vitest server, which serves one patch at a time. It starts again if a hang has it killed. */
export class Server {
  readonly #host: Killable<HostRequest, unknown>;
  #suite: Promise<Suite> | undefined;
  #patch: Patch = new Map();
  #queue: Promise<unknown> = Promise.resolve();
  /** Vite's id of each file that a patch has changed, in order, for workers to catch up on. */
  readonly staleIds: string[] = [];
  /** Of each text of the patch that is served, by path. */
  digests: ReadonlyMap<string, string> = new Map();

  constructor(readonly options: ServerOptions) {
    this.#host = new Killable(join(COMPILED_FOLDER, "host.js"), { cwd: options.root, execArgv: [] });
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
    this.digests = new Map([...patch].map(([path, text]) => [path, digestOf(text)]));
    const changes = new Map(changed.map((path) => [path, patch.get(path)]));
    this.staleIds.push(...(await this.#call<string[]>({ op: "serve", changes })));
  }

  /** The files of the patch whose present text none of the results loaded. */
  unloaded(results: FileResult[]): string[] {
    const isLoaded = (path: string): boolean =>
      results.some(({ loaded }) => loaded.get(path) === this.digests.get(path));
    return [...this.#patch.keys()].filter((path) => !isLoaded(path));
  }

  ask(file: TestFile, question: Question): Promise<Fetched> {
    return this.#call({ op: "ask", file: file.index, question });
  }

  /** The compiler's complaint about a patched file that was loaded, if it has one. */
  compile(file: TestFile): Promise<string | undefined> {
    return this.#call({ op: "compile", file: file.index });
  }

  /** The slow path. After a hang, the patch must be served again. */
  async run(file: TestFile, run: FileRun, timeoutMs: number): Promise<FileResult> {
    const called = await this.#host.call({ op: "run", file: file.index, run }, timeoutMs + SLOW_START_MS);
    if (called.kind !== "answered") this.#forget();
    return resultOfCall(called as Called<FileResult>, timeoutMs);
  }

  async close(): Promise<void> {
    const suite = this.#suite;
    this.#forget();
    if (!suite) return;
    await Promise.allSettled([suite, this.#queue]);
    await this.#host.call({ op: "close" }, MAX_TEARDOWN_MS).finally(() => this.#host.kill());
  }

  #forget(): void {
    this.#suite = undefined;
    this.#patch = new Map();
    this.digests = new Map();
  }

  async #open(): Promise<Suite> {
    const { root, config, slow, filters = [] } = this.options;
    findVitest(root);
    const suite = await this.#call<Suite | string>({ op: "open", root, config, fast: !slow, filters });
    if (typeof suite === "string") throw new InputError(`vitest could not start in ${root}: ${suite}`);
    return suite;
  }

  /** Several workers may ask at once, and the host takes one call at a time. */
  #call<Reply>(request: HostRequest): Promise<Reply> {
    const reply = this.#queue.then(async () => {
      const called = await this.#host.call(request, MAX_SETUP_MS);
      if (called.kind === "answered") return called.reply as Reply;
      throw new InputError(`vitest's server stopped: ${called.kind === "died" ? called.message : "it hung"}`);
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }
}
