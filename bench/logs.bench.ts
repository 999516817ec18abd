import { copyFileSync, rmSync } from "node:fs";
import { bareParse, receiptLog } from "./battle.ts";
import { atLeast, atMost, measure, memoryUnder, PROOFHOUSE, type Row } from "./measure.ts";

const MOST_MEGABYTES = 300;

function measureLog(megabytes: number): Row[] {
  const log = receiptLog(megabytes);
  const copy = `${log}.copy`;
  copyFileSync(log, copy);
  const ours = [`${PROOFHOUSE} canon --digest '${log}'`, `${PROOFHOUSE} diff '${log}' '${copy}'`] as const;
  const [canon, diff, jq, bare] = measure(
    [...ours, `jq -cS . '${log}' | sha256sum`, bareParse(log)],
    megabytes > 100 ? 1 : 5,
  );
  rmSync(copy);
  return [
    atLeast(`\`canon --digest\`, ${megabytes} MB, against \`jq -cS . \\| sha256sum\``, canon, jq, 3),
    memoryUnder(`\`canon --digest\`, ${megabytes} MB, memory`, canon, MOST_MEGABYTES),
    atMost(`\`diff\` of two equal logs, ${megabytes} MB each, against a bare \`JSON.parse\` of one`, diff, bare, 1),
    memoryUnder(`\`diff\`, ${megabytes} MB each, memory`, diff, MOST_MEGABYTES),
  ];
}

export default async function run(): Promise<Row[]> {
  return [100, 1000].flatMap(measureLog);
}
