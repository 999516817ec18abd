import { appendFileSync, closeSync, openSync } from "node:fs";
import { Build, type Transport } from "../conformance/builds/build.ts";
import { type BuildChoice, demandChoice, isReferenceChoice, transportFor } from "../conformance/builds/choice.ts";

import type { SpawnOptions } from "../conformance/builds/spawn.ts";
import { demandReplaceable } from "../conformance/files/replaceable.ts";
import { makeFolderFor, writing } from "../conformance/files/write-file.ts";
import type { Builds } from "../conformance/game/builds.ts";

import { findReference } from "../conformance/game/reference.ts";
import type { Suite } from "../conformance/game/suite.ts";

import { maskReport } from "../conformance/report/mask.ts";
import type { Report } from "../schemas/generated/types.ts";
import { type BuildOptions, DEFAULT_TIMEOUT_SECONDS } from "./options.ts";
import { openReferences, transportOfReference } from "./references.ts";

/** The builds of one run, none of them started yet. */
export interface OpenBuilds extends Builds {
  /** One more build, which is stopped with the others. */
  add(owner: string, choice: BuildChoice): Promise<Build>;
  stop(): Promise<void>;
}

/** Not written under a temporary name: it matters most when a run hangs and is killed. */
function openTranscript(path: string): { write(line: string): void; close(): void } {
  demandReplaceable(path, "transcript");
  const descriptor = writing(path, () => {
    makeFolderFor(path);
    return openSync(path, "w");
  });
  return {
    write: (line) => writing(path, () => appendFileSync(descriptor, `${line}\n`)),
    close: () => closeSync(descriptor),
  };
}

export async function openBuilds(options: BuildOptions, suite: Suite): Promise<OpenBuilds> {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, debug } = options;
  const [references, others]: [ReturnType<typeof openReferences>, Build[]] = [openReferences(timeoutSeconds), []];

  async function chooseTransport(owner: string, choice: BuildChoice, how: SpawnOptions): Promise<Transport> {
    demandChoice(owner, choice);
    return isReferenceChoice(choice)
      ? transportOfReference(await findReference(suite), how)
      : transportFor(choice, how);
  }

  const patience = debug ? { ...debug, timeoutSeconds: 0, inspect: true } : { timeoutSeconds };
  const transport = await chooseTransport("build", options.build, patience);
  const transcript = options.transcript === undefined ? undefined : openTranscript(options.transcript);
  const build = new Build(transport, {
    neverRestart: debug !== undefined,
    isReference: isReferenceChoice(options.build),
    rerunFlags: timeoutSeconds === DEFAULT_TIMEOUT_SECONDS ? [] : ["--timeout", String(timeoutSeconds)],
    onRequest: transcript?.write,
  });
  return {
    build,
    referenceOf: references.referenceOf,
    async add(owner, choice) {
      const added = new Build(await chooseTransport(owner, choice, { timeoutSeconds }));
      others.push(added);
      return added;
    },
    async stop() {
      await Promise.all([build, references, ...others].map((each) => each.stop()));
      transcript?.close();
    },
  };
}

/** Hands the builds to `work`, stops them, and makes its report fit to keep. */
export async function judgeBuild(
  options: BuildOptions,
  suite: Suite,
  work: (builds: OpenBuilds) => Promise<Report>,
): Promise<Report> {
  const builds = await openBuilds(options, suite);
  const report = await work(builds).finally(builds.stop);
  const notes = [...(report.notes ?? []), ...builds.build.notes];
  return maskReport({ ...report, ...(notes.length > 0 && { notes }) });
}
