import { type AnyCommand, defineProof, expectMatch, expectThat } from "proofhouse/game";
import { degreesOff, toFrame } from "../../combat/formulas/plane.ts";
import { expectShip, shipAt } from "../../world/expect.ts";
import { type EquipmentRun, expectAll, inWorld, rigAt } from "../expect.ts";
import {
  cockpit,
  device,
  type EquipmentPlay,
  equipped,
  face,
  heading,
  order,
  port,
  PORT,
  RAIDER,
  RAIDER_FACING,
  type RiggedPart,
  riggedRaider,
  thruster,
} from "../scripts.ts";

/** At full effort, it turns the ship by 10° in a tick. */
const rudder = thruster({ id: "rudder", turns: true, thrust: 16000 });
const send = (commands: AnyCommand[], inspectAt: number[], parts: RiggedPart[] = [rudder]): EquipmentPlay =>
  equipped([riggedRaider([...parts, cockpit()]), port()], {
    settings: { exposurePerSecond: 0.00032 },
    equipment: { controlLimit: 0.5 },
    commands,
    inspectAt,
    ticks: inspectAt.at(-1),
  });
const BEARINGS = [120, -150];
const abeam = face(0, heading(90));

/** In degrees to starboard. */
function turnOf(run: EquipmentRun, ticks?: number): number {
  const { facing } = shipAt(inWorld(run), ticks);
  return Math.sign(toFrame(RAIDER_FACING, facing).x) * degreesOff(RAIDER_FACING, facing);
}

export default defineProof({
  number: 178,
  name: "ShipsTurnTowardTheLook",
  profiles: ["equipment"],
  claim: "A ship turns toward its pilot's look by the shorter way and by its own thrusters, until the look ends.",
  rule: "docs/rules/equipment.md#the-look",
  scripts: {
    turning: BEARINGS.map((bearing) =>
      send([face(0, heading(bearing, 7)), order(1, "steer", { turn: -Math.sign(bearing) })], [4]),
    ),
    settled: send([face(0, heading(40))], [64]),
    rudderless: send([order(0, "steer", { forward: 1 }), abeam], [2], [thruster({ thrust: 1600 })]),
    driven: send([abeam], [4], [device({ kind: "drive", torque: 16000, coupling: 4 })]),
    ended: [
      [abeam, face(3, null)],
      [order(0, "steer", { turn: 1 }), face(3, null)],
      [abeam, order(3, "dock", { station: PORT })],
      [abeam, order(0, "stage.heat", { kelvin: 430 }), order(3, "stage.heat", { kelvin: 280 })],
    ].map((commands) => send(commands, [3, 5])),
  },
  check({ turning, settled, rudderless, driven, ended }) {
    for (const [index, run] of turning.entries()) {
      const [bearing, degrees] = [BEARINGS[index]!, turnOf(run)];
      expectAll(run, "equipment.faced", [{ tick: 0, entity: RAIDER, direction: heading(bearing, 7) }]);
      const way = degrees * Math.sign(bearing);
      expectThat(`${run.label}: the turn`, degrees, way > 3.99 && way < 40.01, `4° to 40° toward ${bearing}°`);
      expectMatch(`${run.label}: the sign of the helm`, Math.sign(rigAt(run).helm ?? 0), Math.sign(bearing));
    }
    const reached = turnOf(settled);
    expectThat(`${settled.label}: the turn`, reached, Math.abs(reached - 40) <= 10.01, "within a tick's turn of 40°");
    expectShip(inWorld(rudderless), { facing: RAIDER_FACING, velocity: heading(0, 2) });
    expectThat(`${driven.label}: the turn`, turnOf(driven), turnOf(driven) > 0.01, "to starboard");
    for (const run of ended) {
      expectThat(`${run.label}: the turn after 3 ticks`, turnOf(run, 3), turnOf(run, 3) > 1, "to starboard");
      expectShip(inWorld(run), { facing: shipAt(inWorld(run), 3).facing });
      expectThat(`${run.label}: the helm`, rigAt(run).helm, rigAt(run).helm === undefined, "absent");
    }
  },
});
