import { beforeAll, expect, test } from "vitest";
import { writeTape } from "../../conformance/tapes/write-tape.ts";
import { createWorkspace } from "../replay/command-line.ts";
import { certifyTurrets, turretServer } from "./turrets.ts";

const goldens = createWorkspace().path("calm.jsonl");
// No turret fires twice in it, so it shows nothing of a restore that forgets the cooldowns.
const commands = ["ann", "bob"].map((who, tick) => ({ tick, kind: "fire", who }));
beforeAll(() =>
  writeTape(goldens, {
    script: { scenario: { rules: "turrets", turrets: { ann: 3, bob: 3 } }, commands, ticks: 4 },
    profiles: [],
    hello: { protocol: 1, name: "turrets", version: "1", profiles: [] },
    batches: [commands.map(({ tick, who }) => ({ kind: "fired", tick, who, shot: tick + 1 }))],
  }),
);

const TAPED = { fights: undefined, laws: [], goldens, reference: { command: ["never-started"] } };
const certify = (fault, options) =>
  certifyTurrets(turretServer(fault), { level: "parity", profiles: ["snapshots"], ...options }, TAPED, turretServer());

test("at parity, a game with only tapes is restored along fights that are bred from them", async () => {
  expect((await certify(undefined, {})).report.certified.profiles).toEqual(["snapshots"]);
  const { failed, report, byId } = await certify("forgets", {});
  expect([failed, report.certified.profiles]).toEqual([["turrets-restores", "turrets-restarts"], []]);
  expect(byId["turrets-restores"].rerun).toContain("--level parity --profile snapshots --proof turrets-restores");
});

test("such a check can be asked for by name, and the proofs alone do not certify", async () => {
  expect((await certify("forgets", { proofs: ["turrets-restores"] })).failed).toEqual(["turrets-restores"]);
  expect((await certify(undefined, { proofs: [901, 902, 903] })).report.certified.profiles).toEqual([]);
});
