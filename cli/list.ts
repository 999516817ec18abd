import type { Command } from "commander";
import { terminalLine } from "../conformance/messages/safe-text.ts";
import { addGameFlag, commaSeparated, type GameFlags, OWN_PROOFS_FLAG } from "./flags.ts";

async function list(flags: GameFlags & { profile?: string[]; proofs?: string[] }): Promise<void> {
  const [{ openGames }, { listProofs }] = await Promise.all([
    import("./open-games.ts"),
    import("../library/inspect-proofs.ts"),
  ]);
  const proofs = await listProofs(await openGames(flags), flags.proofs ?? [], flags.profile);
  const nameWidth = Math.max(...proofs.map(({ name }) => name.length));
  const lines = proofs.map(({ number, name, profiles, waiver }) => {
    const remark = waiver === undefined ? "" : " (waived)";
    return terminalLine(
      `${String(number).padStart(4)} ${name.padEnd(nameWidth)} ${profiles.join(" + ")}${remark}`.trimEnd(),
    );
  });
  console.log(lines.join("\n"));
}

export function addList(program: Command): void {
  const command = program
    .command("list")
    .description("list the proofs, with the profiles that each needs")
    .option("--profile <name>", "only this profile; may be repeated", commaSeparated)
    .option(...OWN_PROOFS_FLAG);
  addGameFlag(command).action(list);
}
