import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../conformance/files/package.ts";
import { PROOFHOUSE, scratch } from "./measure.ts";

const LIBRARY = join(PACKAGE_ROOT, "dist/index.js");

/** Runs `work` with the BUILD flags of each way to reach the reference, `--reference` first. */
export async function overEveryTransport<Result>(
  work: (builds: [name: string, flags: string][]) => Result,
): Promise<Result> {
  const server = spawn(process.execPath, [join(PACKAGE_ROOT, "dist/cli/main.js"), "serve", "--listen", "0"]);
  try {
    const [address] = /127\.0\.0\.1:\d+/.exec(String(await once(server.stdout, "data")))!;
    writeFileSync(
      join(scratch, "module.mjs"),
      `export { createHandler } from "${PACKAGE_ROOT}/dist/reference/handler.js";`,
    );
    return work([
      ["`--reference`", "--reference"],
      ["stdio", `-- ${PROOFHOUSE} serve`],
      ["`--run`", `--run "${PROOFHOUSE} serve"`],
      ["`--connect`", `--connect ${address}`],
      ["`--module`", "--module module.mjs"],
    ]);
  } finally {
    server.kill();
  }
}

/** A shell command that calls a function of the library on the reference over stdio, and exits as its report says. */
export function throughLibrary(name: "certify" | "replay", options: object): string {
  const build = { command: ["node", join(PACKAGE_ROOT, "dist/cli/main.js"), "serve"] };
  const script = `import * as library from "${LIBRARY}";
    process.exitCode = library.exitCodeOf(await library.${name}(${JSON.stringify({ ...options, build })}));`;
  return `node --input-type=module -e '${script}'`;
}
