// Prints the table of docs/performance.md. `npm run bench -- audit canon` runs only those topics.
import { readdirSync } from "node:fs";
import type { Row } from "./measure.ts";

const SUFFIX = ".bench.ts";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((topic) => !known.includes(topic));
if (unknown) throw new Error(`no benchmark is named ${unknown}; there are ${known.join(", ")}`);

console.log("| What | Measured | Result | Goal | Met |\n|---|---|---|---|---|");
for (const topic of asked.length > 0 ? asked : known) {
  const { default: run }: { default: () => Promise<Row[]> } = await import(`./${topic}${SUFFIX}`);
  for (const { what, measured, result, goal, met } of await run()) {
    console.log(`| ${what} | ${measured} | ${result} | ${goal} | ${met ? "yes" : "**no**"} |`);
    if (!met) process.exitCode = 1;
  }
}
