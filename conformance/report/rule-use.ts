// What the comparison rules did in a whole run. It is summed from the results, so that shards and jobs add up.
import type { Report, Result } from "../../schemas/generated/types.ts";
import { counted } from "../messages/counted.ts";

type Use = NonNullable<Result["compared"]>["rules"][number];

type Counted = Pick<Result, "verdict" | "compared">;

const GROUP = "comparison rules";

function sumUses(results: Counted[]): Use[] {
  const sums = new Map<string, Use>();
  for (const use of results.flatMap(({ compared }) => compared?.rules ?? [])) {
    const { hid, matched, mustMatch } = sums.get(use.rule) ?? { ...use, hid: 0 };
    sums.set(use.rule, {
      rule: use.rule,
      hid: hid + use.hid,
      matched: matched || use.matched,
      mustMatch: mustMatch || use.mustMatch,
    });
  }
  return [...sums.values()];
}

/** Whether every record of the run has been held to the rules. */
function sawAll(results: Counted[]): boolean {
  return results.every(({ verdict, compared }) =>
    compared ? !compared.isCut : verdict === "pass" || verdict === "not-run",
  );
}

function complaintOf({ rule }: Use): string {
  if (rule.startsWith("drop ")) return "no record of the run is of that kind";
  const found = rule.startsWith("tolerance ") ? "no number" : "nothing";
  return `it matches ${found} in any record of the run; a pointer reads like /ts or /units/*/id`;
}

/** An error for each rule that matched nothing in a whole run, and for rules that left nothing to compare. */
export function findRuleErrors(results: Counted[]): { id: string; message: string }[] {
  const uses = sumUses(results);
  if (uses.length === 0 || !sawAll(results)) return [];
  const errors = uses
    .filter(({ mustMatch, matched }) => mustMatch && !matched)
    .map((use) => ({ id: use.rule, message: complaintOf(use) }));
  if (results.some(({ compared }) => compared?.records)) return errors;
  return [...errors, { id: uses.map(({ rule }) => rule).join(", "), message: "the rules leave nothing to compare" }];
}

/** The report with those errors as its last results, unless it is one shard of several. */
export function judgeRules(report: Report): Report {
  if ((report.shard?.count ?? 1) > 1) return report;
  const results = report.results.filter(({ group, isBadInput }) => !(isBadInput && group === GROUP));
  const shared = { group: GROUP, verdict: "fail", isBadInput: true, durationSeconds: 0 } as const;
  const errors = findRuleErrors(results).map((error) => ({ position: results.at(-1)!.position, ...error, ...shared }));
  return { ...report, results: [...results, ...errors] };
}

/** Each rule, with the number of differences that it hid. */
export function describeRules({ results }: Report): string[] {
  const uses = sumUses(results);
  if (uses.length === 0) return [];
  const rows = uses.map(({ rule, hid, matched }) =>
    matched ? `  ${rule} hid ${counted(hid, "difference")}` : `  ${rule} matched nothing in this run`,
  );
  return [["Records were compared under rules, and not by their bytes:", ...rows].join("\n")];
}
