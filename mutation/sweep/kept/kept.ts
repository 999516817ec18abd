// Verdicts that are kept between sweeps. What one unit made of one mutant is used again only while all that the run
// loaded, read or entered is as it was. That is taken from the run with the mutant on, which may go where no control did.
// A unit's run with no mutant on is kept on the same terms.
import { PACKAGE_VERSION } from "../../../conformance/files/package.ts";
import { maskSecrets } from "../../../conformance/messages/secrets.ts";
import type { Mutant, SourceFile } from "../../languages/mutant.ts";
import type { Opened, Unit } from "../../runners/runner.ts";
import type { Observed, UnitRun } from "../../runners/unit-run.ts";
import type { Fate, Memory } from "../judge.ts";
import type { Surveyed, SurveyMemory } from "../survey.ts";
import { digestOf, Parts } from "./parts.ts";
import { load, MAX_AGE_MS, save } from "./store.ts";

export interface KeepOptions {
  /** Plain data that tells this sweep from others: its folder, its files and its options. */
  identity: unknown;
  /** By the wall clock, before the project was read. */
  startedMs: number;
  /** Uses no kept verdict. The new ones are still kept. */
  fresh?: boolean;
}

/** What one unit made of one mutant. */
interface Entry {
  /** The digest of the unit's name and of all that it loads with no mutant on. */
  unit: string;
  status: Fate["status"];
  reason?: string;
  place?: number;
  /** The other parts that the run rests on. */
  parts: number[];
  madeMs: number;
}

/** A unit's run with no mutant on. */
interface KeptRun {
  run: UnitRun;
  /** The files that it rests on, and the functions that it entered. */
  inputs: number[];
  entered: number[];
  /** The digest of the switches in all those parts. The two lists name a switch by its place among them. */
  switches: string;
  coverage: [place: number, switches: number[]][];
  inert: KeptRun["coverage"];
  madeMs: number;
}

interface Saved {
  /** Entries name a part by its place here. One that was in doubt has no digest, and so never counts as unchanged. */
  parts: [key: string, digest: string | null][];
  /** By the name of the mutant. */
  entries: [string, Entry[]][];
  /** By the name of the unit. Earlier releases kept none. */
  runs?: [string, KeptRun][];
}

/** A shell changes these from one command to the next. */
const SHELLS_OWN = /^(_|OLDPWD|SHLVL)$/;

export class Kept implements Memory, SurveyMemory {
  readonly #parts: Parts;
  readonly #name: string;
  /** With none, a file of the configuration is in doubt, and nothing is kept. */
  readonly #basis: string | undefined;
  readonly #old: Map<string, Entry[]>;
  readonly #oldRuns: Map<string, KeptRun>;
  readonly #newRuns = new Map<string, KeptRun>();
  /** For each part of the old entries: its key, if it is as it was. */
  readonly #unchanged: (string | undefined)[];
  readonly #places = new Map<string, number>();
  readonly #units = new Map<Surveyed, { digest: string | undefined; inputs: Set<string> }>();
  readonly #new = new Map<Mutant, { name: string; entries: Entry[]; wasRun: boolean }>();

  /** `mutants` are those that have a switch. */
  constructor(
    { identity, startedMs, fresh }: KeepOptions,
    { files, facts }: NonNullable<Opened["basis"]>,
    sources: readonly SourceFile[],
    mutants: readonly Mutant[],
  ) {
    this.#parts = new Parts(sources, mutants, startedMs);
    this.#name = Buffer.from(digestOf(JSON.stringify(identity))).toString("hex");
    const env = Object.entries(process.env).filter(([name]) => !SHELLS_OWN.test(name));
    const tools = [PACKAGE_VERSION, process.versions, process.platform, process.arch];
    // A configuration runs with no switch in it, so the whole of a source that it imports counts.
    const imported = sources.filter(({ path }) => files.includes(path)).map(({ text }) => text);
    this.#basis = this.#digestOfAll([facts, tools, env.sort(), imported], files);
    const saved = fresh || !this.#basis ? undefined : (load(this.#name, this.#basis) as Saved | undefined);
    this.#old = new Map(saved?.entries);
    this.#oldRuns = new Map(saved?.runs);
    this.#unchanged = (saved?.parts ?? []).map(([key, was]) => (this.#parts.digestOf(key) === was ? key : undefined));
  }

