import type { AnyCommand, Play, PlayOptions, WorldCommand, WorldScenario, WorldSettings } from "proofhouse/game";
import { RAIDER } from "../../combat/scripts/commands.ts";
import type { Draft } from "../../combat/scripts/draft.ts";
import { heading, place, RAIDER_FACING, RAIDER_POSITION } from "../../combat/scripts/duel.ts";
import { fight, type FightOptions } from "../../combat/scripts/fight.ts";
import { cockpit } from "../../combat/scripts/ships.ts";
import {
  bay,
  craft,
  facility,
  reactor,
  thruster,
  type Craft,
  type CraftOptions,
  type CraftPart,
  type GoodDraft,
} from "./crafts.ts";

export type * from "../shapes.ts";

export type WorldPlay = Play<"world">;

export interface WorldOptions extends Draft<Pick<WorldScenario, "settings" | "zones">>, PlayOptions {
  /** Goods that no part brings. Cargo and designs that are named nowhere get the defaults. */
  goods?: GoodDraft[];
  combat?: Omit<FightOptions, "ships" | "commands" | "ticks" | "play">;
  commands?: AnyCommand[];
  /** By default, two ticks beyond the last command. */
  ticks?: number;
}

export const PORT = "port";

/** Nothing drags, spreads or fades, so that a proof switches on only the rule that it is about. */
const STILL: Draft<WorldSettings> = {
  dragPerSecond: 0,
  conductionPerSecond: 0,
  emissivity: 0,
  signaturePerHeat: 0,
  signatureDecayPerSecond: 0,
  informationDecayPerSecond: 0,
};

/** A world script of these ships at 16 ticks a second, with information of 0.9. It inspects at the end. */
export function world(crafts: Craft[], options: WorldOptions = {}): WorldPlay {
  const { settings, zones, goods = [], combat, commands, ticks, ...play } = options;
  const { script } = fight({ tickRate: 16, information: 0.9, ...combat, ships: crafts, commands, ticks });
  const given = [...crafts.flatMap((each) => each.goods), ...goods];
  const named = [
    ...crafts.flatMap(({ entity }) => entity.cargo ?? []).map(({ item }) => item),
    ...(combat?.catalog?.items ?? []).map(({ id }) => id),
  ];
  const plain = [...new Set(named)].filter((id) => !given.some((good) => good.id === id)).map((id) => ({ id }));
  const scenario = {
    rules: "world" as const,
    combat: script.scenario,
    settings: { ...STILL, ...settings },
    zones,
    goods: [...given, ...plain],
    ships: crafts.map(({ row }) => row),
  };
  return { inspectAt: [script.ticks], ...play, script: { ...script, scenario } };
}

type Kind = WorldCommand["kind"];
type Fields<Of extends Kind> = Draft<Omit<Extract<WorldCommand, { kind: Of }>, "kind" | "tick">>;

/** Any command under the world rules. Unless told otherwise, it is for the raider. */
export function order<Of extends Kind>(tick: number, kind: Of, fields: Fields<Of> = {} as Fields<Of>): AnyCommand {
  return { tick, kind, entity: RAIDER, ...fields };
}

/** The raider, where a duel has it. Like every picket it has a radius of 7. */
export function raider(parts: CraftPart[], options: CraftOptions = {}): Craft {
  return craft(RAIDER, { position: RAIDER_POSITION, facing: RAIDER_FACING, ...options, parts });
}

/** Another ship, 20° off the raider's bow. */
export function other(id: string, range: number, options: CraftOptions = {}): Craft {
  return craft(id, { position: place(20, range), facing: heading(145), ...options });
}

/** A station 30 ahead of the raider that takes ships from 40, with 900 credits and room for 60. */
export function port(options: CraftOptions = {}): Craft {
  const parts = [facility({ range: 40 }), bay({ room: 60 })];
  return craft(PORT, { position: place(0, 30), facing: heading(90), credits: 900, parts, ...options });
}

/** What a ship needs in order to undock. */
export const SPACEWORTHY: CraftPart[] = [cockpit(), thruster(), reactor()];

/** Destroys a picket with one staged hit. */
export function wreck(tick: number, entity: string): AnyCommand {
  return order(tick, "stage.damage", { entity, damage: 9000, cell: { x: 2, y: 6 } });
}
