import { createRequire } from "node:module";
import type { Profile } from "../schemas/generated/types.ts";

/** Every profile, in the order that reports list them. */
export const PROFILES: readonly Profile[] = createRequire(import.meta.url)(
  "proofhouse/schemas/protocol/values.schema.json",
).definitions.Profile.enum;
