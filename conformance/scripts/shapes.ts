import type { AnyCommand, AnyRecord, AnyScenario } from "../../schemas/generated/types.ts";

/**
 * The types of each game, by its `rules`: `{ scenario, command, record, state }`. The interface is open, and the file
 * that `proofhouse types --lang typescript` writes adds a team's game to it.
 */
// oxlint-disable-next-line no-empty-object-type
export interface Games {}

type PartOf<Rules, Part extends string, Otherwise> = Rules extends keyof Games
  ? Games[Rules] extends Record<Part, infer Shape>
    ? Shape
    : Otherwise
  : Otherwise;

export type ScenarioOf<Rules extends string> = PartOf<Rules, "scenario", AnyScenario>;
export type CommandOf<Rules extends string> = PartOf<Rules, "command", AnyCommand>;
export type RecordOf<Rules extends string> = PartOf<Rules, "record", AnyRecord>;
export type StateOf<Rules extends string> = PartOf<Rules, "state", Record<string, unknown>>;
