import type { Vector, VoyagesViewed } from "proofhouse/game";
import { isWithin, matches, mismatch, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { VIEW } from "../../world/laws/steps/views.ts";
import { note, shipNamed } from "../../world/laws/steps/world.ts";
import { bodiesIn, layoutOf, takeNext, type Voyage, VOYAGES } from "./voyage.ts";

export const SCENERY: Topic = topic(
  "views-show-the-scenery",
  "A view shows its own zone's bodies, fields and pickups, and only a strategic one shows influence.",
);
const SHOWS = SCENERY.cite(
  "voyages#scenery",
  "It shows the ship's zone as the command finds it, whatever the observer's sensors have gathered.",
);

interface Mark {
  position: Vector;
  radius?: number;
}

function byId<Each extends { id: string }>(list: Each[]): Each[] {
  return list.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

function sceneryOf(
  { world, setup, before }: Voyage,
  zone: string,
): Pick<VoyagesViewed, "bodies" | "fields" | "pickups"> {
  const bodies = bodiesIn(before, zone).map(({ id, position }) => ({ id, position }));
  const fields = layoutOf(setup, zone).bodies.flatMap(({ gravity, radius, falloff, fog }, index) => {
    const { position } = bodies[index]!;
    return [
      ...(gravity > 0 ? [{ kind: "gravity" as const, position, radius: radius + falloff }] : []),
      ...(fog ? [{ kind: "fog" as const, position, radius: fog }] : []),
    ];
  });
  const pickups = [...world.pickups]
    .filter(([, pickup]) => pickup.zone === zone)
    .map(([id, { item, quantity, position }]) => ({ id, item, quantity, position }));
  return { bodies, fields, pickups: byId(pickups) };
}

export const VIEW_SCENERY: typeof VIEW = {
  ...VIEW,
  follow(world, ship, order, answer) {
    VIEW.follow(world, ship, order, answer);
    const voyage = VOYAGES.get(world)!;
    if (!voyage.setup.scenery) return;
    const record = takeNext(world, SHOWS, ship, "voyages.viewed");
    const shown = { ...record, pickups: byId(record.pickups) };
    const [name, observer] = [`the ${order.view} view of ${ship.id}`, shipNamed(world, answer.observer)];
    for (const [list, marks] of Object.entries<Mark[]>(sceneryOf(voyage, ship.zone))) {
      const seen: Mark[] = shown[list as never];
      const isNear = (mark: Mark): boolean =>
        isWithin(observer.position, mark.position, world.scenario.settings.minimapRange + (mark.radius ?? 0)) ??
        seen.some((each) => matches(each, mark, 0));
      const due = order.view === "minimap" ? marks.filter(isNear) : marks;
      note(world, mismatch(SHOWS, `the list of ${list} in ${name}`, seen, [due], 0));
    }
    const influence = voyage.before.population?.zones.find(({ id }) => id === ship.zone)?.influence ?? [];
    const isStrategic = order.view === "tactical" || order.view === "commander";
    note(
      world,
      mismatch(SHOWS, `the influence in ${name}`, record.influence ?? null, [isStrategic ? influence : null], 1),
    );
  },
};
