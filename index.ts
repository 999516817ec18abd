// The library. docs/library.md is its manual; the vitest helper is `proofhouse/vitest`.

// Judging a build.
export { certify, type CertifyOptions } from "./library/certify.ts";
export { replay, type ReplayOptions } from "./library/replay.ts";
export type { BuildChoice } from "./library/build-choice.ts";
export { exitCodeOf } from "./conformance/report/report.ts";
export { renderTerminal as formatReport } from "./conformance/report/terminal.ts";
export { InputError } from "./conformance/messages/input-error.ts";

// Writing proofs.
export { defineProof, type Proof } from "./conformance/game/proof.ts";
export type { Play, Run, ScriptOf } from "./conformance/scripts/play.ts";
export * from "./conformance/game/expect.ts";
export * from "./conformance/games/combat/expect/shots.ts";
export { expectHp, expectOutcomes } from "./conformance/games/host/expect.ts";
export { expectHeading, expectPosition, expectStep } from "./conformance/games/drive/expect.ts";
export * as combat from "./conformance/games/combat/scripts/index.ts";
export * as host from "./conformance/games/host/scripts.ts";
export * as drive from "./conformance/games/drive/scripts.ts";
export * as world from "./conformance/games/world/scripts/index.ts";

// The reference.
export { createHandler as createReference, type Handler } from "./reference/handler.ts";
export type { Responder } from "./conformance/builds/serve.ts";

// The schemas. Their files are `proofhouse/schemas/<folder>/<name>.schema.json`.
export type * from "./schemas/generated/types.ts";
export { checkRecord } from "./library/records.ts";
export { completeScript } from "./conformance/game/complete-script.ts";
export type { Violation } from "./schemas/violation.ts";
