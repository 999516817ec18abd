import { InputError } from "./input-error.ts";

/** Refuses a stored file that a later release wrote. `place` names the file, and `format` is such as "tape". */
export function refuseNewerVersion(place: string, format: string, version: unknown, newest: number): void {
  if (typeof version !== "number" || !(version > newest)) return;
  throw new InputError(`${place}: ${format} version ${version} needs a newer Proofhouse; this one reads ${newest}`);
}
