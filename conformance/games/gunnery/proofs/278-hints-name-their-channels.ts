import { defineProof, expectMatch, expectRecords, expectSame, stateAt } from "proofhouse/game";
import { withoutHints } from "../../combat/expect/solution.ts";
import { duel, fire, inspected, weapon } from "../../combat/scripts/index.ts";
import type { GunneryRun } from "../expect.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

const [CANNON, LASER] = [["pilot", "map"], ["tactical"]];

/** The laser's shot lands at once, and the others fly for three ticks. The mortar has no channels. */
function drawn(presentation: boolean): GunneryPlay {
  const play = duel({
    settings: { presentation },
    cannon: { shotSpeed: 2000 },
    raider: { parts: [weapon({ id: "laser" }), weapon({ id: "mortar", shotSpeed: 2000 })] },
    commands: ["cannon", "laser", "mortar"].map((id) => fire(0, { weapon: id })),
    ticks: 5,
  });
  const designs = [
    { design: "raider.laser", channels: LASER },
    { design: "raider.cannon", channels: CANNON },
  ];
  return gunnery(inspected(play, 1), { designs });
}

const factsOf = ({ records }: GunneryRun): unknown[] =>
  records.filter(({ kind }) => kind !== "gunnery.hinted").map(withoutHints);

export default defineProof({
  number: 278,
  name: "HintsNameTheirChannels",
  profiles: ["gunnery"],
  claim: "A shot's hints name the view channels of its weapon, in flight and on arrival, and change no other record.",
  rule: "docs/rules/gunnery.md#view-channels",
  scripts: { seen: drawn(true), unseen: drawn(false) },
  check({ seen, unseen }) {
    const inFlight = stateAt(seen, 1).gunnery.trajectories.map(({ channels }) => channels ?? null);
    expectMatch("seen: the channels of the trajectories", inFlight, [CANNON, null]);
    expectMatch("seen: hints", expectRecords(seen, "gunnery.hinted"), [
      { tick: 0, shot: "raider/laser/1", channels: LASER },
      { tick: 3, shot: "raider/cannon/1", channels: CANNON },
    ]);
    expectSame("unseen: records", unseen.records, factsOf(seen));
  },
});
