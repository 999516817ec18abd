import { atLeast, atMost, measure, memoryUnder, PROOFHOUSE, type Row } from "./measure.ts";

const LOCKSTEP_RUNS = 2000;
const COMBAT = "--profile resolution,fire-control,damage,weapons";
const SERVE = `${PROOFHOUSE} serve`;

/** On one core, so that time is cost. The builds' share is their time on the same requests, read from a file. */
function measureLockstep(): Row[] {
  const fuzz = `${PROOFHOUSE} fuzz ${COMBAT} --runs ${LOCKSTEP_RUNS}`;
  measure([`${fuzz} --transcript requests.jsonl --reference`], 1);
  const alone = `taskset -c 0 ${SERVE} < requests.jsonl | taskset -c 0 cat`;
  const [whole, builds] = measure([`taskset -c 0 ${fuzz} --against "${SERVE}" -- ${SERVE}`, `${alone} && ${alone}`]);
  const harness = { ...whole, seconds: whole.seconds - builds.seconds };
  return [
    atMost(`\`fuzz\` in lockstep, ${LOCKSTEP_RUNS} fights: the harness against the two builds`, harness, builds, 1),
    memoryUnder("`fuzz` in lockstep, memory", whole, 300),
  ];
}

function measureJobs(runs: number, rounds: number): Row {
  const fuzz = `${PROOFHOUSE} fuzz ${COMBAT} --runs ${runs} --reference`;
  const [two, one] = measure([`${fuzz} --jobs 2`, fuzz], rounds);
  return atLeast(`\`fuzz\`, ${runs} fights, two jobs against one`, two, one, 1.7);
}

export default async function run(): Promise<Row[]> {
  return [...measureLockstep(), measureJobs(10_000, 3), measureJobs(40_000, 1)];
}
