import { createHandler } from "../../reference/handler.ts";
import {
  capacitor,
  command,
  duel,
  fire,
  gear,
  place,
  shield,
  ship,
  weapon,
} from "../../conformance/games/combat/scripts/index.ts";
import { completeScript } from "../built-in.ts";

/** The reference's records for a script, as they would come off the wire. */
export function recordsOf(given) {
  const { scenario, commands, ticks } = completeScript(given);
  const handle = createHandler();
  const replies = [handle({ seq: 1, op: "load", scenario }), handle({ seq: 2, op: "advance", ticks, commands })];
  for (const reply of replies) if (reply.error) throw new Error(reply.error.message);
  return JSON.parse(JSON.stringify(replies[1].ok.records));
}

/** One short fight that gives every law something to see: a shield, a miss, a mine, a held charge, a kill and an orphan. */
export const skirmish = () =>
  recordsOf(
    duel({
      settings: { pickupLifetimeSeconds: 1 },
      sight: { accuracy: 1 },
      cannon: { damage: 40, shotSpeed: 150, damageSpread: 1 },
      raider: {
        parts: [
          weapon({ id: "layer", family: { kind: "mine", armSeconds: 0.5, fuseSeconds: 0.5, blastRadius: 12 } }),
          weapon({ id: "lance", maxRange: 5, family: { kind: "charged", hazardStep: 0.001 } }),
          weapon({ id: "scatter", spreadDegrees: 360, damage: 1 }),
        ],
      },
      quarry: {
        cargo: [{ item: "ore", quantity: 2 }],
        parts: [shield(), capacitor({ capacity: 45 }), gear({ at: { x: 2, y: 3 }, durability: 2 })],
      },
      ships: [ship("bystander", { position: place(90, 10) })],
      commands: [
        fire(1, { weapon: "layer" }),
        fire(1, { weapon: "lance" }),
        fire(2, { actor: "stranger" }),
        fire(3),
        fire(5),
        fire(6, { weapon: "scatter" }),
        fire(50),
        command(70, "stage.damage", { entity: "quarry", damage: 9000, cell: { x: 2, y: 3 } }),
      ],
      ticks: 110,
    }).script,
  );
