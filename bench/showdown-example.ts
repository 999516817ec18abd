import { fileURLToPath } from "node:url";

const pathOf = (name: string): string => fileURLToPath(new URL(`../examples/showdown/${name}`, import.meta.url));

export const EXAMPLE: string = pathOf(".");
export const OLD: string = pathOf("old.mjs");
export const NEW: string = pathOf("new.mjs");
/** The flags of `fuzz` for a folder that has no game file. */
export const FROM_TAPES: string = `--from '${pathOf("tapes")}' --against "node '${OLD}'"`;
