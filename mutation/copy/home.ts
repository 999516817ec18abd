// A copy has an empty home folder of its own. Tools get copies of their settings, and are told where they are installed.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { realPathOf } from "./paths.ts";
import { namesIn } from "./reach.ts";

const XDG_FOLDERS = ["CONFIG_HOME", "CACHE_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR"];
const USER_FOLDERS = ["APPDATA", "LOCALAPPDATA", "DOTNET_CLI_HOME", ...XDG_FOLDERS.map((name) => `XDG_${name}`)];

const SETTINGS_IN_HOME = /^\.(gitconfig.*|gitignore.*|gitattributes|npmrc|yarnrc(\.yml)?|bunfig\.toml|asdfrc)$/;
/** Each path starts with the kind of folder that holds it. */
const SETTINGS = [
  "home/.tool-versions",
  "home/.nuget/NuGet",
  "home/.dotnet/toolResolverCache",
  "home/.m2/settings.xml",
  "home/.pip/pip.conf",
  "config/git",
  "config/NuGet",
  "config/pip",
  "config/pnpm",
  "config/mise",
  "config/go/env",
  "config/unity3d/Unity/licenses",
  "data/unity3d/Unity/Unity_lic.ulf",
  "data/Unity/licenses",
];

/** Toolchains and download caches are too large to copy. Each tool has a variable that finds them with no home. */
const INSTALLED: Record<string, string[]> = {
  NUGET_PACKAGES: ["home/.nuget/packages"],
  npm_config_cache: ["home/.npm", "data/npm-cache"],
  COREPACK_HOME: ["cache/node/corepack"],
  NVM_DIR: ["home/.nvm"],
  VOLTA_HOME: ["home/.volta", "data/Volta"],
  PLAYWRIGHT_BROWSERS_PATH: ["cache/ms-playwright", "home/Library/Caches/ms-playwright"],
  PYENV_ROOT: ["home/.pyenv"],
  RBENV_ROOT: ["home/.rbenv"],
  ASDF_DATA_DIR: ["home/.asdf"],
  MISE_DATA_DIR: ["data/mise"],
  CARGO_HOME: ["home/.cargo"],
  RUSTUP_HOME: ["home/.rustup"],
  GOPATH: ["home/go"],
  GRADLE_USER_HOME: ["home/.gradle"],
  DOCKER_CONFIG: ["home/.docker"],
};

/** Every new home is a first run to dotnet, which would make a certificate and, on Windows, add to the user's PATH. */
const NO_FIRST_RUN = {
  DOTNET_NOLOGO: "true",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  DOTNET_ADD_GLOBAL_TOOLS_TO_PATH: "false",
};

function locate(path: string): string {
  const { env } = process;
  const folders: Record<string, string> = {
    home: homedir(),
    config: env.XDG_CONFIG_HOME || env.APPDATA || join(homedir(), ".config"),
    data: env.XDG_DATA_HOME || env.LOCALAPPDATA || join(homedir(), ".local/share"),
    cache: env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), ".cache"),
  };
  const [kind, ...steps] = path.split("/");
  return join(folders[kind!]!, ...steps);
}

/** The user's own folders, by the variable that names each. */
export function findUserFolders(): Map<string, string> {
  const named = USER_FOLDERS.filter((name) => process.env[name]).map((name) => [name, process.env[name]!]);
  const all = [["HOME", homedir()], ["USERPROFILE", homedir()], ...named];
  return new Map(all.map(([name, path]) => [name!, realPathOf(path!)]));
}

export function findToolSettings(): string[] {
  const inHome = namesIn(homedir()).filter((name) => SETTINGS_IN_HOME.test(name));
  return [...inHome.map((name) => `home/${name}`), ...SETTINGS].map(locate).filter((path) => existsSync(path));
}

/** Where `pip install --user` puts packages. Apple's builds of Python have a base for each version. */
function pythonBase(): string {
  if (process.platform === "win32") return "config/Python";
  const versions = namesIn(locate("home/Library/Python"));
  const [newest] = versions.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  return newest ? `home/Library/Python/${newest}` : "home/.local";
}

/** The variables that keep installed tools working, but for those that the user has set. */
export function findToolVariables(): Record<string, string> {
  const variables: Record<string, string> = { ...NO_FIRST_RUN };
  for (const [name, paths] of Object.entries({ ...INSTALLED, PYTHONUSERBASE: [pythonBase()] })) {
    const found = paths.map(locate).find((path) => existsSync(path));
    if (found !== undefined) variables[name] = found;
  }
  const isUnset = (name: string): boolean => !process.env[name] && !process.env[name.toUpperCase()];
  return Object.fromEntries(Object.entries(variables).filter(([name]) => isUnset(name)));
}
