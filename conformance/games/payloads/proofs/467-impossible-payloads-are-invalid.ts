import { defineProof, expectInvalid } from "proofhouse/game";
import { PICKET, QUARRY, ship, weapon } from "../../combat/scripts/index.ts";
import { expectBody, expectEach } from "../expect.ts";
import { DART, downrange, type PayloadsPlay, sortie, type SortieOptions, watched } from "../scripts.ts";

const launcher = { weapon: "raider.cannon", design: "missile" };
const debris = { entity: QUARRY, design: "missile" };
const bare = { id: "missile", hull: DART.id };
const carrying = (design: string): object => ({ ...bare, items: [{ id: "cargo", design, position: { x: 0, y: 0 } }] });
const FLAWS: SortieOptions[] = [
  { ships: [ship("tug#1", { position: downrange(40) })] },
  { payloads: { designs: [bare, bare] } },
  { payloads: { designs: [{ ...bare, hull: "absent" }] } },
  { payloads: { designs: [carrying("absent")] } },
  { payloads: { designs: [carrying("raider.cannon"), { ...bare, id: "spare" }] } },
  { body: { parts: [weapon({ id: "tube" })] }, payloads: { launchers: [{ ...launcher, weapon: "missile.tube" }] } },
  { payloads: { launchers: [launcher, launcher] } },
  { payloads: { launchers: [{ ...launcher, design: "absent" }] } },
  { payloads: { launchers: [{ ...launcher, weapon: "absent" }] } },
  { payloads: { launchers: [{ ...launcher, weapon: "raider.sight" }] } },
  { cannon: { family: { kind: "mine" } } },
  { payloads: { debris: [debris, debris] } },
  { payloads: { debris: [{ ...debris, design: "absent" }] } },
  { payloads: { debris: [{ ...debris, entity: "absent" }] } },
  { body: { captureSeconds: 0 } },
  { body: { split: { design: "absent", count: 2, range: 50 } }, part: {} },
  { body: { split: { design: "missile", count: 2, range: 50 } }, part: {} },
  { body: { warhead: "seeker" } },
  { body: { control: "agent" } },
  { warhead: { family: { kind: "beam" } } },
  { warhead: { family: { kind: "airburst" } }, body: { onStrike: "linger" } },
  { warhead: { shotSpeed: 100 } },
  { warhead: { energy: 1 } },
  { warhead: { magazine: { size: 1, ammunition: "shells" } } },
];

export default defineProof({
  number: 467,
  name: "ImpossiblePayloadsAreInvalid",
  profiles: ["payloads"],
  claim: "A scenario whose bodies, launchers or debris cannot be built is answered as invalid.",
  rule: "docs/rules/payloads.md#invalid-scenarios",
  scripts: {
    flawed: FLAWS.map((flaw): PayloadsPlay => ({ ...sortie({ ...flaw, commands: [], ticks: 1 }), invalid: true })),
    sound: watched({
      payloads: {
        designs: [bare, { ...bare, id: "hulk", hull: PICKET.id }],
        launchers: [
          { ...launcher, weapon: "missile.warhead" },
          { ...launcher, design: "hulk" },
        ],
      },
      ticks: 4,
    }),
  },
  check({ flawed, sound }) {
    for (const run of flawed) expectInvalid(run);
    expectEach(sound, "payloads.launched", [{ design: "hulk" }]);
    expectBody(sound, 4, { hull: 5000, items: [] });
  },
});
