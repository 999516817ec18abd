import { defineProof, expectInvalid } from "proofhouse/game";
import {
  gear,
  hit,
  invalid,
  PICKET,
  place,
  ship,
  sittingDuck,
  type CombatPlay,
  type FightOptions,
  type HullDraft,
  type Ship,
  type ShipOptions,
} from "../../scripts/index.ts";
import { expectHit } from "../../expect/damage.ts";

const mounted = (...ids: string[]): HullDraft => ({
  ...PICKET,
  hardpoints: ids.map((id, x) => ({ id, position: { x, y: 2 } })),
});
const knowing = (...ids: string[]): ShipOptions["contacts"] => ids.map((about) => ({ about, information: 0.5 }));
const barge = (id: string, ...items: string[]): Ship => {
  const { entity, ...rest } = ship(id, { position: place(-70, 60) });
  const fittings = items.map((item, x) => ({ id: item, design: "quarry.gear", position: { x, y: 2 } }));
  return { ...rest, entity: { ...entity, items: fittings } };
};
const among = (quarry: ShipOptions, options: Partial<FightOptions> = {}): CombatPlay =>
  sittingDuck({ parts: [gear()], ...quarry }, [hit(3, 2, 3, 9)], {
    ships: [barge("barge", "gear", "spare"), barge("tug")],
    ...options,
  });

export default defineProof({
  number: 524,
  name: "IdsAreUnique",
  profiles: ["damage"],
  claim: "An id may not repeat among hulls, designs or entities, or in a list of hardpoints, items or contacts.",
  rule: "docs/rules/hulls.md#invalid-scenarios",
  scripts: {
    distinct: among({ hull: { ...mounted("a", "b"), id: "mounted" }, contacts: knowing("barge", "tug") }),
    hulls: invalid(among({}, { catalog: { hulls: [PICKET] } })),
    designs: invalid(among({}, { catalog: { items: [{ kind: "gear", id: "quarry.gear" }] } })),
    entities: invalid(among({}, { ships: [barge("tug"), barge("tug")] })),
    hardpoints: invalid(among({ hull: { ...mounted("a", "a"), id: "mounted" } })),
    items: invalid(among({}, { ships: [barge("barge", "gear", "gear")] })),
    contacts: invalid(among({ contacts: knowing("barge", "barge") })),
  },
  check({ distinct, ...repeated }) {
    expectHit(distinct);
    for (const run of Object.values(repeated)) expectInvalid(run);
  },
});
