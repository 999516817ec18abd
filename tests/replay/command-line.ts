import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** A folder that lives as long as the test file, and the command line run inside it. */
export function createWorkspace() {
  const folder = mkdtempSync(join(tmpdir(), "proofhouse test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    path: (name) => join(folder, name),
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    run(words, input?) {
      const options = { cwd: folder, input, encoding: "utf8", maxBuffer: Infinity } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], options);
      return { status, stdout, stderr };
    },
  };
}

export const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
