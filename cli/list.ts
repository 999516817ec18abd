import type { Command } from "commander";
import { commaSeparated, OWN_PROOFS_FLAG } from "./flags.ts";
import { terminalLine } from "../conformance/messages/safe-text.ts";

async function list(flags: { profile?: string[]; proofs?: string[] }): Promise<void> {
  const [{ gatherProofs, loadOwnProofs }, { selectProofs }] = await Promise.all([
    import("../conformance/certify/own-proofs.ts"),
    import("../conformance/certify/select.ts"),
  ]);
  const all = await gatherProofs(await loadOwnProofs(flags.proofs ?? []));
  const { proofs } = selectProofs(all, { profiles: flags.profile });
  const nameWidth = Math.max(...proofs.map(({ name }) => name.length));
  const lines = proofs.map(({ number, name, profiles }) =>
    terminalLine(`${String(number).padStart(4)} ${name.padEnd(nameWidth)} ${profiles.join(" + ")}`.trimEnd()),
  );
  console.log(lines.join("\n"));
}

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the proofs, with the profiles that each needs")
    .option("--profile <name>", "only this profile; may be repeated", commaSeparated)
    .option(...OWN_PROOFS_FLAG)
    .action(list);
}
