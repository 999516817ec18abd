// The commands that judge a starter: those that `init` prints, and the CI job that runs them.
import { stringify } from "yaml";
import type { Toolchain } from "./toolchains.ts";

/** The words after `proofhouse`. SERVER stands for the build. */
export const BUILT_IN_CHECKS = ["certify --profile host SERVER"];
export const OWN_GAME_CHECKS = [
  "certify --level parity SERVER",
  "replay tapes SERVER",
  "audit tapes",
  "fuzz SERVER",
  "mutate mutations.yaml",
];

const REPORTS = { "--json": "certificate.json", "--html": "report.html" };

export function listCommands({ install, build, serve }: Toolchain, checks: string[]): string[] {
  // PowerShell drops a bare `--`.
  const dashes = process.platform === "win32" ? '"--"' : "--";
  const judging = checks.map((check) => `npx proofhouse ${check.replace("SERVER", `${dashes} ${serve}`)}`);
  return [install ?? [], build ?? [], judging].flat();
}

export function writeWorkflow({ setup, build, serve }: Toolchain, checks: string[]): string {
  const reportFlags = Object.entries(REPORTS).flat().join(" ");
  const judging = checks.map((check) => {
    const flags = check.startsWith("certify") ? `${reportFlags} ` : "";
    // With --no, npx runs the Proofhouse that package-lock.json names, and never fetches another.
    return `npx --no proofhouse ${check.replace("SERVER", `${flags}-- ${serve}`)}`;
  });
  const kept = [
    ...Object.values(REPORTS).map((file) => `**/${file}`),
    "**/proofhouse-failures/",
    "!**/node_modules/**",
  ];
  const steps = [
    { uses: "actions/checkout@v7" },
    { uses: "actions/setup-node@v7", with: { "node-version": 24 } },
    setup ?? [],
    ["npm ci", build ?? [], judging].flat().map((run) => ({ run })),
    { uses: "actions/upload-artifact@v7", if: "always()", with: { name: "proofhouse", path: `${kept.join("\n")}\n` } },
  ].flat();
  const defaults = { run: { "working-directory": "." } };
  const workflow = {
    name: "Proofhouse",
    on: ["push", "pull_request"],
    permissions: { contents: "read" },
    jobs: { certify: { "runs-on": "ubuntu-latest", "timeout-minutes": 15, defaults, steps } },
  };
  const heading = "# working-directory is the folder that holds the server, from the root of the repository.\n";
  return heading + stringify(workflow, { lineWidth: 0 });
}
