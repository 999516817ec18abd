import { defineProof } from "proofhouse/game";
import { heading, PICKET, place, ship, type Ship } from "../../scripts/index.ts";
import { expectHits, expectStruck } from "../../expect/damage.ts";
import { mining } from "./plays.ts";

// Those that face along an axis have cells exactly on the line, in float32 too.
const VICTIMS: [Ship, string[]][] = [
  [
    ship("abeam", { position: { x: 120, z: -25 }, facing: { x: 1, z: 0 } }),
    [" .xx ", "..xxx", "..xxx", "..xxx", "..xxx", " .xx ", "  x  "],
  ],
  [
    ship("astern", { position: { x: 140, z: -45 }, facing: { x: 1, z: 0 } }),
    [" xxx ", "xxxxx", "xxxxx", "xxxxx", ".....", " ... ", "  .  "],
  ],
  [ship("buoy", { position: place(200, 15), hull: { id: "buoy", shape: ["#"] } }), ["x"]],
  [
    ship("oblique", { position: place(30, 20), facing: heading(145) }),
    [" ... ", "...xx", "...xx", "..xxx", "..xxx", " .xx ", "  x  "],
  ],
];

export default defineProof({
  number: 573,
  name: "BlastsIncludeTheDividingLine",
  profiles: ["weapons"],
  claim: "A blast strikes the half of a hull that faces it, and the cells on the dividing line.",
  rule: "docs/rules/damage.md#cells",
  scripts: { blast: mining({ lifetimeSeconds: 0.125 }, { ships: VICTIMS.map(([victim]) => victim), ticks: 7 }) },
  check({ blast }) {
    const hits = expectHits(blast, VICTIMS.length + 1);
    for (const [index, [{ entity }, picture]] of VICTIMS.entries())
      expectStruck(`blast: ${entity.id}`, hits[index]!, picture);
    expectStruck(
      "blast: the raider, at its very centre",
      hits.at(-1)!,
      PICKET.shape.map((row) => row.replaceAll("#", "x")),
    );
  },
});
