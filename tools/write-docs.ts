import { writeFileSync } from "node:fs";
// From dist, as jiti leaves re-exports undefined when many files are imported at once.
import { loadProofs } from "../dist/conformance/proofs/load.js";
import { PROOFS_PAGE, renderProofsPage } from "./proofs-page.ts";

writeFileSync(PROOFS_PAGE, await renderProofsPage(await loadProofs()));
