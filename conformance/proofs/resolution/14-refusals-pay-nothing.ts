import {
  capacitor,
  command,
  duel,
  fire,
  inspected,
  place,
  RAIDER,
  type CombatPlay,
  type DuelOptions,
} from "../../scripts/combat/index.ts";
import { expectShot } from "../expect-combat.ts";
import { expectMatch, expectRecord, expectSame, stateAt } from "../expect.ts";
import { defineProof } from "../proof.ts";

const cannon = { energy: 35, heat: 7, signature: 3, wear: 2, magazine: { size: 5, ammunition: "slug" } };
/** What makes a second trigger fail, after a first that fires. */
const CAUSES: Record<string, DuelOptions> = {
  "no-ammunition": { cannon: { ...cannon, magazine: { size: 1, ammunition: "slug" } } },
  "no-energy": { cannon: { ...cannon, energy: 120 } },
  cooling: { cannon: { ...cannon, cooldownSeconds: 0.5 } },
  doctrine: { commands: [command(4, "stage.stance", { stance: "hold-fire" })] },
  "out-of-range": { commands: [command(4, "stage.move", { position: place(200, 1200) })] },
};
const raider = { parts: [capacitor({ capacity: 200 })] };
const triggerAt = (...ticks: number[]): CombatPlay[] =>
  Object.values(CAUSES).map(({ commands = [], ...cause }) =>
    inspected(
      duel({ cannon, raider, ...cause, commands: [...commands, ...ticks.map((tick) => fire(tick))], ticks: 7 }),
    ),
  );

export default defineProof({
  number: 14,
  name: "RefusalsPayNothing",
  profiles: ["resolution"],
  claim: "A refused trigger says why, and leaves everything as if it had not been pulled.",
  rule: "firing#gates",
  scripts: { once: triggerAt(3), twice: triggerAt(3, 5) },
  check({ once, twice }) {
    for (const [index, reason] of Object.keys(CAUSES).entries()) {
      const run = twice[index]!;
      const refusal = { tick: 5, command: "fire", actor: "pilot", entity: RAIDER, weapon: "cannon", reason };
      expectMatch(`${run.label}: refusal`, expectRecord(run, "command.refused"), refusal);
      expectShot(once[index]!);
      expectSame(`${run.label}: state after the ${reason} refusal`, stateAt(run), stateAt(once[index]!));
    }
  },
});
