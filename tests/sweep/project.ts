import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, inject } from "vitest";

/** Vitest, jsdom and TypeScript, from tests/packages.ts. A run on the sources has no global set-up. */
export const PACKAGES = inject("packages") ?? resolve("node_modules");

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A path that no copy stands in for, through which a project's tests can count their runs or give a sign. */
export function outsideFile() {
  folders.push(mkdtempSync(join(tmpdir(), "proofhouse-sign-")));
  return join(folders.at(-1), "sign");
}

/** A vitest project in a temporary folder. The packages are found one folder up, so it may have a node_modules too. */
export function project(files) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "proofhouse-")));
  folders.push(parent);
  symlinkSync(PACKAGES, join(parent, "node_modules"), "junction");
  const root = join(parent, "My Game");
  const defaults = {
    "package.json": '{"type":"module"}',
    "vitest.config.js": "export default { test: { globals: true } };",
  };
  for (const [name, text] of Object.entries({ ...defaults, ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}
