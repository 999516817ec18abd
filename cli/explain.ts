import type { Command } from "commander";
import type { Needs } from "../conformance/certify/explain.ts";
import { counted } from "../conformance/messages/counted.ts";
import { InputError } from "../conformance/messages/input-error.ts";
import { addGameFlag, type GameFlags, notBlank, OWN_PROOFS_FLAG } from "./flags.ts";
import { terminalText } from "../conformance/messages/safe-text.ts";

const WIDTH_CHARACTERS = 100;
const MAX_SHOWN_COMMANDS = 6;

/** A list after a lead-in, wrapped with a hanging indent. */
function wrap(lead: string, words: Iterable<string>): string {
  const lines = [`  ${lead}`];
  for (const word of words) {
    if (lines.at(-1)!.length + word.length >= WIDTH_CHARACTERS) lines.push("     ");
    lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join("\n");
}

/** Paths that share a parent as one word, such as `position.{x,z}`. */
function fold(paths: Iterable<string>): string[] {
  const byParent = new Map<string, string[]>();
  for (const path of paths) {
    const parent = path.slice(0, path.lastIndexOf(".") + 1);
    byParent.set(parent, [...(byParent.get(parent) ?? []), path.slice(parent.length)]);
  }
  return [...byParent].flatMap(([parent, keys]) =>
    parent === "" || keys.length === 1 ? keys.map((key) => parent + key) : `${parent}{${keys.join(", ")}}`.split(" "),
  );
}

function describeScript({ label, name, play, complete }: Needs["scripts"][number]): string[] {
  const { scenario, ticks, commands } = complete;
  const { script: _script, needs, ...options } = play;
  const how = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `, ${key} ${JSON.stringify(value)}`);
  const leftOut = commands.length - MAX_SHOWN_COMMANDS;
  return [
    `  ${label}: ${scenario.rules}, ${counted(ticks, "tick")}${how.join("")}${needs ? `, only if ${needs} is claimed` : ""}`,
    ...(name === label ? [] : [`    a failure calls it ${name}`]),
    ...commands.slice(0, MAX_SHOWN_COMMANDS).map((command) => `    ${JSON.stringify(command)}`),
    ...(leftOut > 0 ? [`    and ${leftOut} more`] : []),
  ];
}

function describeNeeds(needs: Needs): string[] {
  const byKind = (kinds: Needs["records"]): string[] =>
    [...kinds].map(([kind, fields]) => wrap(fields.size > 0 ? `${kind}:` : kind, fold(fields)));
  const sections: [title: string, lines: string[]][] = [
    ["Scripts (--script LABEL prints one whole):", needs.scripts.flatMap(describeScript)],
    ["Requests:", [`  ${needs.requests.join(" ")}`]],
    ["Scenario fields that the scripts set:", [wrap("", fold(needs.scenarioFields)).replace(" ", "")]],
    ["Commands:", byKind(needs.commands)],
    ["Records that the reference publishes, with the fields that the check reads:", byKind(needs.records)],
    ["State that the check reads:", needs.stateFields.length > 0 ? [wrap("inspect:", fold(needs.stateFields))] : []],
  ];
  const optional = new Set(needs.scripts.flatMap(({ play }) => play.needs ?? []));
  const caveat = [
    "",
    'A script marked "only if" is played only on a build that claims that profile. The lists below cover',
    "every script, so leave out what belongs to a profile that you do not claim:",
    `  ${[...optional].join(" ")}`,
  ];
  return [
    ...(optional.size > 0 ? caveat : []),
    ...sections.flatMap(([title, lines]) => (lines.length > 0 ? ["", title, ...lines] : [])),
  ];
}

async function explain(typed: string, flags: GameFlags & { script?: string; proofs?: string[] }): Promise<void> {
  const [{ openGames }, { explainProof, listScripts, takeProof }, { rulePathOf }] = await Promise.all([
    import("./open-games.ts"),
    import("../library/inspect-proofs.ts"),
    import("../conformance/report/wording.ts"),
  ]);
  const suite = await openGames(flags);
  const proof = await takeProof(suite, flags.proofs ?? [], typed);
  if (flags.script !== undefined) {
    const scripts = await listScripts(proof, suite);
    const found = scripts.find(({ label, name }) => label === flags.script || name === flags.script);
    const labels = scripts.map(({ label }) => label).join(", ");
    if (!found) throw new InputError(`proof ${proof.number} has no script "${flags.script}"; it has ${labels}`);
    return console.log(JSON.stringify(found.complete, null, 2));
  }
  const { rule, file, waiver } = proof;
  const heading = [
    `${proof.number} ${proof.name} (${proof.profiles.join(" + ") || "no profile"})`,
    `  ${proof.claim}`,
    ...(rule ? [`  rule: ${rulePathOf({ rule, location: file === undefined ? undefined : { file } })}`] : []),
    ...(waiver ? [`  waived: ${waiver}`] : []),
  ];
  console.log(terminalText([...heading, ...describeNeeds(await explainProof(suite, proof))].join("\n")));
}

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("show a proof's claim and scripts, and what it needs of a build")
    .argument("<proof>", "its number or name")
    .option("--script <label>", "print one script as JSON, every default filled in", notBlank)
    .option(...OWN_PROOFS_FLAG);
  addGameFlag(command).action(explain);
}
