// A record often differs long after the state went wrong. This finds the tick at which it did.
import type { Script } from "../../schemas/generated/types.ts";
import { toPointer } from "../../schemas/pointer.ts";
import type { Build } from "../builds/build.ts";
import { BuildFault } from "../builds/connection.ts";
import { Cursor } from "../compare/cursor.ts";
import { describeField } from "../compare/describe.ts";
import type { FieldChange } from "../compare/fields.ts";
import { compareStates } from "../compare/under-rules.ts";
import { playInGame } from "../game/watch.ts";
import { counted } from "../messages/counted.ts";
import { ErrorReplied } from "../scripts/player.ts";
import { type Lockstep, uncountedRules } from "./lockstep.ts";

const MAX_KEPT_FIELDS = 1000;
const MAX_SHOWN_FIELDS = 3;

interface Parting {
  ticksRun: number;
  change: FieldChange;
}

/** By field, where the two states first differ in it. Nothing unless both builds answer `inspect`. */
async function findPartings(
  builds: Lockstep,
  oracle: Build,
  script: Script,
): Promise<Map<string, Parting> | undefined> {
  async function* statesOf(build: Build): AsyncGenerator<unknown[]> {
    for await (const { state } of playInGame(build, builds.game, script, { inspectAt: "every-tick" }))
      if (state) yield [state];
  }

  const [left, right] = [new Cursor(statesOf(oracle)), new Cursor(statesOf(builds.build))];
  const [rules, partings] = [uncountedRules(builds), new Map<string, Parting>()];
  try {
    try {
      for (let ticksRun = 0; (await left.fill()) && (await right.fill()); ticksRun++, left.step(), right.step()) {
        for (const change of compareStates(left.item, right.item, rules)) {
          const pointer = toPointer(change.path);
          if (!partings.has(pointer) && partings.size < MAX_KEPT_FIELDS) partings.set(pointer, { ticksRun, change });
        }
      }
    } finally {
      await left.close().finally(() => right.close());
    }
  } catch (error) {
    if (error instanceof BuildFault || error instanceof ErrorReplied) return undefined;
    throw error;
  }
  return partings;
}

function describePartings(heading: string, partings: Parting[]): string[] {
  if (partings.length === 0) return [];
  const more = partings.length - MAX_SHOWN_FIELDS;
  return [
    heading,
    ...partings.slice(0, MAX_SHOWN_FIELDS).map(({ change }) => `  ${describeField(change)}`),
    ...(more > 0 ? [`  and ${counted(more, "more field")}`] : []),
  ];
}

/** Lines that give the first tick and field at which the states of the two builds differ, in a complete script. */
export async function describeStates(builds: Lockstep, script: Script): Promise<string[]> {
  const first = builds.expected && (await findPartings(builds, builds.expected.build, script));
  if (!first) return [];
  // A clock or a GUID in the state differs anew in each play, and points at nothing.
  const second = first.size > 0 ? await findPartings(builds, builds.expected!.build, script) : first;
  if (!second) return [];
  const steady = [...first].filter(([key, parting]) => JSON.stringify(second.get(key)) === JSON.stringify(parting));
  const partings = steady.map(([, parting]) => parting);
  if (partings.length === 0) return ["the states that inspect shows do not differ"];
  // Two builds need not lay out their states alike, so a field that one lacks from the start tells little.
  const isShared = ({ change }: Parting): boolean => change.expected !== undefined && change.seen !== undefined;
  const atLoad = partings.filter((parting) => parting.ticksRun === 0 && isShared(parting));
  const later = partings.find(({ ticksRun }) => ticksRun > 0)?.ticksRun;
  return [
    ...describePartings("the states differ before tick 0, just after load:", atLoad),
    ...describePartings(
      `${atLoad.length > 0 ? "other fields" : "the states"} first differ after tick ${later! - 1}:`,
      partings.filter(({ ticksRun }) => ticksRun === later),
    ),
  ];
}
