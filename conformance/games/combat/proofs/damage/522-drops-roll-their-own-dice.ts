import { defineProof, expectRecords, expectSame, expectThat } from "proofhouse/game";
import {
  gear,
  heading,
  hit,
  place,
  ship,
  sittingDuck,
  type CombatPlay,
  type FightOptions,
} from "../../scripts/index.ts";
import type { CombatRun } from "../../expect/shots.ts";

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
const salted = (dimension: "drop" | "drop-angle"): CombatPlay => ({
  ...wrecks({ salts: { [dimension]: "pepper" } }),
  needs: "resolution",
});

/** Fair dice may repeat one roll by chance, but hardly ever two. */
function expectDistinct(where: string, seen: number[], cause: string): void {
  const repeated = seen.filter((roll, index) => seen.indexOf(roll) < index);
  expectThat(`${where}: drop rolls that came again`, repeated, repeated.length <= 1, `none: ${cause}`);
}

export default defineProof({
  number: 522,
  name: "DropsRollTheirOwnDice",
  profiles: ["damage"],
  claim: "Every drop has a roll of its own, and changing one salt changes only that dimension.",
  rule: "docs/rules/dice.md#keys",
  scripts: {
    plain: wrecks({}),
    changed: [wrecks({ seed: "another" }), salted("drop"), salted("drop-angle")],
  },
  check({ plain, changed: [reseeded, dropSalted, angleSalted] }) {
    const expectRerolled = (run: CombatRun, part: string): void =>
      expectDistinct(
        `${run.label}, with another ${part} than plain`,
        [plain, run].flatMap(rolls),
        `the ${part} is part of a drop's key`,
      );
    expectDistinct(plain.label, rolls(plain), "the entity and the item are part of a drop's key");
    expectRerolled(reseeded!, "seed");
    if (!dropSalted || !angleSalted) return;
    expectRerolled(dropSalted, "drop salt");
    expectSame(
      `${dropSalted.label}, with another drop salt: courses of the pickups`,
      courses(dropSalted),
      courses(plain),
    );
    expectSame(`${angleSalted.label}, with another drop-angle salt: drop rolls`, rolls(angleSalted), rolls(plain));
  },
});
