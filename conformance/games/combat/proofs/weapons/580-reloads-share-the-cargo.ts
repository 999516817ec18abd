import { defineProof } from "proofhouse/game";
import { command, duel, fire, weapon, type CombatPlay } from "../../scripts/index.ts";
import { expectEach } from "../../expect/timeline.ts";

const magazine = { size: 2, ammunition: "shell", reloadSeconds: 0.125 };
const commands = [
  ...["cannon", "cannon", "spare", "spare"].map((id, index) => fire(3 + index, { weapon: id })),
  command(5, "stage.item", { item: "cannon", enabled: false }),
];
const stocked = (...quantities: number[]): CombatPlay => {
  const cargo = quantities.map((quantity) => ({ item: "shell", quantity }));
  return duel({
    cannon: { magazine },
    raider: { cargo, parts: [weapon({ id: "spare", magazine })] },
    commands,
    ticks: 16,
  });
};

export default defineProof({
  number: 580,
  name: "ReloadsShareTheCargo",
  profiles: ["weapons"],
  claim: "A reload runs while its weapon is off, takes from the first stack only, and needs one to be left.",
  rule: "docs/rules/firing.md#magazines",
  scripts: { oneStack: stocked(2), twoStacks: stocked(1, 9) },
  check({ oneStack, twoStacks }) {
    expectEach(oneStack, "weapon.reloaded", [{ tick: 8, weapon: "cannon", rounds: 2 }]);
    expectEach(twoStacks, "weapon.reloaded", [
      { tick: 8, weapon: "cannon", rounds: 1 },
      { tick: 10, weapon: "spare", rounds: 2 },
    ]);
  },
});
