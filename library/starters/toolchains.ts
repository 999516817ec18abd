// How each starter is built and started.
import type { Language } from "../../conformance/types/generate.ts";

/** Each command means the same to sh, cmd.exe and PowerShell, since a manifest is shared by a team and its CI. */
export interface Toolchain {
  /** What the user runs once. CI has it from the lock file. */
  install?: string;
  /** The step of a GitHub job that installs the language. */
  setup?: { uses: string; with: Record<string, string> } | { name: string; run: string };
  build?: string;
  serve: string;
}

export const MONO: Toolchain = {
  setup: { name: "Install Mono", run: "sudo apt-get update && sudo apt-get install --yes mono-devel" },
  build: "mcs -out:Server.exe *.cs Proofhouse/*.cs",
  serve: "mono Server.exe",
};

export const TOOLCHAINS: Record<Language, Toolchain> = {
  csharp: {
    setup: { uses: "actions/setup-dotnet@v6", with: { "dotnet-version": "10.0.x" } },
    build: "dotnet build Server.csproj --output bin",
    serve: "dotnet bin/Server.dll",
  },
  python: {
    setup: { uses: "actions/setup-python@v7", with: { "python-version": "3.11" } },
    // Windows has no python3, Debian no python, and CI no py. CI has both of the others.
    serve: `${process.platform === "win32" ? "python" : "python3"} server.py`,
  },
  typescript: {
    install: "npm install --save-dev typescript @types/node",
    build: "npx --no tsc",
    serve: "node dist/server.js",
  },
};
