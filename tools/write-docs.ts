import { writeFileSync } from "node:fs";
// From dist, as jiti leaves re-exports undefined when many files are imported at once.
import { allProofsOf } from "../dist/conformance/certify/select.js";
import { BUILT_IN } from "../dist/conformance/games/index.js";
import { PROOFS_PAGE, renderProofsPage } from "./proofs-page.ts";

writeFileSync(PROOFS_PAGE, await renderProofsPage(await allProofsOf(BUILT_IN), BUILT_IN.profiles));
