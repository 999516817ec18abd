import { createRequire } from "node:module";
import { playsOf } from "../conformance/certify/try-proof.ts";
import { needsFreshProcess } from "../conformance/scripts/player.ts";
import { atMost, measure, PROOFHOUSE, type Row } from "./measure.ts";

// From `dist`: jiti hands out half-loaded modules when many files that share an import load at once.
const { loadProofs }: typeof import("../conformance/proofs/load.ts") = createRequire(import.meta.url)(
  "../dist/conformance/proofs/load.js",
);

export default async function run(): Promise<Row[]> {
  // A restart costs whatever the build takes to start, which says nothing of the harness.
  const steady = (await loadProofs()).filter((proof) => !playsOf(proof).some(({ play }) => needsFreshProcess(play)));
  const certify = `${PROOFHOUSE} certify --proof ${steady.map(({ number }) => number).join(",")}`;
  const [overStdio, inProcess] = measure([`${certify} -- ${PROOFHOUSE} serve`, `${certify} --reference`], 5);
  const [help, bareNode] = measure([`${PROOFHOUSE} --help`, "node -e 0"], 21);
  return [
    atMost(
      `\`certify\` over stdio, against \`--reference\`; the ${steady.length} proofs with no restart`,
      overStdio,
      inProcess,
      2,
    ),
    atMost("`--help`, against `node -e 0`", help, bareNode, 3),
  ];
}
