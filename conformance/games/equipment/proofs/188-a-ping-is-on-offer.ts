import { type AnyCommand, defineProof } from "proofhouse/game";
import { expectAll } from "../expect.ts";
import {
  bay,
  capacitor,
  type EquipmentPlay,
  equipped,
  gear,
  look,
  lookInFull,
  order,
  port,
  PORT,
  RAIDER,
  type RiggedPart,
  riggedRaider,
  sensor,
} from "../scripts.ts";

const parts = [sensor({ pingEnergy: 6, pingSpeed: 1600, pingRange: 200 }), capacitor({ capacity: 10 })];
const send = (fitted: RiggedPart[], ...commands: AnyCommand[]): EquipmentPlay =>
  equipped([riggedRaider(fitted), port()], { commands });
const offer = (active: boolean, reason: string | null): object => ({
  actions: [{ command: "ping", subject: RAIDER, active, cooldownTicks: 0, reason }],
});

export default defineProof({
  number: 188,
  name: "APingIsOnOffer",
  profiles: ["equipment"],
  claim: "A full view of a ship with a sensor offers a ping, with the reason for which the order would be refused.",
  rule: "docs/rules/equipment.md#actions",
  scripts: {
    twice: send(
      [parts[0]!, capacitor({ capacity: 12 })],
      look(0),
      lookInFull(0),
      order(0, "ping"),
      lookInFull(1),
      lookInFull(2),
      order(2, "ping"),
      lookInFull(4),
    ),
    broken: send(parts, order(0, "stage.item", { item: "sensor", wear: 9000 }), lookInFull(0)),
    docked: send(parts, order(0, "dock", { station: PORT }), lookInFull(0)),
    blind: send([gear(), bay()], lookInFull(0)),
  },
  check({ twice, broken, docked, blind }) {
    const [ready, busy, spent] = [offer(false, null), offer(true, "cooling"), offer(false, "no-energy")];
    expectAll(twice, "equipment.viewed", [{ actions: [] }, ready, busy, ready, spent]);
    expectAll(broken, "equipment.viewed", [offer(false, "offline")]);
    expectAll(docked, "equipment.viewed", [offer(false, "docked")]);
    expectAll(blind, "equipment.viewed", [{ actions: [] }]);
  },
});