  /** How many mutants got their verdict from an earlier sweep, with no run. */
  get count(): number {
    return [...this.#new.values()].filter(({ entries, wasRun }) => entries.length > 0 && !wasRun).length;
  }

  recallRun({ name }: Unit): UnitRun | undefined {
    const kept = this.#oldRuns.get(name);
    const keys = kept && this.#keysOf([...kept.inputs, ...kept.entered], kept.madeMs);
    if (!keys) return undefined;
    const { ids, digest } = this.#parts.switchesIn(keys);
    if (digest !== kept.switches) return undefined;
    const read = (lists: KeptRun["coverage"]): Observed["coverage"] =>
      new Map(lists.map(([place, switches]) => [place, switches.map((index) => ids[index]!)]));
    const inputs = keys.slice(0, kept.inputs.length);
    const observed = { ...kept.run.observed!, inputs, coverage: read(kept.coverage), inert: read(kept.inert) };
    const run = { ...kept.run, observed };
    this.noteRun({ name }, run, kept.madeMs);
    return run;
  }

  noteRun({ name }: Pick<Unit, "name">, run: UnitRun, madeMs: number = Date.now()): void {
    const { inputs, coverage, inert, ...observed } = run.observed!;
    const titles = String(run.tests.map(({ names }) => names));
    // With dice or a timer, the next run may reach other code.
    if (!inputs || observed.readsFromDisk || observed.usedChance || maskSecrets(titles) !== titles) return;
    const reached = [...new Set([...coverage.values()].flat())];
    const entered = [...new Set(reached.flatMap((id) => this.#parts.around(id) ?? []))];
    const { ids, digest } = this.#parts.switchesIn([...inputs, ...entered]);
    const indices = new Map(ids.map((id, index) => [id, index]));
    // It ran a source that it does not name.
    if (reached.some((id) => !indices.has(id))) return;
    const write = (lists: Observed["inert"]): KeptRun["coverage"] =>
      [...(lists ?? [])].map(([place, own]) => [place, own.map((id) => indices.get(id)!)]);
    this.#newRuns.set(name, {
      run: { tests: run.tests, testCount: run.testCount, observed: observed as Observed },
      inputs: inputs.map((key) => this.#placeOf(key)),
      entered: entered.map((key) => this.#placeOf(key)),
      switches: digest,
      coverage: write(coverage),
      inert: write(inert),
      madeMs,
    });
  }

  /** Before a mutant is judged, or judged again. */
  begin(mutant: Mutant): void {
    this.#new.set(mutant, { name: this.#parts.nameOf(mutant), entries: [], wasRun: false });
  }

  recall(mutant: Mutant, unit: Surveyed): Fate | undefined {
    const { name, entries } = this.#new.get(mutant)!;
    const { digest } = this.#knownOf(unit);
    const entry = this.#old.get(name)?.find((each) => each.unit === digest);
    const keys = entry && this.#keysOf(entry.parts, entry.madeMs);
    if (!keys) return undefined;
    entries.push({ ...entry, parts: keys.map((key) => this.#placeOf(key)) });
    const { status, reason, place } = entry;
    return status === "Killed" || status === "Timeout" ? { status, reason, killer: { unit, place } } : { status };
  }

  note(mutant: Mutant, unit: Surveyed, { status, reason, killer }: Fate, observed: Observed | undefined): void {
    const own = this.#new.get(mutant)!;
    own.wasRun = true;
    const { digest, inputs } = this.#knownOf(unit);
    if (!digest || !observed?.inputs || observed.readsFromDisk || !this.#parts.hasSwitch(mutant.id)) return;
    const keys = new Set(observed.inputs.filter((path) => !inputs.has(path)));
    for (const ids of observed.coverage.values()) {
      for (const id of ids) keys.add(this.#parts.around(id) ?? mutant.source.path);
    }
    const parts = [...keys].map((key) => this.#placeOf(key));
    const said = reason && maskSecrets(reason);
    own.entries.push({ unit: digest, status, reason: said, place: killer?.place, parts, madeMs: Date.now() });
  }

  /** It returns a note for the report if it could not. */
  save(): string | undefined {
    const parts = [...this.#places.keys()].map((key): Saved["parts"][number] => [
      key,
      this.#parts.digestOf(key) ?? null,
    ]);
    const entries = [...this.#new.values()].map(({ name, entries }): [string, Entry[]] => [name, entries]);
    try {
      if (this.#basis) save(this.#name, this.#basis, { parts, entries, runs: [...this.#newRuns] } satisfies Saved);
      return undefined;
    } catch (error) {
      return `The verdicts could not be kept for the next sweep: ${(error as Error).message}.`;
    }
  }

  /** The keys of the old parts that something rests on, if it still holds. */
  #keysOf(places: number[], madeMs: number): string[] | undefined {
    const keys = places.map((place) => this.#unchanged[place]);
    return Date.now() - madeMs > MAX_AGE_MS || keys.includes(undefined) ? undefined : (keys as string[]);
  }

  #placeOf(key: string): number {
    if (!this.#places.has(key)) this.#places.set(key, this.#places.size);
    return this.#places.get(key)!;
  }

  #knownOf(unit: Surveyed): { digest: string | undefined; inputs: Set<string> } {
    if (!this.#units.has(unit)) {
      const { name, inputs, readsFromDisk, tests } = unit;
      const facts = [name, tests.map(({ place, names }) => [place, names])];
      const digest = inputs && !readsFromDisk ? this.#digestOfAll(facts, inputs) : undefined;
      this.#units.set(unit, { digest, inputs: new Set(inputs) });
    }
    return this.#units.get(unit)!;
  }

  #digestOfAll(facts: unknown, paths: readonly string[]): string | undefined {
    const parts = [...new Set(paths)].sort().map((path) => [path, this.#parts.digestOf(path)]);
    return parts.every(([, digest]) => digest) ? digestOf(JSON.stringify([facts, parts])) : undefined;
  }
}
