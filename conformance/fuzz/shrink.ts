// Shrinks the script itself and not the draws that made it, so it needs nothing of a generator or of the rules: it
// takes things out, and keeps each cut after which the fight is still legal and still fails.
import type { Script } from "../../schemas/generated/types.ts";
import { isObject } from "../wire/canonical.ts";

/** Plays a smaller script. Returns the tick at which it fails as the first one did, or nothing. */
export type Retry = (script: Script) => Promise<number | undefined>;

type Path = (string | number)[];

const MAX_ATTEMPTS = 1500;

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);
}

function replaced(root: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(root)) return root.with(step as number, replaced(root[step as number], rest, value));
  const { [step]: old, ...others } = root as Record<string, unknown>;
  const child = replaced(old, rest, value);
  return child === undefined ? others : { ...(root as object), [step]: child };
}

/** The paths of every array and object, the shallowest first, since cutting those takes out the most. */
function containers(script: Script): Path[] {
  const paths: Path[] = [["commands"], ["scenario"]];
  for (const path of paths) {
    const value = valueAt(script, path) as object;
    for (const [key, child] of Object.entries(value)) {
      if (typeof child === "object" && child !== null) paths.push([...path, Array.isArray(value) ? Number(key) : key]);
    }
  }
  return paths;
}

/** Takes out whatever has an id, and all that names it: a whole element, or just the field where that has its own id. */
function without(value: unknown, id: string): unknown {
  const goes = (element: unknown): boolean =>
    isObject(element) && ("id" in element ? element.id === id : Object.values(element).includes(id));
  if (Array.isArray(value)) return value.filter((element) => !goes(element)).map((element) => without(element, id));
  if (!isObject(value)) return value;
  const members = Object.entries(value).filter(([, member]) => member !== id);
  return Object.fromEntries(members.map(([key, member]) => [key, without(member, id)]));
}

function endingAt(script: Script, tick: number): Script {
  return { ...script, commands: script.commands.filter((command) => command.tick <= tick), ticks: tick + 1 };
}

/** Cuts a failing script down until no one more cut keeps it failing. `tick` is where it fails. */
export async function shrink(failing: Script, tick: number, retry: Retry): Promise<Script> {
  let best: Script = JSON.parse(JSON.stringify(failing));
  let attempts = 0;

  async function attempt(candidate: Script): Promise<boolean> {
    if (attempts++ >= MAX_ATTEMPTS) return false;
    const failedAt = await retry(candidate);
    if (failedAt === undefined) return false;
    best = candidate;
    await endAt(failedAt);
    return true;
  }

  async function endAt(lastTick: number): Promise<void> {
    if (lastTick + 1 < best.ticks) await attempt(endingAt(best, lastTick));
  }

  const attemptAt = (path: Path, value: unknown): Promise<boolean> => attempt(replaced(best, path, value) as Script);

  async function cutElements(path: Path): Promise<void> {
    const elements = (): unknown[] => valueAt(best, path) as unknown[];
    for (let size = elements().length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let start = 0; start < elements().length;) {
        if (!(await attemptAt(path, elements().toSpliced(start, size)))) start += size;
      }
    }
  }

  async function cutNamed(path: Path): Promise<void> {
    for (const element of valueAt(best, path) as unknown[]) {
      if (isObject(element) && typeof element.id === "string") await attempt(without(best, element.id) as Script);
    }
  }

  async function cutFields(path: Path): Promise<void> {
    for (const key of Object.keys(valueAt(best, path) as object)) {
      const value = valueAt(best, [...path, key]);
      if (value === undefined || (await attemptAt([...path, key], undefined))) continue;
      if (typeof value === "number" && !Number.isInteger(value)) await attemptAt([...path, key], Math.round(value));
    }
  }

  /** Moves each command, and all after it, up to the tick of the one before. */
  async function closeGaps(): Promise<void> {
    for (let index = 0; index < best.commands.length; index++) {
      const gapTicks = best.commands[index]!.tick - (best.commands[index - 1]?.tick ?? 0);
      const commands = best.commands.map((each, at) => (at < index ? each : { ...each, tick: each.tick - gapTicks }));
      if (gapTicks > 0) await attempt({ ...best, commands });
    }
  }

  async function onEach(fits: (value: unknown) => boolean, cut: (path: Path) => Promise<void>): Promise<void> {
    for (const path of containers(best)) if (fits(valueAt(best, path))) await cut(path);
  }

  await endAt(tick);
  for (let before: Script | undefined; before !== best;) {
    before = best;
    await cutElements(["commands"]);
    await onEach(Array.isArray, cutNamed);
    await onEach(Array.isArray, cutElements);
    await onEach(isObject, cutFields);
    await closeGaps();
  }
  return best;
}
