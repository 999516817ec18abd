export * from "../../combat/scripts/index.ts";
export * from "./crafts.ts";
export * from "./world.ts";
