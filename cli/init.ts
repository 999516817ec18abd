import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Argument, type Command } from "commander";
import { notBlank } from "./flags.ts";
import { terminalText } from "../conformance/messages/safe-text.ts";

// PowerShell drops a bare `--`.
const CERTIFY = `npx proofhouse certify ${process.platform === "win32" ? '"--"' : "--"}`;
const NEXT_STEPS = {
  csharp: ["dotnet build Server.csproj --output bin", `${CERTIFY} dotnet bin/Server.dll`],
  python: [`${CERTIFY} ${process.platform === "win32" ? "py" : "python3"} server.py`],
  typescript: ["npm install --save-dev typescript @types/node", "npx tsc", `${CERTIFY} node dist/server.js`],
};
const WITH_MONO = ["mcs -out:Server.exe *.cs Proofhouse/*.cs", `${CERTIFY} mono Server.exe`];
const WORKFLOW_NOTE =
  "GitHub reads .github/workflows only at the root of a repository. If this folder is not the root, move\n" +
  "proofhouse.yml there, and set its working-directory.";

const IGNORED_WARNING = "Warning: git ignores some of these files, so CI would not get them. Add them by force:";

async function init(language: keyof typeof NEXT_STEPS, folder: string): Promise<void> {
  const { findIgnored, writeStarter } = await import("./starters.ts");
  const { quoteCommand } = await import("../conformance/messages/quote.ts");
  const paragraph = (heading: string, lines: string[]): string => [heading, ...lines].join("\n  ");
  const enter = resolve(folder) === process.cwd() ? [] : [quoteCommand(["cd", folder])];
  const written = writeStarter(language, folder);
  const ignored = findIgnored(written, folder);
  const paragraphs = [paragraph("Wrote:", written), paragraph("Next:", [...enter, ...NEXT_STEPS[language]])];
  if (language === "csharp") paragraphs.push(paragraph("Or, with Mono:", [...enter, ...WITH_MONO]));
  if (!existsSync(join(folder, ".git"))) paragraphs.push(WORKFLOW_NOTE);
  if (ignored.length > 0) paragraphs.push(paragraph(IGNORED_WARNING, [quoteCommand(["git", "add", "-f", ...ignored])]));
  console.log(terminalText(paragraphs.join("\n\n")));
}

export function addInit(program: Command): void {
  program
    .command("init")
    .description("Write a small server that passes the host profile, and a CI job. Nothing is overwritten.")
    .addArgument(new Argument("<language>", "the server's language").choices(Object.keys(NEXT_STEPS)))
    .argument("[dir]", "where to write it", notBlank, ".")
    .action(init);
}
