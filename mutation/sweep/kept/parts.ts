// The parts of a project that a verdict can rest on, each with a digest of what it holds now.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Mutant, SourceFile } from "../../languages/mutant.ts";

/** The body of a function that is inside no other. */
interface Body {
  start: number;
  end: number;
  /** The name of its part. */
  key: string;
}

export function digestOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("base64url").slice(0, 22);
}

function outermost(source: SourceFile, mutants: readonly Mutant[]): Body[] {
  const bodies: Body[] = [];
  for (const { start, end } of mutants.filter(({ isBody }) => isBody).sort((a, b) => a.start - b.start)) {
    // No path holds this character.
    if (start >= (bodies.at(-1)?.end ?? 0)) bodies.push({ start, end, key: `${source.path}\0${bodies.length}` });
  }
  return bodies;
}

/**
 * A part is a file or a folder's listing, named by its path. A swept source is divided: its path names all that is
 * outside its functions, which runs or is compiled whenever the file is loaded, and each function's body is a part too.
 */
export class Parts {
  readonly #digests = new Map<string, string | undefined>();
  /** For each switch, the body that it is in. */
  readonly #bodies = new Map<number, Body | undefined>();
  readonly #bodiesBySource = new Map<SourceFile, Body[]>();
  /** By a part's key. */
  readonly #switches = new Map<string, Mutant[]>();
  readonly #switchNames = new Map<string, string>();

  /** `mutants` are those that have a switch. The copy was made after `startedMs`. */
  constructor(
    sources: readonly SourceFile[],
    mutants: readonly Mutant[],
    readonly startedMs: number,
  ) {
    const bySource = new Map(sources.map((source) => [source, [] as Mutant[]]));
    for (const mutant of mutants) bySource.get(mutant.source)!.push(mutant);
    for (const [source, own] of bySource) {
      const [{ path, text }, bodies] = [source, outermost(source, own)];
      const between = [...bodies, undefined].map((body, index) => text.slice(bodies[index - 1]?.end, body?.start));
      this.#digests.set(path, digestOf(JSON.stringify(between)));
      this.#bodiesBySource.set(source, bodies);
      for (const { start, end, key } of bodies) this.#digests.set(key, digestOf(text.slice(start, end)));
      for (const mutant of own) {
        const body = bodies.find(({ start, end }) => start <= mutant.start && mutant.end <= end);
        this.#bodies.set(mutant.id, body);
        const key = body?.key ?? path;
        (this.#switches.get(key) ?? this.#switches.set(key, []).get(key)!).push(mutant);
      }
    }
  }

  hasSwitch(id: number): boolean {
    return this.#bodies.has(id);
  }

  /** The part that a run has entered if it reached this switch. There is none for a switch outside any function. */
  around(id: number): string | undefined {
    return this.#bodies.get(id)?.key;
  }

  /** The ids of the switches in these parts, and a digest that is the same only for the same mutants in that order. */
  switchesIn(keys: readonly string[]): { ids: number[]; digest: string } {
    const mutantsIn = (key: string): Mutant[] => this.#switches.get(key) ?? [];
    for (const key of keys) {
      if (!this.#switchNames.has(key))
        this.#switchNames.set(key, String(mutantsIn(key).map((each) => this.nameOf(each))));
    }
    const ids = keys.flatMap(mutantsIn).map(({ id }) => id);
    return { ids, digest: digestOf(String(keys.map((key) => this.#switchNames.get(key)))) };
  }

  /**
   * A name for a mutant that outlasts edits elsewhere. It holds all the code that the switch may run a copy of, since
   * nothing records what is reached in a copy.
   */
  nameOf({ id, source, kind, start, end, replacement, site }: Mutant): string {
    const bodies = this.#bodiesBySource.get(source)!;
    const body = this.#bodies.get(id);
    const scope = body ?? site;
    const code = scope ? source.text.slice(scope.start, scope.end) : source.text;
    const before = bodies.filter((each) => each.end <= start);
    const offset = before.reduce((left, each) => left - (each.end - each.start), start);
    return digestOf(JSON.stringify([source.path, before.length, code, offset, end - start, kind, replacement]));
  }

  /** There is none for a part that cannot be read, or that may have changed since the copy was made. */
  digestOf(key: string): string | undefined {
    if (!this.#digests.has(key)) this.#digests.set(key, this.#read(key));
    return this.#digests.get(key);
  }

  #read(path: string): string | undefined {
    try {
      const stats = statSync(path);
      if (!stats.isFile() && !stats.isDirectory()) return undefined;
      const content = stats.isFile() ? readFileSync(path) : `/${readdirSync(path).join("/")}`;
      return statSync(path).ctimeMs < this.startedMs ? digestOf(content) : undefined;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      return code === "ENOENT" || code === "ENOTDIR" ? "absent" : undefined;
    }
  }
}
