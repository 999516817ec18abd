// What each starter holds. Nothing here writes to the user's folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { stringify } from "yaml";
import { PACKAGE_ROOT } from "../../conformance/files/package.ts";
import { withScratchFolder } from "../../conformance/files/scratch.ts";
import { writeTape } from "../../conformance/tapes/write-tape.ts";
import type { Language } from "../../conformance/types/generate.ts";
import { readTape } from "../tapes.ts";
import { EXAMPLE_NAME } from "./game-name.ts";
import type { Toolchain } from "./toolchains.ts";

/** Texts, by their paths from the starter's folder. */
export type Files = Record<string, string>;

export const GAME_FILE = "proofhouse.game.ts";
export const RECORD_SCHEMA = "schemas/record.schema.json";
export const DEMO_SCHEMA = "schemas/demo-record.schema.json";
export const EITHER_SCHEMA = "schemas/either-record.schema.json";
const TAPE = "tapes/first-fight.jsonl";
const MANIFEST = "mutations.yaml";

/** What building a starter in place leaves behind. */
const BUILD_OUTPUT = ["**/{__pycache__,bin,dist,node_modules,obj}/**", "**/*.exe"];

const MANIFEST_HEADING =
  "# Each mutation is a bug, made in a copy of this project. Its pin is the number of the proof that must go red.\n";

const jsonText = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

/** The files of a folder of `examples`. */
export function readExample(name: string): Files {
  const folder = join(PACKAGE_ROOT, "examples", name);
  const paths = globSync("**", { cwd: folder, ignore: BUILD_OUTPUT });
  if (paths.length === 0) throw new Error(`this installation has no files in ${folder}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** A tape ends with a digest of its lines, so its rules cannot be replaced as text. */
async function renameTape(rules: string): Promise<string> {
  const { script, records, profiles, recordedBy } = await readTape(
    join(PACKAGE_ROOT, "examples/own-game/shared", TAPE),
  );
  return withScratchFolder(async (folder) => {
    const path = join(folder, "tape");
    await writeTape(path, {
      script: { ...script, scenario: { ...script.scenario, rules } },
      profiles,
      hello: { protocol: 1, profiles, ...recordedBy },
      batches: [records],
    });
    return readFileSync(path, "utf8");
  });
}

/** The protocol loop and the project file of the plain starter, around another adapter and game. */
function readServer(language: Language): Files {
  const { "HostAdapter.cs": _adapter, ...files } = { ...readExample(language), ...readExample(`own-game/${language}`) };
  if (language === "csharp") files["Program.cs"] = files["Program.cs"]!.replaceAll("HostAdapter", "GameAdapter");
  return files;
}

export async function ownGameFiles(language: Language, { build, serve }: Toolchain, rules: string): Promise<Files> {
  const server = readServer(language);
  const named = Object.entries(readExample("own-game/shared")).map(([path, text]) => [
    path,
    text.split(JSON.stringify(EXAMPLE_NAME)).join(JSON.stringify(rules)),
  ]);
  return {
    ...server,
    ...Object.fromEntries(named),
    [TAPE]: await renameTape(rules),
    [MANIFEST]: MANIFEST_HEADING + stringify({ version: 1, runner: "command", build, serve }) + server[MANIFEST],
  };
}

/** A game that is only its record schema, which is all that `audit` needs. */
export function draftedGameFiles(rules: string, schema: object): Files {
  const gameFile = `// What your game is, and what must hold in it. Every proofhouse command that runs in this folder reads this file.
// Its manual is node_modules/proofhouse/docs/games.md.
import { defineGame } from "proofhouse";

export default defineGame({
  rules: ${JSON.stringify(rules)},
  schemas: { record: "${RECORD_SCHEMA}" },
  laws: [],
});
`;
  return { [GAME_FILE]: gameFile, [RECORD_SCHEMA]: jsonText(schema) };
}

/** The stand-in game publishes none of the log's records, so until it is replaced a record may be either's. */
export function withDraftedSchema(files: Files, schema: object): Files {
  const either = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    description: "A record of your server or of the stand-in game. Delete this file with the stand-in.",
    if: {
      required: ["kind"],
      properties: { kind: { type: "string", pattern: "^demo\\.(hit|healed|death|refused)$" } },
    },
    // oxlint-disable-next-line no-thenable
    then: { $ref: DEMO_SCHEMA.replace("schemas/", "") },
    else: { $ref: RECORD_SCHEMA.replace("schemas/", "") },
  };
  return {
    ...files,
    [GAME_FILE]: files[GAME_FILE]!.replace(RECORD_SCHEMA, EITHER_SCHEMA),
    [RECORD_SCHEMA]: jsonText(schema),
    [DEMO_SCHEMA]: files[RECORD_SCHEMA]!,
    [EITHER_SCHEMA]: jsonText(either),
  };
}
