import type { GunneryShipView, GunnerySightView, GunneryView, TargetingDesign } from "../../schemas/generated/types.ts";
import { isAlive } from "../combat/entities.ts";
import { inspectCombat } from "../combat/inspect.ts";
import { publish, publishEach } from "../numbers.ts";
import { designRow } from "./designs.ts";
import { trajectoryOf } from "./intercept.ts";
import type { Gunner, Gunnery, Sight } from "./state.ts";

function viewSight(fight: Gunnery, { items }: Gunner, { index }: Sight): GunnerySightView {
  const { id, stats, power } = items[index]!;
  const { accuracy, resolution, precision, tracking } = stats as TargetingDesign;
  const isFed = "energyPerSecond" in designRow(fight, stats.id);
  return { item: id, ...publishEach({ accuracy, resolution, precision, tracking, ...(isFed && { power }) }) };
}

function viewGunner(fight: Gunnery, gunner: Gunner): GunneryShipView {
  return {
    id: gunner.id,
    allotment: publish(gunner.allotment),
    retained: publish(gunner.retained),
    sequence: gunner.sequence,
    targetedBy: fight.entities.filter(({ target }) => target === gunner.id).map(({ id }) => id),
    sights: gunner.sights.map((sight) => viewSight(fight, gunner, sight)),
    leads: gunner.leads,
    ...(gunner.intent && { intent: gunner.intent }),
    ...(fight.gunnery.wounds && { wounds: publishEach(gunner.wounds) }),
  };
}

export function inspectGunnery(fight: Gunnery): GunneryView {
  const ships = fight.entities.filter(isAlive).map((gunner) => viewGunner(fight, gunner));
  const trajectories = fight.settings.presentation ? fight.shots.map((shot) => trajectoryOf(fight, shot)) : [];
  return { ...inspectCombat(fight), gunnery: { ships, trajectories } };
}
