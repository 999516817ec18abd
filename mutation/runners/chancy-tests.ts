// A test that fails at random can pass for a kill. Most runners cannot see a test use chance, so its source is read, with
// all the sources that it leads to. No compiler is asked: a file is taken to use another if it has one of that one's names.
import { readFileSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { isCSharp, isTypeScriptOrJavaScript } from "../anchors/outline.ts";
import { listProjectFiles } from "../sources/project-files.ts";
import type { Pin } from "./runner.ts";

const SOURCE = /\.(cs|fs|vb|[cm]?[jt]sx?|py|java|kt|go|rs|[ch](pp)?|cc|rb|lua|gd|sh|ps1)$/i;
/** Dice with no fixed seed, the clock and threads, as common languages spell them. A match costs only more tries. */
const CHANCE =
  /\b(u?random\w*\b(?!\(\d)|rand\b|shuffle|NewGuid|uuid|(?<=\.)(Utc)?Now\b|Stopwatch|TickCount|time\.time|perf_counter|nanoTime|currentTimeMillis|hrtime|Thread(Pool)?\b|Parallel\b|Task\.(Run|Delay)|sleep|setTimeout)/i;
const COMMENT = /^[ \t]*(\/\/.*|\/\*[^]*?\*\/)/gm;
/** In C#, dice that are handed in or given a seed: a variable, its type, and a constructor with an argument. */
const TAME_DICE = /\brandom\w*|\bRandom(?=\??[ \t]+\w+\b(?!\s*=\s*new\s*\(\s*\))|\(\s*[^\s)])/g;
/** What other files can name with no import: a type, a function of Go, or an extension method. */
const DECLARED =
  /\b(?:class|struct|record|interface|object|module|class_name|func|fun)\s+(?:struct\s+|class\s+)?(\w+)|\b(\w+)(?:<[^<>()]*>)?\(\s*this\s/g;
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)/g;
/** Such a file is imported by the name of a folder that holds it. */
const ENTRY = /^(index|__init__|init|mod|lib)$/;
/** A framework runs these around tests that never name them. */
const AROUND_ALL = /(^|\/)conftest\.py$|\[(SetUpFixture|AssemblyInitialize|ModuleInitializer)\b/;

interface File {
  path: string;
  text: string;
  /** The text with no comment lines. */
  code: string;
}

/** The last part of a pin's name, less any arguments: what its source most likely holds. */
function ownNameOf(pin: string): string {
  const parts = pin.replace(/[([].*/s, "").split(/\.|::|#| > /);
  return parts.at(-1)!.trim();
}

function readFile(path: string): File {
  const text = statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : "";
  return { path, text, code: text.replace(COMMENT, "") };
}

function usesChance({ path, code }: File): boolean {
  return CHANCE.test(isCSharp(path) ? code.replace(TAME_DICE, "") : code);
}

/** A bare word leads only to files that compile together. */
function familyOf(path: string): string {
  if (isTypeScriptOrJavaScript(path)) return "script";
  return extname(path)
    .replace(/^\.([ch](pp)?|cc)$/, "c")
    .replace(/^\.kt$/, ".java")
    .replace(/^\.(fs|vb)$/, ".cs");
}

function namesOf({ path, code }: File): string[] {
  const [stem, ...folders] = path.slice(0, -extname(path).length).split("/").reverse();
  const declared = isTypeScriptOrJavaScript(path) ? [] : [...code.matchAll(DECLARED)].map(([, a, b]) => a ?? b);
  const words = [stem, ...(ENTRY.test(stem!) || path.endsWith(".go") ? folders.slice(0, 2) : []), ...declared];
  return [basename(path), ...words.map((word) => `${familyOf(path)} ${word}`)];
}

function mentionsIn({ path, code }: File): Set<string> {
  // A path such as `..` leads to the entry of a folder that it does not name.
  const lastStepOf = (named: string): string[] => {
    const step = basename(named.startsWith(".") ? resolve(path, "..", named) : named);
    return [step, step.replace(/\.\w+$/, "")];
  };
  const words = isTypeScriptOrJavaScript(path)
    ? [...code.matchAll(IMPORTED)].flatMap(([, named]) => lastStepOf(named!))
    : new Set(code.match(/\w+/g));
  const family = familyOf(path);
  const quotedFiles = code.match(/(?<![\w.-])[\w.-]+\.\w+(?=["'\s]|$)/g) ?? [];
  return new Set([...[...words].map((word) => `${family} ${word}`), ...quotedFiles]);
}

/** The files that use chance, and those that lead to one. */
function findChancy(files: File[]): File[] {
  const chancy = new Set(files.filter(usesChance));
  if (chancy.size === 0) return [];
  const usersByName = new Map(files.flatMap(namesOf).map((name): [string, File[]] => [name, []]));
  for (const file of files) for (const name of mentionsIn(file)) usersByName.get(name)?.push(file);
  // The set grows as it is walked.
  for (const file of chancy) {
    const users =
      AROUND_ALL.test(file.path) || AROUND_ALL.test(file.code)
        ? files.filter(({ path }) => familyOf(path) === familyOf(file.path))
        : namesOf(file).flatMap((name) => usersByName.get(name)!);
    for (const user of users) chancy.add(user);
  }
  return [...chancy];
}

/** Tells the tests whose file uses dice, the clock or threads, by itself or through other files. */
export class ChancyTests {
  #files: File[] | undefined;

  /** A check with no pin is looked for by the text that it prints. A proof is a pure check, and is never chancy. */
  has(pin: Pin | undefined, because: string | undefined): boolean {
    const name = typeof pin === "string" ? ownNameOf(pin) : (pin ?? because);
    if (name === undefined || typeof name === "number") return false;
    const sources = (): string[] => listProjectFiles().filter((file) => SOURCE.test(file));
    const files = (this.#files ??= findChancy(sources().map(readFile)));
    return files.some(({ path, text }) => (typeof name === "string" ? text.includes(name) : resolve(path) === name[0]));
  }
}
