// The process that holds vitest's server. It compiles modules for the fast path's workers, and on the slow path runs
// test files itself, through vitest's public API. It is a process so that a hang can be killed, and because vitest
// takes over the environment, the signals and the exit code of whatever it runs in.
import { realpathSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type * as VitestNode from "vitest/node";
import { answerCalls } from "../../killable.ts";
import { captureLaunches, findObstacle } from "./capture.ts";
import { findVitest } from "./find-vitest.ts";
import type { Fetched, FileResult, FileRun, HostRequest, Question, Suite } from "./messages.ts";
import { titlePattern } from "./names.ts";
import { failureOf, resultOf, suiteFailure, testsOf } from "./results.ts";
import { PatchServer } from "./serve-patch.ts";

let api: typeof VitestNode;
let vitest: VitestNode.Vitest | undefined;
let patches: PatchServer;
let specs: VitestNode.TestSpecification[];

function messageOf(error: unknown): string {
  return stripVTControlCharacters(String((error as Error)?.message ?? error));
}

async function open({ root, config, fast, filters }: HostRequest & { op: "open" }): Promise<Suite> {
  const installed = findVitest(root);
  // As vitest's own command line does, since a configuration may read them.
  Object.assign(process.env, { TEST: "true", VITEST: "true", NODE_ENV: process.env.NODE_ENV ?? "test" });
  api = await installed.import("./node");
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
  const files = specs.map((spec, index) => ({ index, path: realpathSync(spec.moduleId), project: spec.project.name }));
  const serial = configs.some(
    (each) => String(each.maxWorkers) === "1" || Reflect.get(each, "fileParallelism") === false,
  );
  const slowBecause = fast ? findObstacle(installed.version, server) : "it was asked for";
  if (!slowBecause && specs.length > 0) await captureLaunches(server, specs, files);
  // On the slow path each job has a server, and each server would do the global set-up.
  const setsUp = configs.some(({ globalSetup }) => [globalSetup ?? []].flat().length > 0);
  return { files, serial: serial || (setsUp && slowBecause !== undefined), slowBecause };
}

async function ask(spec: VitestNode.TestSpecification, { method, parameters }: Question): Promise<Fetched> {
  const methods = api.createMethodsRPC(spec.project);
  try {
    const result = await Reflect.apply(methods[method], methods, parameters);
    return { result, served: method === "fetch" ? patches.served.get(result.id) : undefined };
  } catch (error) {
    return { error: { message: messageOf(error), code: (error as { code?: string }).code } };
  }
}

async function run(
  server: VitestNode.Vitest,
  spec: VitestNode.TestSpecification,
  wanted: FileRun,
): Promise<FileResult> {
  patches.forgetServed();
  // The pattern only saves time: it may let too many tests run, and the caller picks the pin's from the result.
  server.setGlobalTestNamePattern(wanted.names?.length ? `${titlePattern(wanted.names.at(-1)!)}$` : "");
  spec.project.config.bail = wanted.bail ? 1 : 0;
  const { unhandledErrors } = await server.runTestSpecifications([spec]);
  const file = server.state.getFiles([spec.moduleId]).find((each) => (each.projectName ?? "") === spec.project.name);
  const tests = file ? testsOf(file).map((test, place) => resultOf(test, place)) : [];
  const counted = unhandledErrors.length > 0 && !server.config.dangerouslyIgnoreUnhandledErrors;
  const unhandled = counted ? failureOf("outside", unhandledErrors[0], "an unhandled error: ") : undefined;
  const failure = (file && suiteFailure(file)) ?? unhandled;
  return { tests, testCount: tests.length, failure, loaded: new Map(patches.served.values()) };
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
  switch (request.op) {
    case "open":
      return open(request).catch(messageOf);
    case "serve":
      return patches.change(request.changes);
    case "ask":
      return ask(specs[request.file]!, request.question);
    case "run":
      return run(vitest!, specs[request.file]!, request.run);
    case "compile":
      return compile(specs[request.file]!);
    case "close":
      return vitest?.close();
  }
});
// After Ctrl-C, the global set-up still gets its teardown, if that is quick.
process.once("disconnect", () => void vitest?.close());
