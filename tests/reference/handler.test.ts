// What the reference answers to requests that no script can make, and so no proof sends.
import { expect, test } from "vitest";
import { controls, drive } from "../../conformance/games/drive/scripts.ts";
import { createHandler } from "../../reference/handler.ts";
import { BUILT_IN, completeScript } from "../built-in.ts";

const { scenario, commands } = completeScript(drive([controls(0, { throttle: 1 })]).script);
const at = (tick) => ({ ...commands[0], tick });
const LOAD = { op: "load", scenario };
const advance = (ticks, ...given) => ({ op: "advance", ticks, commands: given });

/** The reply to the last of some requests. */
function lastReply(...requests) {
  const handle = createHandler();
  return requests.map((request, index) => handle({ seq: index + 1, ...request })).at(-1);
}

test("the hello names the reference and claims every profile", () => {
  const { seq, ok } = lastReply({ op: "hello", protocol: 1 });
  expect({ seq, ...ok, profiles: ok.profiles.toSorted() }).toEqual({
    seq: 1,
    protocol: 1,
    name: "proofhouse-reference",
    version: "1",
    profiles: BUILT_IN.profiles.toSorted(),
  });
});

test("the commands of one tick all reach it, and a snapshot brings the fight back", () => {
  const stop = { ...at(0), throttle: 0 };
  const records = (...given) => lastReply(LOAD, advance(2, ...given)).ok.records;
  expect(records(at(0)).map(({ tick }) => tick)).toEqual([0, 1]);
  expect(records(at(0), stop)).toEqual(records());
  expect(records(stop, at(0))).not.toEqual(records());
  const { snapshot } = lastReply(LOAD, advance(2, at(0)), { op: "save" }).ok;
  const { state } = lastReply(LOAD, advance(2, at(0)), { op: "inspect" }).ok;
  expect(state).toBeDefined();
  expect(lastReply({ op: "restore", snapshot }, { op: "inspect" }).ok).toEqual({ state });
});

test.each([
  ["invalid", "advance needs a load or a restore first", [advance(1)]],
  ["invalid", "/ticks is missing", [LOAD, { op: "advance", commands: [] }]],
  ["invalid", "/commands/0/tick is 1, outside ticks 2 to 4", [LOAD, advance(2), advance(3, at(1))]],
  ["invalid", "/commands/0/tick is 5, outside ticks 2 to 4", [LOAD, advance(2), advance(3, at(5))]],
  ["invalid", "/commands/1/throttle must be number, saw null", [LOAD, advance(1, at(0), { ...at(0), throttle: null })]],
  ["invalid", "/scenario/tickRate is missing", [{ op: "load", scenario: { ...scenario, tickRate: undefined } }]],
  ["invalid", "/snapshot was not saved by this build", [{ op: "restore", snapshot: '{"rules":"chess"}' }]],
  ["unsupported", 'the reference has no rules named "chess"', [{ op: "load", scenario: { rules: "chess" } }]],
  ["internal", expect.any(String), [{ op: "restore", snapshot: '{"rules":"drive","tick":0}' }, advance(1)]],
])("the error %s says: %s", (code, message, requests) => {
  expect(lastReply(...requests)).toEqual({ seq: requests.length, error: { code, message } });
});

test("a request that is no object is answered under the number 0", () => {
  expect(createHandler()(null)).toEqual({
    seq: 0,
    error: { code: "invalid", message: expect.stringMatching(/^must be object/) },
  });
});
