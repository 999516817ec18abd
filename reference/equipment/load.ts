import type { EquipmentDevice, EquipmentScenario } from "../../schemas/generated/types.ts";
import { loadWorld } from "../world/load.ts";
import { allScenes } from "../world/ships.ts";
import { IDLE } from "./devices.ts";
import { armoredCellsOf } from "./hits.ts";
import { layMaterials } from "./materials.ts";
import { feedWeapons } from "./power.ts";
import { giveRecipes, stepRecipes } from "./recipes.ts";
import type { RiggedPart, RiggedScene, RiggedWorld } from "./state.ts";
import { leverOf } from "./torque.ts";
import { checkEquipment } from "./validity.ts";

/** In the order in which they are summed. */
const SOURCES = ["heat", "weapons", "propulsion", "devices", "reflectors", "pings"] as const;

function giveDevice({ world }: RiggedScene, part: RiggedPart, device: EquipmentDevice): void {
  const level = device.effect?.kind === "heatsink" ? world.settings.startKelvin : 0;
  const setting = device.control.kind === "analog" ? 0 : 1;
  part.device = { ...device, ...IDLE, level, setting, endTick: 0, readyTick: 0 };
  part.propels = device.effect?.kind === "drive";
}

/** Gives a part that has just been fitted what its design and its place add. */
export function rig(scene: RiggedScene, part: RiggedPart): void {
  const { equipment } = scene.world;
  const { id, role } = part.good;
  if (role?.kind === "thruster" && !role.turns) Object.assign(part, { lever: leverOf(scene, part), throttle: 1 });
  const weapon = equipment.weapons.find(({ design }) => design === id);
  if (weapon) Object.assign(part, { isAutomatic: weapon.automatic, guidance: weapon.guidance });
  const device = equipment.devices.find(({ design }) => design === id);
  if (device) giveDevice(scene, part, device);
  giveRecipes(scene, part);
}

function rigShip(scene: RiggedScene): void {
  const { world, ship } = scene;
  const { fading } = world.equipment;
  const groups = world.equipment.groups.filter(({ entity }) => entity === ship.id);
  ship.groups = groups.map((group) => ({ ...group, heldTick: null }));
  if (groups.length > 0) ship.weaponGroups = groups.map(({ weapons }) => weapons);
  ship.chosen = null;
  ship.given = { control: ship.control, crossSection: ship.crossSection };
  ship.hasLostControl = false;
  ship.markerEndTick = 0;
  ship.look = null;
  ship.armoredCells = armoredCellsOf(ship);
  ship.sources = fading && Object.fromEntries(SOURCES.map((name) => [name, { level: 0, perSecond: fading[name] }]));
  for (const part of ship.items) rig(scene, part);
  layMaterials(scene);
  stepRecipes(scene);
  feedWeapons(scene);
}

export function loadEquipment(scenario: EquipmentScenario): RiggedWorld {
  const deposits = scenario.equipment.deposits.map((deposit) => ({ ...deposit }));
  const world = { ...loadWorld({ ...scenario, rules: "world" }), equipment: { ...scenario.equipment, deposits } };
  checkEquipment(scenario);
  (allScenes(world) as RiggedScene[]).forEach(rigShip);
  return world;
}
