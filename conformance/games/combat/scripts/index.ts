export * from "./aiming.ts";
export * from "./commands.ts";
export * from "./duel.ts";
export * from "./fight.ts";
export * from "./flight.ts";
export * from "./hits.ts";
export * from "./ships.ts";
