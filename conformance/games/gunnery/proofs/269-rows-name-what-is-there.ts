import { defineProof, expectInvalid } from "proofhouse/game";
import { expectShot } from "../../combat/expect/shots.ts";
import { duel, invalid, QUARRY, RAIDER } from "../../combat/scripts/index.ts";
import { asCombat } from "../expect.ts";
import { gunnery, type GunneryOptions, type GunneryPlay } from "../scripts.ts";

const withRows = (...ships: NonNullable<GunneryOptions["ships"]>): GunneryPlay => gunnery(invalid(duel()), { ships });
const withLots = (...items: string[]): GunneryPlay =>
  withRows({ entity: RAIDER, lots: items.map((item) => ({ item, quality: 0.5 })) });

const withDesigns = (...ids: string[]): GunneryPlay =>
  gunnery(invalid(duel()), { designs: ids.map((design) => ({ design })) });

export default defineProof({
  number: 269,
  name: "RowsNameWhatIsThere",
  profiles: ["gunnery"],
  claim:
    "A row for an unknown entity or design, a lot for anything but a targeting system, and any of them twice are invalid.",
  rule: "docs/rules/gunnery.md#the-scenario",
  scripts: {
    wrong: [
      withRows({ entity: "nobody" }),
      withRows({ entity: RAIDER }, { entity: RAIDER }),
      withLots("absent"),
      withLots("cannon"),
      withLots("sight", "sight"),
      withDesigns("picket"),
      withDesigns("raider.sight", "raider.sight"),
    ],
    right: gunnery(duel(), {
      designs: [{ design: "raider.sight" }, { design: "raider.cannon" }],
      ships: [{ entity: QUARRY }, { entity: RAIDER, lots: [{ item: "sight", quality: 0.5 }] }],
    }),
  },
  check({ wrong, right }) {
    for (const run of wrong) expectInvalid(run);
    expectShot(asCombat(right));
  },
});
