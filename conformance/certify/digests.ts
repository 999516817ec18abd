import { createHash } from "node:crypto";
import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { join, normalize, sep } from "node:path";
import type { Report } from "../../schemas/generated/types.ts";
import { PACKAGE_ROOT } from "../files/package.ts";
import type { Proof } from "../game/proof.ts";
import { asInputError } from "../wire/read.ts";

/** Whatever in the package can change a verdict. */
const SUITE_FILES: [folder: string, files: RegExp][] = [
  ["dist/conformance", /\.js$/],
  ["dist/reference", /\.js$/],
  ["schemas", /\.schema\.json$/],
  ["fixtures", /\.(json|jsonl|tape)$/],
];

function withForwardSlashes(path: string): string {
  return path.split(sep).join("/");
}

/** Every file below a folder, in an order and a spelling that all platforms share. */
function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map(withForwardSlashes).sort();
}

/** Changes when any proof, script, law, schema or golden does, a team's own proofs included. */
export function digestSuite(ownProofs: Proof[]): string {
  const hash = createHash("sha256");
  // Line ends depend on the platform that built or checked out the files.
  const add = (text: string): unknown => hash.update(`${text.replaceAll("\r\n", "\n")}\0`);
  for (const [folder, files] of SUITE_FILES) {
    for (const file of filesBelow(join(PACKAGE_ROOT, folder)).filter((each) => files.test(each))) {
      add(`${folder}/${file}\0${readFileSync(join(PACKAGE_ROOT, folder, file), "latin1")}`);
    }
  }
  for (const proof of ownProofs) add(JSON.stringify(proof) + proof.check.toString());
  return hash.digest("hex");
}

async function digestFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** A folder's digest is that of the lines `SHA256  PATH` of its files, as `sha256sum` prints them. */
async function digestFolder(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const file of filesBelow(folder)) {
    if (statSync(join(folder, file)).isFile()) hash.update(`${await digestFile(join(folder, file))}  ${file}\n`);
  }
  return hash.digest("hex");
}

/** The SHA-256 of each file or folder, by path. */
export async function digestArtifacts(paths: readonly string[]): Promise<NonNullable<Report["artifacts"]>> {
  const artifacts = [];
  for (const path of [...new Set(paths.map((each) => withForwardSlashes(normalize(each))))].sort()) {
    try {
      artifacts.push({ path, sha256: await (statSync(path).isDirectory() ? digestFolder(path) : digestFile(path)) });
    } catch (error) {
      throw asInputError(error, path, 1);
    }
  }
  return artifacts;
}
