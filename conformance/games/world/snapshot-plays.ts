import {
  bay,
  capacitor,
  fire,
  gear,
  order,
  other,
  place,
  port,
  PORT,
  raider,
  RAIDER,
  sensor,
  SPACEWORTHY,
  thruster,
  tractor,
  weapon,
  world,
  wreck,
  type WorldPlay,
} from "./scripts/index.ts";
import { LIVE, SURE_SIGHT } from "./scripts/loop.ts";

const TUG = { id: "tug", shape: ["###", "###", "###"] };
const scout = raider(
  [
    ...SPACEWORTHY,
    thruster({ id: "helm", turns: true, heat: 40 }),
    weapon({ shotSpeed: 200, energy: 30, heat: 200, signature: 9 }),
    SURE_SIGHT,
    capacitor(),
    sensor({ pingSpeed: 240, pingRange: 200 }),
    tractor({ pull: 160 }),
    bay(),
  ],
  { target: "trader", cargo: [{ item: "tonic", quantity: 2 }] },
);
const trader = other("trader", 50, { hull: TUG, owner: "chief", credits: 80, parts: [...SPACEWORTHY, bay(), gear()] });
const TRADER = { actor: "chief", entity: "trader" };

/** Half way, a ship is docked with a shot on its way, and a ping, an effect, a tractor, heat and a bridge are live. */
export const WORLD: WorldPlay = world(
  [
    scout,
    trader,
    port({ cargo: [{ item: "ore", quantity: 9 }] }),
    other("hulk", 60, { cargo: [{ item: "ore", quantity: 2 }] }),
  ],
  {
    settings: { ...LIVE, exposurePerSecond: 0.0002 },
    zones: [{ id: "home", wormholes: [{ position: place(0, 9), to: "deep", exit: place(90, 300) }] }, { id: "deep" }],
    goods: [
      { id: "tonic", effectSeconds: 0.5, modifiers: [{ stat: "thrust", scale: 2 }] },
      { id: "ore", buyPrice: 30 },
    ],
    commands: [
      order(1, "join", { role: "pilot" }),
      order(1, "join", { ...TRADER, role: "commander" }),
      order(2, "steer", { forward: 1, turn: 0.5 }),
      order(2, "stage.heat", { kelvin: 380 }),
      order(2, "stage.heat", { entity: "trader", kelvin: 225 }),
      order(3, "ping"),
      wreck(8, "hulk"),
      order(8, "use", { item: "tonic" }),
      order(9, "tractor"),
      fire(9),
      order(10, "dock", { ...TRADER, station: PORT }),
      order(10, "unfit", { ...TRADER, item: "gear" }),
      order(11, "buy", { ...TRADER, item: "ore", quantity: 2 }),
      order(11, "direct", { ...TRADER, ship: RAIDER, stance: "hold-fire" }),
      order(11, "stage.item", { item: "helm", enabled: false }),
      order(13, "ping"),
      order(14, "buy", { ...TRADER, item: "ore" }),
      order(14, "fit", { ...TRADER, fitting: { id: "gear", design: "trader.gear", position: { x: 2, y: 2 } } }),
      order(15, "view", { ...TRADER, view: "commander" }),
      order(16, "undock", TRADER),
      fire(18),
      order(20, "view", { view: "pilot" }),
      order(21, "travel"),
      order(22, "view", { view: "tactical" }),
    ],
  },
);

/** Half way, a ping has reached one ship and not the other. Information stays far from 1, so a second echo would show. */
const PING: WorldPlay = world(
  [
    raider([sensor({ sensitivity: 0, pingEnergy: 0, pingSpeed: 640, pingRange: 250, pingInformation: 0.125 })]),
    other("near", 60),
    other("far", 180),
  ],
  { combat: { information: 0.25 }, commands: [order(1, "ping")], ticks: 8 },
);

export const WORLD_SNAPSHOT_PLAYS: WorldPlay[] = [WORLD, PING].map((play) => ({ ...play, needs: "world" }));
