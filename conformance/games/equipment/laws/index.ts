// The world's tick laws, with the equipment's steps between theirs. All are replaced by name, and none is weakened.
import type { EquipmentCommand, EquipmentRecord, EquipmentState, Law, Tick, WorldRecord } from "proofhouse/game";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { conservationLaw, entriesOf, type Entry } from "../../world/laws/conservation.ts";
import { judgeCollisions } from "../../world/laws/steps/collisions.ts";
import { followCombat } from "../../world/laws/steps/combat.ts";
import { Derailed, fault, mismatch } from "../../world/laws/steps/faults.ts";
import { followClosing, stepLaws, TOPICS, type WorldTick } from "../../world/laws/steps/index.ts";
import { judgeStart } from "../../world/laws/steps/start.ts";
import { closeTick, openTick } from "../../world/laws/steps/state.ts";
import { kelvinsIn, note, type Ship, shipsInSpace, SHOWN, type World } from "../../world/laws/steps/world.ts";
import { ACTIONS } from "./actions.ts";
import { CHOICES, judgeAgentsFire, judgeChoice } from "./agents.ts";
import { BREACHES, judgeBreaches } from "./armor.ts";
import { followCommand, rigParts, settleLosses } from "./commands.ts";
import { CONTROLS, DIAL, judgeThermotoggles, SWITCH, TRIGGER } from "./controls.ts";
import { HEATSTROKE, judgeControl } from "./crew.ts";
import { closeCycles, DEPOSITS, followMining } from "./deposits.ts";
import { DEVICES, firstLevel, HEATSINKS, judgeDevices, LISTED } from "./devices.ts";
import { DISPLAY, judgeMarker, VIEW } from "./display.ts";
import { followRepeats, GROUPS, HOLD } from "./groups.ts";
import { FACE, HELM, judgeHelm } from "./helm.ts";
import { MOTION } from "./motion.ts";
import { judgePower, POWER } from "./power.ts";
import { judgeRecipes, RECIPES, spillCharge } from "./recipes.ts";
import { devicesOf, type OwnRecord, type RiggedWorld, rigOf, startRigging } from "./rigging.ts";
import { judgeSources, SOURCES, startSources } from "./sources.ts";
import { judgeThrottles, TORQUE } from "./torque.ts";

type OwnTick = Tick<WorldRecord, EquipmentState, EquipmentCommand>;

const ORDERS = {
  "equipment.hold": HOLD,
  "equipment.switch": SWITCH,
  "equipment.trigger": TRIGGER,
  "equipment.dial": DIAL,
  "equipment.face": FACE,
  "equipment.view": VIEW,
};

function demandEveryRig(world: World, { equipment }: EquipmentState): void {
  const shown = equipment.ships.map(({ id }) => id);
  const wrong = mismatch(LISTED, "the list of ships", shown, [[...world.ships.keys()]]);
  if (wrong) throw new Derailed(LISTED, wrong.message);
}

function followStart(world: RiggedWorld, first: EquipmentState): void {
  judgeStart(world, first);
  demandEveryRig(world, first);
  startRigging(world, first);
  world.orders = ORDERS as unknown as World["orders"];
  for (const [ship, { before }] of world.rigs) {
    rigParts(world, ship);
    startSources(world, ship);
    judgeRecipes(world, ship, before, ship.kelvins);
    const fresh = devicesOf(world, ship).map((each) => ({ item: each.part.id, level: firstLevel(world, each) }));
    note(world, mismatch(LISTED, `the first state of the devices of ${ship.id}`, before.devices, [fresh], 0));
  }
}

/** Those that are still there after the tick. */
function survivorsOf({ ships }: World): Ship[] {
  return [...ships.values()].filter(({ status, after }) => status === "alive" && after.status === "alive");
}

function followEquipmentPhase(world: RiggedWorld, after: EquipmentState): void {
  // An automatic weapon's record stays in its place, ahead of the shot that it announces.
  const isOwn = ({ kind }: { kind: string }): boolean => kind.startsWith("equipment.") && kind !== "equipment.repeated";
  world.announced = (world.unread as EquipmentRecord[]).filter(isOwn) as OwnRecord[];
  world.unread = world.unread.filter((record) => !isOwn(record));
  for (const ship of world.ships.values()) spillCharge(ship);
  for (const ship of shipsInSpace(world)) judgeChoice(world, ship);
  followRepeats(world);
  settleLosses(world);
  for (const ship of shipsInSpace(world)) judgeThermotoggles(world, ship);
  followMining(world);
  for (const ship of survivorsOf(world)) {
    judgeHelm(world, ship);
    judgeDevices(world, ship);
    judgeThrottles(world, ship);
  }
  closeCycles(world, after);
}

function followTick(world: RiggedWorld, { tick, before, commands, records, after }: OwnTick): void {
  if (tick === 0) followStart(world, before);
  openTick(world, before);
  demandEveryRig(world, after);
  for (const [index, rig] of [...world.rigs.values()].entries())
    Object.assign(rig, {
      before: rig.after,
      after: after.equipment.ships[index],
      emitted: { devices: 0, pings: 0, reflectors: 0 },
    });
  world.touched = new Set();
  for (const command of commands) followCommand(world, command);
  const targets = new Map(survivorsOf(world).map((ship) => [ship, ship.target]));
  followEquipmentPhase(world, after);
  const flying = shipsInSpace(world);
  for (const ship of flying) judgeAgentsFire(world, ship);
  followCombat(world);
  for (const ship of targets.keys()) judgePower(world, ship, records);
  followClosing(world, judgeCollisions(world, flying));
  for (const [ship, target] of targets) {
    judgeSources(world, ship);
    judgeMarker(world, ship, target, records);
    judgeBreaches(world, ship);
    judgeControl(world, ship);
    judgeRecipes(world, ship, rigOf(world, ship).after, kelvinsIn(ship, ship.after));
  }
  closeTick(world);
  const [stray] = world.announced;
  note(world, stray && fault(SHOWN, `nothing in the tick accounts for ${show(stray)}`));
}

function entriesWithMining(record: EquipmentRecord): Entry[] {
  if (record.kind !== "equipment.mined") return entriesOf(record as WorldRecord);
  return [[record.entity, record.holdings, [[record.good, 1]], 0]];
}

const OWN_TOPICS = [
  HEATSTROKE,
  GROUPS,
  CHOICES,
  POWER,
  CONTROLS,
  HELM,
  DEVICES,
  HEATSINKS,
  MOTION,
  DEPOSITS,
  TORQUE,
  ACTIONS,
  DISPLAY,
  BREACHES,
  RECIPES,
  SOURCES,
];

export const EQUIPMENT_LAWS: Law<WorldRecord, never, never, never>[] = [
  conservationLaw(entriesWithMining),
  ...stepLaws([...OWN_TOPICS, ...TOPICS], (world, tick: WorldTick) =>
    followTick(world as RiggedWorld, tick as OwnTick),
  ),
];
