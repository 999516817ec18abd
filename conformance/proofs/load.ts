import { readdirSync } from "node:fs";
import { extname } from "node:path";
import type { Proof } from "../game/proof.ts";

/** Every built-in proof, by number. Each is a file `<profile>/<number>-<name>`, so none can be left off a list. */
export async function loadProofs(): Promise<Proof[]> {
  const folder = new URL(".", import.meta.url);
  const proofFile = new RegExp(`[\\\\/]\\d+-[a-z0-9-]+\\${extname(import.meta.url)}$`);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => proofFile.test(file));
  const modules: { default: Proof }[] = await Promise.all(files.map((file) => import(new URL(file, folder).href)));
  return modules.map((module) => module.default).sort((a, b) => a.number - b.number);
}
