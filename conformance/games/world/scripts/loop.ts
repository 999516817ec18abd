import { fire } from "../../combat/scripts/commands.ts";
import { heading, place } from "../../combat/scripts/duel.ts";
import { capacitor, cockpit, PICKET, shield, targeting, weapon } from "../../combat/scripts/ships.ts";
import { bay, craft, facility, reactor, sensor, thruster, tractor, type Craft, type CraftPart } from "./crafts.ts";
import { order, port, PORT, raider, world, type WorldOptions, type WorldPlay } from "./world.ts";

export const PIRATE = "pirate";

/** Once the target is well known, every shot hits, whatever the dice. */
export const SURE_SIGHT: CraftPart = targeting({ accuracy: 1, resolution: 0.05, durability: 5 });

/** Every rule on, at rates that suit a script of a few seconds. */
export const LIVE: WorldOptions["settings"] = {
  dragPerSecond: 1,
  conductionPerSecond: 1,
  emissivity: 1e-9,
  signaturePerHeat: 0.05,
  signatureDecayPerSecond: 0.5,
  informationDecayPerSecond: 0.5,
};

/** An agent with no armor, 150 from the raider and facing it. Its items can absorb 15 in all. */
export function pirate(durability: number): Craft {
  return craft(PIRATE, {
    hull: { ...PICKET, id: "cutter", durability, armor: 0 },
    position: place(35, 150),
    facing: heading(205),
    control: "agent",
    owner: "gang",
    cargo: [{ item: "ore", quantity: 6 }],
    parts: [
      weapon({ damage: 4, cooldownSeconds: 0.5, durability: 5 }),
      SURE_SIGHT,
      sensor({ sensitivity: 40, durability: 5 }),
    ],
  });
}

/** Fly, target, fire, survive, destroy, scoop, dock and trade, in 72 ticks, with any dice. */
export function wholeLoop(options: WorldOptions = {}): WorldPlay {
  const parts = [
    weapon({ damage: 40, shotSpeed: 800, energy: 10, heat: 20, signature: 5, cooldownSeconds: 0.25 }),
    SURE_SIGHT,
    shield({ efficiency: 2 }),
    capacitor({ capacity: 200 }),
    cockpit(),
    reactor({ output: 24, heatPerEnergy: 0.5 }),
    thruster({ thrust: 3200, energy: 30, heat: 20, signature: 8 }),
    sensor({ sensitivity: 40 }),
    tractor({ pull: 200, range: 300, energy: 10 }),
    bay({ room: 20 }),
  ];
  const market = {
    position: place(-50, 50),
    parts: [facility({ range: 45 }), bay()],
    cargo: [{ item: "tonic", quantity: 5 }],
  };
  return world([raider(parts, { credits: 50 }), pirate(100), port(market)], {
    settings: LIVE,
    combat: { information: 0, settings: { dropChance: 0, arcDegrees: 160 } },
    goods: [
      { id: "ore", size: 2, buyPrice: 40, sellPrice: 30 },
      { id: "tonic", buyPrice: 70, sellPrice: 45 },
    ],
    commands: [
      order(1, "steer", { forward: 1 }),
      order(8, "target", { target: PIRATE }),
      ...[12, 18, 24].map((tick) => fire(tick)),
      order(17, "steer"),
      order(26, "tractor"),
      order(60, "dock", { station: PORT }),
      order(62, "sell", { item: "ore", quantity: 6 }),
      order(64, "buy", { item: "tonic", quantity: 2 }),
      order(66, "view", { view: "pilot" }),
      order(70, "undock"),
    ],
    ...options,
  });
}
