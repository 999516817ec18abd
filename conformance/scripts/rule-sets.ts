import type { ValidateFunction } from "ajv";
import { validateCombatRecord, validateCombatView } from "#validators/combat";
import { fillCombatCommand, fillCombatScenario } from "#validators/combat-defaults";
import { validateDriveRecord, validateDriveState } from "#validators/drive";
import { fillDriveCommand, fillDriveScenario } from "#validators/drive-defaults";
import { validateHostRecord, validateHostState } from "#validators/host";
import { fillHostCommand, fillHostScenario } from "#validators/host-defaults";
import { validateWorldRecord, validateWorldState } from "#validators/world";
import { fillWorldCommand, fillWorldScenario } from "#validators/world-defaults";
import type {
  AnyRecord,
  AnyScenario,
  CombatRecord,
  CombatView,
  DriveRecord,
  DriveState,
  HostRecord,
  HostState,
  WorldRecord,
  WorldState,
} from "../../schemas/generated/types.ts";
import { COMBAT_LAWS } from "../games/combat/laws/index.ts";
import { DRIVE_LAWS } from "../games/drive/laws.ts";
import { HOST_LAWS } from "../games/host/laws.ts";
import type { Law } from "../game/law.ts";
import { WORLD_LAWS } from "../games/world/laws/index.ts";
import { answerToCombat } from "../games/combat/answers.ts";
import { answerToHost } from "../games/host/answers.ts";
import { answerToWorld } from "../games/world/answers.ts";

/** The types of what each of our rule sets publishes. */
export interface Shapes {
  combat: { record: CombatRecord; state: CombatView };
  host: { record: HostRecord; state: HostState };
  drive: { record: DriveRecord; state: DriveState };
  world: { record: WorldRecord; state: WorldState };
}

export type RecordOf<Rules extends string> = Rules extends keyof Shapes ? Shapes[Rules]["record"] : AnyRecord;
export type StateOf<Rules extends string> = Rules extends keyof Shapes
  ? Shapes[Rules]["state"]
  : Record<string, unknown>;

/** What the harness holds one of our rule sets to. */
export interface Contract {
  fillScenario: ValidateFunction;
  fillCommand: ValidateFunction;
  validateRecord: ValidateFunction;
  validateState: ValidateFunction;
  laws: Law<never>[];
  /** For a command that must not go unanswered: a test for the records, of its own tick, that would answer it. */
  answerTo?(command: never): ((record: never) => boolean) | undefined;
  /** A small scenario, unlike any other, to load between a save and its restore. Defaults may be left out. */
  decoy?: AnyScenario;
}

const COMBAT_DECOY = { rules: "combat", seed: "decoy", tickRate: 7, catalog: { hulls: [], items: [] }, entities: [] };

/** By a scenario's `rules`. Any other name belongs to another game, which has no schema here and no law. */
export const CONTRACTS = new Map<string, Contract>([
  [
    "combat",
    {
      fillScenario: fillCombatScenario,
      fillCommand: fillCombatCommand,
      validateRecord: validateCombatRecord,
      validateState: validateCombatView,
      laws: COMBAT_LAWS,
      answerTo: answerToCombat,
      decoy: COMBAT_DECOY,
    },
  ],
  [
    "host",
    {
      fillScenario: fillHostScenario,
      fillCommand: fillHostCommand,
      validateRecord: validateHostRecord,
      validateState: validateHostState,
      laws: HOST_LAWS,
      answerTo: answerToHost,
      decoy: { rules: "host", tickRate: 7, damage: 3, players: [{ peer: "decoy", playerId: "decoy" }] },
    },
  ],
  [
    "drive",
    {
      fillScenario: fillDriveScenario,
      fillCommand: fillDriveCommand,
      validateRecord: validateDriveRecord,
      validateState: validateDriveState,
      laws: DRIVE_LAWS,
      decoy: { rules: "drive", tickRate: 7, position: { x: -999, z: 999 }, headingDegrees: 7, topSpeed: 77 },
    },
  ],
  [
    "world",
    {
      fillScenario: fillWorldScenario,
      fillCommand: fillWorldCommand,
      validateRecord: validateWorldRecord,
      validateState: validateWorldState,
      laws: WORLD_LAWS,
      answerTo: answerToWorld,
      decoy: { rules: "world", combat: COMBAT_DECOY, zones: [{ id: "decoy" }], ships: [] },
    },
  ],
]);
