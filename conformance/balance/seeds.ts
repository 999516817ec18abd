// Gives a script other seeds, of the type and the form that it has, which its game's schemas accept.
import { createHash } from "node:crypto";
import type { Script } from "../../schemas/generated/types.ts";
import { toPointer } from "../../schemas/pointer.ts";
import { fitsStep, parsePointer } from "../compare/pointers.ts";
import { fillDefaults } from "../game/complete-script.ts";
import type { Game } from "../game/game.ts";
import { counted } from "../messages/counted.ts";
import { InputError } from "../messages/input-error.ts";
import { suggest } from "../messages/nearest.ts";

/** What a C# `int` holds. */
const MOST_INTEGER = 2 ** 31 - 1;
/** A seed of several numbers is often made of bytes or of 16-bit words. */
const MOST_BYTE = 255;
const MOST_WORD = 65_535;
const LEAST_BYTES = 8;
/** A way of making seeds is tried this often, and taken if any of them fits. */
const TRIALS = 40;

type Seed = string | number;
/** Makes a seed from fractions that are spread evenly from 0 to 1. */
type Maker = (next: () => number) => Seed;

/** One value of a script that varies. */
interface Slot {
  holder: Record<string, unknown>;
  key: string;
  pointer: string;
}

export interface SeededScript {
  script: Script;
  /** The values that were put in. */
  seeds: Seed[];
}

