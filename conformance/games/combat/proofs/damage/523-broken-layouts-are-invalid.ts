import { defineProof, expectInvalid, type Hardpoint } from "proofhouse/game";
import type { Draft } from "../../scripts/draft.ts";
import {
  gear,
  hit,
  invalid,
  PICKET,
  sittingDuck,
  type CombatPlay,
  type HullDraft,
  type Part,
} from "../../scripts/index.ts";
import { expectHit } from "../../expect/damage.ts";

const mount = (id: string, x: number, shape: string[] = ["##"]): Draft<Hardpoint> => ({
  id,
  position: { x, y: 1 },
  shape,
});
const crate = (id: string, x: number, shape: string[] = ["##"]): Part => gear({ id, at: { x, y: 4 }, shape });
const laidOut = (hull: Partial<HullDraft>, ...parts: Part[]): CombatPlay =>
  sittingDuck({ hull: { ...PICKET, ...hull }, parts }, [hit(3, 1, 1, 9)]);
const shaped = (...shape: string[]): CombatPlay => invalid(laidOut({ shape }));

export default defineProof({
  number: 523,
  name: "BrokenLayoutsAreInvalid",
  profiles: ["damage"],
  claim: "Ragged or padded shapes, and hardpoints or items that overlap or leave the hull, are invalid.",
  rule: "docs/rules/hulls.md#invalid-scenarios",
  scripts: {
    snug: laidOut({ hardpoints: [mount("a", 1), mount("b", 3)] }, crate("a", 1), crate("b", 3, ["##", "#."])),
    hardpointsOverlap: invalid(laidOut({ hardpoints: [mount("a", 2), mount("b", 3)] })),
    hardpointOffTheHull: invalid(laidOut({ hardpoints: [mount("b", 4)] })),
    hardpointWithAMargin: invalid(laidOut({ hardpoints: [mount("b", 3, ["#."])] })),
    itemsOverlap: invalid(laidOut({}, crate("a", 2), crate("b", 3))),
    itemOffTheGrid: invalid(laidOut({}, crate("b", 4))),
    itemOverAGap: invalid(laidOut({}, crate("b", 3, ["##", ".#"]))),
    itemWithAMargin: invalid(laidOut({}, crate("b", 3, ["#."]))),
    ragged: shaped("###", "##", "###"),
    emptyStern: shaped("...", "###", "###"),
    emptyBow: shaped("###", "###", "..."),
    emptyPort: shaped(".###", ".###"),
    emptyStarboard: shaped("###.", "###."),
  },
  check({ snug, ...broken }) {
    expectHit(snug);
    for (const run of Object.values(broken)) expectInvalid(run);
  },
});
