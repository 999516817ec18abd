import { fileURLToPath } from "node:url";
import { quoteCommand } from "../../conformance/messages/quote.ts";

const SERVER = fileURLToPath(new URL("fixtures/volley.mjs", import.meta.url));

export const SCRIPT = JSON.stringify({ scenario: { rules: "volley", seed: 1 }, commands: [], ticks: 1 });

export const volley = (hitChance, salt = "new") => [process.execPath, SERVER, String(hitChance), salt];

/** The end of a command line that compares a port with the old build, which hits four times in five. */
export function portWith(hitChance) {
  const old = quoteCommand(volley(0.8, "old"));
  return ["--vary", "/scenario/seed", "--runs", "150", "--against", old, "--", ...volley(hitChance)];
}
