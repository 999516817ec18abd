import { defineProof, type EntitySpec, expectInvalid } from "proofhouse/game";
import type { Draft } from "../../scripts/draft.ts";
import {
  hit,
  invalid,
  place,
  QUARRY,
  shield,
  ship,
  sittingDuck,
  type CombatPlay,
  type FightOptions,
} from "../../scripts/index.ts";
import { expectHit } from "../../expect/damage.ts";

const BARGE = ship("barge", { position: place(-70, 60), parts: [shield({ efficiency: 2 })] });
const beside = (entity: Draft<EntitySpec>, options: Partial<FightOptions> = {}): CombatPlay =>
  sittingDuck({}, [hit(3, 2, 3, 9)], { ships: [{ ...BARGE, entity: { ...BARGE.entity, ...entity } }], ...options });
const knowing = (about: string): Draft<EntitySpec> => ({ contacts: [{ about, information: 0.5 }] });
const TWO_LOADOUTS: CombatPlay = { ...invalid(beside({ loadoutSeed: "7" })), needs: "fire-control" };

export default defineProof({
  number: 525,
  name: "ScenariosMakeSense",
  profiles: ["damage"],
  claim: "A scenario may not name what is not there, or have a zero facing or rate, or an entity watch itself.",
  rule: "docs/rules/hulls.md#invalid-scenarios",
  scripts: {
    sound: beside({ target: QUARRY, facing: { x: 0, z: -0.25 }, ...knowing(QUARRY) }),
    unknownHull: invalid(beside({ hull: "ghost", items: [] })),
    unknownDesign: invalid(beside({ items: [{ id: "shield", design: "ghost", position: { x: 2, y: 3 } }] })),
    unknownTarget: invalid(beside({ target: "ghost" })),
    unknownContact: invalid(beside(knowing("wraith"))),
    ownTarget: invalid(beside({ target: "barge" })),
    ownContact: invalid(beside(knowing("barge"))),
    unbuildable: [invalid(beside({ facing: { x: 0, z: 0 } })), TWO_LOADOUTS],
    noTickRate: invalid(beside({}, { tickRate: 0 })),
    noEfficiency: invalid(sittingDuck({ parts: [shield({ efficiency: 0 })] }, [])),
  },
  check({ sound, ...senseless }) {
    expectHit(sound);
    for (const run of Object.values(senseless).flat()) expectInvalid(run);
  },
});
