import type { AnyCommand } from "proofhouse/game";
import { order, RAIDER } from "../world/scripts/index.ts";
import { assign, ENGINES, FLAGSHIP, recall, sloop, task, voyage, type VoyagesPlay, worker } from "./scripts.ts";

const ORE = { item: "ore", quantity: 3 };
const AGENT = { control: "agent" as const, parts: ENGINES };

/** Half way, a rope is taut, a body is part mined, a stop is part worked, and a ship has been to a generated zone. */
const BUSY_DAY: VoyagesPlay = {
  ...voyage(
    [
      worker({ x: 30, z: 10 }, { parts: ENGINES }),
      sloop("depot", { x: 45, z: -5 }, { cargo: [{ item: "ore", quantity: 1 }] }),
      sloop("hulk", { x: -30, z: 0 }, { velocity: { x: -20, z: 9 } }),
      sloop("scout", { x: 10, z: -85 }, { velocity: { x: 10, z: -40 } }),
      sloop("tug", { x: -14, z: 5 }, AGENT),
      sloop("rover", { x: 0, z: 60 }, AGENT),
    ],
    {
      zones: [
        {
          id: "home",
          radius: 90,
          bodies: [
            { id: "rock", position: { x: 35, z: 20 }, orbitDegreesPerSecond: 9, cargo: [{ item: "ore", quantity: 7 }] },
            { id: "sun", gravity: 7, radius: 20, falloff: 55 },
          ],
        },
      ],
      galaxy: { zones: ["far", "rim", "void"], radius: 300, wormholeRadius: 700, bodies: [{ id: "moon", gravity: 3 }] },
      tasks: [
        task("mine", { body: "rock", to: "depot", ...ORE, reach: 30, seconds: 0.2 }),
        task("tow", { entity: "tug", ship: "hulk", point: { x: -10, z: -60 } }),
        task("wander", { entity: "rover", centre: { x: 5, z: 55 }, radius: 20, reach: 30, seconds: 0.1, legs: 3 }),
        task("survey", { bodies: ["rock"], reach: 30 }),
        task("haul", { from: "depot", to: "tug", ...ORE, reach: 70 }),
        task("patrol", {
          entity: "rover",
          points: [
            { x: 9, z: 50 },
            { x: -40, z: 60 },
          ],
          reach: 25,
        }),
      ],
    },
    {
      settings: { dragPerSecond: 0.2 },
      commands: [
        order(4, "travel", { entity: "scout" }),
        order(12, "travel", { entity: "scout" }),
        order(15, "view", { entity: RAIDER, view: "tactical" }),
      ],
      ticks: 18,
    },
  ),
  needs: "voyages",
};

const GATE = { position: { x: 0, z: 0 }, to: "far", exit: { x: 20, z: -15 } };
const wander = task("wander", { centre: { x: 5, z: 5 }, radius: 9, seconds: 0.1, legs: 2 });
const look = (tick: number, entity: string): AnyCommand => order(tick, "view", { entity, view: "tactical" });

/** Half way, a ship has saved and is in its exit motion, an encounter has begun, and an agent has a task by command. */
const FRONTIER: VoyagesPlay = {
  ...voyage(
    [worker({ x: 9, z: 0 }), sloop(FLAGSHIP, { x: -9, z: 4 }, { facing: { x: 3, z: 4 } })],
    {
      galaxy: {
        zones: ["far", "rim", "void"],
        radius: 300,
        bodies: [
          { id: "moon", orbitDegreesPerSecond: 20, gravity: 3, fog: 70 },
          { id: "belt", belt: { count: 2, inner: 150, width: 60 } },
        ],
        population: {
          factions: [
            { id: "red", reach: 2 },
            { id: "blue", reach: 3 },
          ],
          stations: [{ model: FLAGSHIP, body: "moon" }],
          guards: [{ model: RAIDER, finds: 5 }],
          loot: [
            { item: "ore", rarity: 1 },
            { item: "gems", rarity: 2 },
          ],
        },
      },
      transit: { speed: 30, seconds: 0.25 },
      scenery: true,
    },
    {
      zones: [{ id: "home", wormholes: [GATE] }],
      goods: [{ id: "ore" }, { id: "gems" }],
      settings: { dragPerSecond: 0.5 },
      commands: [
        order(0, "join", { entity: FLAGSHIP, role: "commander" }),
        assign(1, wander),
        order(2, "travel", { entity: FLAGSHIP }),
        assign(5, wander, { queued: true }),
        look(6, `far:${FLAGSHIP}`),
        look(6, `rim:${FLAGSHIP}`),
        order(6, "stage.remove", { entity: `far:${RAIDER}` }),
        recall(7, RAIDER),
      ],
      ticks: 8,
    },
  ),
  needs: "voyages",
};

export const VOYAGES_SNAPSHOT_PLAYS: VoyagesPlay[] = [BUSY_DAY, FRONTIER];
