// The schemas of the built-in games, for a caller who cannot wait for one to load.
import { validateCombatRecord, validateGunneryRecord, validatePayloadsRecord } from "#validators/combat";
import {
  fillCombatCommand,
  fillCombatScenario,
  fillGunneryCommand,
  fillGunneryScenario,
  fillPayloadsScenario,
} from "#validators/combat-defaults";
import { validateDriveRecord } from "#validators/drive";
import { fillDriveCommand, fillDriveScenario } from "#validators/drive-defaults";
import { validateHostRecord, validatePeersRecord } from "#validators/host";
import { fillHostCommand, fillHostScenario, fillPeersCommand, fillPeersScenario } from "#validators/host-defaults";
import {
  validateEquipmentRecord,
  validateVoyagesRecord,
  validateStationsRecord,
  validateWorldRecord,
} from "#validators/world";
import {
  fillEquipmentCommand,
  fillEquipmentScenario,
  fillVoyagesCommand,
  fillVoyagesScenario,
  fillStationsCommand,
  fillStationsScenario,
  fillWorldCommand,
  fillWorldScenario,
} from "#validators/world-defaults";
import { compiledSchema } from "../game/schemas.ts";
import type { Game } from "../game/game.ts";

const VALIDATORS = {
  combat: [validateCombatRecord, fillCombatScenario, fillCombatCommand],
  host: [validateHostRecord, fillHostScenario, fillHostCommand],
  drive: [validateDriveRecord, fillDriveScenario, fillDriveCommand],
  world: [validateWorldRecord, fillWorldScenario, fillWorldCommand],
  equipment: [validateEquipmentRecord, fillEquipmentScenario, fillEquipmentCommand],
  voyages: [validateVoyagesRecord, fillVoyagesScenario, fillVoyagesCommand],
  peers: [validatePeersRecord, fillPeersScenario, fillPeersCommand],
  stations: [validateStationsRecord, fillStationsScenario, fillStationsCommand],
  gunnery: [validateGunneryRecord, fillGunneryScenario, fillGunneryCommand],
  payloads: [validatePayloadsRecord, fillPayloadsScenario, fillCombatCommand],
};

export const BUILT_IN_SCHEMAS = new Map<string, Game["schemas"]>(
  Object.entries(VALIDATORS).map(([rules, validators]) => {
    const [record, scenario, command] = validators.map((validate) => compiledSchema(validate));
    return [rules, { record, scenario, command }];
  }),
);
