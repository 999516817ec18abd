import { expect } from "vitest";
import { createHandler } from "../../reference/handler.ts";
import { completeScript } from "../built-in.ts";

/** The reference's records for a script, as they would come off the wire. */
export function recordsOf(script) {
  const { scenario, commands, ticks } = completeScript(script);
  const handle = createHandler();
  expect(handle({ seq: 1, op: "load", scenario })).toEqual({ seq: 1, ok: {} });
  const reply = handle({ seq: 2, op: "advance", ticks, commands });
  expect(reply.error).toBeUndefined();
  return JSON.parse(JSON.stringify(reply.ok.records));
}
