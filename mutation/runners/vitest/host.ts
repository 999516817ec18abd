// The process that holds vitest's server. It compiles modules for the fast path's workers, and on the slow path runs
// test files itself, through vitest's public API. It is a process so that a hang can be killed, and because vitest
// takes over the environment, the signals and the exit code of whatever it runs in.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import fs, { existsSync, realpathSync } from "node:fs";
import Module, { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type * as VitestNode from "vitest/node";
import { before } from "../../copy/writes.ts";
import { answerCalls } from "../../workers/killable.ts";
import { captureLaunches, findObstacle } from "./capture.ts";
import { findVitest } from "./find-vitest.ts";
import type { Fetched, HostRequest, Question, Suite } from "./messages.ts";
import { isInstalled } from "./packages.ts";
import { PatchServer } from "./serve-patch.ts";
import { SlowPath } from "./slow-path.ts";

/** Reading a map for the stack of every failure costs more than the tests do, and no stack is shown. */
const SOURCE_MAP = /\n\/\/# sourceMappingURL=data:[^\n]*\n?$/;
const cwd = process.cwd();
let api: typeof VitestNode;
let vitest: VitestNode.Vitest | undefined;
let patches: PatchServer;
let slowPath: SlowPath;
let specs: VitestNode.TestSpecification[];

/** The result tells whether a program that was started since, and is not one of vitest's own, is still running. */
function watchPrograms(): () => boolean {
  const programs: ChildProcess[] = [];
  subscribe("child_process", (message) => programs.push((message as { process: ChildProcess }).process));
  const isVitests = ({ spawnargs }: ChildProcess): boolean =>
    /node_modules.(@?esbuild|vitest|tinypool)\b/.test(spawnargs.join(" "));
  return () => programs.some((each) => each.pid && each.exitCode === null && !each.signalCode && !isVitests(each));
}

/** The result gives the files that were read since. From then on, the patch server is told of each. */
function watchReads(): () => string[] {
  let paths: string[] | undefined = [];
  const note = ([file]: unknown[]): void => {
    if (typeof file !== "string" && !(file instanceof URL)) return;
    const path = file instanceof URL ? fileURLToPath(file) : file;
    if (paths) paths.push(path);
    else patches?.noteRead(path);
  };
  before(fs, "readFileSync", note);
  before(fs, "readFile", note);
  before(fs.promises, "readFile", note);
  syncBuiltinESMExports();
  return () => {
    const read = paths!;
    paths = undefined;
    return read;
  };
}

function isSerial(config: VitestNode.ResolvedConfig): boolean {
  // Vitest 5 fills in its default, which is one worker on two cores, and notes whether the user gave the number.
  const isGiven = Reflect.get(config, "providedOptions")?.maxWorkers !== false;
  return (isGiven && String(config.maxWorkers) === "1") || Reflect.get(config, "fileParallelism") === false;
}

function messageOf(error: unknown): string {
  return stripVTControlCharacters(String((error as Error)?.message ?? error));
}

async function open(request: HostRequest & { op: "open" }): Promise<Suite> {
  const { root, config, fast, filters } = request;
  const installed = findVitest(root);
  const isProgramRunning = watchPrograms();
  // As vitest's own command line does, since a configuration may read them.
  Object.assign(process.env, { TEST: "true", VITEST: "true", NODE_ENV: process.env.NODE_ENV ?? "test" });
  api = await installed.import("./node");
  const filesRead = watchReads();
  const server = await api.createVitest("test", {
    root,
    config,
    watch: false,
    api: false,
    ui: false,
    cache: false,
    reporters: [{}],
    coverage: { enabled: false },
    experimental: { fsModuleCache: false },
  });
  vitest = server;
  const configFiles = [
    ...filesRead(),
    ...[server, ...server.projects].flatMap(({ vite }) => vite.config.configFileDependencies),
  ]
    .filter((path) => !isInstalled(path) && existsSync(path))
    .map((path) => resolve(path));
  const configs = [server.config, ...server.projects.map((project) => project.config)];
  for (const { experimental } of configs) {
    // The first would keep mutated code for the user's next run. The second loads files past any patch.
    if (experimental?.fsModuleCache) throw new Error("turn experimental.fsModuleCache off in each project");
    if (experimental?.viteModuleRunner === false) throw new Error("experimental.viteModuleRunner must not be false");
  }
  for (const each of configs) {
    // A mutant's output must never be stored as the expected one.
    each.snapshotOptions.updateSnapshot = "none";
    Object.assign(each, { includeTaskLocation: true, bail: 0 });
  }
  patches = new PatchServer(server);
  const keyOf = (spec: VitestNode.TestSpecification): string => `${spec.moduleId}\0${spec.project.name}`;
  specs = (await server.globTestSpecifications(filters))
    .filter((spec) => spec.pool !== "typescript")
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  for (const filter of filters) {
    if ((await server.globTestSpecifications([filter])).length === 0)
      throw new Error(`--tests ${filter} matches no test file`);
  }
  const files = specs.map(({ moduleId, project }, index) => {
    return { index, path: realpathSync(moduleId), project: project.name, root: project.config.root };
  });
  const serial = configs.some(isSerial);
  const slowBecause = fast ? findObstacle(installed.version, server) : "it was asked for";
  const hasGlobalSetup = configs.some(({ globalSetup }) => [globalSetup ?? []].flat().length > 0);
  if (!slowBecause && specs.length > 0) await captureLaunches(server, specs, files);
  patches.keepsMaps = slowBecause !== undefined;
  if (slowBecause) {
    slowPath = new SlowPath(server, patches, request);
    if (hasGlobalSetup && specs.length > 0) await slowPath.setUp(specs);
  }
  // Node would do this as it exits, and the host is killed.
  Reflect.get(Module, "flushCompileCache")?.();
  const runsProgram = hasGlobalSetup && isProgramRunning();
  const usesBrowser = configs.some(({ browser }) => browser?.enabled);
  return { files, serial, hasGlobalSetup, runsProgram, usesBrowser, configFiles, slowBecause };
}

async function ask(spec: VitestNode.TestSpecification, { method, parameters }: Question): Promise<Fetched> {
  const methods = api.createMethodsRPC(spec.project);
  try {
    const result = await Reflect.apply(methods[method], methods, parameters);
    if (method !== "fetch" || result.code === undefined) return { result };
    return {
      result: { ...result, code: result.code.replace(SOURCE_MAP, ""), sourceMap: undefined },
      served: patches.served.get(result.id),
      hasOtherInputs: patches.withOtherInputs.has(result.id),
    };
  } catch (error) {
    return { error: { message: messageOf(error), code: (error as { code?: string }).code } };
  }
}

/** The compiler's complaint about a patched file that was loaded, if it has one. */
async function compile({ project }: VitestNode.TestSpecification): Promise<string | undefined> {
  try {
    await Promise.all([...patches.served.keys()].map((id) => project.vite.transformRequest(id, { ssr: true })));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

answerCalls(async (request: HostRequest) => {
  // A mutant may have removed the folder, and the one there now is another.
  if (request.op === "run" || request.op === "close") process.chdir(cwd);
  switch (request.op) {
    case "open":
      return open(request).catch(messageOf);
    case "serve":
      return patches.change(request.changes);
    case "ask":
      return ask(specs[request.file]!, request.question);
    case "run":
      return slowPath.run(specs[request.file]!, request.run);
    case "compile":
      return compile(specs[request.file]!);
    case "close":
      return vitest?.close();
  }
});
// After Ctrl-C, the global set-up still gets its teardown, if that is quick.
process.once("disconnect", () => void vitest?.close());
