import {
  gear,
  heading,
  hit,
  place,
  ship,
  sittingDuck,
  type CombatPlay,
  type FightOptions,
} from "../../scripts/combat/index.ts";
import type { CombatRun } from "../expect-combat.ts";
import { expectRecords, expectSame, expectThat } from "../expect.ts";
import { defineProof } from "../proof.ts";

const parts = ["lamp", "pump", "winch"].map((id) => gear({ id }));
const wrecks = (options: Partial<FightOptions>): CombatPlay =>
  sittingDuck({ parts }, [hit(3, 2, 3, 9000), hit(3, 2, 3, 9000, { entity: "twin" })], {
    ships: [ship("twin", { parts, position: place(-70, 60), facing: heading(145) })],
    settings: { dropChance: 1 },
    ...options,
  });
const rolls = (run: CombatRun): number[] =>
  expectRecords(run, "entity.destroyed", 2).flatMap(({ drops }) => drops.map(({ roll }) => roll));
const courses = (run: CombatRun): object[] => expectRecords(run, "pickup.dropped", 6).map(({ velocity }) => velocity);

export default defineProof({
  number: 522,
  name: "DropsRollTheirOwnDice",
  profiles: ["damage"],
  claim: "Every drop has a roll of its own, and changing one salt changes only that dimension.",
  rule: "dice#keys",
  scripts: {
    plain: wrecks({}),
    reseeded: wrecks({ seed: "another" }),
    dropSalted: wrecks({ salts: { drop: "pepper" } }),
    angleSalted: wrecks({ salts: { "drop-angle": "pepper" } }),
  },
  check({ plain, reseeded, dropSalted, angleSalted }) {
    // Fair dice may repeat one roll by chance, but hardly ever two.
    const all = [plain, reseeded, dropSalted].flatMap(rolls);
    expectThat("plain, reseeded and dropSalted: drop rolls", all, new Set(all).size >= 17, "18 rolls that differ");
    expectSame("angleSalted: drop rolls", rolls(angleSalted), rolls(plain));
    expectSame("dropSalted: courses of the pickups", courses(dropSalted), courses(plain));
  },
});
