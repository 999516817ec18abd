import type { ValidateFunction } from "ajv";
import { validateRequest } from "#validators/protocol";
import type { AdvanceRequest, AnyCommand, Hello, Reply, Request } from "../schemas/generated/types.ts";
import { findViolation } from "../schemas/violation.ts";
import { demand, Invalid } from "./invalid.ts";
import type { RuleSet } from "./rule-set.ts";
import { RULE_SETS } from "./rule-sets.ts";

/** Answers one request. It takes parsed JSON of any shape, and never throws. */
export type Handler = (request: unknown) => Reply;

interface Session {
  rules: string;
  /** The next tick to run. */
  tick: number;
  state: unknown;
}

class Unsupported extends Error {}

const HELLO: Hello = {
  protocol: 1,
  name: "proofhouse-reference",
  version: "1",
  profiles: [...[...RULE_SETS.values()].flatMap((ruleSet) => ruleSet.profiles), "snapshots"],
};

function demandShape<T>(validate: ValidateFunction<T>, value: unknown, pointer: string): asserts value is T {
  const violation = findViolation(validate, value);
  if (violation) throw new Invalid(`${pointer}${violation.pointer} ${violation.message}`.trim());
}

function ruleSetNamed(rules: string): RuleSet<unknown, unknown, unknown> {
  const ruleSet = RULE_SETS.get(rules);
  if (!ruleSet) throw new Unsupported(`the reference has no rules named ${JSON.stringify(rules)}`);
  return ruleSet;
}

function advance(session: Session, { ticks, commands }: AdvanceRequest): object[] {
  const ruleSet = ruleSetNamed(session.rules);
  const endTick = session.tick + ticks;
  const commandsByTick = new Map<number, AnyCommand[]>();
  for (const [index, command] of commands.entries()) {
    demandShape(ruleSet.validateCommand, command, `/commands/${index}`);
    const { tick } = command;
    demand(
      tick >= session.tick && tick < endTick,
      `/commands/${index}/tick is ${tick}, outside ticks ${session.tick} to ${endTick - 1}`,
    );
    if (!commandsByTick.has(tick)) commandsByTick.set(tick, []);
    commandsByTick.get(tick)!.push(command);
  }
  const records: object[] = [];
  for (; session.tick < endTick; session.tick++) {
    const published = ruleSet.step(session.state, session.tick, commandsByTick.get(session.tick) ?? []);
    for (const record of published) records.push(record);
  }
  return records;
}

function parseSnapshot(snapshot: string): Session {
  try {
    const session: Session = JSON.parse(snapshot);
    ruleSetNamed(session.rules);
    return session;
  } catch {
    throw new Invalid("/snapshot was not saved by this build");
  }
}

/** One build of the reference: a function from requests to replies, with the loaded fight as its only memory. */
export function createHandler(): Handler {
  let session: Session | undefined;

  function answer(request: Request): object {
    switch (request.op) {
      case "hello":
        return HELLO;
      case "load": {
        const { rules } = request.scenario;
        const ruleSet = ruleSetNamed(rules);
        demandShape(ruleSet.validateScenario, request.scenario, "/scenario");
        session = { rules, tick: 0, state: ruleSet.load(request.scenario) };
        return {};
      }
      case "restore":
        session = parseSnapshot(request.snapshot);
        return {};
    }
    demand(session, `${request.op} needs a load or a restore first`);
    switch (request.op) {
      case "advance":
        return { records: advance(session, request) };
      case "inspect":
        return { state: ruleSetNamed(session.rules).inspect(session.state, session.tick) };
      case "save":
        return { snapshot: JSON.stringify(session) };
    }
  }

  return (request) => {
    const seq = (request as Partial<Request> | null)?.seq ?? 0;
    try {
      demandShape(validateRequest, request, "");
      return { seq, ok: { ...answer(request) } };
    } catch (error) {
      const code = error instanceof Invalid ? "invalid" : error instanceof Unsupported ? "unsupported" : "internal";
      return { seq, error: { code, message: (error as Error).message } };
    }
  };
}
