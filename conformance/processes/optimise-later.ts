// Importing this tunes the engine of the whole process, so only Proofhouse's own processes do, and never the library.
import { setFlagsFromString } from "node:v8";

/** Once a flag has changed, Node compiles its own modules anew. By this time a command has loaded those it needs. */
const DELAY_MILLISECONDS = 250;

// Node 20 has one optimising compiler, a slow one, and runs it on any function that is warm. Rules and laws are
// thousands of such functions, and compiling them can take half of all processor time. Later versions have no such flag.
if (process.versions.node.startsWith("20."))
  setTimeout(() => setFlagsFromString("--interrupt-budget=800000"), DELAY_MILLISECONDS).unref();
