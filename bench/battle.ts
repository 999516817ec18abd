// Inputs for the benchmarks: long fights on the catalog's ships, played by the reference.
import { closeSync, existsSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { completeScript } from "../dist/index.js";
import { createHandler, type Handler } from "../reference/handler.ts";
import type { Advanced, AnyCommand, AnyRecord, AnyScenario, Catalog } from "../schemas/generated/types.ts";
import { scratch } from "./measure.ts";

export const RELOAD_TICKS = 8;

export const catalog: Catalog = JSON.parse(readFileSync(new URL("../fixtures/catalog.json", import.meta.url), "utf8"));
const gun = {
  kind: "weapon",
  id: "gun",
  damage: 90,
  damageSpread: 1,
  penetration: 2.2,
  spreadDegrees: 4,
  shotSpeed: 300,
};
const idOf = (index: number): string => `ship-${index}`;

/** Pairs of ships that face each other, on hulls that outlast any benchmark. */
export function battle(ships: number, control: "pilot" | "agent" = "pilot"): AnyScenario {
  const entities = Array.from({ length: ships }, (_, index) => ({
    id: idOf(index),
    hull: "shrike",
    faction: `side-${index % 2}`,
    control,
    position: { x: 37.5 + 400 * Math.floor(index / 2) + 41.3 * (index % 2), z: 210.7 * (index % 2) },
    facing: { x: 0.1, z: index % 2 === 0 ? 1 : -1 },
    target: idOf(index ^ 1),
    items: [
      { id: "gun", design: "gun", position: { x: 2, y: 15 } },
      { id: "sight", design: "sight", position: { x: 2, y: 6 } },
      { id: "bulkhead", design: "bulkhead", position: { x: 1, y: 8 } },
    ],
  }));
  const items = [
    { ...gun, durability: 1e9, cooldownSeconds: RELOAD_TICKS / 32 },
    { kind: "targeting", id: "sight", durability: 1e9 },
    ...catalog.items,
  ];
  const hulls = catalog.hulls.map((hull) => ({ ...hull, durability: 1e9 }));
  const scenario = { rules: "combat", seed: "bench", information: 0.55, catalog: { hulls, items }, entities };
  return completeScript({ scenario, commands: [], ticks: 1 }).scenario;
}

/** Every ship fires once in the `RELOAD_TICKS` ticks from `tick`. */
export function salvo(ships: number, tick: number): AnyCommand[] {
  return Array.from({ length: ships }, (_, index) => ({
    tick: tick + Math.floor((index * RELOAD_TICKS) / ships),
    kind: "fire",
    actor: "pilot",
    entity: idOf(index),
    weapon: "gun",
    action: "fire",
  }));
}

function ask(handle: Handler, request: object): object {
  const reply = handle({ seq: 1, ...request });
  if ("error" in reply) throw new Error(reply.error.message);
  return reply.ok;
}

/** Loads a scenario on the reference, and returns a function that advances it. */
export function start(scenario: AnyScenario): (ticks: number, commands: AnyCommand[]) => AnyRecord[] {
  const handle = createHandler();
  ask(handle, { op: "load", scenario });
  return (ticks, commands) => (ask(handle, { op: "advance", ticks, commands }) as Advanced).records;
}

/** The path of a whole log of real records, of at least this size. It is written once. */
export function receiptLog(megabytes: number): string {
  const path = join(scratch, `receipts-${megabytes}.jsonl`);
  if (existsSync(path)) return path;
  const ships = 40;
  const advance = start(battle(ships));
  const file = openSync(path, "w");
  const append = (records: AnyRecord[]): number =>
    writeSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  for (let tick = 0, bytes = 0; bytes < megabytes * 1e6; tick += RELOAD_TICKS)
    bytes += append(advance(RELOAD_TICKS, salvo(ships, tick)));
  append(advance(64, []));
  closeSync(file);
  return path;
}

/** A shell command that does nothing but stream a log and `JSON.parse` each line. */
export function bareParse(path: string): string {
  const script = `let rest = "";
    for await (const chunk of fs.createReadStream(process.argv[1], { encoding: "utf8", highWaterMark: 262144 })) {
      const lines = (rest + chunk).split("\\n");
      rest = lines.pop();
      for (const line of lines) JSON.parse(line);
    }`;
  return `node -e '(async () => { ${script} })()' '${path}'`;
}
