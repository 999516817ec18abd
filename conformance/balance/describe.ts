// The words for what `balance` found, which the terminal and the page share.
import type { Balance, Measure, Result } from "../../schemas/generated/types.ts";
import { counted } from "../messages/counted.ts";
import { FALSE_ALARM_CHANCE } from "./defaults.ts";
import { showNumber } from "./figures.ts";

/** The page and the JSON have all the others. */
const MAX_FOLLOWERS = 3;
const MAX_NAMES = 6;

export const CONFIDENCE = `${100 * (1 - FALSE_ALARM_CHANCE)}%`;

/** Such as `shot /hit`. */
export function placeOf({ kind, field }: Pick<Measure, "kind" | "field">): string {
  return field === undefined ? kind : `${kind} ${field}`;
}

export function titleOf(measure: Measure): string {
  return `${placeOf(measure)}, ${measure.name}`;
}

/** Such as `79.9%`. */
export function showLevel({ isShare, expected, seen, differs }: Measure, value: number): string {
  const step = differs ? seen - expected : value;
  return isShare ? `${showNumber(100 * value, 100 * step)}%` : showNumber(value, step);
}

function showSigned({ isShare }: Measure, size: number): string {
  return `${size > 0 ? "+" : ""}${showNumber(isShare ? 100 * size : size)}`;
}

/** Such as `-3.1 points (-4.8 to -1.4)`. */
export function showDifference(measure: Measure): string {
  const [size, low, high] = [measure.seen - measure.expected, measure.low, measure.high].map((each) =>
    showSigned(measure, each),
  );
  return `${size}${measure.isShare ? " points" : ""} (interval ${low} to ${high})`;
}

export function showMissable({ isShare, missable }: Measure): string {
  if (missable === undefined) return "any difference";
  return isShare ? `${showNumber(Math.min(100, 100 * missable))} points` : showNumber(missable);
}

function showBoth(measure: Measure): string {
  return `${titleOf(measure)}: expected ${showLevel(measure, measure.expected)}, saw ${showLevel(measure, measure.seen)}`;
}

export function listSome(names: readonly string[]): string {
  const more = names.length - MAX_NAMES;
  return `${names.slice(0, MAX_NAMES).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

function describeDifferences([lead, ...others]: Measure[]): string[] {
  const line = (measure: Measure): string => `${showBoth(measure)}: ${showDifference(measure)}`;
  if (others.length === 0) return [line(lead!)];
  // Another kind is likelier to hold a second cause than another field of the same record is.
  const isNewKind = ({ kind }: Measure, index: number): boolean =>
    kind !== lead!.kind && others.findIndex((other) => other.kind === kind) === index;
  const shown = [...new Set([others[0]!, ...others.filter(isNewKind), ...others])].slice(0, MAX_FOLLOWERS);
  const more = others.length - shown.length;
  return [
    line(lead!),
    `${counted(others.length, "more measure differs", "more measures differ")}, perhaps because of that:`,
    ...shown.map((measure) => `  ${line(measure)}`),
    ...(more > 0 ? [`  and ${more} more, which --html and --json show`] : []),
  ];
}

/** Of the shares, the counts and the means, the one of each that comes first in some order. */
function firstOfEachSort(measures: readonly Measure[], order: (left: Measure, right: Measure) => number): Measure[] {
  const sortOf = ({ isShare, field }: Measure): string => (isShare ? "share" : field === undefined ? "count" : "mean");
  const judged = measures.filter(({ missable }) => missable !== undefined).sort(order);
  return ["share", "count", "mean"].flatMap((sort) => judged.find((measure) => sortOf(measure) === sort) ?? []);
}

/** What the dice decide in the most fights, nearest the top of its record. A pass is mostly about these. */
export function chiefOf(measures: readonly Measure[]): Measure[] {
  const depthOf = ({ field = "", name }: Measure): number => field.split("/").length - Number(name === "share of true");
  const rolled = measures.filter(({ bars, field }) => bars.length > 1 && field !== "/tick");
  return firstOfEachSort(rolled, (left, right) => right.fights - left.fights || depthOf(left) - depthOf(right));
}

/** Where the largest difference could hide. */
function loosestOf(measures: readonly Measure[]): Measure[] {
  const looseness = ({ isShare, missable, expected }: Measure): number =>
    isShare ? missable! : missable! / (Math.abs(expected) + missable! || 1);
  return firstOfEachSort(measures, (left, right) => looseness(right) - looseness(left)).filter(
    (measure) => looseness(measure) > 1e-4,
  );
}

/** It looks like a difference, and came too seldom to be told from luck. */
export function isSuspect({ differs, field, expected, seen, missable, bars }: Measure): boolean {
  if (differs || expected === seen) return false;
  if (field === undefined) return expected === 0 || seen === 0;
  return missable === undefined && bars.length === 2 && bars.every((bar) => bar.expected * bar.seen === 0);
}

function describePass({ measures, fights, missableFights }: Balance): string[] {
  const unjudged = measures.filter(({ missable }) => missable === undefined);
  const suspects = measures.filter(isSuspect).slice(0, MAX_FOLLOWERS);
  const chief = chiefOf(measures);
  const line = (measure: Measure): string =>
    `${titleOf(measure)}: ${showMissable(measure)} either way from ${showLevel(measure, measure.expected)}`;
  return [
    `No difference in ${counted(measures.length, "measure")}, over ${counted(fights, "fight")} on each build. This much could have been missed:`,
    ...chief.map((measure) => `  ${line(measure)}`),
    ...loosestOf(measures).flatMap((measure) => (chief.includes(measure) ? [] : `  at worst, ${line(measure)}`)),
    `  anything that happens in under ${showNumber(Math.min(100, (100 * missableFights) / fights))}% of fights`,
    ...(unjudged.length > 0 ? [`  and so any difference in: ${listSome([...new Set(unjudged.map(placeOf))])}`] : []),
    ...suspects.map((measure) => `Too rare to tell from luck, so raise --runs: ${showBoth(measure)}`),
  ];
}

/** A result's message. */
export function describeBalance(balance: Balance): string {
  const differing = balance.measures.filter(({ differs }) => differs);
  return (differing.length > 0 ? describeDifferences(differing) : describePass(balance)).join("\n");
}

/** What a reader must know of all the scripts together. */
export function describeBalances(results: readonly Result[]): string[] {
  const balances = results.flatMap(({ detail }) => detail?.balance ?? []);
  const rules = new Set(results.flatMap(({ compared }) => compared?.rules ?? []).map(({ rule }) => rule));
  const leads = balances.flatMap(({ measures: [first] }) => (first?.differs ? [placeOf(first)] : []));
  const timesOf = (lead: string): number => leads.filter((each) => each === lead).length;
  const commonest = [...new Set(leads)].sort((left, right) => timesOf(right) - timesOf(left));
  const leftOut = new Set(balances.flatMap((each) => each.leftOut).map(({ field, reason }) => `${field} (${reason})`));
  return [
    ...(leads.length > 1
      ? [`Look first at: ${listSome(commonest.map((lead) => `${lead} (${counted(timesOf(lead), "script")})`))}.`]
      : []),
    ...(leads.length > 0 ? [`All the intervals hold together with ${CONFIDENCE} confidence.`] : []),
    ...(rules.size > 0 ? [`Compared under the rules: ${[...rules].join(", ")}.`] : []),
    ...(leftOut.size > 0 ? [`No measure, so not compared: ${[...leftOut].join(", ")}.`] : []),
  ];
}
