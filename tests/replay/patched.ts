import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { PACKAGE_ROOT } from "../../conformance/files/package.ts";
import { createCompiler } from "../../mutation/reference/compile.ts";
import { loadReference } from "../../mutation/reference/load.ts";

const compile = createCompiler(PACKAGE_ROOT);

/** The reference with these texts in place of its files. */
export const buildOfPatch = (patch) => new Build(inProcess(loadReference(compile(patch)).createHandler));

export const reference = () => buildOfPatch(new Map());

/** The reference with one piece of one file replaced. */
export function patched(file, find, replace) {
  const path = realpathSync(join(PACKAGE_ROOT, "reference", file));
  const source = readFileSync(path, "utf8");
  expect(source).toContain(find);
  return buildOfPatch(new Map([[path, source.replace(find, replace)]]));
}
