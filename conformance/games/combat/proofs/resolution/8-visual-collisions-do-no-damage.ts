import { type AnyCommand, defineProof, expectMatch, expectRecords, expectSame, stateAt } from "proofhouse/game";
import { command, duel, fire, inspected, QUARRY, type CombatPlay } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";

const CLAIMS = ["pilot", "stranger"].flatMap((actor) => [
  command(2, "report-collision", { actor, target: QUARRY, damage: 75 }),
  command(2, "destroy-entity", { actor, entity: QUARRY }),
]);
const fireAfter = (claims: AnyCommand[]): CombatPlay =>
  inspected(duel({ sight: { accuracy: 1 }, commands: [...claims, fire(3)] }));

export default defineProof({
  number: 8,
  name: "VisualCollisionsDoNoDamage",
  profiles: ["resolution"],
  claim: "A reported collision and a request to destroy an entity are refused, whoever sends them, and change nothing.",
  rule: "docs/rules/firing.md#commands",
  scripts: { quiet: fireAfter([]), claimed: fireAfter(CLAIMS) },
  check({ quiet, claimed }) {
    expectShot(quiet);
    expectSame(`${claimed.label}: state`, stateAt(claimed), stateAt(quiet));
    const refused = CLAIMS.map(({ kind, actor, entity }) => ({
      command: kind,
      actor,
      entity,
      weapon: null,
      reason: "forbidden",
    }));
    expectMatch(`${claimed.label}: refusals`, expectRecords(claimed, "command.refused"), refused);
    const others = claimed.records.filter(({ kind }) => kind !== "command.refused");
    expectSame(`${claimed.label}: other records`, others, quiet.records);
  },
});
