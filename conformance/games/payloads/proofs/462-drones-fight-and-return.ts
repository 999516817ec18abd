import { type AnyCommand, defineProof, expectMatch } from "proofhouse/game";
import { command, fire, QUARRY, RAIDER, remove } from "../../combat/scripts/index.ts";
import { entityAt, expectBody, expectContacts, expectEach, expectEnding } from "../expect.ts";
import { BODY, type BodyOptions, downrange, type PayloadsPlay, sortie, watched } from "../scripts.ts";

const drone = { warhead: null, launchSpeed: 320, cruiseSpeed: 320, acceleration: 32_000, recoveredAs: "drone" };
const standDown = (actor: string): AnyCommand => command(6, "target", { entity: BODY, actor, target: null });
const patrol = (body: BodyOptions, ...commands: AnyCommand[]): PayloadsPlay =>
  watched({
    body: { ...drone, ...body },
    raider: { owner: "captain", cargo: [{ item: "drone", quantity: 2 }] },
    commands: [fire(3, { actor: "captain" }), ...commands],
  });

export default defineProof({
  number: 462,
  name: "DronesFightAndReturn",
  profiles: ["payloads"],
  claim:
    "A drone fires its own guns as an agent does, obeys its carrier's owner, and returns to the hold when it has no target.",
  rule: "docs/rules/payloads.md#endings",
  scripts: {
    fighting: sortie({ body: { ...drone, control: "agent" }, warhead: { maxRange: 125, cooldownSeconds: 0.0625 } }),
    recalled: patrol({}, standDown("captain")),
    blinded: patrol(
      {},
      standDown("captain"),
      command(6, "stage.contact", { entity: BODY, about: RAIDER, information: 0 }),
    ),
    hijacked: patrol({}, standDown("pilot")),
    idle: patrol({ control: "agent", armSeconds: 0.125, contactRadius: 50 }, remove(3, QUARRY)),
    homeless: patrol({}, standDown("captain"), remove(6, RAIDER)),
    expendable: patrol({ recoveredAs: null }, command(6, "target", { entity: BODY, actor: "captain", target: RAIDER })),
  },
  check({ fighting, recalled, blinded, hijacked, idle, homeless, expendable }) {
    // It is 120 from the quarry after tick 6.
    const shots = [7, 9].map((tick) => ({ tick, attacker: BODY, target: QUARRY, action: "fire" }));
    expectEach(fighting, "shot.resolved", shots);
    // It turns at 30 after tick 6, and is 10 from the raider after tick 8.
    for (const run of [recalled, blinded]) expectEnding(run, 8, "recovered");
    const cargo = [
      { item: "drone", quantity: 2 },
      { item: "drone", quantity: 1 },
    ];
    for (const run of [recalled, idle]) expectMatch(`${run.label}: cargo`, entityAt(run, RAIDER).cargo, cargo);
    expectEnding(idle, 7, "recovered");
    expectEach(hijacked, "command.refused", [{ entity: BODY, reason: "not-owner" }]);
    for (const run of [hijacked, homeless]) expectBody(run, 10, { position: downrange(60) });
    expectContacts(expendable, RAIDER, [4, 8]);
    for (const run of [fighting, hijacked, homeless, expendable]) expectEach(run, "payloads.resolved", []);
  },
});
