export { defineProof } from "./conformance/proofs/proof.ts";
