import { defineProof, expectMatch, stateAt } from "proofhouse/game";
import { RAIDER } from "../../world/scripts/index.ts";
import { expectNoFlaw, zoneAt } from "../expect.ts";
import { findGalaxyFlaw } from "../galaxy.ts";
import { sloop, voyage } from "../scripts.ts";

const GALAXY = {
  seed: "andromeda",
  zones: ["h", "g", "f", "e", "d", "c", "b", "a"],
  radius: 500,
  wormholeRadius: 12,
  bodies: [{ id: "rock", cargo: [{ item: "ore", quantity: 4 }] }, { id: "sun" }],
};
const GIVEN = { position: { x: 5, z: 6 }, radius: 7, to: "c", exit: { x: 8, z: 9 } };

export default defineProof({
  number: 955,
  name: "GalaxiesAreJoinedUp",
  profiles: ["voyages"],
  claim: "A galaxy has each zone that was asked for, with its bodies, and each can be reached from every other.",
  rule: "docs/rules/voyages.md#the-galaxy",
  scripts: {
    grown: voyage(
      [sloop(RAIDER, { x: 0, z: 0 }, { zone: "e" })],
      { zones: [{ id: "home", radius: 40 }], galaxy: GALAXY },
      { zones: [{ id: "home", wormholes: [GIVEN] }, { id: "deep" }], goods: [{ id: "ore" }], ticks: 1 },
    ),
  },
  check({ grown }) {
    const listed = ["home", "deep", ...GALAXY.zones].map((id) => ({ id }));
    expectMatch("the state", stateAt(grown), { zones: listed, voyages: { zones: listed }, entities: [{ zone: "e" }] });
    const home = zoneAt(grown, "home");
    const [given, ...wormholes] = home.wormholes;
    expectMatch("the first wormhole of home", given, GIVEN);
    expectMatch("deep", zoneAt(grown, "deep"), { wormholes: [], bodies: [] });
    const generated = GALAXY.zones.map((id) => zoneAt(grown, id));
    for (const zone of generated) expectMatch(zone.id, zone, { radius: 500, bodies: GALAXY.bodies });
    expectNoFlaw("the galaxy", findGalaxyFlaw(GALAXY, [{ ...home, wormholes }, ...generated]));
  },
});
