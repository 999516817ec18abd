import { defineProof, expectMatch, expectRecord, expectSame, type Profile, stateAt } from "proofhouse/game";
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
} from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";

const cannon = { energy: 35, heat: 7, signature: 3, wear: 2, magazine: { size: 5, ammunition: "slug" } };
/** What makes a second trigger fail, after a first that fires. Those that a build may be spared come last. */
const CAUSES: Record<string, DuelOptions & { needs?: Profile }> = {
  "no-ammunition": { cannon: { ...cannon, magazine: { size: 1, ammunition: "slug" } } },
  "no-energy": { cannon: { ...cannon, energy: 120 } },
  cooling: { cannon: { ...cannon, cooldownSeconds: 0.5 } },
  doctrine: { commands: [command(4, "stage.stance", { stance: "hold-fire" })], needs: "weapons" },
  "out-of-range": { commands: [command(4, "stage.move", { position: place(200, 1200) })], needs: "weapons" },
};
const raider = { parts: [capacitor({ capacity: 200 })] };
const triggerAt = (...ticks: number[]): CombatPlay[] =>
  Object.values(CAUSES).map(({ commands = [], needs, ...cause }) => ({
    ...inspected(
      duel({ cannon, raider, ...cause, commands: [...commands, ...ticks.map((tick) => fire(tick))], ticks: 7 }),
    ),
    ...(needs && { needs }),
  }));

export default defineProof({
  number: 14,
  name: "RefusalsPayNothing",
  profiles: ["resolution"],
  claim: "A refused trigger says why, and leaves everything as if it had not been pulled.",
  rule: "docs/rules/firing.md#gates",
  scripts: { once: triggerAt(3), twice: triggerAt(3, 5) },
  check({ once, twice }) {
    for (const [index, run] of twice.entries()) {
      const reason = Object.keys(CAUSES)[index];
      const refusal = { tick: 5, command: "fire", actor: "pilot", entity: RAIDER, weapon: "cannon", reason };
      expectMatch(`${run.label}: refusal`, expectRecord(run, "command.refused"), refusal);
      expectShot(once[index]!);
      expectSame(`${run.label}: state after the ${reason} refusal`, stateAt(run), stateAt(once[index]!));
    }
  },
});
