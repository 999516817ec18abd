// docs/rules/gunnery.md#brownout
import type { GunnerySightView } from "proofhouse/game";
import { clamp01, sum } from "../../combat/formulas/numbers.ts";
import { draw, energyError, energyOf } from "../../combat/laws/steps/energy.ts";
import { type Item, works } from "../../combat/laws/steps/ledger.ts";
import { Roughly } from "../../combat/laws/steps/mismatch.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { CLAUSES } from "./clauses.ts";
import { designRow, type Gunner, settingsOf } from "./gunners.ts";

function shareOf(gunner: Gunner, supply: number, need: number): Roughly {
  const least = clamp01((supply - energyError(gunner)) / need);
  const most = clamp01((supply + energyError(gunner)) / need);
  return new Roughly((least + most) / 2, (most - least) / 2);
}

export function checkPower(turn: Turn, gunner: Gunner, seen: GunnerySightView[], ticksRun: number): void {
  const { tickRate } = turn.setting.scenario;
  const needOf = ({ design }: Item): number => (designRow(settingsOf(turn), design.id).energyPerSecond ?? 0) / tickRate;
  const systems = gunner.items.filter((item) => item.design.kind === "targeting" && needOf(item) > 0);
  const fed = ticksRun === 0 ? [] : systems.filter(works);
  const need = sum(fed.map(needOf));
  const supply = energyOf(gunner) + (gunner.reactorPerSecond ?? 0) / tickRate;
  for (const system of systems) {
    const power = seen.find(({ item }) => item === system.id)?.power ?? null;
    const expected = fed.includes(system) ? shareOf(gunner, supply, need) : system.power;
    turn.expect(CLAUSES.power, `the power of ${gunner.id}/${system.id}`, power, expected);
    system.power = power ?? system.power;
  }
  draw(gunner, need);
}
