import { findFiles } from "../conformance/find-files.ts";
import { InputError } from "../conformance/input-error.ts";
import { suggest } from "../conformance/nearest.ts";
import { rerunCommand } from "../conformance/report/quote.ts";
import { createReport, secondsSince } from "../conformance/report/report.ts";
import { type Share, takeShard } from "../conformance/report/share.ts";
import type { MutationOutcome, Report, Result, Verdict } from "../schemas/generated/types.ts";
import { isTypeScriptOrJavaScript } from "./anchors/outline.ts";
import { createSources, type Sources } from "./anchors/source.ts";
import { findOffences } from "./forbid.ts";
import { Judge, type Judgement } from "./judge.ts";
import { type Cut, type ForbidRule, loadCut, type Mutation } from "./manifest.ts";
import { type Plan, planMutation } from "./plan.ts";
import { createRunner } from "./runners/create.ts";

export interface MutateOptions extends Share {
  /** Finds every anchor and checks every rule, but runs no test. */
  check?: boolean;
  /** The names of the mutations and rules to judge. */
  only?: string[];
}

interface Placed<Entry> {
  position: number;
  cut: Cut;
  entry: Entry;
}

type Planned = Placed<Mutation> & { plan: Plan };
type Settle = (placed: Placed<Mutation> & { plan?: Plan }, judgement: Judgement, seconds?: number) => void;

const MAX_LISTED_OFFENCES = 20;
const MAX_SHOWN_CODE_CHARACTERS = 200;
const VERDICTS: Partial<Record<MutationOutcome, Verdict>> = {
  killed: "pass",
  tolerated: "pass",
  hung: "pass",
  resolved: "pass",
  "control-red": "build-fault",
};

function chooseEntries(cuts: Cut[], only: string[] | undefined): Omit<Placed<Mutation | ForbidRule>, "position">[] {
  const all = cuts.flatMap((cut) => [...cut.mutations, ...cut.forbid].map((entry) => ({ cut, entry })));
  const names = all.map(({ entry }) => entry.name);
  const idle = only?.find((name) => !names.includes(name));
  if (idle !== undefined) throw new InputError(`no mutation or rule is named "${idle}"${suggest(idle, names)}`);
  return all.filter(({ entry }) => only?.includes(entry.name) ?? true);
}

function headingOf({
  position,
  cut,
  entry: { name, line },
}: Placed<Mutation | ForbidRule>): Pick<Result, "position" | "id" | "group" | "location" | "rerun"> {
  const rerun = rerunCommand("mutate", "--only", name, cut.file);
  return { position, id: name, group: cut.file, location: { file: cut.file, line }, rerun };
}

function shorten(code: string): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > MAX_SHOWN_CODE_CHARACTERS ? `${line.slice(0, MAX_SHOWN_CODE_CHARACTERS)}…` : line;
}

function resultOfMutation(
  placed: Placed<Mutation> & { plan?: Plan },
  { outcome, message, output }: Judgement,
  seconds: number,
): Result {
  const [pin, patches = []] = [placed.entry.pinText, placed.plan?.shown];
  const edits = patches.map(
    ({ file, line, before, after }) => `${file}:${line}: ${shorten(before)}  →  ${shorten(after) || "(nothing)"}`,
  );
  const demand = { red: "must go red", green: "must stay green", timeout: "must hang" }[placed.entry.expect];
  const subject = typeof placed.entry.pin === "number" ? `Proof ${pin}` : pin === undefined ? "Every test" : `"${pin}"`;
  return {
    ...headingOf(placed),
    verdict: VERDICTS[outcome] ?? "fail",
    outcome,
    claim: [...edits, `${subject} ${demand}.`].join("\n"),
    ...(message && { message }),
    ...(output && { output }),
    detail: { patches, ...(pin !== undefined && { pin }) },
    durationSeconds: seconds,
  };
}

