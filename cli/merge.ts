import { statSync } from "node:fs";
import type { Command } from "commander";
import { addGameFlag, addReportFlags, type GameFlags, type ReportFlags } from "./flags.ts";

async function merge(patterns: string[], flags: ReportFlags & GameFlags): Promise<void> {
  const [{ findFiles }, { readReport }, { mergeShards }, { publishReport }] = await Promise.all([
    import("../conformance/files/find-files.ts"),
    import("../conformance/report/read-report.ts"),
    import("../conformance/report/merge.ts"),
    import("./reports/publish.ts"),
  ]);
  // One pattern at a time, so that a shard which is named twice is seen twice.
  const paths = (
    await Promise.all(patterns.map((pattern) => findFiles([pattern], (path) => /\.json$/i.test(path))))
  ).flat();
  const { readMendedJson } = await import("../mutation/sweep/mend.ts");
  // A sweep's report is in a format of its own. A pipe cannot be read twice, so it is taken for the usual one.
  const isFile = paths[0] !== "-" && statSync(paths[0]!).isFile();
  if (isFile && Object.hasOwn(Object(readMendedJson(paths[0]!)), "schemaVersion")) {
    const [{ mergeSweeps }, { publishSweep }] = await Promise.all([
      import("../mutation/sweep/merge.ts"),
      import("./reports/sweep.ts"),
    ]);
    return publishSweep(mergeSweeps(paths), flags);
  }
  await publishReport(mergeShards(paths.map((name) => ({ name, report: readReport(name) }))), flags);
}

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the JSON reports of every shard of one run")
    .argument("<reports...>", "files or globs");
  addReportFlags(addGameFlag(command)).action(merge);
}
