// docs/rules/peers.md#the-eyepoint
import type { PeersEyepoint, PeersEyeOffset } from "../../schemas/generated/types.ts";
import { publishEach } from "../numbers.ts";
import { cosDegrees, sinDegrees } from "../trigonometry.ts";
import type { Pilot } from "./state.ts";

export function eyepointOf(
  { legs, aimDegrees }: Pilot,
  { up, forward }: PeersEyeOffset,
  ground: number,
): PeersEyepoint {
  const torsoDegrees = legs.headingDegrees + aimDegrees.twist;
  return publishEach({
    x: legs.position.x - sinDegrees(torsoDegrees) * forward,
    y: ground + up,
    z: legs.position.z - cosDegrees(torsoDegrees) * forward,
  });
}
