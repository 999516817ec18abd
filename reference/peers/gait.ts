// docs/rules/peers.md#the-gait
import type { PeersGait } from "../../schemas/generated/types.ts";
import type { Vehicle } from "../drive/drive.ts";
import { publish } from "../numbers.ts";
import type { Pilot } from "./state.ts";

function clipOf({ speed, model }: Vehicle): PeersGait["clip"] {
  if (speed < 0) return "reverse";
  if (speed === 0) return "stand";
  return speed <= model.walkingSpeed ? "walk" : "run";
}

export function stepGait(pilot: Pilot): void {
  const { mech, legs } = pilot;
  const clip = clipOf(legs);
  if (!mech.strides || clip === "stand") return;
  const cycles = pilot.phase + Math.abs(legs.speed) / legs.model.tickRate / mech.strides[clip];
  pilot.phase = cycles - Math.floor(cycles);
}

export function gaitOf({ legs, phase }: Pilot): PeersGait {
  return { clip: clipOf(legs), phase: publish(phase) };
}
