import { defineProof, expectRecords, expectSame, type Salts } from "proofhouse/game";
import {
  duel,
  fight,
  fire,
  RAIDER,
  RAIDER_POSITION,
  ship,
  weapon,
  type CombatPlay,
  type PartOptions,
} from "../../scripts/index.ts";
import type { CombatRun } from "../../expect/shots.ts";
import { expectOtherRolls } from "../../expect/solution.ts";

const charged = (hazardStep: number): PartOptions<"weapon"> => ({
  family: { kind: "charged", chargeSeconds: 0.125, safeHoldSeconds: 0.125, hazardStep },
});
/** Four checks of one attempt, on a weapon that never fails. */
const hold = (entity: string, id: string, salts: Partial<Salts> = {}): CombatPlay =>
  fight({
    tickRate: 16,
    salts,
    ships: [ship(entity, { position: RAIDER_POSITION, parts: [weapon({ id, ...charged(0) })] })],
    commands: [fire(3, { entity, weapon: id })],
    ticks: 74,
  });
const rollsIn = (run: CombatRun): number[] => expectRecords(run, "charge.checked", 4).map(({ roll }) => roll);

export default defineProof({
  number: 21,
  name: "EveryMalfunctionCheckHasItsOwnKey",
  profiles: ["resolution"],
  claim:
    "A malfunction roll changes with the check, the attempt, the weapon, the entity and its own salt, and with no other salt.",
  rule: "docs/rules/dice.md#keys",
  scripts: {
    base: hold(RAIDER, "lance"),
    changed: [hold("rover", "lance"), hold(RAIDER, "pike"), hold(RAIDER, "lance", { malfunction: "pepper" })],
    otherSalt: hold(RAIDER, "lance", { hit: "pepper" }),
    attempts: duel({
      tickRate: 16,
      cannon: charged(1),
      raider: { target: null },
      commands: [3, 27, 51, 75].map((tick) => fire(tick)),
      ticks: 98,
    }),
  },
  check({ base, changed, otherSalt, attempts }) {
    for (const run of [base, attempts])
      expectOtherRolls(`${run.label}: the last two rolls`, rollsIn(run).slice(2), rollsIn(run).slice(0, 2));
    for (const run of changed) expectOtherRolls(`${run.label}: rolls`, rollsIn(run), rollsIn(base));
    expectSame(`${otherSalt.label}: rolls`, rollsIn(otherSalt), rollsIn(base));
  },
});
