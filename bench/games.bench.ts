// What a team's own game file costs.
import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareParse } from "./battle.ts";
import { atMost, measure, memoryUnder, PROOFHOUSE, type Row, scratch } from "./measure.ts";

const UNITS = 40;

const GAME = `import { defineGame, defineLaw } from "proofhouse";

const bounds = defineLaw({
  name: "hp-stays-in-bounds",
  claim: "Health is never above its maximum.",
  watch: () => ({ see: (record: any) => record.kind === "damage" && record.hp > record.maxHp && "too much" }),
});
const landing = defineLaw({
  name: "shots-land-once",
  claim: "Damage comes from a shot that is in the air.",
  watch() {
    const flying = new Set<string>();
    return {
      see(record: any) {
        if (record.kind === "shot") flying.add(record.shot);
        if (record.kind === "damage" && !flying.delete(record.shot)) return "no such shot";
      },
      end: () => flying.size > 0 && "a shot never landed",
    };
  },
});
const walking = defineLaw({
  name: "no-one-teleports",
  claim: "A unit moves at most five metres at once.",
  watch() {
    const places = new Map<string, { x: number; y: number }>();
    return {
      see({ kind, who, to }: any) {
        if (kind !== "move") return;
        const from = places.get(who) ?? to;
        places.set(who, to);
        return Math.hypot(to.x - from.x, to.y - from.y) > 5 && "too far";
      },
    };
  },
});

export default defineGame({ rules: "skirmish", schemas: { record: "record.schema.json" }, laws: [bounds, landing, walking] });
`;

function closed(properties: Record<string, object>): object {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

function recordSchema(): object {
  const [count, number, id] = [{ type: "integer", minimum: 0 }, { type: "number" }, { type: "string", minLength: 1 }];
  const kind = (name: string, fields: Record<string, object>): object =>
    closed({ kind: { const: name }, tick: count, who: id, ...fields });
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    oneOf: [
      kind("move", { to: closed({ x: number, y: number }), facing: number }),
      kind("shot", { shot: id, on: id, weapon: { enum: ["bow", "sling"] }, roll: { ...number, maximum: 1 } }),
      kind("damage", { shot: id, amount: count, hp: count, maxHp: count, isCritical: { type: "boolean" } }),
    ],
  };
}

function recordsOf(tick: number, unit: number): object[] {
  const wave = (phase: number): number => Number(Math.sin(tick / 50 + unit + phase).toFixed(6));
  const [who, on, shot] = [`unit-${unit}`, `unit-${unit ^ 1}`, `shot-${tick}-${unit}`];
  const amount = (tick + unit) % 30;
  return [
    { kind: "move", tick, who, to: { x: wave(0), y: wave(1) }, facing: wave(2) },
    { kind: "shot", tick, who, shot, on, weapon: unit % 3 ? "bow" : "sling", roll: Math.abs(wave(3)) },
    { kind: "damage", tick, who: on, shot, amount, hp: 100 - amount, maxHp: 100, isCritical: amount > 26 },
  ];
}

function writeLog(path: string, megabytes: number): void {
  for (let tick = 0, bytes = 0; bytes < megabytes * 1e6; tick++) {
    const records = Array.from({ length: UNITS }, (_, unit) => recordsOf(tick, unit)).flat();
    const text = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    appendFileSync(path, text);
    bytes += text.length;
  }
}

export default async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(scratch, "game-"));
  writeFileSync(join(folder, "proofhouse.game.ts"), GAME);
  writeFileSync(join(folder, "record.schema.json"), JSON.stringify(recordSchema()));
  const [help, bareNode] = measure([`${PROOFHOUSE} --help`, "node -e 0"], 21, folder);
  const audits = [100, 1000].flatMap((megabytes) => {
    const log = join(folder, `${megabytes}.jsonl`);
    writeLog(log, megabytes);
    const [ours, bare] = measure([`${PROOFHOUSE} audit '${log}'`, bareParse(log)], megabytes > 100 ? 1 : 5, folder);
    const what = `\`audit\` with a team's schema and three laws, ${megabytes} MB`;
    return [
      atMost(`${what}, against a bare \`JSON.parse\``, ours, bare, 1.5),
      memoryUnder(`${what}, memory`, ours, 300),
    ];
  });
  return [atMost("`--help` beside a game file, against `node -e 0`", help, bareNode, 3), ...audits];
}
