import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { capacitor, command, duel, fire, inspected, RAIDER, type CombatPlay } from "../../scripts/index.ts";
import { entityAt, expectRefusal, expectShot } from "../../expect/shots.ts";

const powered = (spare: number, ...commands: AnyCommand[]): CombatPlay =>
  inspected(
    duel({
      cannon: { energy: 45, heat: 3 },
      raider: { parts: [capacitor({ capacity: 30 }), capacitor({ id: "spare", capacity: spare })] },
      commands: [...commands, fire(3)],
    }),
  );

export default defineProof({
  number: 554,
  name: "StarvedWeaponsDoNotFire",
  profiles: ["weapons"],
  claim: "A weapon fires only if the working capacitors hold all of its energy, and otherwise takes none of it.",
  rule: "docs/rules/firing.md#energy",
  scripts: {
    exact: powered(15),
    short: powered(14.75),
    switchedOff: powered(80, command(1, "stage.item", { item: "spare", enabled: false })),
    noCapacitor: duel({ cannon: { energy: 0.25 } }),
  },
  check({ exact, short, switchedOff, noCapacitor }) {
    expectMatch("exact: receipt", expectShot(exact), { payload: { damage: 24 }, costs: { energy: 45 } });
    expectMatch("exact: energy", entityAt(exact, RAIDER).energy, 0);
    for (const run of [short, switchedOff, noCapacitor]) expectRefusal(run, "no-energy");
    expectMatch("short: raider", entityAt(short, RAIDER), { energy: 44.75, heat: 0 });
    expectMatch("switchedOff: energy", entityAt(switchedOff, RAIDER).energy, 30);
  },
});
