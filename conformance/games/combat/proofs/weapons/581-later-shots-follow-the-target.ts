import { defineProof, expectMatch } from "proofhouse/game";
import { command, fire, place, QUARRY, ship } from "../../scripts/index.ts";
import { expectShots, type CombatRun } from "../../expect/shots.ts";
import { beaming, bursting, charging } from "./plays.ts";

const ships = [ship("barge", { position: place(-10, 90) })];
const options = { ships, commands: [fire(3), command(9, "target", { target: "barge" })] };
const targets = (run: CombatRun): string[] => expectShots(run).map(({ target }) => target);

export default defineProof({
  number: 581,
  name: "LaterShotsFollowTheTarget",
  profiles: ["weapons"],
  claim: "A burst, a beam or a charge goes on through a change of target, and fires at the target of the moment.",
  rule: "docs/rules/firing.md#bursts",
  scripts: { burst: bursting(options), beam: beaming(options), charge: charging({}, options) },
  check({ burst, beam, charge }) {
    expectMatch("burst: targets", targets(burst), [QUARRY, QUARRY, "barge", "barge"]);
    expectMatch("beam: targets", targets(beam), [QUARRY, "barge", "barge"]);
    expectMatch("charge: targets", targets(charge), ["barge"]);
  },
});