function fractionsOf(name: string): () => number {
  let count = 0;
  return () => createHash("sha256").update(`${name}|${count++}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

/** Every text and number that the steps lead to, or that lies inside what they lead to. */
function findSlots(holder: unknown, steps: readonly string[], path: string[] = []): Slot[] {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) => {
    if (steps.length > 0 && !fitsStep(steps[0], key)) return [];
    const isSeed = steps.length <= 1 && (typeof value === "string" || typeof value === "number");
    if (isSeed) return [{ holder: holder as Slot["holder"], key, pointer: toPointer([...path, key]) }];
    return findSlots(value, steps.slice(1), [...path, key]);
  });
}

/** A pointer starts at the script or, failing that, at its scenario. */
function slotsAt(script: Script, pointer: string): Slot[] {
  const steps = parsePointer("--vary", pointer);
  const slots = [steps, ["scenario", ...steps]].map((each) => findSlots(script, each)).find(({ length }) => length > 0);
  if (slots?.some((slot) => /^\/(ticks|scenario\/rules|commands\/\d+\/(kind|tick))$/.test(slot.pointer)))
    throw new InputError(`--vary ${pointer} names more than a seed; point at the seed alone, such as /scenario/seed`);
  if (slots) return slots;
  const known = findSlots(script.scenario, [], ["scenario"]).map((slot) => slot.pointer);
  const seedLike = known.filter((each) => /seed/i.test(each));
  const hint = suggest(pointer, seedLike.length > 0 ? seedLike : known);
  throw new InputError(`--vary ${pointer} names no text or number in the script${hint}`);
}

/** The whole number nearest to `limit` that fits, going there from one that does. */
function farthestFitting(from: number, limit: number, fits: (seed: Seed) => boolean): number {
  if (fits(limit)) return limit;
  let [good, bad] = [from, limit];
  for (let middle; (middle = Math.floor((good + bad) / 2)) !== good && middle !== bad;) {
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

function between(least: number, most: number): Maker {
  return (next) => least + Math.floor(next() * (most - least + 1));
}

function numberMakers(given: number, { holder }: Slot, fits: (seed: Seed) => boolean): Maker[] {
  if (!Number.isInteger(given)) return [(next) => Math.floor(given) + Number(next().toFixed(9))];
  const parts = Array.isArray(holder) && holder.length > 1 ? (holder as number[]) : [Infinity];
  const isUpTo = (most: number): boolean => parts.every((part) => part <= most);
  const top =
    parts.length >= LEAST_BYTES && isUpTo(MOST_BYTE) ? MOST_BYTE : isUpTo(MOST_WORD) ? MOST_WORD : MOST_INTEGER;
  // Not 0, on which a xorshift generator sticks.
  const [least, most] = [1, top];
  if (fits(least) && fits(most)) return [between(least, most)];
  const isOutside = given < 0 || given > top;
  const [lowest, highest] = isOutside ? [given - top, given + top] : [least, most];
  return [between(farthestFitting(given, lowest, fits), farthestFitting(given, highest, fits))];
}

/** With no schema to say so, a server may still parse its seed, so digits stay digits and a GUID stays a GUID. */
function textMakers(given: string): Maker[] {
  const scramble = (text: string, alphabet: string, next: () => number): string =>
    text.replace(/./g, () => alphabet[Math.floor(next() * alphabet.length)]!);
  const hex = /[A-F]/.test(given) && !/[a-f]/.test(given) ? "0123456789ABCDEF" : "0123456789abcdef";
  const [lower, upper] = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const wide = between(1, /\d\D+\d/.test(given) ? MOST_WORD : MOST_INTEGER);
  const hexRuns = /(?<![\da-z])(?:0x)?[\da-f]{8,}(?![\da-z])/gi;
  const makers: [applies: boolean, Maker][] = [
    [/^-?[1-9]\d*$/.test(given), (next) => String(wide(next))],
    [
      given.search(hexRuns) >= 0,
      (next) =>
        given.replace(hexRuns, (run) =>
          run.replace(/[\da-f]{8,}$/i, (part) => scramble(part, /^\d+$/.test(given) ? hex.slice(0, 10) : hex, next)),
        ),
    ],
    [/\d/.test(given), (next) => given.replace(/(?<![a-z])\d+|\d+$/gi, () => String(wide(next)))],
    [true, (next) => given + scramble("........", lower, next)],
    [
      true,
      (next) =>
        given
          .replace(/\d+/g, (run) => scramble(run, "0123456789", next))
          .replace(/[a-z]+/g, (run) => scramble(run, lower, next))
          .replace(/[A-Z]+/g, (run) => scramble(run, upper, next)),
    ],
    [true, (next) => scramble(given, hex, next)],
  ];
  return makers.flatMap(([applies, maker]) => (applies ? [maker] : []));
}

function chooseMaker(slot: Slot, isLegal: () => boolean): Maker {
  const given = slot.holder[slot.key] as Seed;
  function fits(seed: Seed): boolean {
    slot.holder[slot.key] = seed;
    const isFit = isLegal();
    slot.holder[slot.key] = given;
    return isFit;
  }
  const next = fractionsOf("trials");
  const trialsOf = (maker: Maker): Seed[] => Array.from({ length: TRIALS }, () => maker(next));
  const makers = typeof given === "number" ? numberMakers(given, slot, fits) : textMakers(given);
  const isNewAndFits = (seed: Seed): boolean => seed !== given && fits(seed);
  const chosen =
    makers.find((maker) => trialsOf(maker).every(isNewAndFits)) ??
    makers.find((maker) => trialsOf(maker).some(isNewAndFits));
  if (!chosen) throw new InputError(`--vary found no other value for ${slot.pointer} that fits the game's schema`);
  return chosen;
}

/**
 * A complete script under so many different seeds, for any number of readings. Each reading gives the same ones, and
 * reuses one script. A pointer that names no seed throws an `InputError` at once.
 */
export function varySeeds(
  given: Script,
  game: Pick<Game, "schemas">,
  options: { vary: readonly string[]; runs: number; seed: string },
): Iterable<SeededScript> {
  const script = structuredClone(given);
  const named = options.vary.flatMap((pointer) => slotsAt(script, pointer));
  const slots = [...new Map(named.map((slot) => [slot.pointer, slot])).values()];
  const isLegal = (): boolean => fillDefaults(script, game) === undefined;
  const makers = slots.map((slot) => chooseMaker(slot, isLegal));
  return {
    *[Symbol.iterator]() {
      const next = fractionsOf(options.seed);
      // A seed that came twice would count one fight as two.
      const used = new Set<string>();
      for (let misses = 0; used.size < options.runs;) {
        const seeds = makers.map((maker) => maker(next));
        for (const [index, { holder, key }] of slots.entries()) holder[key] = seeds[index];
        if (!used.has(seeds.join()) && isLegal()) {
          used.add(seeds.join());
          misses = 0;
          yield { script, seeds };
        } else if (++misses > 1000 + 20 * used.size) {
          throw new InputError(
            `--vary found only ${counted(used.size, "seed")} that the game's schema accepts; give --runs no more than that`,
          );
        }
      }
    },
  };
}
