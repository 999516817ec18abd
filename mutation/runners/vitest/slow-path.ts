// The slow path, in the host: vitest runs each test file in a new worker of the project's own pool, or in a thread.
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestSpecification, Vitest } from "vitest/node";
import { withSlashes } from "../../../conformance/files/slashes.ts";
import { MEMORY_VARIABLE, startWatchdog } from "../../workers/watchdog.ts";
import { failureOf, OVERRUN } from "../unit-run.ts";
import {
  type FileRun,
  type HostRequest,
  type SlowOrder,
  type SlowReport,
  type SlowResult,
  WATCH_KEY,
} from "./messages.ts";
import { pathsPattern, titlePattern } from "./names.ts";
import { resultOf, suiteFailure, testsOf } from "./results.ts";
import type { PatchServer } from "./serve-patch.ts";

const WATCH = JSON.stringify(fileURLToPath(new URL("slow-watch.js", import.meta.url)));
/** Node's own `require` keeps our modules away from vite, and from the loader of the `vm` pools. */
const SET_UP_TEXT = `import * as vitest from "vitest";
process.getBuiltinModule("node:module").createRequire(${WATCH})(${WATCH}).watchFile(vitest, globalThis);
`;

/** Vitest keeps compiled modules in the temporary folder, and trusts them to stay. A mutant finds only a link there. */
function shelterCaches(vitest: Vitest, beside: string): void {
  const folders = [Reflect.get(vitest, "_tmpDir"), ...vitest.projects.map((project) => Reflect.get(project, "tmpDir"))];
  for (const folder of new Set(folders.filter((each) => typeof each === "string"))) {
    rmSync(folder, { recursive: true, force: true });
    symlinkSync(mkdtempSync(join(beside, "vitest-")), folder, "junction");
  }
}

/** Tests run in threads of this process, or in processes that take its environment. */
function limitMemory(memoryFile: string): void {
  startWatchdog(true, memoryFile);
  process.env[MEMORY_VARIABLE] = memoryFile;
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --import=${new URL("preload.js", import.meta.url)}`;
}

/** Not where the project has asked for processes, or has settings that only a new process takes. */
function mayUseThreads({ pool, project: { config, vite } }: TestSpecification): boolean {
  const isChosen = Reflect.get(config, "providedOptions")?.pool ?? Reflect.get(vite.config, "test")?.pool !== undefined;
  const hasOwnFlags = config.execArgv?.length > 0 || Reflect.get(config, "poolOptions")?.forks?.execArgv?.length > 0;
  const setsStartUp = Object.keys(config.env ?? {}).some((name) => /^(TZ|LANG|LC_\w+|NODE_(?!ENV$)\w+)$/.test(name));
  return pool === "forks" && !isChosen && !hasOwnFlags && !setsStartUp;
}

export class SlowPath {
  readonly #copyFolder: string;
  readonly #setUpFile: string;

  constructor(
    readonly vitest: Vitest,
    readonly patches: PatchServer,
    { beside, memoryFile, copyFolder }: HostRequest & { op: "open" },
  ) {
    this.#copyFolder = copyFolder;
    this.#setUpFile = withSlashes(join(beside, "proofhouse-set-up.mjs"));
    writeFileSync(this.#setUpFile, SET_UP_TEXT);
    shelterCaches(vitest, beside);
    limitMemory(memoryFile);
  }

  /** Does the global set-up now, by a run of no test, so that its files are told apart from those of a trial. */
  async setUp(specs: TestSpecification[]): Promise<void> {
    this.vitest.setGlobalTestNamePattern(/(?!)/);
    await this.vitest.runTestSpecifications([...new Map(specs.map((spec) => [spec.project, spec])).values()]);
  }

  async run(spec: TestSpecification, { names, titles, bail, switches, prefersThread }: FileRun): Promise<SlowResult> {
    const { vitest, patches } = this;
    const { project } = spec;
    patches.keepsMaps = !switches;
    if (!switches) patches.forgetServed();
    else if (project.config.setupFiles[0] !== this.#setUpFile) {
      Object.assign(project.config, { isolate: true, setupFiles: [this.#setUpFile, ...project.config.setupFiles] });
      project.vite.config.server.fs.allow.push(this.#setUpFile);
    }
    const order: SlowOrder = { switches, copyFolder: this.#copyFolder };
    project.provide(WATCH_KEY as never, order as never);
    // The pattern only saves time: it may let too many tests run, and the caller picks the pin's from the result.
    const ofPin = names?.length ? `${titlePattern(names.at(-1)!)}$` : "";
    vitest.setGlobalTestNamePattern(titles ? pathsPattern(titles) : ofPin);
    Object.assign(project.config, { bail: bail ? 1 : 0, includeTaskLocation: names !== undefined });
    const wasInThread = prefersThread && !patches.needsProcess && mayUseThreads(spec);
    const { unhandledErrors } = await (wasInThread ? this.#runInThread(spec) : vitest.runTestSpecifications([spec]));
    const file = vitest.state.getFiles([spec.moduleId]).find((each) => (each.projectName ?? "") === project.name);
    const tests = file ? testsOf(file).map((test, place) => resultOf(test, place)) : [];
    const report: SlowReport | undefined = file && Reflect.get(file.meta, WATCH_KEY);
    const counted = unhandledErrors.length > 0 && !vitest.config.dangerouslyIgnoreUnhandledErrors;
    const unhandled = counted ? failureOf("outside", unhandledErrors[0], "an unhandled error: ") : undefined;
    const failure = report?.overran ? OVERRUN : ((file && suiteFailure(file)) ?? unhandled);
    const [loaded, { needsProcess }] = [new Map(patches.served.values()), patches];
    return { tests, testCount: tests.length, failure, loaded, report, wasInThread, needsProcess };
  }

  async #runInThread({ project, moduleId }: TestSpecification): ReturnType<Vitest["runTestSpecifications"]> {
    project.config.pool = "threads";
    try {
      return await this.vitest.runTestSpecifications([project.createSpecification(moduleId)]);
    } finally {
      project.config.pool = "forks";
    }
  }
}
