// A command that is refused tests nothing more. No game says which of its records refuse, so two signs are read.
import type { AnyCommand } from "../../schemas/generated/types.ts";
import { pairTicks } from "../compare/changes.ts";
import { kindOf } from "../compare/difference.ts";
import type { Batches } from "../compare/sides.ts";
import { counted } from "../messages/counted.ts";
import type { Finding } from "../report/cases.ts";
import { iterateCommands, type StreamedScript } from "../scripts/plan.ts";

interface Sign {
  count: number;
  first: string;
}

const REFUSING = /refus|reject|denied|denial|invalid|illegal|forbid|cannot|\bcant\b|fail|error/i;
const CONSENTING = /^(ok|accepted|allowed|valid|success|succeeded)$/i;

/** By its kind, or by a field such as `"result":"rejected"`, `"error":"NoMana"` or `"ok":false`. */
function soundsLikeRefusal(record: unknown): boolean {
  return Object.entries(record as object).some(([key, value]) =>
    value === false
      ? CONSENTING.test(key)
      : (typeof value === "string" && REFUSING.test(value)) || (value && REFUSING.test(key)),
  );
}

/** Where what a tick published is gone, and nothing or only other kinds stand in its place: in words. */
function describeLoss(old: unknown[], current: unknown[]): string | undefined {
  const [had, has] = [old, current].map((records) => [...new Set(records.map(kindOf))]);
  const [lost, gained] = [had!.filter((kind) => !has!.includes(kind)), has!.filter((kind) => !had!.includes(kind))];
  if (lost.length === 0 || current.length > old.length || (gained.length === 0 && current.length > 0)) return undefined;
  return `${gained.join(", ") || "nothing"} in the place of ${lost.join(", ")}`;
}

/** A warning where a tape's new records refuse commands that its old ones carried out. */
export async function warnOfRefusals(
  commands: StreamedScript["commands"],
  before: Batches<unknown>,
  after: Batches<unknown>,
): Promise<Pick<Finding, "warning">> {
  const script = iterateCommands(commands);
  let next: IteratorResult<AnyCommand> = await script.next();
  const [refusals, losses] = [
    { count: 0, first: "" },
    { count: 0, first: "" },
  ];
  function note(sign: Sign, count: number, example: string): void {
    sign.count += count;
    sign.first ||= example;
  }
  for await (const [tick, old, current] of pairTicks(before, after)) {
    while (!next.done && next.value.tick < tick) next = await script.next();
    const refusing = current.filter(soundsLikeRefusal);
    const more = refusing.length - old.filter(soundsLikeRefusal).length;
    const loss = !next.done && next.value.tick === tick && describeLoss(old, current);
    if (more > 0) note(refusals, more, `${kindOf(refusing.at(-1))} at tick ${tick}`);
    else if (loss) note(losses, 1, `tick ${tick} has ${loss}`);
  }
  await script.return?.();
  if (refusals.count > 0) {
    const count = counted(refusals.count, "command");
    return { warning: `the update turns ${count} into refusals, first ${refusals.first}, so the tape tests less` };
  }
  if (losses.count === 0) return {};
  const count = counted(losses.count, "tick");
  return { warning: `the update may turn the commands of ${count} into refusals, which test less: ${losses.first}` };
}
