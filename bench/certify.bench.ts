// From `dist`: jiti hands out half-loaded modules when many files that share an import load at once.
import { allProofsOf } from "../dist/conformance/certify/select.js";
import { playsOf } from "../dist/conformance/game/proof.js";
import { BUILT_IN } from "../dist/conformance/games/index.js";
import { needsFreshProcess } from "../dist/conformance/scripts/player.js";
import { atMost, measure, PROOFHOUSE, type Row } from "./measure.ts";
import { overEveryTransport, throughLibrary } from "./transports.ts";

export default async function run(): Promise<Row[]> {
  // A restart costs whatever the build takes to start, which says nothing of the harness.
  const steady = (await allProofsOf(BUILT_IN)).filter(
    (proof) => !playsOf(proof).some(({ play }) => needsFreshProcess(play)),
  );
  const proofs = steady.map(({ number }) => number);
  const certify = `${PROOFHOUSE} certify --proof ${proofs.join(",")}`;
  const transports = await overEveryTransport((builds) => {
    const names = [...builds.map(([name]) => name), "the library"];
    const costs = measure([...builds.map(([, build]) => `${certify} ${build}`), throughLibrary("certify", { proofs })]);
    const what = (name: string): string =>
      `\`certify\` of the ${proofs.length} proofs with no restart, ${name} against \`--reference\``;
    return costs.map((cost, index) => atMost(what(names[index]!), cost, costs[0]!, 2)).slice(1);
  });
  const [help, bareNode] = measure([`${PROOFHOUSE} --help`, "node -e 0"], 21);
  return [...transports, atMost("`--help`, against `node -e 0`", help, bareNode, 3)];
}
