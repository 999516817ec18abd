import { relative } from "node:path";
import { withSlashes } from "../../../conformance/files/slashes.ts";
import { InputError } from "../../../conformance/messages/input-error.ts";
import { switchedPatch } from "../../languages/language.ts";
import type { Opened, Patch, Runner, Unit, Work } from "../runner.ts";
import { basisOf } from "./basis.ts";
import type { Suite, TestFile } from "./messages.ts";
import { pinnedJob } from "./pinned-job.ts";
import { Server, type ServerOptions } from "./server.ts";
import { fastJob, type Learnt, plainJob, slowJob } from "./swept-jobs.ts";
import { Workers } from "./workers.ts";

function unitsOf({ files }: Suite, root: string): Unit[] {
  return files.map(({ index, path, project }) => {
    const isShared = files.some((other) => other.path === path && other.index !== index);
    return { index, name: withSlashes(relative(root, path)) + (isShared ? ` (${project})` : "") };
  });
}

/** Starts the workers of the fast path, and says why if vitest's runtime would not have it. */
async function findFault(workers: Workers[], file: TestFile | undefined): Promise<string | undefined> {
  const started = await Promise.allSettled(file?.launch ? workers.map((each) => each.prepare(file)) : []);
  const error = started.find((each) => each.status === "rejected")?.reason;
  if (error && !(error instanceof InputError)) throw error;
  return error?.message;
}

/** Runs the project's own vitest in a copy. It starts at once, so that it loads while the sources are parsed. */
export function createVitestRunner(options: ServerOptions): Runner {
  let servers = [new Server(options)];
  let workers: Workers[] = [];
  servers[0]!.open().catch(() => {});

  async function close(): Promise<void> {
    await Promise.all(workers.map((each) => each.close()));
    await Promise.all(servers.map((each) => each.close()));
  }

  async function startSlowServer(): Promise<void> {
    await close();
    [servers, workers] = [[new Server({ ...options, slow: true })], []];
  }

  /** A server serves one patch at a time, and runs one file at a time, so a job that needs either has its own. */
  function addServers(count: number): void {
    while (servers.length < count) servers.push(new Server(servers[0]!.options, servers[0]!.copy.original));
  }

  async function openPinned(work: Work): Promise<Opened> {
    const { files } = await servers[0]!.open();
    addServers(work.jobCount);
    workers = servers.map((server) => new Workers(server));
    const pinned = new Set([...(work.pins?.values() ?? [])].flat());
    const fault = await findFault([workers[0]!], files.find(({ path }) => pinned.has(path)) ?? files[0]);
    if (!fault) return { jobs: workers.map((each) => pinnedJob(each.server, each)) };
    await startSlowServer();
    return { ...(await openPinned(work)), notes: [`This took the slow path, since on the fast one ${fault}`] };
  }

  /** With no `switched` texts, each mutant is a plain patch. */
  async function openSlow(work: Work, switched: Patch | undefined, notes: string[]): Promise<Opened> {
    const suite = await servers[0]!.open();
    // Each job's server would do the global set-up again.
    addServers(suite.serial || suite.hasGlobalSetup ? 1 : work.jobCount);
    const opened = { units: unitsOf(suite, options.root), notes };
    if (!switched || suite.usesBrowser) return { ...opened, jobs: servers.map((each) => plainJob(each, work)) };
    const learnt: Learnt = { tests: new Map(), needProcess: new Set() };
    async function fallBack(because: string): Promise<Opened> {
      await startSlowServer();
      return openSlow(work, undefined, [...notes, `It used no switches, since with them ${because}`]);
    }
    return { ...opened, jobs: servers.map((each) => slowJob(each, work, switched, learnt)), fallBack };
  }

  async function openSwept(work: Work): Promise<Opened> {
    const server = servers[0]!;
    const switched = await switchedPatch(work.sources, work.mutants);
    const suite = await server.open();
    if (suite.slowBecause) return openSlow(work, switched, [`This took the slow path: ${suite.slowBecause}.`]);
    async function fallBack(because: string): Promise<Opened> {
      await startSlowServer();
      return openSlow(work, switched, [`This took the slow path, since on the fast one ${because}`]);
    }
    await server.serve(switched);
    // Only the server's copy has the files that its start made.
    const length = suite.serial || suite.madeFiles ? 1 : work.jobCount;
    workers = Array.from({ length }, (_, index) => new Workers(server, index + 1));
    const fault = await findFault(workers, suite.files[0]);
    if (fault) return fallBack(fault);
    const jobs = workers.map((each) => fastJob(each, suite));
    return { units: unitsOf(suite, options.root), jobs, basis: basisOf(server.copy.original, suite), fallBack };
  }

  return { open: (work) => (work.policy === "pinned" ? openPinned(work) : openSwept(work)), close };
}
