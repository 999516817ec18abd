// The fast path: one process that runs test files again and again, each time on freshly loaded modules.
import Module from "node:module";
import { answerInCopy } from "../../copy/answer.ts";
import type { Writes } from "../../copy/writes.ts";
import { NO_MUTANT, Switchboard } from "../../switches/switchboard.ts";
import { failureOf, OVERRUN } from "../unit-run.ts";
import { Contacts } from "./contacts.ts";
import { Hangs } from "./hangs.ts";
import { findInputs } from "./inputs.ts";
import { Leftovers } from "./leftovers.ts";
import type { WorkerRequest, WorkerResult } from "./messages.ts";
import { Packages } from "./packages.ts";
import type { Reloader } from "./reload.ts";
import { isGreen } from "./results.ts";
import { failedOnClock, isOverdue, readRun, runFile, startRuntime } from "./runtime.ts";
import { TestCoverage } from "./test-coverage.ts";
import { WorkerModules } from "./worker-modules.ts";

/** Modules that were loaded and dropped still hold some memory, through spies and serializers among others. */
const MAX_GROWTH_BYTES = 110 * 2 ** 20;
const now = performance.now.bind(performance);
const residentBytes = process.memoryUsage.rss;

const modules = new WorkerModules((url) => packages?.urlOf(url) ?? url);
const switchboard = new Switchboard({ alwaysReloads: true });
switchboard.isOverdue = isOverdue;
let reloader: Reloader;
let packages: Packages;
let contacts: Contacts;
let hangs: Hangs;
let leftovers: Leftovers;
let firstResidentBytes: number | undefined;

async function start(request: WorkerRequest & { op: "start" }, writes: Writes): Promise<void> {
  contacts = new Contacts(writes, request.copyFolder);
  reloader = await startRuntime(request, modules);
  hangs = new Hangs();
  packages = new Packages();
  reloader.watchExternals(packages.watch.bind(packages));
  leftovers = new Leftovers();
  // Node would do this as it exits, and a worker is killed.
  Reflect.get(Module, "flushCompileCache")?.();
}

async function run(request: WorkerRequest & { op: "run" }, writes: Writes): Promise<WorkerResult> {
  const { context, run: wanted, stale, digests } = request;
  const { mutant, maxSteps = Infinity, recordCoverage = false } = wanted.switches ?? {};
  const started = now();
  if (digests) modules.forget(stale, digests);
  const isRenewed = packages.startRun(request.renewsPackages);
  reloader.startRun(isRenewed || stale.length > 0);
  contacts.startRun(recordCoverage);
  switchboard.turnOn(mutant, maxSteps, recordCoverage);
  const coverage = recordCoverage ? new TestCoverage(switchboard) : undefined;
  hangs.startRun();
  const watch =
    maxSteps < Infinity ? hangs.watch(() => modules.pendingCount > 0 || contacts.touchedOutside) : undefined;
  // With a mutant on, it does not matter which test reached what.
  const ran = runFile(context, wanted, mutant === NO_MUTANT ? coverage : undefined).then(
    () => undefined,
    (error: unknown) => failureOf("outside", error),
  );
  const aborted = await (watch ? Promise.race([ran, watch.noticed]) : ran);
  watch?.stop();
  const { usedChance, stuck } = leftovers.clear();

  const loaded = new Map<string, string>();
  for (const { id, meta } of reloader.imported) {
    const served = modules.answerFor(id)?.served;
    if (served) loaded.set(...served);
    if (meta && "externalize" in meta) packages.noteImport(meta.externalize);
  }
  const readsFromDisk = (recordCoverage && packages.forgetOwnFiles()) || writes.startedOthers;
  const result = readRun();
  const failure = (switchboard.overran ? OVERRUN : aborted) ?? result.failure;
  // A red has its controls. A green has nothing to show that a package hid the mutant, so an import alone is a doubt.
  const usesPackage = isGreen({ ...result, failure }) ? packages.areStale : packages.areStaleAndUsed;
  const isSelfContained = recordCoverage && !readsFromDisk && !usesPackage;
  const observed = {
    reached: switchboard.reached,
    steps: switchboard.steps,
    durationMs: now() - started,
    ...(coverage?.soFar() ?? { coverage: new Map() }),
    inputs: isSelfContained ? findInputs(reloader.imported, modules, contacts.read) : undefined,
    mayTouchOutside: contacts.touchedOutside,
    usesPackage,
    usedChance: usedChance || failedOnClock(),
    readsFromDisk,
    spent: stuck || aborted !== undefined,
  };
  const bytes = residentBytes();
  firstResidentBytes ??= bytes;
  return {
    ...result,
    failure,
    loaded,
    observed,
    isStuck: stuck,
    isWorn: bytes - firstResidentBytes > MAX_GROWTH_BYTES,
  };
}

answerInCopy<WorkerRequest, WorkerResult | string | void>(
  (request, writes) =>
    request.op === "run"
      ? run(request, writes)
      : start(request, writes).catch((error: unknown) => failureOf("outside", error).message),
  (reply) => typeof reply === "object" && reply.isStuck === true,
);
