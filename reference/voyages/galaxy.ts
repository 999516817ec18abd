import type { Vector, VoyagesBody, VoyagesGalaxy } from "../../schemas/generated/types.ts";
import { pick } from "../combat/dice.ts";
import { demand } from "../invalid.ts";
import { rollOf, rollPoint } from "./dice.ts";
import type { GeneratedPlan, Plan } from "./state.ts";

/** Grows a tree of zones from the first, which gains wormholes. Returns the new zones. */
export function generate(first: Plan, { seed, zones, radius, wormholeRadius, bodies }: VoyagesGalaxy): GeneratedPlan[] {
  const tree: (Plan & { route?: string[] })[] = [first];
  for (const id of zones) {
    const place = (name: string, within: number): Vector => rollPoint(seed, `${id}/${name}`, within);
    const parent = pick(tree, rollOf(seed, id, "parent"));
    const outside = place("outside", Math.min(parent.radius, radius));
    const inside = place("inside", radius);
    parent.wormholes = [...parent.wormholes, { position: outside, radius: wormholeRadius, to: id, exit: inside }];
    tree.push({
      id,
      route: [...(parent.route ?? []), id],
      radius,
      wormholes: [{ position: inside, radius: wormholeRadius, to: parent.id, exit: outside }],
      bodies: bodies.map((body) => ({ ...body, position: place(`body/${body.id}`, radius) })),
    });
  }
  return tree.slice(1) as GeneratedPlan[];
}

/** A zone's bodies, with the asteroids of each belt in its place. */
export function spreadBelts(seed: string, zone: Plan): VoyagesBody[] {
  return zone.bodies.flatMap(({ belt, ...body }) => {
    if (!belt) return [body];
    demand(belt.inner + belt.width <= zone.radius, `the belt ${body.id} goes beyond the edge of ${zone.id}`);
    return Array.from({ length: belt.count }, (_, index) => {
      const id = `${body.id}:${index}`;
      return { ...body, id, position: rollPoint(seed, `${zone.id}/body/${id}`, belt.width, belt.inner) };
    });
  });
}
