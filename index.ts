// The library. docs/library.md is its manual; the vitest helper is `proofhouse/vitest`.

// Judging a build.
export { certify, type CertifyOptions } from "./library/certify.ts";
export { replay, type ReplayOptions } from "./library/replay.ts";
export type { BuildChoice } from "./library/build-choice.ts";
export { exitCodeOf } from "./conformance/report/report.ts";
export { renderTerminal as formatReport } from "./cli/reports/terminal.ts";
export { InputError } from "./conformance/input-error.ts";

// Writing proofs.
export { defineProof, type Proof } from "./conformance/proofs/proof.ts";
export type { Play, Run, ScriptOf } from "./conformance/scripts/play.ts";
export * from "./conformance/proofs/expect.ts";
export * from "./conformance/proofs/expect-combat.ts";
export { expectHp, expectOutcomes } from "./conformance/proofs/host/expect.ts";
export { expectHeading, expectPosition, expectStep } from "./conformance/proofs/drive/expect.ts";
export * as combat from "./conformance/scripts/combat/index.ts";
export * as host from "./conformance/scripts/host/match.ts";
export * as drive from "./conformance/scripts/drive/drive.ts";
export * as world from "./conformance/scripts/world/index.ts";

// The reference.
export { createHandler as createReference, type Handler } from "./reference/handler.ts";
export type { Responder } from "./conformance/builds/serve.ts";

// The schemas. Their files are `proofhouse/schemas/<folder>/<name>.schema.json`.
export type * from "./schemas/generated/types.ts";
export { checkRecord } from "./library/records.ts";
export { completeScript } from "./conformance/scripts/complete.ts";
export type { Violation } from "./schemas/violation.ts";
