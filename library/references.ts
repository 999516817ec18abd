import { Build, type Transport } from "../conformance/builds/build.ts";
import { isReferenceChoice, transportFor } from "../conformance/builds/choice.ts";
import { inProcess } from "../conformance/builds/in-process.ts";
import type { SpawnOptions } from "../conformance/builds/spawn.ts";
import type { Builds } from "../conformance/game/builds.ts";
import type { Game } from "../conformance/game/game.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./options.ts";

type Reference = NonNullable<Game["reference"]>;

const OWN_REFERENCE: Reference = { choice: { reference: true }, folder: "." };

function keyOf({ choice, folder }: Reference): string {
  return isReferenceChoice(choice) ? "" : JSON.stringify([choice, folder]);
}

/** Proofhouse's own reference runs in this process, and is loaded when first started. */
export function transportOfReference({ choice, folder }: Reference, options: SpawnOptions): Transport {
  if (!isReferenceChoice(choice))
    return { ...transportFor(choice, { ...options, cwd: folder }), words: ["--reference"] };
  return {
    words: ["--reference"],
    open: async () => inProcess((await import("../reference/handler.ts")).createHandler).open(),
  };
}

/** The one reference of a suite's games. */
export async function findReference(suite: Suite): Promise<Reference> {
  if (!suite.isTeams) return OWN_REFERENCE;
  const games = await suite.load();
  const references = games.flatMap(({ reference }) => reference ?? []);
  const names = games.map(({ rules }) => rules).join(" and ");
  if (references.length === 0) throw new InputError(`${names} has no reference: give the game one, or name a build`);
  if (new Set(references.map(keyOf)).size > 1)
    throw new InputError(`${names} have different references: name one game with --game, or name a build`);
  return references[0]!;
}

/** A build for each game's reference. Games that name the same one share it. */
export function openReferences(
  timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS,
): Pick<Builds, "referenceOf"> & { stop(): Promise<unknown> } {
  const builds = new Map<string, Build>();
  return {
    referenceOf({ reference }) {
      if (!reference) return undefined;
      const key = keyOf(reference);
      if (!builds.has(key)) builds.set(key, new Build(transportOfReference(reference, { timeoutSeconds })));
      return builds.get(key);
    },
    stop: () => Promise.all([...builds.values()].map((build) => build.stop())),
  };
}