async function resultOfRule(placed: Placed<ForbidRule>, sources: Sources): Promise<Result> {
  const started = performance.now();
  const offences = await findOffences(placed.cut, placed.entry, sources);
  const claim = `No code matches /${placed.entry.pattern.source}/.`;
  const result = { ...headingOf(placed), claim, durationSeconds: secondsSince(started) };
  const [first] = offences;
  if (!first) return { ...result, verdict: "pass" };
  const lines = offences
    .slice(0, MAX_LISTED_OFFENCES)
    .map(({ file, line, code }) => `${file}:${line}: ${shorten(code)}`);
  if (offences.length > lines.length) lines.push(`and ${offences.length - lines.length} more`);
  return {
    ...result,
    verdict: "fail",
    outcome: "forbidden",
    message: lines.join("\n"),
    location: { file: first.file, line: first.line },
  };
}

/** Settles the mutations whose TypeScript or JavaScript does not compile, and returns the others. */
async function keepCompiling(planned: Planned[], settle: Settle): Promise<Planned[]> {
  if (!planned.some(({ plan }) => plan.shown.some(({ file }) => isTypeScriptOrJavaScript(file)))) return planned;
  const { findCompileErrors } = await import("./type-check.ts");
  const errorsWhere = (types: boolean): Map<object, string> =>
    findCompileErrors(
      planned.filter(({ cut }) => cut.typeCheck === types).map(({ plan }) => plan),
      types,
    );
  const errors = new Map([...errorsWhere(true), ...errorsWhere(false)]);
  for (const each of planned) {
    if (errors.has(each.plan)) settle(each, { outcome: "does-not-compile", message: errors.get(each.plan) });
  }
  return planned.filter(({ plan }) => !errors.has(plan));
}

/** Manifests that would make the same runner share one, and only one runner is alive at a time. */
async function runPins(planned: Planned[], settle: Settle): Promise<void> {
  const keyOf = ({ cut }: Planned): string => JSON.stringify([cut.settings, cut.settings.build && cut.timeoutSeconds]);
  for (const key of new Set(planned.map(keyOf))) {
    const group = planned.filter((each) => keyOf(each) === key);
    const runner = await createRunner(group[0]!.cut);
    const judge = new Judge(runner);
    try {
      for (const each of group) {
        const started = performance.now();
        const judgement = await judge
          .judge(each.entry, each.plan, each.cut.timeoutSeconds * 1000)
          .catch((error: unknown) => {
            throw error instanceof InputError ? new InputError(`${each.cut.file}: ${error.message}`) : error;
          });
        settle(each, judgement, secondsSince(started));
      }
    } finally {
      await runner.close();
    }
  }
}

/** Judges the mutations and rules of manifests. Paths in them are relative to the working directory. */
export async function mutate(
  patterns: string[],
  { check, only, shard, onProgress }: MutateOptions = {},
): Promise<Report> {
  const manifests = await findFiles(patterns);
  const share = takeShard(chooseEntries(manifests.map(loadCut), only), shard);
  const sources = createSources();
  const results: Result[] = [];
  const add = (result: Result): void => {
    results.push(result);
    onProgress?.(results.length, share.length);
  };
  const settle: Settle = (placed, judgement, seconds = 0) => add(resultOfMutation(placed, judgement, seconds));

  const planned: Planned[] = [];
  for (const [position, { cut, entry }] of share) {
    if ("pattern" in entry) {
      add(await resultOfRule({ position, cut, entry }, sources));
      continue;
    }
    const plan = await planMutation(cut, entry, sources);
    if ("outcome" in plan) settle({ position, cut, entry }, plan);
    else planned.push({ position, cut, entry, plan });
  }
  const compiling = await keepCompiling(planned, settle);
  if (check) for (const each of compiling) settle(each, { outcome: "resolved" });
  else await runPins(compiling, settle);

  return createReport({
    command: "mutate",
    results: results.sort((a, b) => a.position - b.position),
    settings: { manifests, ...(only && { only }), ...(check && { check }) },
    ...(check && { notes: ["No test was run: --check only finds the anchors and applies the rules."] }),
  });
}
