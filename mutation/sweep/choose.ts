import { createHash } from "node:crypto";
import { InputError } from "../../conformance/messages/input-error.ts";
import { takeShard } from "../../conformance/report/share.ts";
import type { Shard } from "../../schemas/generated/types.ts";
import type { Sources } from "../anchors/source.ts";
import { generateMutants } from "../languages/language.ts";
import type { Mutant, SourceFile } from "../languages/mutant.ts";
import type { ChangedLines } from "./in-diff.ts";
import { type Mark, placeMarks, readMarks } from "./known-survivors.ts";

export interface Choice {
  files: SourceFile[];
  /** With none, every line counts. */
  changedLines: ChangedLines | undefined;
  shard: Shard | undefined;
  knownSurvivors: readonly string[];
}

export interface Chosen {
  sources: SourceFile[];
  mutants: Mutant[];
  marks: Map<Mutant, Mark>;
  /** Why there is no mutant to run, if there is none. */
  emptyBecause?: string;
  /** The same for every shard of one sweep. */
  digest: string;
}

function touches({ source, start, end }: Mutant, changedLines: Map<string, Set<number>>): boolean {
  const lines = changedLines.get(source.path);
  if (!lines) return false;
  // A diff counts only line feeds, and the parser also the line separators that a string may hold.
  const lineAt = (offset: number): number => source.text.slice(0, offset).split("\n").length;
  const lastLine = lineAt(end);
  for (let line = lineAt(start); line <= lastLine; line++) if (lines.has(line)) return true;
  return false;
}

function describeIdle({ lines, isEmpty }: ChangedLines): string {
  if (isEmpty)
    return "the diff is empty, so no mutant was judged. If you expected changes, check the command that made it";
  return `the diff changes ${lines.size === 0 ? "none of the swept files" : "no line that has a mutant"}, so no mutant was judged`;
}

/** The mutants that this run is to judge. */
export async function chooseMutants(
  { files, changedLines, shard, knownSurvivors }: Choice,
  anchors: Sources,
): Promise<Chosen> {
  const listed = readMarks(knownSurvivors);
  const all = await generateMutants(files);
  if (all.length === 0) throw new InputError("these files have nothing to mutate");
  const marks = await placeMarks(listed, all, new Set(files.map(({ path }) => path)), anchors);
  const changed = changedLines ? all.filter((mutant) => touches(mutant, changedLines.lines)) : all;
  const mutants = takeShard(changed, shard).map(([, mutant]) => mutant);
  const identity = [
    files.map(({ name, text }) => [name, text.replaceAll("\r\n", "\n")]),
    changed.map(({ id }) => id),
    [...marks.keys()].map(({ id }) => id),
  ];
  const digest = createHash("sha256").update(JSON.stringify(identity)).digest("hex");
  const emptyBecause = changedLines && changed.length === 0 ? describeIdle(changedLines) : "this shard holds no mutant";
  return { sources: files, mutants, marks, digest, emptyBecause: mutants.length === 0 ? emptyBecause : undefined };
}
