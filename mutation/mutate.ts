import { findFiles } from "../conformance/files/find-files.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { blaming } from "../conformance/messages/members.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { suggest } from "../conformance/messages/nearest.ts";
import { createReport, secondsSince } from "../conformance/report/report.ts";
import { type Share, takeShard } from "../conformance/report/share.ts";
import type { Report, Result } from "../schemas/generated/types.ts";
import { Judges } from "./judges.ts";
import { type Cut, type Entry, type ForbidRule, loadCut, type Mutation, pinsProofs } from "./manifest.ts";
import { resultOfMutation, resultOfRule, type Unplaced } from "./results.ts";
import { type Finding, Survey } from "./survey.ts";

export interface MutateOptions extends Share {
  /** Finds every anchor and checks every rule, but runs no test. */
  check?: boolean;
  /** The names of the mutations and rules to judge. */
  only?: string[];
  /** The games of the manifests that name none. */
  game?: string;
}

function chooseEntries(cuts: Cut[], only: string[] | undefined): Entry[] {
  const all = cuts.flatMap((cut) => [...cut.mutations, ...cut.forbid].map((item) => ({ cut, item })));
  const names = all.map(({ item }) => item.name);
  const idle = only?.find((name) => !names.includes(name));
  if (idle !== undefined) throw new InputError(`no mutation or rule is named "${idle}"${suggest(idle, names)}`);
  return all.filter(({ item }) => only?.includes(item.name) ?? true);
}

async function judgeEntry(finding: Finding, { cut, item }: Entry, judges: Judges | undefined): Promise<Unplaced> {
  if (Array.isArray(finding)) return resultOfRule(cut, item as ForbidRule, finding);
  const mutation = item as Mutation;
  if ("outcome" in finding) return resultOfMutation(cut, mutation, [], finding);
  const judgement = await judges?.judge(cut, mutation, finding);
  return resultOfMutation(cut, mutation, finding.shown, judgement ?? { outcome: "resolved" });
}

async function judgeShare(
  share: [number, Entry][],
  survey: Survey,
  judges: Judges | undefined,
  onJudged: (count: number) => void,
): Promise<Result[]> {
  const entries = share.map(([, entry]) => entry);
  const surveying = survey.find(entries);
  // Types are checked while the pins run, and a mutant that fails that check loses whatever verdict it got.
  const compiling = surveying.then(() => survey.compile());
  compiling.catch(() => {});
  await judges?.warmUp(entries);

  const results: Result[] = [];
  for (const [index, finding] of (await surveying).entries()) {
    const started = performance.now();
    const judged = await judgeEntry(finding, entries[index]!, judges);
    results.push({ position: share[index]![0], ...judged, durationSeconds: secondsSince(started) });
    onJudged(results.length);
  }
  for (const [index, message] of await compiling) {
    Object.assign(results[index]!, { verdict: "fail", outcome: "does-not-compile", message, output: undefined });
  }
  return results;
}

/** The games of each manifest whose pins are proofs. */
async function openSuites(cuts: Cut[], game: string | undefined): Promise<Map<Cut, Suite>> {
  const [byChoice, suites] = [new Map<string | undefined, Suite>(), new Map<Cut, Suite>()];
  for (const cut of cuts.filter(({ settings }) => pinsProofs(settings))) {
    const choice = cut.settings.game ?? game;
    const { openSuite } = await import("../conformance/games/index.ts");
    if (!byChoice.has(choice)) byChoice.set(choice, await blaming(cut.file, () => openSuite(choice)));
    suites.set(cut, byChoice.get(choice)!);
    // So that a rerun of one of its mutations finds the same games.
    if (cut.settings.game === undefined) cut.rerunFlags = suites.get(cut)!.words;
  }
  return suites;
}

/** Judges the mutations and rules of manifests. Paths in them are relative to the working directory. */
export async function mutate(
  patterns: string[],
  { check, only, game, shard, onProgress }: MutateOptions = {},
): Promise<Report> {
  const manifests = await findFiles(patterns, (path) => /\.(ya?ml|json)$/i.test(path));
  const cuts = manifests.map(loadCut);
  const share = takeShard(chooseEntries(cuts, only), shard);
  const suites = await openSuites(cuts, game);
  const gameFiles = [...new Set([...suites.values()].flatMap(({ options }) => options.file ?? []))];
  const [survey, judges] = [new Survey(), check ? undefined : new Judges(suites)];
  try {
    return createReport({
      command: "mutate",
      ...(gameFiles.length > 0 && { gameFile: gameFiles.join(", ") }),
      results: await judgeShare(share, survey, judges, (count) => onProgress?.(count, share.length)),
      settings: { manifests, ...(only && { only }), ...(check && { check }) },
      ...(check && { notes: ["No test was run: --check only finds the anchors and applies the rules."] }),
    });
  } finally {
    await Promise.all([survey.close(), judges?.close()]);
  }
}
