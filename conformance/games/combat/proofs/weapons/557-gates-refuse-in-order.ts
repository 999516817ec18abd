import { type AnyCommand, defineProof, type Gate } from "proofhouse/game";
import { capacitor, command, fire, place, QUARRY, RAIDER, type CombatPlay } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";
import { expectEach, expectTicks } from "../../expect/timeline.ts";
import { locking } from "./plays.ts";

const GATES: Gate[] = [
  "not-owner",
  "destroyed",
  "offline",
  "doctrine",
  "no-target",
  "not-visible",
  "out-of-range",
  "occluded",
  "no-lock",
  "out-of-arc",
  "cooling",
  "no-ammunition",
  "no-energy",
];

/** A first shot uses up what it should; then this gate and every later one is shut before a second trigger. */
function shutFrom(first: number): CombatPlay {
  const shut = (gate: Gate): boolean => GATES.indexOf(gate) >= first;
  const when = (gate: Gate, staged: AnyCommand): AnyCommand[] => (shut(gate) ? [staged] : []);
  const position = place(shut("occluded") ? 100 : shut("out-of-arc") ? -100 : 20, shut("out-of-range") ? 1200 : 150);
  const magazine = { size: shut("no-ammunition") ? 1 : 2, ammunition: "shell" };
  return locking(
    { angleDegrees: shut("no-lock") ? 50 : 360, growthPerSecond: 32 },
    {
      cannon: { energy: 20, cooldownSeconds: shut("cooling") ? 2 : 0, magazine },
      raider: { owner: "ada", parts: [capacitor({ capacity: shut("no-energy") ? 30 : 50 })] },
      obstacles: [{ position: place(100, 70), radius: 10 }],
      commands: [
        fire(2, { actor: "ada" }),
        command(3, "stage.move", { entity: QUARRY, position }),
        ...when("not-visible", command(3, "stage.contact", { about: QUARRY, information: 0.05 })),
        ...when("no-target", command(3, "target", { actor: "ada", target: null })),
        ...when("doctrine", command(3, "stage.stance", { stance: "hold-fire" })),
        ...when("offline", command(3, "stage.item", { item: "cannon", enabled: false })),
        ...when("destroyed", command(3, "stage.remove")),
        fire(5, { actor: shut("not-owner") ? "bo" : "ada" }),
      ],
    },
  );
}

export default defineProof({
  number: 557,
  name: "GatesRefuseInOrder",
  profiles: ["weapons"],
  claim: "A trigger is refused with the first gate that is shut, however many later ones are.",
  rule: "docs/rules/firing.md#gates",
  scripts: { shut: GATES.map((_, index) => shutFrom(index)), open: shutFrom(GATES.length) },
  check({ shut, open }) {
    for (const [index, run] of shut.entries()) {
      const sent = { command: "fire", actor: index === 0 ? "bo" : "ada", entity: RAIDER, weapon: "cannon" };
      expectEach(run, "command.refused", [{ tick: 5, reason: GATES[index], ...sent }]);
      expectTicks(run, "shot.fired", [2]);
    }
    expectShots(open, 2);
  },
});
