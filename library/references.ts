import { Build, type Transport } from "../conformance/builds/build.ts";
import { isReferenceChoice, transportFor } from "../conformance/builds/choice.ts";
import { inProcess } from "../conformance/builds/in-process.ts";
import type { SpawnOptions } from "../conformance/builds/spawn.ts";
import type { Builds } from "../conformance/game/builds.ts";
import { keyOfReference, type Reference } from "../conformance/game/reference.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./options.ts";

/** Proofhouse's own reference runs in this process, and is loaded when first started. */
export function transportOfReference({ choice, folder }: Reference, options: SpawnOptions): Transport {
  if (!isReferenceChoice(choice))
    return { ...transportFor(choice, { ...options, cwd: folder }), words: ["--reference"] };
  return {
    words: ["--reference"],
    open: async () => inProcess((await import("../reference/handler.ts")).createHandler).open(),
  };
}

/** A build for each game's reference. Games that name the same one share it. */
export function openReferences(
  timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS,
): Pick<Builds, "referenceOf"> & { stop(): Promise<unknown> } {
  const builds = new Map<string, Build>();
  return {
    referenceOf({ reference }) {
      if (!reference) return undefined;
      const key = keyOfReference(reference);
      if (!builds.has(key)) builds.set(key, new Build(transportOfReference(reference, { timeoutSeconds })));
      return builds.get(key);
    },
    stop: () => Promise.all([...builds.values()].map((build) => build.stop())),
  };
}
