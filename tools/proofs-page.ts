import { format, resolveConfig } from "prettier";

import type { Proof } from "../conformance/game/proof.ts";

export const PROOFS_PAGE = "docs/proofs.md";

const OPENING = `<!-- Written by \`npm run docs\` from conformance/games. Edit the proofs, not this page. -->

# The proofs

A proof is a claim about one [rule](rules/README.md), a few scripts, and a check of what a build made of them. It holds
for any honest build: with its own dice, its own curves and scatter, and float32. A build is held to the proofs of the
profiles that it claims. Numbers never change, and are never reused.

\`\`\`sh
proofhouse explain 506                  # its scripts, and the commands, records and fields that it needs
proofhouse certify --proof 506 -- ./my-server
\`\`\`
`;

const CLOSING = `## What keeps the proofs honest

In a checkout of Proofhouse, each of these runs in CI:

| Command | It fails when |
| --- | --- |
| \`npm run coverage\` | The proofs alone leave a line, or over 2% of the branches, of one of the reference's rule sets unreached |
| \`npm run mutate\` | A proof misses a fault that is pinned to it, or refuses an honest variant of the reference |
| \`npm run sweep -- FILE…\` | A generated mutant survives every proof, and \`mutation/survivors\` gives no reason for it |
`;

function rowOf({ number, name, profiles = [], claim, rule = "" }: Proof): string {
  const page = rule.replace("docs/", "");
  const also =
    profiles.length > 1
      ? ` It also needs ${profiles
          .slice(1)
          .map((each) => `\`${each}\``)
          .join(" and ")}.`
      : "";
  return `| ${number} | ${name} | ${claim.replaceAll("|", "\\|")}${also} | [${page.replace(/^rules\/|\.md/g, "")}](${page}) |`;
}

/** The text of the page that lists these proofs. */
export async function renderProofsPage(proofs: Proof[], everyProfile: string[]): Promise<string> {
  const groups = everyProfile.map((profile) => ({
    profile,
    own: proofs.filter(({ profiles }) => profiles?.[0] === profile),
  }));
  const counts = groups.map(({ profile, own }) => `| [\`${profile}\`](#${profile}) | ${own.length} |`);
  const sections = groups.map(({ profile, own }) =>
    [`## ${profile}\n`, "| Number | Name | Claim | Rule |", "| --: | --- | --- | --- |", ...own.map(rowOf)].join("\n"),
  );
  const parts = [OPENING, ["| Profile | Proofs |", "| --- | --: |", ...counts].join("\n"), ...sections, CLOSING];
  return format(parts.join("\n\n"), { ...(await resolveConfig(PROOFS_PAGE)), parser: "markdown" });
}
