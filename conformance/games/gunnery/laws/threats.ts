// docs/rules/gunnery.md#threats-by-range
import { distance } from "../../combat/formulas/plane.ts";
import { damageScale } from "../../combat/formulas/rounds.ts";
import type { Ship, Weapon } from "../../combat/laws/steps/ledger.ts";
import { errorOf, isWithin } from "../../combat/laws/steps/margins.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { settingsOf } from "./gunners.ts";

/** The least and the most scale, over every range that a build may have measured. */
export function threatScales(turn: Turn, agent: Ship, target: Ship, { design }: Weapon): [number, number] | undefined {
  if (!settingsOf(turn).threatsByRange) return undefined;
  const { family, minRange, maxRange, damageCurve } = design;
  if (family.kind === "mine") return [1, 1];
  const range = distance(agent.position, target.position);
  const error = agent.error + target.error + errorOf(range);
  const reaches = [isWithin(minRange, range, error), isWithin(range, maxRange, error)];
  if (reaches.includes(false)) return [0, 0];
  const shift = error + errorOf(maxRange);
  const corners = damageCurve.filter(({ at }) => Math.abs(minRange + at * (maxRange - minRange) - range) <= shift);
  const scales = [
    damageScale(design, range - shift),
    damageScale(design, range + shift),
    ...corners.map(({ scale }) => scale),
  ];
  return [reaches.includes(undefined) ? 0 : Math.min(...scales), Math.max(...scales)];
}
