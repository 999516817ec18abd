// Tells ids, clocks and raw rolls from measures. Leaving out a measure could hide a bug, so a name alone is seldom
// enough, and the report lists every field that is left out.
import type { Pair } from "./ratio.ts";
import type { Shares } from "./shares.ts";
import type { Trail } from "./trail.ts";

const GUID = /\{?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}?/;
const DIGEST = /\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{16,}\b/;
const DATE = /\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})[t ]\d\d?:\d\d[\d:.]*(?: ?[ap]m)?(?:z| ?[+-]\d\d:?\d\d)?/;
const OPAQUE = new RegExp([GUID, DIGEST, DATE].map(({ source }) => source).join("|"), "gi");
/** What stands in a text for a GUID, a digest, a date or the seed. */
const MASK = "…";
/** A shorter seed could stand in a text by chance. */
const LEAST_MASKED_SEED = 6;

const ID_WORDS = /(^| )(id|guid|uuid|uid|seq|sequence|serial|handle)s?$/;
const STATE_WORDS = /(^| )(seed|hash|checksum|digest|nonce)$|(^| )(rng|prng|random) state$/;
const ROLL_WORDS = /(^| )(rolls?|rand|random|rng|prng|draws?)( |$)/;
const TIME_WORDS = /(^| )(ts|timestamp|time|uptime|elapsed|latency|clock|utc|at|ms|millis|micros|nanos)( |$)/;

const DAY_SECONDS = 86_400;
/** .NET counts ticks of 100 nanoseconds from the year 1. */
const DOTNET_EPOCH_SECONDS = 62_135_596_800;
const HUGE = 2 ** 24;

export const REASONS = {
  seed: "the seed",
  id: "an id",
  clock: "a clock or a counter",
  roll: "a raw roll",
} as const;
export type Reason = (typeof REASONS)[keyof typeof REASONS];

/** What is known of one field. */
export interface Evidence {
  pointer: string;
  /** The last key of that. */
  key: string;
  trails: Pair<Trail>;
  /** Of what is not a number. In a field named like an id, of everything. */
  shares: Shares | undefined;
  /** It changed when a build played one seed twice. */
  isUnsteady: boolean;
}

/** A text without the parts that no two builds, or no two fights, would share. What the script gave, all share. */
export function maskText(text: string, seeds: readonly string[], scriptNames: ReadonlySet<string>): string {
  if (text.length < LEAST_MASKED_SEED) return text;
  let masked = text.replace(OPAQUE, (part) => (scriptNames.has(JSON.stringify(part)) ? part : MASK));
  for (const seed of seeds) if (seed.length >= LEAST_MASKED_SEED) masked = masked.replaceAll(seed, MASK);
  return masked;
}

/** `shotID`, `shot_id` and `ShotId` all give `shot id`. */
function wordsOf(key: string): string {
  return key
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}

export function isNamedAsId(key: string): boolean {
  return ID_WORDS.test(wordsOf(key));
}

/** Every text of a script, and every number under the name of an id, as `Shares` holds them. */
export function namesIn(value: unknown, key: string = "", names: Set<string> = new Set()): Set<string> {
  if (typeof value === "object" && value !== null) {
    for (const [member, each] of Object.entries(value)) namesIn(each, Array.isArray(value) ? key : member, names);
  } else if (typeof value === "string" || isNamedAsId(key)) names.add(JSON.stringify(value)).add(String(value));
  return names;
}

function isNow({ least, most }: Trail): boolean {
  const now = Date.now() / 1000;
  const readings = (number: number): number[] => [
    ...[1, 1e3, 1e6, 1e9].map((perSecond) => number / perSecond),
    number / 1e7 - DOTNET_EPOCH_SECONDS,
  ];
  return [least, most].every((number) => readings(number).some((seconds) => Math.abs(seconds - now) < 2 * DAY_SECONDS));
}

/** An id that the script gave, or that both builds take from one list, says who or what, and that is a measure. */
function namesSomething(shares: Shares, scriptNames: ReadonlySet<string>): boolean {
  const [expected, seen] = [shares.valuesOf(0), shares.valuesOf(1)];
  if (expected.every((value) => scriptNames.has(value))) return true;
  if ([...expected, ...seen].every((value) => !/\d/.test(value))) return true;
  return expected.every((value) => seen.includes(value)) || seen.every((value) => expected.includes(value));
}

/** Why a field is no measure, if it is none. */
export function whyNoMeasure(evidence: Evidence, scriptNames: ReadonlySet<string>): Reason | undefined {
  const { pointer, key, shares, isUnsteady } = evidence;
  const words = wordsOf(key);
  const trails = evidence.trails.filter(({ fights }) => fights > 0);
  if (trails.some(({ isEcho, fights }) => isEcho && fights > 1)) return REASONS.seed;
  if (trails.some(isNow) || trails.every(({ onlyRises }) => onlyRises)) return REASONS.clock;
  if (isUnsteady && TIME_WORDS.test(words)) return REASONS.clock;
  // A die with few sides is a rule of the game. A fraction, or a wide range from about 0, is what a generator gave.
  const isRaw = ({ isFineGrained, least, most }: Trail): boolean => isFineGrained && least <= most * 0.15;
  if (ROLL_WORDS.test(wordsOf(pointer)) && trails.some(isRaw)) return REASONS.roll;
  if (STATE_WORDS.test(words)) return REASONS.id;
  if (isUnsteady && trails.some(({ isWhole, isFineGrained, most }) => isWhole && isFineGrained && most > HUGE))
    return REASONS.id;
  if (!shares) return undefined;
  const isOpaque = (side: 0 | 1): boolean => shares.isEverNew(side) || shares.valuesOf(side).join() === `"${MASK}"`;
  if (isOpaque(0) || isOpaque(1)) return REASONS.id;
  return ID_WORDS.test(words) && !namesSomething(shares, scriptNames) ? REASONS.id : undefined;
}
