import { resolve } from "node:path";
import { findFiles } from "../files/find-files.ts";
import { InputError } from "../messages/input-error.ts";
import { demandProof } from "./check-proof.ts";
import { locate, type Origin, shownPath } from "./origin.ts";
import { definedNumbers, type LoadedProof, type Proof } from "./proof.ts";

const isModule = (path: string): boolean => /(?<!\.(d|test|spec))\.[cm]?[jt]s$/.test(path);

/** One with a misspelt member is still meant as a proof, and must be refused and not passed over. */
function isMeantAsProof(value: unknown): boolean {
  const members = ["number", "claim", "scripts", "check"].filter((key) => Object.hasOwn(Object(value), key));
  return members.length >= 2;
}

/** Every proof that a file exports, under any name, alone or in a list. A file of things that proofs share has none. */
async function importProofs(file: string, origin: Origin): Promise<Proof[]> {
  const exported = await origin.importFile(resolve(file)).catch((error: Error) => {
    throw new InputError(`cannot load ${file}: ${error?.message ?? error}`);
  });
  // What `module.exports = …` gives.
  if (Array.isArray(exported) || isMeantAsProof(exported)) return [exported].flat() as unknown as Proof[];
  const { default: main, ...named } = exported;
  const given = Object.hasOwn(exported, "default") ? [main].flat(Infinity) : [];
  if (Object.keys(exported).length === 0 || (Array.isArray(main) && given.length === 0))
    throw new InputError(`${file} exports no proof`);
  if (!given.every(isMeantAsProof))
    throw new InputError(`${file}: its default export must be defineProof({…}), or a list of them`);
  return [...new Set([...given, ...Object.values(named).flat(Infinity).filter(isMeantAsProof)])] as Proof[];
}

async function importAll(files: string[], origin: Origin): Promise<Map<Proof, string>> {
  if (!origin.isTeams) {
    const lists = await Promise.all(files.map((file) => importProofs(file, origin)));
    return new Map(lists.flatMap((proofs, index) => proofs.map((proof) => [proof, files[index]!])));
  }
  const found = new Map<Proof, string>();
  const definers = new Map<number, string>();
  // One at a time: jiti leaves re-exports undefined when files that share an import load at once.
  for (const file of files) {
    definedNumbers.length = 0;
    for (const proof of await importProofs(file, origin)) if (!found.has(proof)) found.set(proof, file);
    for (const number of definedNumbers) definers.set(number, file);
  }
  for (const proof of found.keys()) definers.delete(proof.number);
  for (const [number, file] of definers)
    throw new InputError(`${file} defines proof ${number}, and does not export it`);
  return found;
}

/** Proofs, and those that files export. Each is checked to be well formed, and to name no profile but these. */
export async function loadProofs(
  sources: readonly (string | Proof)[],
  origin: Origin,
  profiles: readonly string[],
): Promise<LoadedProof[]> {
  const patterns = sources.filter((source) => typeof source === "string");
  const paths = await findFiles(
    patterns.map((pattern) => shownPath(locate(origin, pattern))),
    isModule,
  );
  const files = paths.map(shownPath).filter((file) => !/\.d\.[cm]?ts$/.test(file));
  const found = new Map<Proof, string | undefined>(await importAll(files.sort(), origin));
  if (patterns.length > 0 && found.size === 0)
    throw new InputError(`no file of ${patterns.join(", ")} exports a proof`);
  for (const source of sources) if (typeof source !== "string" && !found.has(source)) found.set(source, undefined);
  return [...found].map(([proof, file]) => {
    demandProof(`${file === undefined ? "" : `${file}: `}proof ${proof?.number ?? ""}`.trim(), proof, profiles);
    return { ...proof, profiles: proof.profiles ?? [], ...(origin.isTeams && file && { file }) };
  });
}

/** Proofs in the order of their numbers. Two with one number are an `InputError`. */
export function sortProofs(proofs: readonly LoadedProof[]): LoadedProof[] {
  const sorted = proofs.toSorted((a, b) => a.number - b.number);
  const index = sorted.findIndex(({ number }, at) => number === sorted[at + 1]?.number);
  if (index < 0) return sorted;
  const [first, second] = sorted.slice(index).map(({ name, file }) => (file ? `${name} in ${file}` : name));
  throw new InputError(`number ${sorted[index]!.number} belongs to two proofs: ${first}, and ${second}`);
}
