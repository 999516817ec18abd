// The library. docs/library.md is its manual; the vitest helper is `proofhouse/vitest`.

// Writing a game, its laws and its proofs. The schemas' files are `proofhouse/schemas/<folder>/<name>.schema.json`.
export * from "./conformance/game/index.ts";
export * from "./conformance/game/fast-check.ts";

// Judging a build.
export { audit, type AuditOptions } from "./library/audit.ts";
export { balance, type BalanceOptions } from "./library/balance.ts";
export { certify, type CertifyOptions } from "./library/certify.ts";
export { diff, type DiffOptions } from "./library/diff.ts";
export { fuzz, type FuzzOptions } from "./library/fuzz.ts";
export { init, type InitOptions, type WrittenStarter } from "./library/init.ts";
export { mutate, type MutateOptions } from "./library/mutate.ts";
export { record, type RecordOptions } from "./library/record.ts";
export { replay, type ReplayOptions } from "./library/replay.ts";
export { shrink, type ShrinkOptions } from "./library/shrink.ts";
export { sweep } from "./library/sweep.ts";
export { RedTests } from "./mutation/runners/runner.ts";
export type { SweepOptions } from "./mutation/sweep/options.ts";
export { exitCodeOfSweep, type SweepReport } from "./mutation/sweep/report.ts";
export type { BuildChoice } from "./conformance/builds/choice.ts";
export type { GameChoice } from "./conformance/game/open-suite.ts";
export { InputError } from "./conformance/messages/input-error.ts";
export { exitCodeOf } from "./conformance/report/report.ts";
export { renderTerminal as formatReport } from "./conformance/report/terminal.ts";

// The parts, for a tool of your own.
export { BuildFault } from "./conformance/builds/connection.ts";
export type { Responder } from "./conformance/builds/serve.ts";
export type { Difference } from "./conformance/compare/difference.ts";
export { ContractError, openBuild, type OpenBuild } from "./library/open-build.ts";
export { checkRecord, completeScript, type LoadedGames, loadGames } from "./library/schemas.ts";
export { findDifference, readTape, type TapeContents } from "./library/tapes.ts";
export { types, type Types, type TypesOptions } from "./library/types.ts";
export type { Violation } from "./schemas/violation.ts";

// The built-in games: their script builders, their expectations and their reference.
export * from "./conformance/games/exports.ts";
export { createHandler as createReference, type Handler } from "./reference/handler.ts";
