import { type AnyCommand, defineProof, expectInvalid } from "proofhouse/game";
import { command, duel, fire, hit, invalid, QUARRY, RAIDER, type CombatPlay } from "../../scripts/index.ts";
import { expectHit } from "../../expect/damage.ts";

const send = (sent: AnyCommand): CombatPlay => duel({ commands: [sent], ticks: 5 });

export default defineProof({
  number: 526,
  name: "SenselessCommandsAreInvalid",
  profiles: ["damage"],
  claim: "A command is invalid if it breaks its schema, lies outside its advance, or names what is not there.",
  rule: "docs/rules/numbers.md#invalid-requests",
  scripts: {
    sound: send(hit(4, 1, 0, 9)),
    late: invalid(send(hit(5, 1, 0, 9))),
    unknownKind: invalid(send({ tick: 3, kind: "stage.repair", entity: QUARRY })),
    negativeDamage: invalid(send(hit(3, 1, 0, -9))),
    unknownEntity: invalid(send(hit(3, 1, 0, 9, { entity: "ghost" }))),
    orderForNoOne: invalid(send(fire(3, { entity: "ghost" }))),
    unknownTarget: invalid(send(command(3, "target", { target: "wraith" }))),
    cellInAGap: invalid(send(hit(3, 0, 0, 9))),
    cellOffTheGrid: invalid(send(hit(3, 1, 7, 9))),
    noDirection: invalid(send(hit(3, 1, 0, 9, { direction: { x: 0, y: 0 } }))),
    noFacing: invalid(send(command(3, "stage.move", { facing: { x: 0, z: 0 } }))),
    unknownContact: invalid(send(command(3, "stage.contact", { about: "ghost", information: 0.5 }))),
    ownContact: invalid(send(command(3, "stage.contact", { about: RAIDER, information: 0.5 }))),
    unknownItem: invalid(send(command(3, "stage.item", { item: "ghost", enabled: false }))),
    chargeOfAWeapon: invalid(send(command(3, "stage.item", { item: "cannon", charge: 5 }))),
    damageOfASight: invalid(send(command(3, "stage.item", { item: "sight", damage: 5 }))),
  },
  check({ sound, ...senseless }) {
    expectHit(sound);
    for (const run of Object.values(senseless)) expectInvalid(run);
  },
});
