import { defineProof } from "proofhouse/game";
import { fire, weapon } from "../../combat/scripts/index.ts";
import { bay, order, port, PORT, raider, SPACEWORTHY, world, type WorldPlay } from "../scripts/index.ts";
import { expectPublished } from "../expect.ts";

const cannon = weapon({ magazine: { size: 1, ammunition: "shell", reloadSeconds: 0.25 } });
const gunship = raider([cannon, bay(), ...SPACEWORTHY], { target: PORT, cargo: [{ item: "shell", quantity: 3 }] });
// The reload is due in tick 6.
const dockUntil = (tick: number): WorldPlay =>
  world([gunship, port()], {
    commands: [fire(2), order(3, "dock", { station: PORT }), order(tick, "undock")],
    ticks: 15,
  });

export default defineProof({
  number: 861,
  name: "ReloadsOutlastADocking",
  profiles: ["world"],
  claim: "A reload's clock runs on in dock, and one that falls due there finishes as the ship undocks.",
  rule: "docs/rules/world.md#zones",
  scripts: { brief: dockUntil(5), long: dockUntil(9) },
  check({ brief, long }) {
    expectPublished(brief, "weapon.reloaded", [{ tick: 6, rounds: 1 }]);
    expectPublished(long, "weapon.reloaded", [{ tick: 9, rounds: 1 }]);
  },
});
