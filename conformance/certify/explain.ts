import type { Script } from "../../schemas/generated/types.ts";
import type { Build } from "../builds/build.ts";
import type { Plays, Proof, Runs } from "../game/proof.ts";
import type { Play } from "../scripts/play.ts";
import { tryProof } from "./try-proof.ts";

/** What an adapter must support for one proof. */
export interface Needs {
  scripts: { label: string; play: Play; complete: Script }[];
  requests: string[];
  /** The fields that the scripts set, as against leaving to a default. */
  scenarioFields: string[];
  /** By kind, the fields sent. */
  commands: Map<string, Set<string>>;
  /** By the kinds that the reference publishes on these scripts, the fields that the check reads. */
  records: Map<string, Set<string>>;
  /** The fields of `inspect` that the check reads. */
  stateFields: string[];
}

function join(path: string, parent: object, key: string): string {
  return Array.isArray(parent) ? `${path}[]` : path === "" ? key : `${path}.${key}`;
}

function leavesOf(value: unknown, path: string = ""): string[] {
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [path];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, join(path, value, key)));
}

/** The same data, noting in `read` the path of each plain value that is looked at. */
function spyOn<Value>(value: Value, read: Set<string>, path: string = ""): Value {
  if (typeof value !== "object" || value === null) {
    read.add(path);
    return value;
  }
  const children = new Map<string, unknown>();
  return new Proxy(value, {
    get(target, key) {
      const child = Reflect.get(target, key);
      if (typeof key !== "string" || !Object.prototype.propertyIsEnumerable.call(target, key)) return child;
      if (!children.has(key)) children.set(key, spyOn(child, read, join(path, target, key)));
      return children.get(key);
    },
  });
}

function fieldsOf(byKind: Map<string, Set<string>>, kind: string): Set<string> {
  if (!byKind.has(kind)) byKind.set(kind, new Set());
  return byKind.get(kind)!;
}

function requestsOf({ inspectAt, saveAt, restoreAt, restartAt }: Play): string[] {
  return [
    "load",
    "advance",
    ...(inspectAt ? ["inspect"] : []),
    ...((saveAt ?? restoreAt ?? restartAt) ? ["save"] : []),
    ...((restoreAt ?? restartAt) ? ["restore"] : []),
  ];
}

/** Finds a proof's needs by watching its check read the reference's runs, so that they cannot go stale. */
export async function findNeeds(proof: Proof, reference: Build): Promise<Needs> {
  const records = new Map<string, Set<string>>();
  const stateFields = new Set<string>();
  function check(runs: Runs<Plays>): void {
    for (const run of Object.values(runs).flat()) {
      run.records = run.records.map((record) => spyOn(record, fieldsOf(records, record.kind)));
      for (const [ticks, state] of run.states) run.states.set(ticks, spyOn(state, stateFields));
    }
    proof.check(runs);
  }
  const { played } = await tryProof({ ...proof, check }, reference);
  const commands = new Map<string, Set<string>>();
  for (const { kind, ...fields } of played.flatMap(({ run }) => run.script.commands)) {
    for (const field of leavesOf(fields)) fieldsOf(commands, kind).add(field);
  }
  for (const fields of records.values()) fields.delete("kind");
  return {
    scripts: played.map(({ play, run }) => ({ label: run.label, play, complete: run.script })),
    requests: [...new Set(played.flatMap(({ play }) => requestsOf(play)))],
    scenarioFields: [...new Set(played.flatMap(({ play }) => leavesOf(play.script.scenario)))],
    commands,
    records,
    stateFields: [...stateFields],
  };
}
