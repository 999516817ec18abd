// From `dist`: jiti hands out half-loaded modules when many files that share an import load at once.
import { allProofsOf } from "../dist/conformance/certify/select.js";
import { playsOf } from "../dist/conformance/game/proof.js";
import { BUILT_IN } from "../dist/conformance/games/index.js";
import { needsFreshProcess } from "../dist/conformance/scripts/player.js";
import { atMost, measure, PROOFHOUSE, type Row } from "./measure.ts";
import { overEveryTransport, throughLibrary } from "./transports.ts";

const MOST_DEFAULT_SECONDS = 29;

function measureDefaultRun(): Row[] {
  const certify = `${PROOFHOUSE} certify`;
  const [stdio, inProcess] = measure([`${certify} -- ${PROOFHOUSE} serve`, `${certify} --reference`], 1);
  const seconds = `${stdio.seconds.toPrecision(3)} s`;
  const goal = { goal: `< ${MOST_DEFAULT_SECONDS} s`, met: stdio.seconds < MOST_DEFAULT_SECONDS };
  return [
    { what: "A default `certify` over stdio", measured: seconds, result: seconds, ...goal },
    atMost("A default `certify`, stdio against `--reference`", stdio, inProcess, 1.25),
  ];
}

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
    return costs.map((cost, index) => atMost(what(names[index]!), cost, costs[0]!, 1.25)).slice(1);
  });
  const [help, bareNode] = measure([`${PROOFHOUSE} --help`, "node -e 0"], 21);
  return [...measureDefaultRun(), ...transports, atMost("`--help`, against `node -e 0`", help, bareNode, 3)];
}
