import { degreesOff, toFrame } from "../../combat/formulas/plane.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { fault, mismatch, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { isInSpace, note, type Ship } from "../../world/laws/steps/world.ts";
import { type OwnRule, type RiggedWorld, rigOf } from "./rigging.ts";

export const HELM: Topic = topic(
  "ships-turn-toward-the-look",
  "While its pilot has a look, a ship in space turns toward it by the shorter way.",
);
const FACED = HELM.cite(
  "equipment#the-look",
  "equipment.face sets the ship's look, and sets the turn of its intent to 0.",
);
const TURNS = HELM.cite(
  "equipment#the-look",
  "In each tick in which a ship in space has a look, it sets its turn toward that direction, by the shorter way.",
);

const HARD_OVER_DEGREES = 45;
const LEAST_SHARE = 0.1;
/** This near to dead ahead or dead astern, rounding decides which side a direction lies on. */
const DOUBTFUL_DEGREES = 0.01;

function setTurn(ship: Ship, turn: number): void {
  ship.intents = ship.intents.map((intent) => ({ ...intent, turn }));
}

export const FACE: OwnRule<"equipment.face", "equipment.faced"> = {
  rule: FACED,
  place: "space",
  answers: ["equipment.faced"],
  follow(world, ship, { direction }, answer) {
    note(world, mismatch(FACED, `the look of ${ship.id}`, answer.direction, [direction], 1));
    rigOf(world, ship).look = direction;
    setTurn(ship, 0);
  },
};

export function judgeHelm(world: RiggedWorld, ship: Ship): void {
  const { look, after } = rigOf(world, ship);
  const [helm, what] = [after.helm, `the helm of ${ship.id}`];
  if (!look || !isInSpace(ship))
    return note(world, helm !== undefined && fault(TURNS, `${what} is ${show(helm)}, though no look turns it`));
  if (helm === undefined) return note(world, fault(TURNS, `${ship.id} has a look, but shows no helm`));
  setTurn(ship, helm);
  const degrees = degreesOff(ship.facing, look);
  if (ship.marks.has("arrived") || degrees < DOUBTFUL_DEGREES) return;
  const side = Math.sign(degrees > 180 - DOUBTFUL_DEGREES ? helm || 1 : toFrame(ship.facing, look).x);
  const bounds = [side * LEAST_SHARE * Math.min(1, degrees / HARD_OVER_DEGREES), side].toSorted((a, b) => a - b);
  note(world, outside(TURNS, what, helm, bounds, 1));
}
