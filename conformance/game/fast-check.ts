// `proofhouse/fast-check`: the copy that `fuzz` draws with. An entry of its own, so that only `fuzz` loads it.
export { type Arbitrary, default as fc } from "fast-check";
