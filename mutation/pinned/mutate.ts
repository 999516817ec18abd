import { findFiles } from "../../conformance/files/find-files.ts";
import type { Suite } from "../../conformance/game/suite.ts";
import { blaming } from "../../conformance/messages/members.ts";
import { InputError } from "../../conformance/messages/input-error.ts";
import { suggest } from "../../conformance/messages/nearest.ts";
import { createReport } from "../../conformance/report/report.ts";
import { type Share, takeShard } from "../../conformance/report/share.ts";
import type { Report, Result } from "../../schemas/generated/types.ts";
import { type Cut, type Entry, type ForbidRule, loadCut, type Mutation, pinsProofs } from "../manifests/manifest.ts";
import { type Planned, Runners } from "./judge-all.ts";
import { Reader } from "./reader.ts";
import { resultOfMutation, resultOfRule } from "./results.ts";

export interface MutateOptions extends Share {
  /** Finds every anchor and checks every rule, but runs no test. */
  check?: boolean;
  /** The names of the mutations and rules to judge. */
  only?: string[];
  /** The games of the manifests that name none. */
  game?: string;
  /** How many mutants are tried at once, each in a copy of its own. One by default. */
  jobs?: number;
}

function chooseEntries(cuts: Cut[], only: string[] | undefined): Entry[] {
  const all = cuts.flatMap((cut) => [...cut.mutations, ...cut.forbid].map((item) => ({ cut, item })));
  const names = all.map(({ item }) => item.name);
  const idle = only?.find((name) => !names.includes(name));
  if (idle !== undefined) throw new InputError(`no mutation or rule is named "${idle}"${suggest(idle, names)}`);
  return all.filter(({ item }) => only?.includes(item.name) ?? true);
}

async function judgeShare(
  share: [number, Entry][],
  reader: Reader,
  runners: Runners,
  { check, jobs = 1, onProgress }: MutateOptions,
): Promise<Result[]> {
  const entries = share.map(([, entry]) => entry);
  const reading = reader.find(entries);
  // Types are checked while the pins run, and a mutant that fails that check loses whatever verdict it got.
  const compiling = reading.then(() => reader.compile());
  compiling.catch(() => {});
  if (!check) runners.startEarly(entries);

  const readings = await reading;
  const planned = readings.flatMap((plan, id): Planned[] =>
    "mutant" in plan && !check ? [{ id, cut: entries[id]!.cut, mutation: entries[id]!.item as Mutation, plan }] : [],
  );
  let done = share.length - planned.length;
  const judged = await runners.judgeAll(planned, jobs, () => onProgress?.(++done, share.length));
  const compileErrors = await compiling;
  return share.map(([position, { cut, item }], index) => {
    const found = readings[index]!;
    const { durationSeconds = 0, ...tried } = judged.get(index) ?? {};
    if (Array.isArray(found)) return { position, ...resultOfRule(cut, item as ForbidRule, found), durationSeconds };
    const judgement = compileErrors.has(index)
      ? { outcome: "does-not-compile" as const, message: compileErrors.get(index) }
      : { outcome: "resolved" as const, ...tried };
    const [shown, verdict] = "outcome" in found ? [[], found] : [found.shown, judgement];
    return { position, ...resultOfMutation(cut, item as Mutation, shown, verdict), durationSeconds };
  });
}

/** The games of each manifest whose pins are proofs. */
async function openSuites(cuts: Cut[], game: string | undefined): Promise<Map<Cut, Suite>> {
  const [byChoice, suites] = [new Map<string | undefined, Suite>(), new Map<Cut, Suite>()];
  for (const cut of cuts.filter(({ settings }) => pinsProofs(settings))) {
    const choice = cut.settings.game ?? game;
    const { openSuite } = await import("../../conformance/games/index.ts");
    if (!byChoice.has(choice)) byChoice.set(choice, await blaming(cut.file, () => openSuite(choice)));
    suites.set(cut, byChoice.get(choice)!);
    // So that a rerun of one of its mutations finds the same games.
    if (cut.settings.game === undefined) cut.rerunFlags = suites.get(cut)!.words;
  }
  return suites;
}

/** Judges the mutations and rules of manifests. Paths in them are relative to the working directory. */
export async function mutate(patterns: string[], options: MutateOptions = {}): Promise<Report> {
  const { check, only, game, shard } = options;
  const manifests = await findFiles(patterns, (path) => /\.(ya?ml|json)$/i.test(path));
  const cuts = manifests.map(loadCut);
  const share = takeShard(chooseEntries(cuts, only), shard);
  const suites = await openSuites(cuts, game);
  const gameFiles = [...new Set([...suites.values()].flatMap(({ options }) => options.file ?? []))];
  const [reader, runners] = [new Reader(), new Runners(suites)];
  try {
    return createReport({
      command: "mutate",
      ...(gameFiles.length > 0 && { gameFile: gameFiles.join(", ") }),
      results: await judgeShare(share, reader, runners, options),
      settings: { manifests, ...(only && { only }), ...(check && { check }) },
      ...(check && { notes: ["No test was run: --check only finds the anchors and applies the rules."] }),
    });
  } finally {
    await Promise.all([reader.close(), runners.close()]);
  }
}
