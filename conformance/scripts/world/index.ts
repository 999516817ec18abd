export * from "../combat/index.ts";
export * from "./crafts.ts";
export * from "./world.ts";
