import { defineProof, expectInvalid } from "proofhouse/game";
import { MECH, ROSTER, skirmish } from "../scripts.ts";

const hasty = { ...MECH, walkingSpeed: MECH.topSpeed };
const own = (playerId: string, mech = MECH) => ({ playerId, mech });
const scripts = [
  { ownMechs: [own("dana")] },
  { ownMechs: [own("ada"), own("bo"), own("ada")] },
  { ownMechs: [own("ada", hasty)] },
  { mech: hasty },
  { mech: hasty, ownMechs: ROSTER.map(({ playerId }) => own(playerId)) },
  { terrain: { cellSize: 1, heights: [[0, 0], [0, 0], [0]] } },
  { terrain: { cellSize: 1, heights: [[0], [0, 0]] } },
].map((peers) => skirmish([], peers).script);
const { script } = skirmish([]);
const players = [...ROSTER, { peer: "peer-ada", playerId: "dana" }];

export default defineProof({
  number: 666,
  name: "MechsAndTerrainAreUnambiguous",
  profiles: ["peers"],
  claim:
    "A mech for no player, two for one, one that cannot walk, a ragged terrain and a shared peer are each invalid.",
  rule: "docs/rules/peers.md#the-scenario",
  scripts: {
    wrong: [...scripts, { ...script, scenario: { ...script.scenario, players } }].map((each) => ({
      script: each,
      invalid: true,
    })),
  },
  check({ wrong }) {
    for (const run of wrong) expectInvalid(run);
  },
});
