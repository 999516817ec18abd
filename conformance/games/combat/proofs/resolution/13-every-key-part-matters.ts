import { defineProof, expectMatch } from "proofhouse/game";
import {
  fight,
  place,
  RAIDER_FACING,
  RAIDER_POSITION,
  ship,
  volley,
  weapon,
  type CombatPlay,
} from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";
import { expectOtherRolls, rollsOf } from "../../expect/solution.ts";

// A double cannot tell these two apart.
const [LONG, NEXT] = ["9007199254740992", "9007199254740993"];
const KEY = { seed: LONG, attacker: LONG, cannon: "12", target: "quarry" };
const CHANGES = [
  { seed: NEXT },
  { seed: `0${LONG}` },
  { seed: `8${LONG.slice(1)}` },
  { attacker: NEXT },
  { cannon: "21" },
  { target: "Quarry" },
];

function fireWith(change: Partial<typeof KEY>): CombatPlay {
  const { seed, attacker, cannon, target } = { ...KEY, ...change };
  const shooter = ship(attacker, {
    position: RAIDER_POSITION,
    facing: RAIDER_FACING,
    target,
    parts: [weapon({ id: cannon })],
  });
  const ships = [shooter, ship(target, { position: place(20, 150) })];
  return fight({ seed, ships, commands: volley(4, { entity: attacker, weapon: cannon }) });
}

export default defineProof({
  number: 13,
  name: "EveryKeyPartMatters",
  profiles: ["resolution"],
  claim: "The seed, the shot's number, the attacker, the weapon and the target each change a roll, and each is text.",
  rule: "docs/rules/dice.md#keys",
  scripts: { base: fireWith({}), changed: CHANGES.map(fireWith) },
  check({ base, changed }) {
    const rolls = rollsOf(base, "hit");
    expectOtherRolls(`${base.label}: hit rolls of shots 3 and 4`, rolls.slice(2), rolls.slice(0, 2));
    for (const [index, run] of changed.entries()) {
      const { attacker, cannon, target } = { ...KEY, ...CHANGES[index] };
      expectOtherRolls(`${run.label}, with ${JSON.stringify(CHANGES[index])}: hit rolls`, rollsOf(run, "hit"), rolls);
      const names = { shot: `${attacker}/${cannon}/1`, attacker, weapon: cannon, target };
      expectMatch(`${run.label}: first receipt`, expectShots(run, 4)[0], names);
    }
  },
});
