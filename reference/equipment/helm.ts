import type { EquipmentFaceOrder } from "../../schemas/generated/types.ts";
import { isAlive } from "../combat/entities.ts";
import { publishEach } from "../numbers.ts";
import { intentToward } from "../world/agents.ts";
import { REST } from "./motion.ts";
import { announce } from "./report.ts";
import type { RiggedScene } from "./state.ts";

export function face(scene: RiggedScene, { direction }: EquipmentFaceOrder): undefined {
  const { ship } = scene;
  ship.look = direction;
  ship.intent = { ...ship.intent, turn: 0 };
  announce(scene, { kind: "equipment.faced", direction: direction && publishEach(direction) });
}

/** Turns as an agent would toward a target that lay in the direction of the look. */
export function stepHelm({ ship }: RiggedScene): void {
  ship.helm = undefined;
  if (!ship.look || !isAlive(ship)) return;
  ship.helm = intentToward({ ...ship, position: REST }, { position: ship.look, velocity: REST }, 0).turn;
  ship.intent = { ...ship.intent, turn: ship.helm };
}
