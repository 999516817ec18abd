import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { entityAt, expectShots } from "../../combat/expect/shots.ts";
import { capacitor, command, duel, fire, inspected, RAIDER, remove, targeting } from "../../combat/scripts/index.ts";
import { asCombat, gunnerAt, type GunneryRun } from "../expect.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

const switchItem = (tick: number, item: string, enabled: boolean): AnyCommand =>
  command(tick, "stage.item", { item, enabled });

/**
 * The sight needs 6 a tick and the spare 2, and the capacitors hold 12. The two are alike, since a build may aim with
 * either. A third system needs nothing, and starts off.
 */
function drained(
  commands: AnyCommand[],
  reactorPerSecond: number = 0,
  capacitors: string[] = ["capacitor"],
): GunneryPlay {
  const play = duel({
    sight: { accuracy: 0.8, powered: ["accuracy"] },
    raider: {
      parts: [
        targeting({ id: "spare", accuracy: 0.8, powered: ["accuracy"] }),
        targeting({ id: "optic", accuracy: 0.7, powered: ["accuracy"] }),
        ...capacitors.map((id) => capacitor({ id, capacity: 12 / capacitors.length })),
      ],
    },
    commands: [switchItem(0, "optic", false), ...commands],
    ticks: 4,
  });
  return gunnery(inspected(play, 0, 1, 2), {
    designs: [
      { design: "raider.sight", energyPerSecond: 192 },
      { design: "raider.spare", energyPerSecond: 64 },
    ],
    ships: [{ entity: RAIDER, ...(reactorPerSecond && { reactorPerSecond }) }],
  });
}

const VOLLEY = [0, 1, 2, 3].map((tick) => fire(tick));
const accuracies = (run: GunneryRun): number[] => expectShots(asCombat(run), 4).map(({ inputs }) => inputs.accuracy);
const energies = (run: GunneryRun): unknown[] =>
  [0, 1, 2].map((ticks) => entityAt(asCombat(run), RAIDER, ticks).energy);
const powers = (run: GunneryRun, ticks?: number): (number | null)[] =>
  gunnerAt(run, RAIDER, ticks).sights.map(({ power }) => power ?? null);

export default defineProof({
  number: 272,
  name: "SightsBrownOut",
  profiles: ["gunnery"],
  claim:
    "Working targeting systems drain the capacitors, then live on the reactor, and half of the energy that they need halves a powered stat.",
  rule: "docs/rules/gunnery.md#brownout",
  scripts: {
    starved: drained(VOLLEY),
    supplied: drained(VOLLEY, 64),
    paired: drained(VOLLEY, 0, ["port", "starboard"]),
    thrifty: drained([switchItem(0, "spare", false), command(3, "stage.item", { item: "capacitor", charge: 9 })]),
    optical: drained([switchItem(3, "sight", false), switchItem(3, "spare", false), switchItem(3, "optic", true)]),
    cut: drained([switchItem(1, "capacitor", false)]),
    gone: drained([remove(1, RAIDER)]),
  },
  check({ starved, supplied, paired, thrifty, optical, cut, gone }) {
    for (const run of [starved, supplied, paired]) expectMatch(`${run.label}: energy`, energies(run), [12, 4, 0]);
    for (const run of [starved, paired]) expectMatch(`${run.label}: accuracies`, accuracies(run), [0.8, 0.8, 0.4, 0]);
    expectMatch("starved: power after 2 ticks", powers(starved, 2), [0.5, 0.5, null]);
    expectMatch("supplied: accuracies", accuracies(supplied), [0.8, 0.8, 0.6, 0.2]);
    expectMatch("thrifty: energy", energies(thrifty), [12, 6, 0]);
    expectMatch("thrifty: power once the capacitor is charged again", powers(thrifty), [1, 1, null]);
    expectMatch("optical: power", powers(optical), [0, 0, null]);
    expectMatch("optical: targeting", entityAt(asCombat(optical), RAIDER).targeting, { accuracy: 0.7 });
    expectMatch("cut: power after 2 ticks", powers(cut, 2), [0, 0, null]);
    expectMatch("gone: energy", energies(gone), [12, 4, 4]);
  },
});
