import { type AnyCommand, defineProof } from "proofhouse/game";
import { expectOnlyRefusals } from "../../world/expect.ts";
import { expectAll, inWorld } from "../expect.ts";
import {
  type EquipmentPlay,
  dial,
  equipped,
  face,
  flip,
  gear,
  look,
  order,
  port,
  PORT,
  press,
  pull,
  type RiggedPart,
  riggedRaider,
  weapon,
} from "../scripts.ts";

const parts = [
  weapon({ family: { kind: "mine" } }),
  { ...gear({ id: "lamp" }), device: { control: { kind: "switch" } } },
  { ...gear({ id: "flare" }), device: { control: { kind: "trigger" } } },
  { ...gear({ id: "fan" }), device: { control: { kind: "analog" } } },
] as RiggedPart[];
const orders = (actor: string): AnyCommand[] =>
  [press(3, "main"), flip(3, "lamp", false), pull(3, "flare"), dial(3, "fan", 1), face(3, { x: 1, z: 0 }), look(3)].map(
    (command) => ({ ...command, actor }),
  );
const send = (...commands: AnyCommand[]): EquipmentPlay =>
  equipped([riggedRaider(parts, { groups: { main: ["cannon"] } }), port()], { commands, inspectAt: [3, 5] });

export default defineProof({
  number: 176,
  name: "EquipmentNeedsALivingOwnedShip",
  profiles: ["equipment"],
  claim:
    "An equipment order is refused for a stranger and for a ship that is gone, and all but a view are refused in dock.",
  rule: "docs/rules/equipment.md#orders",
  scripts: {
    stranger: send(...orders("stranger")),
    gone: send(order(1, "stage.remove"), ...orders("pilot")),
    docked: send(order(1, "dock", { station: PORT }), ...orders("pilot")),
    seated: send(order(1, "join", { role: "pilot" }), ...orders("pilot")),
  },
  check({ stranger, gone, docked, seated }) {
    expectOnlyRefusals(
      inWorld(stranger),
      orders("").map(() => "not-owner"),
    );
    expectOnlyRefusals(
      inWorld(gone),
      orders("").map(() => "destroyed"),
    );
    expectOnlyRefusals(inWorld(docked), Array(5).fill("docked"));
    const receipts = [
      "world.joined",
      "equipment.held",
      "equipment.switched",
      "equipment.triggered",
      "equipment.dialled",
      "equipment.faced",
      "equipment.viewed",
    ];
    expectAll(
      seated,
      "world.logged",
      receipts.map((receipt) => ({ entry: { receipt } })),
    );
  },
});
