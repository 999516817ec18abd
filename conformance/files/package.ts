import { createRequire } from "node:module";
import { dirname } from "node:path";

// The package finds itself by name, which works alike from the sources and from `dist`.
const require = createRequire(import.meta.url);

/** The folder that holds `docs`, `fixtures` and `schemas`. */
export const PACKAGE_ROOT: string = dirname(require.resolve("proofhouse/package.json"));
export const PACKAGE_VERSION: string = require("proofhouse/package.json").version;
