// Generated from the schemas by `npm run generate`. Do not edit.

export type Contract =
  | Catalog
  | CombatCommand
  | GunneryCommand
  | GunneryRecord
  | GunneryScenario
  | GunneryView
  | PayloadsRecord
  | PayloadsScenario
  | PayloadsView
  | CombatRecord
  | CombatScenario
  | CombatView
  | DriveCommand
  | DriveRecord
  | DriveScenario
  | DriveState
  | HostCommand
  | PeersCommand
  | PeersRecord
  | PeersScenario
  | PeersState
  | HostRecord
  | HostScenario
  | HostState
  | Manifest
  | Advanced
  | AnyCommand
  | Hello
  | Inspected
  | AnyRecord
  | Reply
  | Request
  | Saved
  | AnyScenario
  | Script
  | Report
  | KnownSurvivors
  | SweepConfig
  | TapeEnd
  | TapeEntry
  | TapeHeader
  | WorldCommand
  | EquipmentCommand
  | EquipmentRecord
  | EquipmentScenario
  | EquipmentState
  | WorldRecord
  | WorldScenario
  | WorldState
  | StationsCommand
  | StationsRecord
  | StationsScenario
  | StationsState
  | VoyagesCommand
  | VoyagesRecord
  | VoyagesScenario
  | VoyagesState;
/**
 * A grid of cells: `shape[y][x]` is `#` where occupied and `.` where not, so the first row is the stern. Rows have one length, and the first and last row and column each hold a cell.
 *
 * @minItems 1
 * @maxItems 64
 */
export type Shape = string[];
/**
 * Something that can be fitted to a hull.
 */
export type ItemDesign = WeaponDesign | TargetingDesign | CapacitorDesign | ShieldDesign | CockpitDesign | GearDesign;
/**
 * How a trigger becomes shots.
 */
export type Family =
  InstantFamily | BurstFamily | BeamFamily | ChargedFamily | LockFamily | GuidedFamily | AirburstFamily | MineFamily;
/**
 * Carried into receipts; it changes no number.
 */
export type DamageType = "kinetic" | "corrosive" | "electric" | "thermal" | "optical" | "ionizing";
/**
 * A command under the combat rules.
 */
export type CombatCommand =
  | FireCommand
  | CancelCommand
  | TargetCommand
  | SelectCommand
  | ReportCollisionCommand
  | DestroyEntityCommand
  | StageMoveCommand
  | StageContactCommand
  | StageStanceCommand
  | StageItemCommand
  | StageDamageCommand
  | StageRemoveCommand;
/**
 * `hold-fire` shuts the `doctrine` gate.
 */
export type Stance = "weapons-free" | "hold-fire";
/**
 * A command under the gunnery rules: one of its own, or any of combat's.
 */
export type GunneryCommand =
  | GunneryFire
  | GunneryTarget
  | GunneryAllot
  | GunneryIntend
  | GunneryCancel
  | GunneryDesignate
  | GunnerySelect
  | FireCommand
  | CancelCommand
  | TargetCommand
  | SelectCommand
  | ReportCollisionCommand
  | DestroyEntityCommand
  | StageMoveCommand
  | StageContactCommand
  | StageStanceCommand
  | StageItemCommand
  | StageDamageCommand
  | StageRemoveCommand;
/**
 * A record under the gunnery rules: one of its own, or any of combat's. Fields beyond these are allowed below the parity level.
 */
export type GunneryRecord =
  | GunneryAllotted
  | GunneryRepeated
  | GunneryIntended
  | GunneryWounded
  | GunneryStripped
  | GunneryHinted
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired;
/**
 * What stands between a trigger and a shot, in the order tested.
 */
export type Gate =
  | "not-owner"
  | "destroyed"
  | "offline"
  | "doctrine"
  | "no-target"
  | "not-visible"
  | "out-of-range"
  | "occluded"
  | "no-lock"
  | "out-of-arc"
  | "cooling"
  | "no-ammunition"
  | "no-energy";
/**
 * `grid[y][x]`, with null where the hull has no cell.
 */
export type ArmorGrid = (number | null)[][];
/**
 * A record under the payloads rules: one of their own, or any of combat's. Fields beyond these are allowed below the parity level.
 */
export type PayloadsRecord =
  | PayloadsLaunched
  | PayloadsContact
  | PayloadsReceipt
  | PayloadsTriggered
  | PayloadsCaptured
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired;
/**
 * What inspect shows under the payloads rules: combat's state, whose entities include the bodies, and one more member.
 */
export type PayloadsView = CombatView & {
  /**
   * What the payloads rules add to the state.
   */
  payloads: {
    /**
     * Those that have no receipt yet, in the order of their launches.
     */
    bodies: PayloadsBodyView[];
  };
};
/**
 * A record under the combat rules. Fields beyond these are allowed below the parity level.
 */
export type CombatRecord =
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired;
/**
 * A shoot input, a move input, or a change of a peer's connection.
 */
export type PeersCommand = HostCommand | PeersMove | PeersLeave | PeersJoin;
/**
 * A message that the host sends.
 */
export type PeersRecord =
  | PeersHit
  | PeersDamageApplied
  | PeersDeath
  | PeersShootRejected
  | PeersPlayerState
  | PeersLeft
  | PeersJoined
  | PeersRefused;
/**
 * A hit, with its identity.
 */
export type PeersHit = HostHit & {
  kind: "host.hit";
  /**
   * Names one event of a match, and no other.
   */
  eventId: string;
};
/**
 * A shot's damage, with its identity.
 */
export type PeersDamageApplied = HostDamageApplied & {
  kind: "host.damage-applied";
  /**
   * Names one event of a match, and no other.
   */
  eventId: string;
};
/**
 * A death, with its identity.
 */
export type PeersDeath = HostDeath & {
  kind: "host.death";
  /**
   * Names one event of a match, and no other.
   */
  eventId: string;
};
/**
 * A rejection, with its identity.
 */
export type PeersShootRejected = HostShootRejected & {
  kind: "host.shoot-rejected";
  /**
   * Names one event of a match, and no other.
   */
  eventId: string;
};
/**
 * A player's HP and its mech's pose, at one moment.
 */
export type PeersPlayerState = HostPlayerState & {
  kind: "host.player-state";
  pose: PeersPose;
};
/**
 * An event of an accepted shot.
 */
export type PeersShotEvent = PeersHit | PeersDamageApplied | PeersDeath;
/**
 * No two have the same `peer` or the same `playerId`.
 *
 * @minItems 1
 * @maxItems 1000
 */
export type Players = HostPlayer[];
/**
 * In the scenario's order.
 */
export type Players1 = HostPlayerView[];
/**
 * A message that the host sends.
 */
export type HostRecord = HostHit | HostDamageApplied | HostDeath | HostShootRejected | HostPlayerState;
/**
 * A group of a game's proofs that a build can claim, or `snapshots`.
 */
export type Profile = string;
/**
 * One line from a build, in the order of the requests.
 */
export type Reply = OkReply | ErrorReply;
/**
 * One line from the harness to a build.
 */
export type Request = HelloRequest | LoadRequest | AdvanceRequest | InspectRequest | SaveRequest | RestoreRequest;
/**
 * How much is demanded of a build.
 */
export type Level = "contract" | "behaviour" | "parity";
/**
 * `pass` and `not-run` exit with 0, `fail` with 1, `build-fault` with 3 and `harness-fault` with 4.
 */
export type Verdict = "pass" | "fail" | "not-run" | "build-fault" | "harness-fault";
/**
 * What became of a pinned mutation. `killed`, `tolerated` (it expects green), `hung` (it expects a timeout) and `resolved` (under `--check`) go with the verdict `pass`, `control-red` with `build-fault`, and the others with `fail`. `unproven`: the pin went red, and nothing shows that its own body failed. `wrong-reason`: its failure does not hold the mutation's `because`.
 */
export type MutationOutcome =
  | "killed"
  | "tolerated"
  | "hung"
  | "resolved"
  | "survived"
  | "not-tolerated"
  | "not-reached"
  | "does-not-compile"
  | "failed-outside-pin"
  | "unproven"
  | "wrong-reason"
  | "timed-out"
  | "anchor-lost"
  | "anchor-ambiguous"
  | "pin-missing"
  | "pin-skipped"
  | "pin-ambiguous"
  | "forbidden"
  | "control-red";
/**
 * A command under the world rules: one of its own, or any of combat's.
 */
export type WorldCommand =
  | WorldSteer
  | WorldTractorOrder
  | WorldPing
  | WorldDock
  | WorldUndock
  | WorldBuy
  | WorldSell
  | WorldFit
  | WorldUnfit
  | WorldUse
  | WorldTravel
  | WorldLook
  | WorldJoin
  | WorldDirect
  | WorldStageHeat
  | FireCommand
  | CancelCommand
  | TargetCommand
  | SelectCommand
  | ReportCollisionCommand
  | DestroyEntityCommand
  | StageMoveCommand
  | StageContactCommand
  | StageStanceCommand
  | StageItemCommand
  | StageDamageCommand
  | StageRemoveCommand;
/**
 * A projection of the world.
 */
export type WorldViewName = "pilot" | "minimap" | "tactical" | "commander";
/**
 * A bridge seats one commander and up to four pilots.
 */
export type WorldSeatRole = "commander" | "pilot";
/**
 * A command under the equipment rules: one of its own, or any of the world's.
 */
export type EquipmentCommand =
  | EquipmentHoldOrder
  | EquipmentSwitchOrder
  | EquipmentTriggerOrder
  | EquipmentViewOrder
  | EquipmentDialOrder
  | EquipmentFaceOrder
  | WorldSteer
  | WorldTractorOrder
  | WorldPing
  | WorldDock
  | WorldUndock
  | WorldBuy
  | WorldSell
  | WorldFit
  | WorldUnfit
  | WorldUse
  | WorldTravel
  | WorldLook
  | WorldJoin
  | WorldDirect
  | WorldStageHeat
  | FireCommand
  | CancelCommand
  | TargetCommand
  | SelectCommand
  | ReportCollisionCommand
  | DestroyEntityCommand
  | StageMoveCommand
  | StageContactCommand
  | StageStanceCommand
  | StageItemCommand
  | StageDamageCommand
  | StageRemoveCommand;
/**
 * A record under the equipment rules: one of its own, or any of the world's. Fields beyond these are allowed below the parity level.
 */
export type EquipmentRecord =
  | EquipmentRefused
  | EquipmentHeld
  | EquipmentRepeated
  | EquipmentChose
  | EquipmentSwitched
  | EquipmentTriggered
  | EquipmentMined
  | EquipmentScanned
  | EquipmentControlChanged
  | EquipmentMarked
  | EquipmentViewed
  | EquipmentDialled
  | EquipmentFaced
  | EquipmentBreached
  | WorldEntered
  | WorldRefused
  | WorldSteered
  | WorldCollided
  | WorldShutdown
  | WorldWarning
  | WorldUsed
  | WorldPinged
  | WorldContactChanged
  | WorldTractorSet
  | WorldStored
  | WorldDocked
  | WorldUndocked
  | WorldTraded
  | WorldFitted
  | WorldUnfitted
  | WorldTravelled
  | WorldViewed
  | WorldJoined
  | WorldDirected
  | WorldLogged
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired;
/**
 * Cargo, one stack for each item, in the order first stored.
 */
export type WorldStacks = {
  /**
   * A good.
   */
  item: string;
  /**
   * At least 1.
   */
  quantity: number;
}[];
/**
 * What a piece of gear does.
 */
export type WorldRole =
  WorldThruster | WorldReactor | WorldRadiator | WorldSensor | WorldTractor | WorldBay | WorldFacility;
/**
 * One for each entity.
 *
 * @maxItems 200
 */
export type Ships = WorldShip[];
/**
 * What decides when a device runs.
 */
export type EquipmentControl =
  EquipmentAlways | EquipmentSwitch | EquipmentTrigger | EquipmentThermotoggle | EquipmentAnalog;
/**
 * What a running device does.
 */
export type EquipmentEffect =
  | EquipmentHeatsink
  | EquipmentReflector
  | EquipmentLimiter
  | EquipmentConverter
  | EquipmentDrive
  | EquipmentMiner
  | EquipmentScanner
  | EquipmentArray;
/**
 * The kind of a design, weapon family, role or effect, or `device`; then one of its figures.
 */
export type EquipmentStat =
  | "weapon.penetration"
  | "weapon.damageSpread"
  | "weapon.minRange"
  | "weapon.maxRange"
  | "weapon.spreadDegrees"
  | "weapon.shotSpeed"
  | "weapon.energy"
  | "weapon.heat"
  | "weapon.signature"
  | "weapon.wear"
  | "weapon.cooldownSeconds"
  | "lock.growthPerSecond"
  | "airburst.blastRadius"
  | "mine.blastRadius"
  | "targeting.resolution"
  | "targeting.precision"
  | "targeting.tracking"
  | "capacitor.capacity"
  | "shield.energyUsage"
  | "shield.efficiency"
  | "thruster.energy"
  | "thruster.heat"
  | "thruster.signature"
  | "reactor.heatPerEnergy"
  | "radiator.energy"
  | "sensor.pingEnergy"
  | "sensor.pingSignature"
  | "sensor.pingSpeed"
  | "sensor.pingRange"
  | "sensor.pingInformation"
  | "tractor.range"
  | "tractor.energy"
  | "bay.room"
  | "facility.range"
  | "device.energy"
  | "device.heat"
  | "device.signature"
  | "heatsink.capacity"
  | "reflector.crossSection"
  | "array.sensitivity"
  | "limiter.topSpeed"
  | "converter.perSecond"
  | "drive.torque"
  | "drive.maxRpm"
  | "drive.coupling"
  | "drive.passiveCoupling"
  | "drive.thrust"
  | "drive.turning"
  | "miner.range"
  | "miner.seconds"
  | "scanner.range"
  | "scanner.seconds";
/**
 * What `inspect` shows under the equipment rules.
 */
export type EquipmentState = WorldState & {
  equipment: {
    /**
     * In id order, tombstones included.
     */
    ships: EquipmentShipView[];
    /**
     * In the scenario's order.
     */
    deposits: {
      id: string;
      /**
       * Left.
       */
      quantity: number;
    }[];
  };
};
/**
 * An entity as combat shows it, and what the world adds. A docked ship is alive, and signature decays.
 */
export type WorldShipView = EntityView & {
  zone: string;
  /**
   * The station.
   */
  dockedAt: string | null;
  credits: number;
  /**
   * With its fitted items.
   */
  mass: number;
  /**
   * The temperature of each cell.
   */
  kelvins: ArmorGrid;
  /**
   * 0..1.
   */
  heatstroke: number;
  /**
   * 0..1.
   */
  hypothermia: number;
  /**
   * Cross-section and signature.
   */
  visibility: number;
  /**
   * What it knows of each other entity in its zone's space, in id order.
   */
  contacts: {
    about: string;
    /**
     * 0..1.
     */
    information: number;
  }[];
  /**
   * Who targets it, in id order.
   */
  targetedBy: string[];
  /**
   * The tractor's effort, 0..1.
   */
  tractor: number;
  /**
   * For each item that has a rated stat, in equipment order.
   */
  ratings: {
    item: string;
    /**
     * The stat as the rules now use it.
     */
    value: number;
  }[];
  /**
   * The zones that it knows of, in the order learned.
   */
  charted: string[];
};
/**
 * A record under the world rules: one of its own, or any of combat's. Fields beyond these are allowed below the parity level.
 */
export type WorldRecord =
  | WorldEntered
  | WorldRefused
  | WorldSteered
  | WorldCollided
  | WorldShutdown
  | WorldWarning
  | WorldUsed
  | WorldPinged
  | WorldContactChanged
  | WorldTractorSet
  | WorldStored
  | WorldDocked
  | WorldUndocked
  | WorldTraded
  | WorldFitted
  | WorldUnfitted
  | WorldTravelled
  | WorldViewed
  | WorldJoined
  | WorldDirected
  | WorldLogged
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired;
/**
 * A command under the stations rules: one of their own, or any of the world's.
 */
export type StationsCommand =
  | StationsTransfer
  | StationsRestore
  | StationsBuyHull
  | StationsBoard
  | StationsTow
  | StationsInteract
  | StationsHitch
  | StationsBrowse
  | StationsResume
  | WorldSteer
  | WorldTractorOrder
  | WorldPing
  | WorldDock
  | WorldUndock
  | WorldBuy
  | WorldSell
  | WorldFit
  | WorldUnfit
  | WorldUse
  | WorldTravel
  | WorldLook
  | WorldJoin
  | WorldDirect
  | WorldStageHeat
  | FireCommand
  | CancelCommand
  | TargetCommand
  | SelectCommand
  | ReportCollisionCommand
  | DestroyEntityCommand
  | StageMoveCommand
  | StageContactCommand
  | StageStanceCommand
  | StageItemCommand
  | StageDamageCommand
  | StageRemoveCommand;
/**
 * A record under the stations rules: one of their own, or any of the world's. Fields beyond these are allowed below the parity level.
 */
export type StationsRecord = (
  | StationsTransferred
  | StationsRestored
  | StationsHullBought
  | StationsBoarded
  | StationsTowed
  | StationsHitched
  | StationsOffered
  | StationsResumed
  | WorldEntered
  | WorldRefused
  | WorldSteered
  | WorldCollided
  | WorldShutdown
  | WorldWarning
  | WorldUsed
  | WorldPinged
  | WorldContactChanged
  | WorldTractorSet
  | WorldStored
  | WorldDocked
  | WorldUndocked
  | WorldTraded
  | WorldFitted
  | WorldUnfitted
  | WorldTravelled
  | WorldViewed
  | WorldJoined
  | WorldDirected
  | WorldLogged
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired
) & {
  /**
   * Every record has one if the scenario sets `keptEvents`. No two have the same.
   */
  eventId?: string;
};
/**
 * What `inspect` shows under the stations rules: the world's state, and one more member.
 */
export type StationsState = WorldState & {
  stations: StationsView;
};
/**
 * A command under the voyages rules: one of their own, or any of the world's.
 */
export type VoyagesCommand =
  | VoyagesAssign
  | VoyagesRecall
  | WorldSteer
  | WorldTractorOrder
  | WorldPing
  | WorldDock
  | WorldUndock
  | WorldBuy
  | WorldSell
  | WorldFit
  | WorldUnfit
  | WorldUse
  | WorldTravel
  | WorldLook
  | WorldJoin
  | WorldDirect
  | WorldStageHeat
  | FireCommand
  | CancelCommand
  | TargetCommand
  | SelectCommand
  | ReportCollisionCommand
  | DestroyEntityCommand
  | StageMoveCommand
  | StageContactCommand
  | StageStanceCommand
  | StageItemCommand
  | StageDamageCommand
  | StageRemoveCommand;
/**
 * Work for an agent.
 */
export type VoyagesTask = VoyagesHaul | VoyagesMine | VoyagesSurvey | VoyagesPatrol | VoyagesWander | VoyagesTow;
/**
 * A record under the voyages rules: one of its own, or any of the world's. Fields beyond these are allowed below the parity level.
 */
export type VoyagesRecord =
  | VoyagesDiscovered
  | VoyagesReached
  | VoyagesHitched
  | VoyagesSurveyed
  | VoyagesMined
  | VoyagesTransferred
  | VoyagesEnded
  | VoyagesAssigned
  | VoyagesEmerged
  | VoyagesEncounter
  | VoyagesViewed
  | WorldEntered
  | WorldRefused
  | WorldSteered
  | WorldCollided
  | WorldShutdown
  | WorldWarning
  | WorldUsed
  | WorldPinged
  | WorldContactChanged
  | WorldTractorSet
  | WorldStored
  | WorldDocked
  | WorldUndocked
  | WorldTraded
  | WorldFitted
  | WorldUnfitted
  | WorldTravelled
  | WorldViewed
  | WorldJoined
  | WorldDirected
  | WorldLogged
  | ShotFired
  | ShotCommitted
  | Receipt
  | CommandRefused
  | TargetSet
  | SelectionSet
  | WeaponReloaded
  | BeamStarted
  | BeamStopped
  | ChargeStarted
  | ChargeReady
  | ChargeChecked
  | ChargeLost
  | MineLaunched
  | MineArmed
  | MineTriggered
  | BlastDetonated
  | DamageApplied
  | ItemDestroyed
  | EntityDestroyed
  | EntityRemoved
  | PickupDropped
  | PickupExpired;
/**
 * What `inspect` shows under the voyages rules: the world's state, and one more member.
 */
export type VoyagesState = WorldState & {
  /**
   * What voyages add.
   */
  voyages: {
    /**
     * The world's, and then the generated ones.
     */
    zones: VoyagesZoneView[];
    /**
     * In id order.
     */
    ships: VoyagesShipView[];
    /**
     * Only if the galaxy has one.
     */
    population?: VoyagesPopulationView;
  };
};

/**
 * The hulls and items that a scenario's entities are made of.
 */
export interface Catalog {
  /**
   * For editors; ignored.
   */
  $schema?: string;
  hulls: HullDesign[];
  items: ItemDesign[];
}
/**
 * A hull.
 */
export interface HullDesign {
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the hull can absorb when new.
   */
  durability: number;
  /**
   * Armor of every cell.
   */
  armor: number;
  /**
   * They may not overlap or leave the hull.
   */
  hardpoints: Hardpoint[];
}
/**
 * A mount on a hull.
 */
export interface Hardpoint {
  /**
   * Unique on its hull.
   */
  id: string;
  /**
   * Where cell (0, 0) of its shape lies on the hull.
   */
  position: GivenCell;
  shape: Shape;
  /**
   * Added to the hull's armor on each of its cells.
   */
  armor: number;
  /**
   * Full width of the firing arc of a weapon on it; 0 means the scenario's default.
   */
  arcDegrees: number;
}
/**
 * A cell of a hull, as a scenario or a command gives it.
 */
export interface GivenCell {
  /**
   * Column, rising to starboard.
   */
  x: number;
  /**
   * Row, rising to the bow.
   */
  y: number;
}
/**
 * A weapon. A beam's damage, energy, heat, signature and wear are per second.
 */
export interface WeaponDesign {
  kind: "weapon";
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the item can absorb when new.
   */
  durability: number;
  family: Family;
  /**
   * Damage of one trigger pull.
   */
  damage: number;
  damageType: DamageType & string;
  /**
   * Scales damage over range; points rise in `at`. With none, damage is flat.
   */
  damageCurve: {
    /**
     * 0 at `minRange`, 1 at `maxRange`.
     */
    at: number;
    /**
     * Multiplies damage there.
     */
    scale: number;
  }[];
  /**
   * How deep a hit goes, in cells.
   */
  penetration: number;
  /**
   * The `penetration` roll varies it by up to this share, either way.
   */
  penetrationVariance: number;
  /**
   * How many steps a hit grows through neighbouring cells.
   */
  damageSpread: number;
  /**
   * The `damage-spread` roll varies it by up to this share, either way.
   */
  damageSpreadVariance: number;
  /**
   * World units, included.
   */
  minRange: number;
  /**
   * World units, included.
   */
  maxRange: number;
  /**
   * Full width of the dispersion cone.
   */
  spreadDegrees: number;
  /**
   * World units a second; 0.01 or less means no flight time.
   */
  shotSpeed: number;
  /**
   * Drawn from the capacitors.
   */
  energy: number;
  /**
   * Gained by the weapon.
   */
  heat: number;
  /**
   * Gained by the shooter.
   */
  signature: number;
  /**
   * Taken off the weapon's durability.
   */
  wear: number;
  /**
   * From a shot to the next trigger that can fire.
   */
  cooldownSeconds: number;
  /**
   * Without one, the weapon needs no ammunition.
   */
  magazine?: {
    /**
     * Rounds when full.
     */
    size: number;
    /**
     * The cargo item that reloads it, one unit a round.
     */
    ammunition: string;
    /**
     * From empty to reloaded.
     */
    reloadSeconds: number;
  };
  penalties: Penalties;
}
/**
 * One shot a trigger.
 */
export interface InstantFamily {
  kind: "instant";
}
/**
 * Several rounds a trigger, which share its damage, energy and heat.
 */
export interface BurstFamily {
  kind: "burst";
  /**
   * Rounds in a burst.
   */
  count: number;
  /**
   * Round k of n, from 0, leaves after k / n of this.
   */
  seconds: number;
}
/**
 * One shot with no flight time after each beam interval, until it is stopped.
 */
export interface BeamFamily {
  kind: "beam";
}
/**
 * Spools, then fires as soon as it can.
 */
export interface ChargedFamily {
  kind: "charged";
  /**
   * From the trigger to full charge; at least one tick.
   */
  chargeSeconds: number;
  /**
   * Paid evenly over the spool.
   */
  chargeEnergy: number;
  /**
   * Gained evenly over the spool.
   */
  chargeHeat: number;
  /**
   * Multiplies the shot's damage.
   */
  damageMultiplier: number;
  /**
   * Multiplies `spreadDegrees`.
   */
  spreadMultiplier: number;
  /**
   * How long a full charge is held with no risk.
   */
  safeHoldSeconds: number;
  /**
   * Check k fails with k times this risk.
   */
  hazardStep: number;
  /**
   * Taken off the weapon's durability by a malfunction.
   */
  malfunctionDamage: number;
  /**
   * Whether `cancel` may discharge it.
   */
  cancellable: boolean;
}
/**
 * Fires only with a lock above 0.99.
 */
export interface LockFamily {
  kind: "lock";
  /**
   * Full width, about the mount, inside which the lock grows.
   */
  angleDegrees: number;
  /**
   * Lock gained a second at full information.
   */
  growthPerSecond: number;
  /**
   * Lock lost a second otherwise.
   */
  decayPerSecond: number;
  /**
   * How long a lock must be held for the `lock` factor to reach 1.
   */
  settleSeconds: number;
}
/**
 * An ordinary shot that steers.
 */
export interface GuidedFamily {
  kind: "guided";
  /**
   * The share of its time of flight that does not count against it.
   */
  guidance: number;
}
/**
 * A shot that bursts beside the target which it would have hit.
 */
export interface AirburstFamily {
  kind: "airburst";
  /**
   * World units.
   */
  blastRadius: number;
}
/**
 * Launches a mine, and needs no target.
 */
export interface MineFamily {
  kind: "mine";
  /**
   * World units a second along the mount, on top of the owner's velocity.
   */
  launchSpeed: number;
  /**
   * From launch to armed.
   */
  armSeconds: number;
  /**
   * From triggered to detonated.
   */
  fuseSeconds: number;
  /**
   * From launch to detonating by itself.
   */
  lifetimeSeconds: number;
  /**
   * World units, to a hull's centre.
   */
  triggerRadius: number;
  /**
   * World units, to a hull's centre.
   */
  blastRadius: number;
}
/**
 * How strongly each circumstance lowers its factor; 0 leaves the factor at 1.
 */
export interface Penalties {
  /**
   * Lost at `maxRange`.
   */
  range: number;
  /**
   * Per world unit a second of the shooter's speed.
   */
  stability: number;
  /**
   * Lost as the presented outline shrinks to nothing.
   */
  aspect: number;
  /**
   * Per world unit a second of the target's speed across the line of fire.
   */
  motion: number;
  /**
   * Lost as the aimed item shrinks to nothing.
   */
  aim: number;
  /**
   * Per second of flight that guidance does not offset.
   */
  flight: number;
}
/**
 * A targeting system.
 */
export interface TargetingDesign {
  kind: "targeting";
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the item can absorb when new.
   */
  durability: number;
  /**
   * The ceiling on the probability of a hit.
   */
  accuracy: number;
  /**
   * The information at which sensors stop limiting hits.
   */
  resolution: number;
  /**
   * The chance that a hit lands on the aimed item.
   */
  precision: number;
  /**
   * The deviation, in world units, at which no shot hits.
   */
  tracking: number;
  /**
   * The stats that scale with the share of power granted.
   */
  powered: ("accuracy" | "resolution" | "precision" | "tracking")[];
}
/**
 * A store of energy.
 */
export interface CapacitorDesign {
  kind: "capacitor";
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the item can absorb when new.
   */
  durability: number;
  /**
   * Energy when full.
   */
  capacity: number;
}
/**
 * Turns a whole hit into spent energy and heat, or does nothing.
 */
export interface ShieldDesign {
  kind: "shield";
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the item can absorb when new.
   */
  durability: number;
  /**
   * Energy for each unit of damage.
   */
  energyUsage: number;
  /**
   * Damage absorbed for each unit of heat.
   */
  efficiency: number;
}
/**
 * Stands for the crew: losing it destroys the entity.
 */
export interface CockpitDesign {
  kind: "cockpit";
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the item can absorb when new.
   */
  durability: number;
}
/**
 * Takes up cells and absorbs damage, and has no other part in combat.
 */
export interface GearDesign {
  kind: "gear";
  /**
   * Names the design in the catalog.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  shape: Shape;
  /**
   * What the item can absorb when new.
   */
  durability: number;
}
/**
 * Pulls a trigger.
 */
export interface FireCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "fire";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A fitted item.
   */
  weapon: string;
  /**
   * The sender's name for this action, which receipts repeat.
   */
  action: string;
}
/**
 * Stops a beam, or discharges a charged weapon.
 */
export interface CancelCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "cancel";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A fitted item.
   */
  weapon: string;
}
/**
 * Changes the entity's target.
 */
export interface TargetCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "target";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A visible entity, or none.
   */
  target: string | null;
}
/**
 * Aims at one item of the current target.
 */
export interface SelectCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "select";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A revealed item, or none.
   */
  item: string | null;
}
/**
 * A client's claim that a projectile touched something. Always refused.
 */
export interface ReportCollisionCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "report-collision";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * What it touched.
   */
  target: string;
  /**
   * What the client thinks it did.
   */
  damage: number;
}
/**
 * A client's claim that the entity is dead. Always refused.
 */
export interface DestroyEntityCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "destroy-entity";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
}
/**
 * Places, turns or pushes an entity. For test adapters only: never expose it to players.
 */
export interface StageMoveCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.move";
  /**
   * The entity that it changes.
   */
  entity: string;
  position?: GivenVector;
  velocity?: GivenVector;
  facing?: GivenVector;
}
/**
 * A point or a direction in the world's plane, as a scenario or a command gives it.
 */
export interface GivenVector {
  x: number;
  z: number;
}
/**
 * Sets what an entity knows about another. For test adapters only: never expose it to players.
 */
export interface StageContactCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.contact";
  /**
   * The entity that it changes.
   */
  entity: string;
  /**
   * The other entity.
   */
  about: string;
  /**
   * 0 is nothing and 1 is everything.
   */
  information: number;
  /**
   * How old the evidence is.
   */
  ageSeconds: number;
}
/**
 * Sets an entity's stance. For test adapters only: never expose it to players.
 */
export interface StageStanceCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.stance";
  /**
   * The entity that it changes.
   */
  entity: string;
  stance: Stance;
}
/**
 * Switches, starves, wears or weakens an item. For test adapters only: never expose it to players.
 */
export interface StageItemCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.item";
  /**
   * The entity that it changes.
   */
  entity: string;
  /**
   * A fitted item.
   */
  item: string;
  /**
   * A disabled item is offline.
   */
  enabled?: boolean;
  /**
   * The share of power granted.
   */
  power?: number;
  /**
   * Taken off its durability.
   */
  wear?: number;
  /**
   * A capacitor's energy, up to its capacity.
   */
  charge?: number;
  /**
   * A weapon's damage.
   */
  damage?: number;
}
/**
 * Deals a direct hit through the damage transaction, shield first. For test adapters only: never expose it to players.
 */
export interface StageDamageCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.damage";
  /**
   * The entity that it changes.
   */
  entity: string;
  damage: number;
  damageType: DamageType & string;
  /**
   * An occupied cell.
   */
  cell: GivenCell;
  /**
   * The way that the hit travels, in the hull's frame; any length but 0.
   */
  direction: {
    /**
     * To starboard.
     */
    x: number;
    /**
     * To the bow.
     */
    y: number;
  };
  /**
   * In cells.
   */
  penetration: number;
  /**
   * In steps.
   */
  damageSpread: number;
}
/**
 * Takes an entity out of the fight, with no destruction and no drops. For test adapters only: never expose it to players.
 */
export interface StageRemoveCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.remove";
  /**
   * The entity that it changes.
   */
  entity: string;
}
/**
 * Pulls a trigger once, however often it is sent.
 */
export interface GunneryFire {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.fire";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * A fitted item.
   */
  weapon: string;
  /**
   * The sender's name for this action, which receipts repeat.
   */
  action: string;
}
/**
 * Chooses a target among the visible entities of other factions.
 */
export interface GunneryTarget {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.target";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * Which of them.
   */
  choice: "nearest" | "next" | "previous";
}
/**
 * Gives fire control a share of the entity's cognition.
 */
export interface GunneryAllot {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.allot";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * The share.
   */
  allotment: number;
}
/**
 * Says what the entity's shots are meant to do.
 */
export interface GunneryIntend {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.intend";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * The intended effect.
   */
  intent: "destroy" | "disarm" | "blind" | "drain" | "expose";
}
/**
 * A `cancel` that acts once, however often it is sent.
 */
export interface GunneryCancel {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.cancel";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * A fitted item.
   */
  weapon: string;
}
/**
 * A `target` that acts once, however often it is sent.
 */
export interface GunneryDesignate {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.designate";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * A visible entity, or none.
   */
  target: string | null;
}
/**
 * A `select` that acts once, however often it is sent.
 */
export interface GunnerySelect {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "gunnery.select";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * It is carried out only if this is above that of the last order that the entity carried out.
   */
  sequence: number;
  /**
   * A revealed item, or none.
   */
  item: string | null;
}
/**
 * A `gunnery.allot` was accepted.
 */
export interface GunneryAllotted {
  kind: "gunnery.allotted";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity that the order was for.
   */
  entity: string;
  /**
   * The share now.
   */
  allotment: number;
}
/**
 * An order came again, or too late, and did nothing.
 */
export interface GunneryRepeated {
  kind: "gunnery.repeated";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity that the order was for.
   */
  entity: string;
  /**
   * That of the order.
   */
  sequence: number;
}
/**
 * A `gunnery.intend` was accepted.
 */
export interface GunneryIntended {
  kind: "gunnery.intended";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity that the order was for.
   */
  entity: string;
  /**
   * The intended effect now.
   */
  intent: string;
}
/**
 * Damage that no shield took has heated an entity and hurt its crew.
 */
export interface GunneryWounded {
  kind: "gunnery.wounded";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * The shot, the mine or `stage`.
   */
  source: string;
  /**
   * What the hull gained.
   */
  heat: number;
  /**
   * What the crew suffered.
   */
  harm: number;
}
/**
 * Cells of an entity have lost their last armor in this tick.
 */
export interface GunneryStripped {
  kind: "gunnery.stripped";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * In the order y then x.
   */
  cells: Cell[];
}
/**
 * A cell of a hull. Its centre is at (x + 0.5, y + 0.5).
 */
export interface Cell {
  /**
   * Column, rising to starboard.
   */
  x: number;
  /**
   * Row, rising to the bow.
   */
  y: number;
}
/**
 * Where to draw a shot that has resolved.
 */
export interface GunneryHinted {
  kind: "gunnery.hinted";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The shot.
   */
  shot: string;
  /**
   * The view channels of the weapon's design.
   */
  channels: string[];
}
/**
 * A shot left its weapon, and was paid for.
 */
export interface ShotFired {
  kind: "shot.fired";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * `attacker/weapon/sequence`, the sequence counted per weapon from 1.
   */
  shot: string;
  /**
   * The entity that fired.
   */
  attacker: string;
  /**
   * The item that fired.
   */
  weapon: string;
  /**
   * The entity fired at.
   */
  target: string;
  /**
   * When it will resolve.
   */
  arrivalTick: number;
}
/**
 * A shot's outcome is settled, and never changes.
 */
export interface ShotCommitted {
  kind: "shot.committed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * `attacker/weapon/sequence`, the sequence counted per weapon from 1.
   */
  shot: string;
  /**
   * The entity that fired.
   */
  attacker: string;
  /**
   * The item that fired.
   */
  weapon: string;
  /**
   * The entity fired at.
   */
  target: string;
  /**
   * When it will resolve.
   */
  arrivalTick: number;
  /**
   * The chance of a hit.
   */
  probability: number;
  /**
   * The `hit` roll.
   */
  roll: number;
  /**
   * Exactly `roll < probability`.
   */
  hit: boolean;
  /**
   * The cell struck; none for a miss or an airburst.
   */
  cell: Cell | null;
  /**
   * The way that a hit travels, as a unit vector; none for a miss.
   */
  direction: HullVector | null;
  /**
   * The shield that takes the hit.
   */
  shield: Absorption | null;
}
/**
 * A point or a direction in a hull's own frame, in cells.
 */
export interface HullVector {
  /**
   * To starboard.
   */
  x: number;
  /**
   * To the bow.
   */
  y: number;
}
/**
 * A shield took a whole hit.
 */
export interface Absorption {
  /**
   * The shield.
   */
  item: string;
  /**
   * Damage.
   */
  absorbed: number;
  /**
   * Drawn from the capacitors.
   */
  energy: number;
  /**
   * Gained by the shield.
   */
  heat: number;
}
/**
 * The immutable receipt of a shot, published when it arrives.
 */
export interface Receipt {
  kind: "shot.resolved";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * `attacker/weapon/sequence`, the sequence counted per weapon from 1.
   */
  shot: string;
  /**
   * The entity that fired.
   */
  attacker: string;
  /**
   * The item that fired.
   */
  weapon: string;
  /**
   * The entity fired at.
   */
  target: string;
  /**
   * The `action` of the command behind it.
   */
  action: string;
  /**
   * When it was fired.
   */
  firedTick: number;
  /**
   * When it was committed.
   */
  committedTick: number;
  /**
   * The attacker's contact with the target, at firing.
   */
  observation: {
    /**
     * The tick at which the contact was last set; 0 if never.
     */
    version: number;
    /**
     * 0..1.
     */
    information: number;
    /**
     * How old the evidence was.
     */
    ageSeconds: number;
  };
  /**
   * What the solution read, frozen at firing, and the deviation found at commit.
   */
  inputs: {
    /**
     * World units.
     */
    range: number;
    accuracy: number;
    resolution: number;
    precision: number;
    /**
     * World units.
     */
    tracking: number;
    spreadDegrees: number;
    /**
     * World units.
     */
    deviation: number;
  };
  /**
   * The probability at firing, before deviation.
   */
  quality: number;
  factors: Factors;
  /**
   * As committed.
   */
  probability: number;
  /**
   * The rolls that the shot used, by dimension.
   */
  rolls: {
    hit: number;
    aim?: number;
    "impact-angle"?: number;
    "impact-radius"?: number;
    penetration?: number;
    "damage-spread"?: number;
    countermeasure?: number;
    [k: string]: number | undefined;
  };
  /**
   * Whether it landed.
   */
  hit: boolean;
  /**
   * None for a hit.
   */
  missReason: "roll" | "shooter-gone" | "target-gone" | null;
  /**
   * Where it was meant to land, and how hits scatter about that.
   */
  aim: {
    /**
     * The aimed item, if any.
     */
    item: string | null;
    /**
     * The centre of that item, or of the hull.
     */
    point: HullVector;
    /**
     * The mean distance of scatter from there, in cells.
     */
    meanRadius: number;
  };
  /**
   * None for a miss.
   */
  impact: {
    /**
     * What it met.
     */
    kind: "shield" | "hull" | "airburst";
    /**
     * None for an airburst.
     */
    cell: Cell | null;
    /**
     * The way that it travelled, as a unit vector.
     */
    direction: HullVector;
  } | null;
  /**
   * From the target's centre to where a miss passes; none for a hit, or if either entity was gone at commit.
   */
  missVector: HullVector | null;
  /**
   * What it carried, after the range curve and any variance.
   */
  payload: {
    /**
     * Before any mitigation.
     */
    damage: number;
    damageType: DamageType;
    /**
     * In cells.
     */
    penetration: number;
    /**
     * In steps, before rounding.
     */
    damageSpread: number;
  };
  /**
   * None for a miss or an airburst.
   */
  damage: Transaction | null;
  costs: Costs;
  /**
   * Hints for a renderer, derived from the result.
   */
  presentation?: {
    /**
     * The weapon's design.
     */
    effect: string;
    origin: Vector;
    endpoint: Vector;
    /**
     * The shooter's height at firing.
     */
    height: number;
  };
}
/**
 * The named parts of a probability, each in 0..1. The proofs of a profile demand the ones that it needs.
 */
export interface Factors {
  /**
   * The targeting system's accuracy.
   */
  accuracy?: number;
  /**
   * Information about the target, against the system's resolution.
   */
  sensor?: number;
  /**
   * The target's angular size, against the weapon's spread.
   */
  spread?: number;
  /**
   * How old the contact's evidence is.
   */
  age?: number;
  /**
   * How long a lock has been held.
   */
  lock?: number;
  /**
   * The quality and load of fire-control cognition.
   */
  cognition?: number;
  /**
   * Range, against the weapon's longest.
   */
  range?: number;
  /**
   * The shooter's own speed.
   */
  stability?: number;
  /**
   * How much of its outline the target presents.
   */
  aspect?: number;
  /**
   * The target's speed across the line of fire.
   */
  motion?: number;
  /**
   * The target's jamming and decoys.
   */
  countermeasure?: number;
  /**
   * How small the aimed item is.
   */
  aim?: number;
  /**
   * Time of flight, offset by guidance.
   */
  guidance?: number;
  /**
   * How far the target strayed before the commit; 1 until then.
   */
  deviation?: number;
  [k: string]: number | undefined;
}
/**
 * Where one hit's damage went: `incoming` is the shield's `absorbed` + `armor` + `items` + `hull` + `discarded`.
 */
export interface Transaction {
  /**
   * Damage before any layer.
   */
  incoming: number;
  damageType: DamageType;
  shield: Absorption | null;
  /**
   * The cells struck, in the order y then x; none behind a shield.
   */
  cells: CellDamage[];
  /**
   * Absorbed by armor, in all.
   */
  armor: number;
  /**
   * Absorbed by items, in all.
   */
  items: number;
  /**
   * Taken off the hull.
   */
  hull: number;
  /**
   * Too little to hurt the hull, or more than it had left.
   */
  discarded: number;
  /**
   * The hull's durability afterwards.
   */
  hullLeft: number;
}
/**
 * One cell's even share of a hit: `armor` + `itemDamage` + `passed`.
 */
export interface CellDamage {
  x: number;
  y: number;
  /**
   * Absorbed by the cell's armor.
   */
  armor: number;
  /**
   * The item on the cell, if any.
   */
  item: string | null;
  /**
   * Absorbed by that item.
   */
  itemDamage: number;
  /**
   * Added to the hull's sum.
   */
  passed: number;
}
/**
 * What a shot cost, hit or miss.
 */
export interface Costs {
  /**
   * Drawn from the capacitors.
   */
  energy: number;
  /**
   * Rounds.
   */
  ammunition: number;
  /**
   * Gained by the weapon.
   */
  heat: number;
  /**
   * Gained by the shooter.
   */
  signature: number;
  /**
   * Off the weapon's durability.
   */
  wear: number;
  /**
   * Until the weapon can be triggered again.
   */
  cooldownTicks: number;
}
/**
 * A point or a direction in the world's plane.
 */
export interface Vector {
  x: number;
  z: number;
}
/**
 * The game's no. Nothing was paid, rolled or numbered.
 */
export interface CommandRefused {
  kind: "command.refused";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The kind of the command.
   */
  command: string;
  /**
   * Who sent it.
   */
  actor: string;
  /**
   * The entity that it was for.
   */
  entity: string;
  /**
   * The weapon that it named, if any.
   */
  weapon: string | null;
  /**
   * A gate that was shut (at parity, the first), or another cause.
   */
  reason: Gate | ("forbidden" | "not-revealed" | "idle" | "uncancellable");
}
/**
 * A `target` command was accepted.
 */
export interface TargetSet {
  kind: "target.set";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its target now.
   */
  target: string | null;
}
/**
 * A `select` command was accepted.
 */
export interface SelectionSet {
  kind: "selection.set";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * The item that it aims at now.
   */
  item: string | null;
}
/**
 * An empty magazine was filled from cargo.
 */
export interface WeaponReloaded {
  kind: "weapon.reloaded";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
  /**
   * Rounds moved.
   */
  rounds: number;
}
/**
 * A beam is on; its first shot comes one interval later.
 */
export interface BeamStarted {
  kind: "beam.started";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
}
/**
 * A beam is off.
 */
export interface BeamStopped {
  kind: "beam.stopped";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
  /**
   * The gate that shut, or `cancelled`.
   */
  reason: Gate | "cancelled";
}
/**
 * A charged weapon began to spool.
 */
export interface ChargeStarted {
  kind: "charge.started";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
  /**
   * Counted per weapon from 1.
   */
  attempt: number;
}
/**
 * A charged weapon reached full charge.
 */
export interface ChargeReady {
  kind: "charge.ready";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
}
/**
 * A held charge was checked for a malfunction.
 */
export interface ChargeChecked {
  kind: "charge.checked";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
  /**
   * As in `charge.started`.
   */
  attempt: number;
  /**
   * Counted per attempt from 1.
   */
  check: number;
  /**
   * 0..1.
   */
  risk: number;
  /**
   * The `malfunction` roll.
   */
  roll: number;
  /**
   * Exactly `roll < risk`.
   */
  malfunction: boolean;
}
/**
 * A charge ended with no shot.
 */
export interface ChargeLost {
  kind: "charge.lost";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
  reason: "cancelled" | "malfunction" | "offline" | "no-energy";
}
/**
 * A mine left its weapon, and was paid for.
 */
export interface MineLaunched {
  kind: "mine.launched";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * Named and numbered like a shot.
   */
  mine: string;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its weapon.
   */
  weapon: string;
  position: Vector;
  velocity: Vector;
  costs: Costs;
}
/**
 * A mine can now be triggered.
 */
export interface MineArmed {
  kind: "mine.armed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The mine.
   */
  mine: string;
}
/**
 * A mine's fuse started.
 */
export interface MineTriggered {
  kind: "mine.triggered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The mine.
   */
  mine: string;
  /**
   * The entity that set it off.
   */
  entity: string;
}
/**
 * A mine or an airburst went off. A `damage.applied` follows for each entity in its radius.
 */
export interface BlastDetonated {
  kind: "blast.detonated";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The mine or the shot.
   */
  source: string;
  reason: "airburst" | "proximity" | "lifetime" | "range";
  position: Vector;
  /**
   * World units.
   */
  radius: number;
  /**
   * Dealt in full to each entity.
   */
  damage: number;
}
/**
 * An entity took a blast or a staged hit. A direct shot's transaction is in its receipt instead.
 */
export interface DamageApplied {
  kind: "damage.applied";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * The mine, the shot, or `stage`.
   */
  source: string;
  damage: Transaction;
}
/**
 * An item's durability fell to 0.01 or less. Reported once.
 */
export interface ItemDestroyed {
  kind: "item.destroyed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * Its item.
   */
  item: string;
}
/**
 * An entity is now a tombstone. Reported once.
 */
export interface EntityDestroyed {
  kind: "entity.destroyed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
  /**
   * `entity/destruction`.
   */
  destruction: string;
  /**
   * `hull` or `cockpit`; the world rules add others.
   */
  cause: string;
  /**
   * The shot, the mine, `stage`, or `wear` for a cockpit worn out by `stage.item`.
   */
  source: string;
  /**
   * One roll for each fitted item, in equipment order.
   */
  drops: {
    /**
     * The fitted item.
     */
    item: string;
    /**
     * The `drop` roll.
     */
    roll: number;
    /**
     * Whether it became a pickup.
     */
    dropped: boolean;
  }[];
}
/**
 * An entity left the fight without being destroyed.
 */
export interface EntityRemoved {
  kind: "entity.removed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The entity.
   */
  entity: string;
}
/**
 * A destroyed entity left something behind.
 */
export interface PickupDropped {
  kind: "pickup.dropped";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * `entity/cargo/index` or `entity/item/id`.
   */
  pickup: string;
  /**
   * The entity.
   */
  entity: string;
  /**
   * The cargo item, or the fitted item's design.
   */
  item: string;
  quantity: number;
  position: Vector;
  velocity: Vector;
  /**
   * When it will expire.
   */
  expiryTick: number;
}
/**
 * A pickup is gone.
 */
export interface PickupExpired {
  kind: "pickup.expired";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The pickup.
   */
  pickup: string;
}
/**
 * The start of a fight under the gunnery rules: a combat scenario, and `gunnery`.
 */
export interface GunneryScenario {
  rules: "gunnery";
  /**
   * The first part of every roll's key. It is text, even when it looks like a number.
   */
  seed: string;
  /**
   * Ticks a second.
   */
  tickRate: number;
  settings: CombatSettings;
  salts: Salts;
  /**
   * What an entity knows about any other that its `contacts` do not list.
   */
  information: number;
  catalog: Catalog;
  /**
   * Their order here means nothing.
   *
   * @maxItems 1000
   */
  entities: EntitySpec[];
  /**
   * @maxItems 1000
   */
  obstacles: Obstacle[];
  gunnery: GunnerySettings;
}
/**
 * The numbers that hold for a whole fight.
 */
export interface CombatSettings {
  /**
   * A contact is visible from this information up.
   */
  detectionThreshold: number;
  /**
   * The information that reveals a target's first item.
   */
  armorRevealThreshold: number;
  /**
   * The information that reveals its last item.
   */
  gearRevealThreshold: number;
  /**
   * Accuracy with no working targeting system.
   */
  unaidedAccuracy: number;
  /**
   * Tracking with no working targeting system, in world units.
   */
  unaidedTracking: number;
  /**
   * Full width of a firing arc, where the hardpoint gives none.
   */
  arcDegrees: number;
  /**
   * How long before arrival a shot commits.
   */
  commitHorizonSeconds: number;
  /**
   * Between a beam's shots; at least one tick.
   */
  beamIntervalSeconds: number;
  /**
   * World units to a cell.
   */
  cellSize: number;
  /**
   * An agent fires from this probability up.
   */
  agentLeastProbability: number;
  /**
   * A destroyed entity's fitted item drops on a roll below this.
   */
  dropChance: number;
  /**
   * World units a second.
   */
  pickupSpeed: number;
  /**
   * From dropped to expired.
   */
  pickupLifetimeSeconds: number;
  /**
   * Whether receipts carry presentation hints.
   */
  presentation: boolean;
}
/**
 * The last part of a roll's key, for each dimension.
 */
export interface Salts {
  hit: string;
  aim: string;
  "impact-angle": string;
  "impact-radius": string;
  penetration: string;
  "damage-spread": string;
  countermeasure: string;
  malfunction: string;
  drop: string;
  "drop-angle": string;
}
/**
 * A ship, a station or a turret.
 */
export interface EntitySpec {
  /**
   * Unique in the scenario.
   */
  id: string;
  /**
   * For people; any text.
   */
  name?: string;
  /**
   * A hull of the catalog.
   */
  hull: string;
  /**
   * Entities of different factions are hostile.
   */
  faction: string;
  /**
   * The actor whose commands it obeys.
   */
  owner: string;
  /**
   * An agent also sends commands by itself.
   */
  control: "pilot" | "agent";
  stance: Stance & string;
  /**
   * Its centre, in world units.
   */
  position: GivenVector;
  /**
   * Carried for presentation; it enters no rule.
   */
  height: number;
  /**
   * World units a second.
   */
  velocity: GivenVector;
  /**
   * Where the bow points; any length but 0.
   */
  facing: GivenVector;
  /**
   * The entity that it starts out targeting.
   */
  target: string | null;
  /**
   * Its equipment, in equipment order.
   */
  items: Fitting[];
  /**
   * Asks for equipment drawn from the catalog by this seed, in place of `items`.
   */
  loadoutSeed?: string;
  cargo: CargoStack[];
  /**
   * Exceptions to the scenario's `information`.
   */
  contacts: ContactSpec[];
  /**
   * Its fire control.
   */
  cognition: {
    /**
     * 1 is flawless.
     */
    quality: number;
    /**
     * Other work that competes with it; 0 is none.
     */
    load: number;
  };
  /**
   * What it does against shots aimed at it.
   */
  countermeasures: {
    /**
     * The share of probability that every shot loses.
     */
    jamming: number;
    /**
     * A shot is decoyed on a roll below this.
     */
    decoyChance: number;
    /**
     * The share of probability that a decoyed shot loses.
     */
    decoyStrength: number;
  };
}
/**
 * An item on a hull. Items may not overlap or leave the hull.
 */
export interface Fitting {
  /**
   * Unique on its entity.
   */
  id: string;
  /**
   * An item of the catalog.
   */
  design: string;
  /**
   * Where cell (0, 0) of its shape lies on the hull, after rotation.
   */
  position: GivenCell;
  /**
   * Turns its footprint and its mount; clockwise points to starboard.
   */
  rotation: "none" | "clockwise" | "reversed" | "counterclockwise";
}
export interface CargoStack {
  /**
   * Any name; it need not be in the catalog.
   */
  item: string;
  quantity: number;
}
/**
 * What an entity knows about one other.
 */
export interface ContactSpec {
  /**
   * The other entity.
   */
  about: string;
  /**
   * 0 is nothing and 1 is everything.
   */
  information: number;
  /**
   * How old the evidence is. Combat never advances it.
   */
  ageSeconds: number;
}
/**
 * A round body that blocks lines of fire.
 */
export interface Obstacle {
  /**
   * Its centre.
   */
  position: GivenVector;
  /**
   * World units.
   */
  radius: number;
}
/**
 * All that gunnery adds. At its defaults, a fight plays as in combat.
 */
export interface GunnerySettings {
  penalties: GunneryPenalties;
  /**
   * How much of a solution is gained in a second, at an allotment of 1.
   */
  retainedPerSecond: number;
  /**
   * The share of each stat that a targeting system loses at its very worst.
   */
  greatestLoss: number;
  /**
   * The heat of an entity at which its targeting systems are at their worst.
   */
  blindingHeat: number;
  /**
   * One row at most for each entity. An entity with none has a row's defaults.
   *
   * @maxItems 1000
   */
  ships: GunneryShipSpec[];
  /**
   * One row at most for each item design.
   *
   * @maxItems 1000
   */
  designs?: GunneryDesignSpec[];
  wounds?: GunneryWoundRates;
  /**
   * Whether agents rank their target's weapons by the damage a second at the present range. Off if left out.
   */
  threatsByRange?: boolean;
}
/**
 * How much each cause weighs in the factor of that name. 0 leaves the factor at 1.
 */
export interface GunneryPenalties {
  /**
   * For each degree a second that the shooter and the target turn.
   */
  spin: number;
  /**
   * For each world unit a second squared of the target's acceleration that is not known.
   */
  acceleration: number;
  /**
   * For a cockpit with no durability left.
   */
  controls: number;
  /**
   * For a target with no signature.
   */
  signature: number;
  /**
   * For an allotment of 0.
   */
  allotment: number;
  /**
   * For no retained solution.
   */
  retention: number;
}
/**
 * What gunnery adds to one entity.
 */
export interface GunneryShipSpec {
  /**
   * An entity of the scenario.
   */
  entity: string;
  /**
   * The share of its cognition that fire control starts with.
   */
  allotment: number;
  doctrine: GunneryDoctrine;
  /**
   * One row at most for each of its targeting systems. One with none has a quality of 1.
   *
   * @maxItems 4096
   */
  lots: {
    /**
     * A targeting system of the entity.
     */
    item: string;
    /**
     * 1 is flawless.
     */
    quality: number;
  }[];
  /**
   * The energy a second that its targeting systems get beyond what the capacitors hold. None if left out.
   */
  reactorPerSecond?: number;
}
/**
 * Limits beyond which an entity holds its fire. One that is left out does not apply.
 */
export interface GunneryDoctrine {
  /**
   * The farthest target, in world units.
   */
  maxRange?: number;
  /**
   * The least information about its target.
   */
  leastInformation?: number;
  /**
   * The most heat of its own.
   */
  maxHeat?: number;
}
/**
 * What gunnery adds to one item design. A member that does not suit the design does nothing.
 */
export interface GunneryDesignSpec {
  /**
   * An item design of the catalog.
   */
  design: string;
  /**
   * For a lock weapon: the strain for each degree that the target is off the cone's axis.
   */
  lockPenalty?: number;
  /**
   * For a targeting system: the energy that it needs while it works.
   */
  energyPerSecond?: number;
  /**
   * For a weapon: the view channels in which its shots are drawn.
   *
   * @maxItems 16
   *
   * Items: Printable ASCII without `|` or `/`, which join the parts of a roll's key and of a shot's id.
   */
  channels?: string[];
}
/**
 * With these, damage heats an entity and hurts its crew, and stripped cells are reported.
 */
export interface GunneryWoundRates {
  /**
   * The most heat for each unit of damage that no shield took.
   */
  heatPerDamage: number;
  /**
   * The most harm to the crew for each unit of damage that the hull took.
   */
  harmPerDamage: number;
}
/**
 * What `inspect` shows under the gunnery rules: combat's state, and `gunnery`.
 */
export interface GunneryView {
  /**
   * How many ticks have run.
   */
  tick: number;
  /**
   * In id order, tombstones included.
   */
  entities: EntityView[];
  /**
   * The shots in flight, in firing order.
   */
  shots?: string[];
  /**
   * In launch order.
   */
  mines?: DriftView[];
  /**
   * In the order dropped.
   */
  pickups?: DriftView[];
  /**
   * What gunnery adds.
   */
  gunnery: {
    /**
     * The living entities, in id order.
     */
    ships: GunneryShipView[];
    /**
     * The shots in flight, in firing order; none while `presentation` is off.
     */
    trajectories: GunneryTrajectory[];
  };
}
export interface EntityView {
  id: string;
  status: "alive" | "destroyed" | "removed";
  position: Vector;
  velocity: Vector;
  /**
   * A unit vector.
   */
  facing: Vector;
  /**
   * Durability left.
   */
  hull: number;
  /**
   * Armor left.
   */
  armor?: ArmorGrid;
  /**
   * Armor when new.
   */
  maxArmor?: ArmorGrid;
  /**
   * The sum of `armor`.
   */
  totalArmor?: number;
  /**
   * In its working capacitors.
   */
  energy: number;
  /**
   * Gained by all its items so far.
   */
  heat: number;
  /**
   * Gained so far.
   */
  signature: number;
  /**
   * Its target.
   */
  target: string | null;
  /**
   * The target's item that it aims at; none while that is not revealed.
   */
  selected?: string | null;
  /**
   * The target's revealed items, in reveal order.
   */
  revealed?: string[];
  /**
   * The stats that it fires with now.
   */
  targeting?: {
    accuracy: number;
    resolution: number;
    precision: number;
    /**
     * World units.
     */
    tracking: number;
  };
  /**
   * In equipment order.
   */
  items: ItemView[];
  cargo?: {
    item: string;
    quantity: number;
  }[];
}
export interface ItemView {
  id: string;
  design: string;
  /**
   * The design's kind.
   */
  kind: string;
  /**
   * Left.
   */
  durability: number;
  /**
   * Enabled and not destroyed.
   */
  working: boolean;
  /**
   * Its footprint, in the order y then x.
   */
  cells?: Cell[];
  /**
   * Gained so far.
   */
  heat?: number;
  /**
   * A capacitor's energy.
   */
  charge?: number;
  weapon?: WeaponView;
}
export interface WeaponView {
  /**
   * The last sequence number used.
   */
  shotsFired: number;
  /**
   * Ticks until a trigger is no longer refused for the cooldown.
   */
  cooldownTicks: number;
  /**
   * In the magazine; null without one.
   */
  rounds: number | null;
  /**
   * 0..1.
   */
  lock?: number;
  activity?: "idle" | "bursting" | "beaming" | "charging" | "holding";
  /**
   * What a trigger would get now.
   */
  solution?: {
    /**
     * 0 when a gate is shut, and for a mine.
     */
    probability: number;
    /**
     * A gate that is shut; at parity, the first.
     */
    gate: Gate | null;
    /**
     * None when a gate is shut, and for a mine.
     */
    factors: Factors | null;
  };
}
/**
 * A mine or a pickup.
 */
export interface DriftView {
  id: string;
  position: Vector;
}
export interface GunneryShipView {
  id: string;
  /**
   * The share of its cognition that fire control has.
   */
  allotment: number;
  /**
   * Its retained solution, in 0..1.
   */
  retained: number;
  /**
   * That of the last numbered order that it carried out, or 0.
   */
  sequence: number;
  /**
   * The entities whose target it is, in id order.
   */
  targetedBy: string[];
  /**
   * Its targeting systems, working or not, in equipment order.
   */
  sights: GunnerySightView[];
  /**
   * Where an agent aimed each weapon in the last tick, in equipment order.
   */
  leads: {
    weapon: string;
    /**
     * The predicted intercept.
     */
    intercept: Vector;
  }[];
  /**
   * Its intended effect, once it has been given one.
   */
  intent?: string;
  /**
   * Only in a scenario with `wounds`.
   */
  wounds?: {
    /**
     * The heat that damage has left in its hull.
     */
    heat: number;
    /**
     * The harm to its crew, in 0..1.
     */
    harm: number;
  };
}
/**
 * The stats of a targeting system after quality, wear and heat, and before power.
 */
export interface GunnerySightView {
  item: string;
  accuracy: number;
  resolution: number;
  precision: number;
  /**
   * World units.
   */
  tracking: number;
  /**
   * Its share of power, if its design has an `energyPerSecond`.
   */
  power?: number;
}
/**
 * What a renderer needs to draw a shot in flight.
 */
export interface GunneryTrajectory {
  shot: string;
  /**
   * The weapon's design.
   */
  effect: string;
  /**
   * The shooter's position at firing.
   */
  origin: Vector;
  /**
   * When it was fired.
   */
  firedTick: number;
  /**
   * When it will resolve.
   */
  arrivalTick: number;
  /**
   * The intercept that was predicted at firing.
   */
  intercept: Vector;
  /**
   * Where it is headed now.
   */
  endpoint: Vector;
  /**
   * The view channels of the weapon's design, if it has any.
   */
  channels?: string[];
}
/**
 * A body has joined the fight.
 */
export interface PayloadsLaunched {
  kind: "payloads.launched";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The id of the body, which is also its id as an entity.
   */
  payload: string;
  /**
   * Its design.
   */
  design: string;
  /**
   * The entity that it came from.
   */
  carrier: string;
  /**
   * The launcher, or null for debris and for a part.
   */
  weapon: string | null;
  /**
   * What the round was fired at, or null for debris. For a part, its parent's last target.
   */
  target: string | null;
  /**
   * That of the fire command behind the round, or null for debris.
   */
  action: string | null;
  /**
   * What the carrier paid for the round, or null for debris and for a part.
   */
  costs: Costs | null;
  position: Vector;
  velocity: Vector;
  /**
   * Only for a part: the body that split.
   */
  parent?: string;
}
/**
 * A body has begun to touch an entity. This is evidence, and does no damage.
 */
export interface PayloadsContact {
  kind: "payloads.contact";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The body.
   */
  payload: string;
  /**
   * What it touches.
   */
  entity: string;
}
/**
 * The receipt of a body, however it ended.
 */
export interface PayloadsReceipt {
  kind: "payloads.resolved";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The id of the body, which is also its id as an entity.
   */
  payload: string;
  /**
   * Its design.
   */
  design: string;
  /**
   * The entity that it came from.
   */
  carrier: string;
  /**
   * The launcher, or null for debris and for a part.
   */
  weapon: string | null;
  /**
   * What the round was fired at, or null for debris. For a part, its parent's last target.
   */
  target: string | null;
  /**
   * That of the fire command behind the round, or null for debris.
   */
  action: string | null;
  /**
   * What the carrier paid for the round, or null for debris and for a part.
   */
  costs: Costs | null;
  /**
   * A tick, counted from 0 at `load`.
   */
  launchedTick: number;
  /**
   * Why it ended.
   */
  reason:
    | "destroyed"
    | "removed"
    | "spent"
    | "recovered"
    | "lifetime"
    | "range"
    | "obstacle"
    | "proximity"
    | "split"
    | "captured";
  /**
   * How many shots its contacts led to.
   */
  strikes: number;
  /**
   * Where it ended.
   */
  position: Vector;
  /**
   * Only for a part: the body that split.
   */
  parent?: string;
}
/**
 * A mine has lit its fuse.
 */
export interface PayloadsTriggered {
  kind: "payloads.triggered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The mine.
   */
  payload: string;
  /**
   * What set it off.
   */
  entity: string;
}
/**
 * A boarding craft has taken its host.
 */
export interface PayloadsCaptured {
  kind: "payloads.captured";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The boarding craft.
   */
  payload: string;
  /**
   * Its host.
   */
  entity: string;
  /**
   * The host's faction from now on.
   */
  faction: string;
  /**
   * The host's owner from now on.
   */
  owner: string;
}
/**
 * The start of a fight under the payloads rules: a combat scenario, and the bodies that its entities can let go.
 */
export interface PayloadsScenario {
  rules: "payloads";
  /**
   * Printable ASCII without `|` or `/`, which join the parts of a roll's key and of a shot's id.
   */
  seed: string;
  tickRate: number;
  settings: CombatSettings;
  salts: Salts;
  information: number;
  catalog: Catalog;
  /**
   * @maxItems 1000
   */
  entities: EntitySpec[];
  /**
   * @maxItems 1000
   */
  obstacles: Obstacle[];
  payloads: PayloadsSpec;
}
/**
 * What the payloads rules add to a scenario.
 */
export interface PayloadsSpec {
  /**
   * The kinds of body.
   *
   * @maxItems 100
   */
  designs: PayloadsDesign[];
  /**
   * The weapon designs whose rounds become bodies.
   *
   * @maxItems 1000
   */
  launchers: PayloadsLauncher[];
  /**
   * The entities that leave a body when they are destroyed.
   *
   * @maxItems 1000
   */
  debris: PayloadsDebris[];
}
/**
 * One kind of body: a missile, a torpedo, a mine, a drone, an area field, debris or a boarding craft.
 */
export interface PayloadsDesign {
  /**
   * Printable ASCII without `|` or `/`, which join the parts of a roll's key and of a shot's id.
   */
  id: string;
  /**
   * A hull of the catalog.
   */
  hull: string;
  /**
   * Its equipment, none of which is a launcher.
   *
   * @maxItems 100
   */
  items: Fitting[];
  control: ("pilot" | "agent") & string;
  /**
   * Added to its carrier's velocity, in world units a second.
   */
  launchSpeed: number;
  /**
   * The speed that its guidance seeks, in world units a second.
   */
  cruiseSpeed: number;
  /**
   * The most that its guidance changes its velocity, in world units a second, each second.
   */
  acceleration: number;
  /**
   * How near to its centre another centre must come to be touched, in world units.
   */
  contactRadius: number;
  /**
   * From its launch until it can strike, be triggered, split or be recovered.
   */
  armSeconds: number;
  /**
   * From its launch until it ends by itself.
   */
  lifetimeSeconds: number;
  /**
   * It ends when it is farther than this from its carrier, in world units.
   */
  maxRange: number;
  /**
   * The id of the item that it fires at what it touches, or null for a body that strikes nothing.
   */
  warhead: string | null;
  /**
   * Whom it may strike, and who triggers it: only its target, any entity of another faction, or anyone.
   */
  eligible: "target" | "hostile" | "anyone";
  /**
   * Whether it is spent by one strike, attaches itself to what it strikes, or lingers and strikes all that it may.
   */
  onStrike: "spend" | "attach" | "linger";
  /**
   * The cargo item that it becomes when it returns to its carrier, or null for a body that never returns.
   */
  recoveredAs: string | null;
  /**
   * If true, it ends when its path meets an obstacle. Otherwise it passes through.
   */
  solid?: boolean;
  /**
   * From when it attaches until it captures its host. Without it, the body captures nothing.
   */
  captureSeconds?: number;
  split?: PayloadsSplit;
  mine?: PayloadsMine;
}
/**
 * The body splits into parts when it is near its target.
 */
export interface PayloadsSplit {
  /**
   * The design of the parts, which has no split of its own.
   */
  design: string;
  /**
   * How many parts.
   */
  count: number;
  /**
   * It splits when its target is this near or nearer, in world units.
   */
  range: number;
}
/**
 * The body goes off as a blast when its fuse, its lifetime or its range runs out.
 */
export interface PayloadsMine {
  /**
   * Dealt in full to each entity in the blast.
   */
  damage: number;
  damageType: DamageType & string;
  /**
   * World units.
   */
  blastRadius: number;
  /**
   * From when it is triggered until it goes off.
   */
  fuseSeconds: number;
}
/**
 * Every weapon of this design is a launcher.
 */
export interface PayloadsLauncher {
  /**
   * A weapon design of the catalog, which is no mine layer.
   */
  weapon: string;
  /**
   * The design of its bodies.
   */
  design: string;
}
/**
 * What an entity leaves when it is destroyed.
 */
export interface PayloadsDebris {
  /**
   * An entity of the scenario.
   */
  entity: string;
  /**
   * The design of the body.
   */
  design: string;
}
/**
 * What `inspect` shows under the combat rules. The proofs of a profile demand the optional fields that it needs.
 */
export interface CombatView {
  /**
   * How many ticks have run.
   */
  tick: number;
  /**
   * In id order, tombstones included.
   */
  entities: EntityView[];
  /**
   * The shots in flight, in firing order.
   */
  shots?: string[];
  /**
   * In launch order.
   */
  mines?: DriftView[];
  /**
   * In the order dropped.
   */
  pickups?: DriftView[];
}
/**
 * A body in flight. Its place and its equipment are those of the entity with its id.
 */
export interface PayloadsBodyView {
  id: string;
  /**
   * What it touched in the last tick, in id order.
   */
  touching: string[];
  /**
   * What it is attached to, or null.
   */
  host: string | null;
}
/**
 * The start of a fight under the combat rules.
 */
export interface CombatScenario {
  rules: "combat";
  /**
   * The first part of every roll's key. It is text, even when it looks like a number.
   */
  seed: string;
  /**
   * Ticks a second.
   */
  tickRate: number;
  settings: CombatSettings;
  salts: Salts;
  /**
   * What an entity knows about any other that its `contacts` do not list.
   */
  information: number;
  catalog: Catalog;
  /**
   * Their order here means nothing.
   *
   * @maxItems 1000
   */
  entities: EntitySpec[];
  /**
   * @maxItems 1000
   */
  obstacles: Obstacle[];
}
/**
 * Sets every control. They stay so until the next command.
 */
export interface DriveCommand {
  /**
   * The first tick in which they act.
   */
  tick: number;
  kind: "controls";
  /**
   * From 0 for idle to 1 for full.
   */
  throttle: number;
  /**
   * Whether the throttle drives backwards.
   */
  reverse: boolean;
  /**
   * The stick's sideways deflection. Above 0 raises the heading.
   */
  stickYaw: number;
  /**
   * The pedals' deflection. Above 0 raises the heading.
   */
  pedals: number;
}
/**
 * One tick of driving: what the mapper asked for, and how the body ended up.
 */
export interface DriveRecord {
  kind: "drive.stepped";
  /**
   * The tick that ran.
   */
  tick: number;
  /**
   * Units a second that the mapper asks for, after the cap.
   */
  speedDemand: number;
  /**
   * The share of the turn rate that the mapper asks for.
   */
  turnDemand: number;
  /**
   * Units a second along the facing; below 0 when going backwards.
   */
  speed: number;
  /**
   * Where it faces: −z at 0, −x at 90. Both 0 and 360 mean −z.
   */
  headingDegrees: number;
  /**
   * Where it is.
   */
  position: {
    /**
     * In world units.
     */
    x: number;
    /**
     * In world units.
     */
    z: number;
  };
}
/**
 * One walking vehicle on a flat plane, at rest, with its controls at neutral.
 */
export interface DriveScenario {
  rules: "drive";
  /**
   * Ticks in a second.
   */
  tickRate: number;
  /**
   * Which input turns, and whether a turn caps the speed.
   */
  mode: "basic" | "standard" | "veteran";
  /**
   * Where it starts.
   */
  position: {
    /**
     * In world units.
     */
    x: number;
    /**
     * In world units.
     */
    z: number;
  };
  /**
   * Where it faces at the start: −z at 0, −x at 90.
   */
  headingDegrees: number;
  /**
   * Units a second at full throttle, before the forward scale.
   */
  topSpeed: number;
  /**
   * Units a second that the hardest turn allows. It must be below `topSpeed`.
   */
  walkingSpeed: number;
  /**
   * Multiplies the speed demand, except in reverse.
   */
  forwardScale: number;
  /**
   * The most that the speed changes, in units a second per second.
   */
  acceleration: number;
  /**
   * Degrees a second in a full turn, up to `walkingSpeed`.
   */
  walkingTurnRateDegrees: number;
  /**
   * Degrees a second in a full turn at `topSpeed`.
   */
  runningTurnRateDegrees: number;
}
/**
 * What `inspect` shows of the vehicle.
 */
export interface DriveState {
  /**
   * Units a second along the facing; below 0 when going backwards.
   */
  speed: number;
  /**
   * Where it faces: −z at 0, −x at 90. Both 0 and 360 mean −z.
   */
  headingDegrees: number;
  /**
   * Where it is.
   */
  position: {
    /**
     * In world units.
     */
    x: number;
    /**
     * In world units.
     */
    z: number;
  };
}
/**
 * A shoot input as it arrives from a peer. Only `peer` can be trusted.
 */
export interface HostCommand {
  /**
   * The host's tick in which the input arrives.
   */
  tick: number;
  kind: "shoot";
  /**
   * The connection that it came from.
   */
  peer: string;
  /**
   * The player that it claims to be from.
   */
  playerId: string;
  /**
   * The sender's own tick, which has nothing to do with the host's.
   */
  inputTick: number;
  /**
   * The direction of the shot, of any length.
   */
  aim: {
    /**
     * A number, or the name of a value that JSON has no number for.
     */
    x: number | ("NaN" | "Infinity" | "-Infinity");
    /**
     * A number, or the name of a value that JSON has no number for.
     */
    z: number | ("NaN" | "Infinity" | "-Infinity");
  };
  /**
   * The player to hit.
   */
  targetId: string;
}
/**
 * Sets every control of a mech, until the next accepted move. Only `peer` can be trusted.
 */
export interface PeersMove {
  /**
   * The host's tick in which it arrives.
   */
  tick: number;
  kind: "peers.move";
  /**
   * The peer that it is from.
   */
  peer: string;
  /**
   * The player that it claims to be from.
   */
  playerId: string;
  /**
   * The sender's own tick. Moves are counted apart from shots.
   */
  inputTick: number;
  throttle: number;
  reverse: boolean;
  stickYaw: number;
  pedals: number;
  /**
   * The twist's deflection. Above 0 turns the way that the heading rises.
   */
  twist: number;
  /**
   * The elevation's deflection. Above 0 is up.
   */
  elevation: number;
  /**
   * The free aim's deflection. Above 0 turns the way that the heading rises.
   */
  slew: number;
  /**
   * Whether all three axes return to the centre, whatever their deflections.
   */
  recenter: boolean;
}
/**
 * A peer's connection is lost.
 */
export interface PeersLeave {
  /**
   * The host's tick in which it arrives.
   */
  tick: number;
  kind: "peers.leave";
  /**
   * The peer that it is from.
   */
  peer: string;
}
/**
 * A peer connects again, and asks for the facts.
 */
export interface PeersJoin {
  /**
   * The host's tick in which it arrives.
   */
  tick: number;
  kind: "peers.join";
  /**
   * The peer that it is from.
   */
  peer: string;
}
/**
 * A shoot input was accepted.
 */
export interface HostHit {
  kind: "host.hit";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The input's `playerId`.
   */
  attackerId: string;
  /**
   * The input's `targetId`.
   */
  targetId: string;
  /**
   * The input's `inputTick`.
   */
  inputTick: number;
}
/**
 * An accepted shot took HP from its target.
 */
export interface HostDamageApplied {
  kind: "host.damage-applied";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The input's `playerId`.
   */
  attackerId: string;
  /**
   * The input's `targetId`.
   */
  targetId: string;
  /**
   * The input's `inputTick`.
   */
  inputTick: number;
  /**
   * The shot's damage, in HP.
   */
  damage: number;
}
/**
 * An accepted shot took the last of its target's HP.
 */
export interface HostDeath {
  kind: "host.death";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The input's `playerId`.
   */
  attackerId: string;
  /**
   * The input's `targetId`.
   */
  targetId: string;
  /**
   * The input's `inputTick`.
   */
  inputTick: number;
}
/**
 * A shoot input was refused, and changed nothing. Only parity needs the reason.
 */
export interface HostShootRejected {
  kind: "host.shoot-rejected";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The input's `peer`.
   */
  peer: string;
  /**
   * The input's `playerId`.
   */
  attackerId: string;
  /**
   * The input's `targetId`.
   */
  targetId: string;
  /**
   * The input's `inputTick`.
   */
  inputTick: number;
  /**
   * The first check that an input failed.
   */
  reason?:
    | "unknown-peer"
    | "not-owner"
    | "shooter-dead"
    | "stale-tick"
    | "bad-aim"
    | "unknown-target"
    | "self-target"
    | "target-dead";
}
/**
 * One player's part of a broadcast.
 */
export interface HostPlayerState {
  kind: "host.player-state";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The player.
   */
  playerId: string;
  /**
   * HP at the end of the tick.
   */
  hp: number;
}
/**
 * Where a mech is, how it moves and where it aims.
 */
export interface PeersPose {
  /**
   * Where its feet are. `y` is the height.
   */
  position: {
    /**
     * In world units.
     */
    x: number;
    /**
     * In world units.
     */
    y: number;
    /**
     * In world units.
     */
    z: number;
  };
  /**
   * Where the legs face: −z at 0, −x at 90. Both 0 and 360 mean −z.
   */
  headingDegrees: number;
  /**
   * Units a second along the facing; below 0 when going backwards.
   */
  speed: number;
  /**
   * The facing times the speed.
   */
  velocity: {
    /**
     * In units a second.
     */
    x: number;
    /**
     * In units a second.
     */
    z: number;
  };
  /**
   * Each axis, from its centre.
   */
  aimDegrees: {
    /**
     * The torso against the legs.
     */
    twist: number;
    /**
     * Above 0 is up.
     */
    elevation: number;
    /**
     * The free aim against the torso.
     */
    slew: number;
  };
  /**
   * Where the pilot looks, measured as the heading is.
   */
  lookDegrees: number;
  gait?: PeersGait;
  eye?: PeersEyepoint;
  telemetry?: PeersTelemetry;
}
/**
 * What the legs play. A mech with `strides` has it.
 */
export interface PeersGait {
  /**
   * Chosen by the speed.
   */
  clip: "stand" | "walk" | "run" | "reverse";
  /**
   * How far the clip is through its cycle. Both 0 and 1 mean the start.
   */
  phase: number;
}
/**
 * Where the pilot looks from. A mech with an `eye` has it.
 */
export interface PeersEyepoint {
  /**
   * In world units.
   */
  x: number;
  /**
   * In world units.
   */
  y: number;
  /**
   * In world units.
   */
  z: number;
}
/**
 * The smoothed gauges. A mech with `telemetry` has them.
 */
export interface PeersTelemetry {
  /**
   * Units a second along the facing.
   */
  speed: number;
  /**
   * Degrees a second by which the heading rises.
   */
  turnRateDegrees: number;
}
/**
 * A peer is away.
 */
export interface PeersLeft {
  kind: "peers.left";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The command's `peer`.
   */
  peer: string;
}
/**
 * A peer is connected, and is told how the last tick left the match.
 */
export interface PeersJoined {
  kind: "peers.joined";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The command's `peer`.
   */
  peer: string;
  /**
   * The player that the peer owns.
   */
  playerId: string;
  /**
   * The `inputTick` of the peer's last accepted input, or 0.
   */
  lastInputTick: number;
  /**
   * The `inputTick` of the peer's last accepted move, or 0.
   */
  lastMoveTick: number;
  /**
   * Every player, in the scenario's order.
   *
   * @maxItems 1000
   */
  players: PeersFacts[];
  /**
   * The kept events as they were first sent, oldest first.
   *
   * @maxItems 256
   */
  events: PeersShotEvent[];
}
/**
 * What every peer may know of one player.
 */
export interface PeersFacts {
  /**
   * The player.
   */
  playerId: string;
  /**
   * HP now.
   */
  hp: number;
  pose: PeersPose;
}
/**
 * A peer that owns no player tried to leave or to join.
 */
export interface PeersRefused {
  kind: "peers.refused";
  /**
   * The host's tick.
   */
  tick: number;
  /**
   * How a message travels: `reliable` for events, `sync` for states, where only the latest counts.
   */
  lane: "reliable" | "sync";
  /**
   * The command's `peer`.
   */
  peer: string;
}
/**
 * A match on a host in which each player walks a mech, and peers may leave and come back.
 */
export interface PeersScenario {
  rules: "peers";
  tickRate: number;
  damage: number;
  broadcastSeconds: number;
  players: Players;
  peers: PeersSettings;
}
/**
 * A connected peer, and the player that it owns.
 */
export interface HostPlayer {
  /**
   * The connection.
   */
  peer: string;
  /**
   * The player.
   */
  playerId: string;
  /**
   * HP at the start.
   */
  hp: number;
}
/**
 * What these rules add to a host's scenario.
 */
export interface PeersSettings {
  /**
   * The mech of each player that `ownMechs` does not name.
   */
  mech: PeersMech;
  /**
   * At most one for each player.
   *
   * @maxItems 1000
   */
  ownMechs: PeersOwnMech[];
  terrain: PeersTerrain;
  /**
   * How many of the latest events of accepted shots a joining peer is sent again.
   */
  keptEvents: number;
}
/**
 * The legs of the drive rules, and a torso. It starts at rest, with the torso centred.
 */
export interface PeersMech {
  mode: ("basic" | "standard" | "veteran") & string;
  /**
   * Where it starts, seen from above.
   */
  position: {
    x: number;
    z: number;
  };
  headingDegrees: number;
  topSpeed: number;
  walkingSpeed: number;
  forwardScale: number;
  acceleration: number;
  walkingTurnRateDegrees: number;
  runningTurnRateDegrees: number;
  /**
   * Turns the torso on the legs.
   */
  twist: PeersAxis;
  /**
   * Tilts the torso up and down.
   */
  elevation: PeersAxis;
  /**
   * Turns the free aim sideways from the torso.
   */
  slew: PeersAxis;
  /**
   * With these, the pose has a `gait`.
   */
  strides?: {
    /**
     * World units that one cycle of the `walk` clip covers.
     */
    walk: number;
    /**
     * World units that one cycle of the `run` clip covers.
     */
    run: number;
    /**
     * World units that one cycle of the `reverse` clip covers.
     */
    reverse: number;
  };
  eye?: PeersEyeOffset;
  /**
   * With this, the pose has `telemetry`.
   */
  telemetry?: {
    /**
     * Seconds by which the gauges are smoothed. At 0 they are not.
     */
    smoothingSeconds: number;
  };
}
/**
 * One way in which a mech aims.
 */
export interface PeersAxis {
  /**
   * Degrees a second at full deflection.
   */
  rateDegrees: number;
  /**
   * Degrees that it can turn to each side of the centre.
   */
  limitDegrees: number;
}
/**
 * Where the pilot's eye is on the torso. With this, the pose has an `eye`.
 */
export interface PeersEyeOffset {
  /**
   * World units above the feet.
   */
  up: number;
  /**
   * World units ahead of the torso's pivot; below 0 is behind it.
   */
  forward: number;
}
/**
 * One player's mech.
 */
export interface PeersOwnMech {
  /**
   * A player of the scenario.
   */
  playerId: string;
  mech: PeersMech;
}
/**
 * The height of the ground, at the points of a square grid that starts at the origin.
 */
export interface PeersTerrain {
  /**
   * World units between two neighbouring points.
   */
  cellSize: number;
  /**
   * Rows of equal length, by rising z.
   *
   * @minItems 1
   * @maxItems 128
   */
  heights: number[][];
}
/**
 * What `inspect` shows of a match with mechs.
 */
export interface PeersState {
  players: Players1;
  /**
   * What these rules add.
   */
  peers: {
    /**
     * One for each player, in the scenario's order.
     *
     * @maxItems 1000
     */
    pilots: PeersPilotView[];
  };
}
/**
 * What the host keeps for one peer.
 */
export interface HostPlayerView {
  /**
   * The connection.
   */
  peer: string;
  /**
   * The player.
   */
  playerId: string;
  /**
   * HP now.
   */
  hp: number;
  /**
   * The `inputTick` of the peer's last accepted input, or 0.
   */
  lastInputTick: number;
}
/**
 * One player's connection and mech.
 */
export interface PeersPilotView {
  /**
   * The player.
   */
  playerId: string;
  /**
   * Whether its peer has left and not yet joined.
   */
  isAway: boolean;
  /**
   * The `inputTick` of the peer's last accepted move, or 0.
   */
  lastMoveTick: number;
  pose: PeersPose;
}
/**
 * A match on an authoritative host: who is connected, and what a shot does.
 */
export interface HostScenario {
  rules: "host";
  /**
   * Ticks in a second.
   */
  tickRate: number;
  /**
   * HP that one accepted shot takes.
   */
  damage: number;
  /**
   * Seconds between two broadcasts of the player states.
   */
  broadcastSeconds: number;
  players: Players;
}
/**
 * What `inspect` shows of a match.
 */
export interface HostState {
  players: Players1;
}
/**
 * One cut: its mutations, each pinned to the test that must catch it, and the code that it forbids. Paths are relative to the working directory.
 */
export interface Manifest {
  /**
   * For editors; ignored.
   */
  $schema?: string;
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * What runs the pins: the game's proofs on its reference, the project's own vitest, its .NET tests, or commands in a copy of the project. Needed where there are mutations.
   */
  runner?: "proofs" | "vitest" | "dotnet" | "command";
  /**
   * Where pins are proofs: the game file that holds them, or a built-in game's name. By default, as on the command line.
   */
  game?: string;
  /**
   * The longest that a build, or a pin with no mutant on, may take. A mutant gets a multiple of what its control took, up to this.
   */
  timeoutSeconds?: number;
  /**
   * Whether a TypeScript patch that adds a type error is refused, as one that does not compile.
   */
  typeCheck?: boolean;
  /**
   * Runner `vitest`: its configuration file, where vitest would not find it alone.
   */
  config?: string;
  /**
   * Runner `dotnet`: only the test projects whose path holds one of these. By default, all that reference the mutated files.
   *
   * @minItems 1
   */
  projects?: string | string[];
  /**
   * Runner `command`: the shell command that compiles the copy.
   */
  build?: string;
  /**
   * Runner `command`: the shell command that runs tests. `{pin}` stands for the pinned test's name and `{results}` for the file to write, each quoted.
   */
  test?: string;
  /**
   * Runner `command`: the JUnit XML, TRX or NUnit XML file that `test` writes, or a glob of several. Not needed where `test` uses `{results}`, or where the mutations give `because`.
   */
  results?: string;
  /**
   * Runner `command`, in place of `test`: the shell command that starts the server on stdio. Pins are then proof numbers.
   */
  serve?: string;
  /**
   * Runner `command`: globs of the files to copy. By default, the whole repository.
   *
   * @minItems 1
   */
  copy?: string | string[];
  mutations?: ManifestMutation[];
  forbid?: ManifestForbid[];
}
/**
 * One change to the source: `find` and `replace`, or several `edits`.
 */
export interface ManifestMutation {
  /**
   * What goes wrong, in words. Unique within the manifest.
   */
  name: string;
  /**
   * The source file to patch.
   */
  file?: string;
  /**
   * A declaration that holds the text, such as `inArc` or `FireControl.InArc`, with all its overloads. For TypeScript, JavaScript, C# and Python. With no anchor, the whole file.
   */
  anchor?: string;
  /**
   * Code that occurs once inside the anchor, whatever its spacing and line ends. Comments never match.
   */
  find?: string;
  /**
   * What stands in its place. An empty string deletes it.
   */
  replace?: string;
  /**
   * Edits that are made together. One that names no `file` takes the mutation's, and then its `anchor` too, unless it has its own.
   *
   * @minItems 1
   */
  edits?: ManifestEdit[];
  /**
   * The test that must go red: a proof's number; a vitest file and its names, joined by ` > ` or as a list; or a test's full name in the results. It is data, never a pattern. `expect: green` may go without one, and then every test must tolerate the change. So may a mutation whose `test` writes no results.
   *
   * @minItems 2
   */
  pin?: number | string | string[];
  /**
   * A text that the failure must hold, whatever its spacing. It is the evidence where results cannot show that the pin's own body failed, or where `test` writes none.
   */
  because?: string;
  /**
   * What the pin must do: fail in its own body, still pass, or hang.
   */
  expect?: "red" | "green" | "timeout";
}
export interface ManifestEdit {
  /**
   * The source file to patch.
   */
  file?: string;
  /**
   * A declaration that holds the text, such as `inArc` or `FireControl.InArc`, with all its overloads. For TypeScript, JavaScript, C# and Python. With no anchor, the whole file.
   */
  anchor?: string;
  /**
   * Code that occurs once inside the anchor, whatever its spacing and line ends. Comments never match.
   */
  find: string;
  /**
   * What stands in its place. An empty string deletes it.
   */
  replace: string;
}
/**
 * Code that must not appear.
 */
export interface ManifestForbid {
  /**
   * The rule in words, shown when it is broken.
   */
  name?: string;
  /**
   * A JavaScript regular expression. `^` and `$` match at each line. In a language that has anchors, comments never match.
   */
  pattern: string;
  /**
   * Code that the pattern must match, or a list of such code. It shows that the rule can fail.
   *
   * @minItems 1
   */
  example?: string | string[];
  /**
   * Globs of the files to search. Each must match a file.
   *
   * @minItems 1
   */
  in: string | string[];
  /**
   * Globs of the files where the pattern is allowed.
   *
   * @minItems 1
   */
  except?: string | string[];
}
/**
 * The answer to `advance`.
 */
export interface Advanced {
  /**
   * Everything that those ticks published, in order.
   */
  records: AnyRecord[];
}
/**
 * What a record of any rule set has. A build's own data goes under `ext`, which is never compared.
 */
export interface AnyRecord {
  /**
   * What happened.
   */
  kind: string;
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  [k: string]: unknown;
}
/**
 * What a command of any rule set has.
 */
export interface AnyCommand {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * What the command asks for.
   */
  kind: string;
  [k: string]: unknown;
}
/**
 * The answer to `hello`.
 */
export interface Hello {
  /**
   * The version of this protocol.
   */
  protocol: 1;
  /**
   * The build's name; any text.
   */
  name: string;
  /**
   * The build's version; any text.
   */
  version: string;
  /**
   * The profiles that the build claims: any of its game's, and `snapshots`.
   */
  profiles: Profile[];
}
/**
 * The answer to `inspect`.
 */
export interface Inspected {
  /**
   * The state, in the shape that the rule set gives.
   */
  state: {
    [k: string]: unknown;
  };
}
/**
 * The request was carried out.
 */
export interface OkReply {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  /**
   * The answer; its shape depends on the request.
   */
  ok: {
    [k: string]: unknown;
  };
}
/**
 * The request was not carried out, and the state is unspecified until the next `load` or `restore`. A game's own refusal is a record, not an error.
 */
export interface ErrorReply {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  error: {
    /**
     * `internal` is a caught exception.
     */
    code: "unsupported" | "invalid" | "internal";
    /**
     * The cause, for a person.
     */
    message: string;
  };
}
/**
 * Asks who the build is and what it claims.
 */
export interface HelloRequest {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  op: "hello";
  /**
   * The version of this protocol.
   */
  protocol: 1;
}
/**
 * Throws everything away and starts a scenario at tick 0. Answered with `{}`.
 */
export interface LoadRequest {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  op: "load";
  scenario: AnyScenario;
}
/**
 * The start of a fight. A game's own schema says what else it holds.
 */
export interface AnyScenario {
  /**
   * The name of the game.
   */
  rules: string;
  [k: string]: unknown;
}
/**
 * Runs ticks, and asks for the records that they publish.
 */
export interface AdvanceRequest {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  op: "advance";
  /**
   * How many ticks to run.
   */
  ticks: number;
  /**
   * Each names its absolute tick, which lies among those run.
   */
  commands: AnyCommand[];
}
/**
 * Asks for the state, and changes nothing.
 */
export interface InspectRequest {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  op: "inspect";
}
/**
 * Asks for a snapshot, and changes nothing.
 */
export interface SaveRequest {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  op: "save";
}
/**
 * Throws everything away and goes on from a snapshot, with no `load` needed. Answered with `{}`.
 */
export interface RestoreRequest {
  /**
   * Numbers the request; its reply repeats it.
   */
  seq: number;
  op: "restore";
  /**
   * What `save` answered, in this or another process.
   */
  snapshot: string;
}
/**
 * The answer to `save`.
 */
export interface Saved {
  /**
   * Opaque to the harness, which only hands it back to `restore`.
   */
  snapshot: string;
}
/**
 * A scenario, the commands to send, and how long to run. In a file, a field that has a default may be left out.
 */
export interface Script {
  /**
   * For editors; ignored.
   */
  $schema?: string;
  scenario: AnyScenario;
  /**
   * Commands of one tick run in the order given.
   */
  commands: AnyCommand[];
  /**
   * How many ticks to run. Every command's tick is below it.
   */
  ticks: number;
}
/**
 * What a judging command found. For `certify`, it is also the certificate.
 */
export interface Report {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * The command that judged.
   */
  command: "certify" | "audit" | "record" | "replay" | "fuzz" | "shrink" | "balance" | "diff" | "mutate" | "sweep";
  /**
   * What did the judging.
   */
  suite: {
    /**
     * The version of Proofhouse.
     */
    version: string;
    /**
     * SHA-256, in hex, of the games: their proofs, laws, schemas and goldens.
     */
    digest?: string;
  };
  /**
   * The team's game file that the run read, if any.
   */
  gameFile?: string;
  level?: Level;
  /**
   * Whatever else decides what is judged, such as a seed or a filter. Reports merge only where it is equal.
   */
  settings?: {
    [k: string]: unknown;
  };
  /**
   * What was judged.
   */
  build?: {
    /**
     * The BUILD part of the command line.
     */
    command: string;
    /**
     * Absent if the build never said hello.
     */
    hello?: Hello;
    /**
     * The build is the game's reference, so the report says nothing about any other server.
     */
    reference: boolean;
  };
  /**
   * The files given with `--artifact`.
   */
  artifacts?: {
    /**
     * As given, with forward slashes.
     */
    path: string;
    /**
     * In hex.
     */
    sha256: string;
  }[];
  shard?: Shard;
  /**
   * Every profile of the suite.
   */
  profiles?: ProfileEntry[];
  /**
   * What passed whole. A profile with a proof that was filtered out, left to another shard, known to fail or not run is not listed.
   */
  certified?: {
    level: Level;
    /**
     * The `rules` of the game that was judged, or a list where there were several.
     */
    game?: string | string[];
    profiles: Profile[];
    /**
     * The profiles that passed whole, but only as the game has changed them. None of them is in `profiles`.
     */
    amended?: {
      profile: Profile;
      changes: Amendment[];
    }[];
    /**
     * How many generated fights were played.
     */
    fights?: number;
    /**
     * The profiles that the build does not claim.
     */
    notClaimed: Profile[];
    /**
     * The build is the game's reference.
     */
    reference: boolean;
  };
  /**
   * In the order of their `position`.
   */
  results: Result[];
  /**
   * Sentences for the summary. Merging keeps one of each.
   */
  notes?: string[];
  /**
   * Wall time; for merged shards, the longest.
   */
  durationSeconds: number;
}
/**
 * Part `index` of `count`: whatever has a position that leaves `index - 1` when divided by `count`.
 */
export interface Shard {
  /**
   * From 1.
   */
  index: number;
  count: number;
}
export interface ProfileEntry {
  name: Profile;
  /**
   * The `rules` of its game. `snapshots` has none.
   */
  game?: string;
  /**
   * The build claims it in its hello.
   */
  claimed: boolean;
  /**
   * The ids of the results that must all pass for it to be certified.
   */
  requires: string[];
  /**
   * What the game has changed in it.
   */
  changes?: Amendment[];
}
/**
 * One thing that a game has changed in the game that it extends.
 */
export interface Amendment {
  /**
   * Such as `proof 209`, `law shots-live-once`, `record schema` or `comparison rule ignore /ts`.
   */
  what: string;
  how: "waived" | "replaced" | "added";
  /**
   * Of a waiver.
   */
  reason?: string;
}
/**
 * The verdict on one proof, log, tape, fight or mutation.
 */
export interface Result {
  /**
   * The place, from 0, of what was judged in the run with no shards. Several results may share one.
   */
  position: number;
  /**
   * A proof's number, a file's path, or a mutation's name.
   */
  id: string;
  /**
   * Shown after the id.
   */
  name?: string;
  /**
   * A profile, a manifest, or the kind of check.
   */
  group: string;
  verdict: Verdict;
  outcome?: MutationOutcome;
  /**
   * It is on the known-failing list, which excuses a `fail`, and makes a `pass` exit with 1.
   */
  knownFailing?: boolean;
  /**
   * The game waives the proof, for this reason. That excuses a `fail`, and makes a `pass` exit with 1.
   */
  waiver?: string;
  /**
   * What should hold, in a sentence.
   */
  claim?: string;
  /**
   * What was seen instead, or why nothing was run. May have several lines.
   */
  message?: string;
  /**
   * The user's file that the result is about.
   */
  location?: {
    /**
     * Relative to the working directory.
     */
    file: string;
    /**
     * From 1.
     */
    line?: number;
  };
  /**
   * The page and section that state the rule, such as `docs/rules/shots.md#commit`.
   */
  rule?: string;
  /**
   * A command that judges this alone, quoted for the platform.
   */
  rerun?: string;
  /**
   * Where `rerun` needs a file that this run saved: a command that finds the failure again without it.
   */
  rerunAnew?: string;
  /**
   * What a failure comes down to. Failures with a cause of one name are told once.
   */
  causes?: Cause[];
  /**
   * The tail of what the build or the tests printed.
   */
  output?: string;
  detail?: ResultDetail;
  /**
   * What a reader should know whatever the verdict, such as that an updated tape tests less.
   */
  warning?: string;
  /**
   * Under `audit --all`: how often each law, or each field of the schema, was broken.
   */
  breaches?: {
    [k: string]: number;
  };
  /**
   * It fails because of what the user gave, such as a rule that matches nothing, and so exits with 2.
   */
  isBadInput?: boolean;
  /**
   * Present where records were compared under rules, and so not by their bytes.
   */
  compared?: {
    /**
     * How many had something left to compare.
     */
    records: number;
    /**
     * Some records were never held to the rules.
     */
    isCut: boolean;
    rules: {
      /**
       * Such as `ignore /ts`.
       */
      rule: string;
      /**
       * How many differences it hid.
       */
      hid: number;
      /**
       * Some record has its kind or its field.
       */
      matched: boolean;
      /**
       * It is an error if it matches in no result of the run.
       */
      mustMatch: boolean;
    }[];
  };
  /**
   * Of a generated check of `certify`: how many scripts it judged.
   */
  played?: number;
  /**
   * Of generated fights: how many passed, and how many of those held each record kind.
   */
  reached?: {
    rules: string;
    fights: number;
    kinds: {
      [k: string]: number;
    };
    /**
     * How many scripts the expected build called invalid, and on how many bred ones it broke down.
     */
    discarded?: {
      invalid: number;
      broken: number;
    };
  };
  /**
   * Of fuzz --keep-going: how many fights failed with this cause. The result shows the first.
   */
  failed?: {
    rules: string;
    cause: string;
    fights: number;
  };
  /**
   * Wall time.
   */
  durationSeconds: number;
}
export interface Cause {
  /**
   * Such as `law layers-add-up` or `changed hit /damage`.
   */
  name: string;
  /**
   * What was really broken. With it, `claim` and `rule` stand in the place of the result's own.
   */
  claim?: string;
  /**
   * Where that is written.
   */
  rule?: string;
  /**
   * What was seen of this cause, where the result's message tells of more or less.
   */
  message?: string;
  /**
   * What may set this failure apart from others of the cause, such as each field that differs.
   */
  symptoms?: string[];
  /**
   * Of a breach in a proof: the kinds and fields in which its runs stray from the reference's, up to the breach.
   */
  strays?: string[];
  /**
   * Of a proof that fails at parity: how its runs first differ from the reference's, such as `missing heal`.
   */
  departures?: string[];
  /**
   * How the proof's own check failed in the same fight, which may follow from the cause.
   */
  sequel?: string;
}
/**
 * Evidence for the HTML page. Keep it small: a report holds it all.
 */
export interface ResultDetail {
  /**
   * The scripts that show it, the most telling first.
   */
  runs?: ShownRun[];
  differences?: FieldDifference[];
  /**
   * The edits of a mutation.
   */
  patches?: ShownPatch[];
  balance?: Balance;
  /**
   * The test that the patches must turn red.
   */
  pin?: string;
}
export interface ShownRun {
  /**
   * Such as `inside[1]`.
   */
  label: string;
  /**
   * Whose the records are, if not simply the build's.
   */
  name?: string;
  script?: Script;
  /**
   * What the build published, or the part of it around the trouble. They may break their schema.
   */
  records: {
    [k: string]: unknown;
  }[];
  /**
   * How many more there were.
   */
  recordsLeftOut?: number;
  /**
   * The index in `records` of the one at fault.
   */
  culprit?: number;
  /**
   * What the last `inspect` showed.
   */
  state?: {
    [k: string]: unknown;
  };
  /**
   * What the reference made of the same script, over the same ticks.
   */
  reference?: {
    /**
     * Whose they are, if not the reference's.
     */
    name?: string;
    /**
     * The index in `records` of the one that was expected where the runs part.
     */
    counterpart?: number;
    records: {
      [k: string]: unknown;
    }[];
    state?: {
      [k: string]: unknown;
    };
  };
}
/**
 * A field whose value is not the one expected. A side that lacks the field is absent.
 */
export interface FieldDifference {
  /**
   * A path or a description.
   */
  field: string;
  /**
   * Any JSON value.
   */
  expected?: unknown;
  /**
   * The expectation in words, where it is not one value.
   */
  demand?: string;
  /**
   * Any JSON value.
   */
  seen?: unknown;
}
export interface ShownPatch {
  file: string;
  /**
   * From 1.
   */
  line?: number;
  /**
   * The text replaced.
   */
  before: string;
  /**
   * What replaces it.
   */
  after: string;
}
/**
 * The odds of one script on two builds.
 */
export interface Balance {
  /**
   * On each build.
   */
  fights: number;
  /**
   * A difference that shows in fewer fights than this may be missed, however large it is.
   */
  missableFights: number;
  /**
   * Those that differ come first, led by the likeliest cause.
   */
  measures: Measure[];
  /**
   * Items: A field that is no measure.
   */
  leftOut: {
    kind: string;
    field: string;
    /**
     * Such as `an id`.
     */
    reason: string;
  }[];
}
/**
 * The count of one record kind, or one of its fields, by the aspect that tells the most.
 */
export interface Measure {
  kind: string;
  /**
   * A pointer into the record, where `*` is any index.
   */
  field?: string;
  /**
   * The aspect, such as `mean` or `share of true`.
   */
  name: string;
  /**
   * Its figures are shares, from 0 to 1.
   */
  isShare: boolean;
  differs: boolean;
  /**
   * The seeds under which either build had it.
   */
  fights: number;
  expected: number;
  seen: number;
  /**
   * The lower end of the interval of `seen` less `expected`, corrected for the number of tests.
   */
  low: number;
  /**
   * Its upper end.
   */
  high: number;
  /**
   * Before that correction.
   */
  pValue: number;
  /**
   * A difference of this size is found nine times in ten. Absent where too few fights had it for any to show.
   */
  missable?: number;
  /**
   * Both distributions.
   */
  bars: Bar[];
}
/**
 * The share of each build's values that fall under one label.
 */
export interface Bar {
  label: string;
  expected: number;
  seen: number;
}
/**
 * Mutants of a sweep that no test is meant to kill, each with its reason. Paths are relative to the working directory.
 */
export interface KnownSurvivors {
  /**
   * For editors; ignored.
   */
  $schema?: string;
  /**
   * The version of this format.
   */
  version: 1;
  survivors: KnownSurvivor[];
}
/**
 * A survivor as the sweep prints it, with `equivalent` or `parityOnly` in the place of `pin`.
 */
export interface KnownSurvivor {
  /**
   * For the reader; ignored.
   */
  name?: string;
  /**
   * The source file.
   */
  file: string;
  /**
   * A declaration that holds the code, as in a manifest.
   */
  anchor?: string;
  /**
   * Code that occurs once inside the anchor.
   */
  find: string;
  /**
   * What the mutant has in its place.
   */
  replace: string;
  /**
   * Why the mutant changes nothing that a test should see.
   */
  equivalent?: string;
  /**
   * Runner `proofs`: why the rules leave this choice to a build. The golden tapes must kill the mutant.
   */
  parityOnly?: string;
}
/**
 * The `config` member of a sweep's report. The rest of that report follows mutation-testing-report-schema.
 */
export interface SweepConfig {
  /**
   * The version of this member.
   */
  proofhouseSweep: 1;
  /**
   * The SHA-256 of the sources, the mutants chosen and the known survivors. Shards merge only if they agree on it.
   */
  digest: string;
  shard?: Shard;
  /**
   * The least score, in percent. With none, any survivor fails.
   */
  minScore?: number;
  /**
   * For each entry of a list of known survivors that turned out to be untrue: its place, and why.
   */
  wrongEntries: string[];
  /**
   * What a reader must know besides the tally.
   */
  notes: string[];
  /**
   * How many verdicts were kept from an earlier sweep, since nothing that they rest on had changed.
   */
  keptCount?: number;
  durationSeconds: number;
}
/**
 * The last line of a tape.
 */
export interface TapeEnd {
  /**
   * Shows that the tape is whole.
   */
  end: {
    /**
     * How many records the tape holds.
     */
    records: number;
    /**
     * In hex, of the canonical form of every line before this one, each ended by LF.
     */
    sha256: string;
  };
}
/**
 * A line between a tape's header and its end. It has one member.
 */
export interface TapeEntry {
  scenario?: AnyScenario;
  command?: AnyCommand;
  record?: AnyRecord;
}
/**
 * The first line of a tape. Its scenario follows, then its commands and records in the order of their ticks, then its end.
 */
export interface TapeHeader {
  /**
   * The version of this format.
   */
  proofhouseTape: 1;
  /**
   * How many ticks the script runs.
   */
  ticks: number;
  /**
   * What a build must claim to be held to this tape.
   */
  profiles: Profile[];
  /**
   * From the hello of the build that published the records.
   */
  recordedBy: {
    /**
     * Its name.
     */
    name: string;
    /**
     * Its version.
     */
    version: string;
  };
}
/**
 * Sets the ship's intent, which holds until the next.
 */
export interface WorldSteer {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "steer";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * To the bow; negative to the stern.
   */
  forward: number;
  /**
   * Negative to port.
   */
  starboard: number;
  /**
   * Positive to starboard.
   */
  turn: number;
}
/**
 * Sets the tractor's input, which holds until the next.
 */
export interface WorldTractorOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "tractor";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * 0 is off.
   */
  input: number;
}
/**
 * Pings with the first working sensor.
 */
export interface WorldPing {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "ping";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
}
/**
 * Docks at a facility nearby.
 */
export interface WorldDock {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "dock";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The entity that has the facility.
   */
  station: string;
}
/**
 * Leaves the station.
 */
export interface WorldUndock {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "undock";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
}
/**
 * Buys from the station's cargo.
 */
export interface WorldBuy {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "buy";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
}
/**
 * Sells into the station's cargo.
 */
export interface WorldSell {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "sell";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
}
/**
 * Fits an item out of the ship's cargo.
 */
export interface WorldFit {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "fit";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  fitting: Fitting;
}
/**
 * Takes a fitted item off, into the ship's cargo.
 */
export interface WorldUnfit {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "unfit";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A fitted item.
   */
  item: string;
}
/**
 * Uses up one consumable from cargo.
 */
export interface WorldUse {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "use";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A good.
   */
  item: string;
}
/**
 * Goes through a wormhole nearby.
 */
export interface WorldTravel {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "travel";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
}
/**
 * Asks for a projection. It changes nothing.
 */
export interface WorldLook {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "view";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  view: WorldViewName;
}
/**
 * Takes a seat on the bridge.
 */
export interface WorldJoin {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "join";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  role: WorldSeatRole;
}
/**
 * The commander sets the stance of a seated ship.
 */
export interface WorldDirect {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "direct";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The entity of a seat.
   */
  ship: string;
  stance: Stance;
}
/**
 * Sets temperatures. For test adapters only: never expose it to players.
 */
export interface WorldStageHeat {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stage.heat";
  /**
   * The entity that it changes.
   */
  entity: string;
  /**
   * The new temperature.
   */
  kelvin: number;
  /**
   * An occupied cell; without it, every cell.
   */
  cell?: GivenCell;
}
/**
 * Presses or releases a weapon group.
 */
export interface EquipmentHoldOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "equipment.hold";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A group of the ship.
   */
  group: string;
  /**
   * False releases it.
   */
  held: boolean;
}
/**
 * Sets a switch.
 */
export interface EquipmentSwitchOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "equipment.switch";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A part whose device has a switch.
   */
  item: string;
  /**
   * False turns the part off.
   */
  on: boolean;
}
/**
 * Pulls a device's trigger.
 */
export interface EquipmentTriggerOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "equipment.trigger";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A part whose device has a trigger.
   */
  item: string;
}
/**
 * Asks for the actions on offer, the target's display and the hit marker.
 */
export interface EquipmentViewOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "equipment.view";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * Whether it also asks for the ship's own schematic, and for its ping among the actions.
   */
  full?: boolean;
}
/**
 * Sets an analog control.
 */
export interface EquipmentDialOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "equipment.dial";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A part whose device has an analog control.
   */
  item: string;
  /**
   * 0 stops it, and 1 is its full strength.
   */
  setting: number;
}
/**
 * Sets the direction that the pilot looks in, which the ship then turns toward.
 */
export interface EquipmentFaceOrder {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "equipment.face";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * Of any length. Null ends the look.
   */
  direction: GivenVector | null;
}
/**
 * The crew has lost control, and cannot obey. Nothing changed.
 */
export interface EquipmentRefused {
  kind: "equipment.refused";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The kind of the command.
   */
  command: string;
  /**
   * Who sent it.
   */
  actor: string;
  reason: "heatstroke";
}
/**
 * A group was pressed or released. Its weapons' own records follow.
 */
export interface EquipmentHeld {
  kind: "equipment.held";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The group.
   */
  group: string;
  held: boolean;
}
/**
 * An automatic weapon fires again. Its own record follows.
 */
export interface EquipmentRepeated {
  kind: "equipment.repeated";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The group.
   */
  group: string;
  /**
   * The part.
   */
  weapon: string;
}
/**
 * An agent has changed its group.
 */
export interface EquipmentChose {
  kind: "equipment.chose";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * Null when none can hurt its target.
   */
  group: string | null;
}
/**
 * A pilot or a thermotoggle has set a part's switch.
 */
export interface EquipmentSwitched {
  kind: "equipment.switched";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The part.
   */
  item: string;
  on: boolean;
}
/**
 * A device's trigger was pulled.
 */
export interface EquipmentTriggered {
  kind: "equipment.triggered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The part.
   */
  item: string;
  /**
   * The last tick of the pull.
   */
  lastTick: number;
}
/**
 * One good went from a deposit into the ship's cargo.
 */
export interface EquipmentMined {
  kind: "equipment.mined";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The part.
   */
  item: string;
  deposit: string;
  good: string;
  /**
   * In the deposit, afterwards.
   */
  left: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * What an entity owns, its fitted items aside.
 */
export interface WorldHoldings {
  /**
   * Never negative.
   */
  credits: number;
  cargo: WorldStacks;
}
/**
 * A scanner has finished a cycle.
 */
export interface EquipmentScanned {
  kind: "equipment.scanned";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The part.
   */
  item: string;
  /**
   * Those in range that are not empty, in the scenario's order.
   */
  deposits: {
    id: string;
    position: Vector;
    good: string;
    quantity: number;
  }[];
}
/**
 * The crew has lost control, or has it back.
 */
export interface EquipmentControlChanged {
  kind: "equipment.control";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  lost: boolean;
}
/**
 * The ship has hurt its target.
 */
export interface EquipmentMarked {
  kind: "equipment.marked";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  target: string;
  /**
   * The last tick in which the hit marker shows.
   */
  lastTick: number;
}
/**
 * What a pilot's action bar and target display show.
 */
export interface EquipmentViewed {
  kind: "equipment.viewed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * Groups, then controls, then any ping, then consumables.
   */
  actions: EquipmentAction[];
  target: EquipmentTargetView | null;
  hitMarker: boolean;
  /**
   * Only in a full view.
   */
  schematic?: EquipmentSchematic;
}
/**
 * Something that a pilot can bind to an input.
 */
export interface EquipmentAction {
  /**
   * The kind of its order.
   */
  command: "equipment.hold" | "equipment.switch" | "equipment.trigger" | "equipment.dial" | "ping" | "use";
  /**
   * The group, the part or the good. For a ping, the ship.
   */
  subject: string;
  /**
   * Held, on, being pulled, under way or in effect.
   */
  active: boolean;
  /**
   * Ticks until it has cooled down.
   */
  cooldownTicks: number;
  /**
   * Why it is disabled, or null.
   */
  reason: string | null;
}
/**
 * A ship's target.
 */
export interface EquipmentTargetView {
  entity: string;
  /**
   * Whether its faction differs.
   */
  hostile: boolean;
  /**
   * The ship's about the target, 0..1.
   */
  information: number;
  /**
   * The target's about the ship, 0..1.
   */
  exposure: number;
  /**
   * The highest of the ship's locks, 0..1.
   */
  lock: number;
  /**
   * The target's hull durability.
   */
  hull: number;
  /**
   * Whether it has a working shield.
   */
  shield: boolean;
}
/**
 * The pilot's own ship.
 */
export interface EquipmentSchematic {
  /**
   * Its durability.
   */
  hull: number;
  /**
   * What each cell has left.
   */
  armor: ArmorGrid;
  /**
   * The temperature of each cell.
   */
  kelvins: ArmorGrid;
  /**
   * The crew's upper limit.
   */
  heatstrokeKelvin: number;
  /**
   * The crew's lower limit.
   */
  hypothermiaKelvin: number;
  /**
   * The direction that the pilot looks in.
   */
  look: Vector | null;
  /**
   * In equipment order.
   */
  parts: EquipmentPartView[];
  /**
   * Its credits and its cargo.
   */
  holdings: WorldHoldings;
}
/**
 * A part on a schematic.
 */
export interface EquipmentPartView {
  id: string;
  design: string;
  /**
   * Its footprint.
   */
  cells: Cell[];
  /**
   * Left.
   */
  durability: number;
  working: boolean;
  /**
   * Whether heat has shut it down.
   */
  overheated: boolean;
  /**
   * Its temperature.
   */
  kelvin: number;
  /**
   * It performs fully up to this.
   */
  idealKelvin: number;
  /**
   * It is offline from this up.
   */
  shutdownKelvin: number;
}
/**
 * An analog control was set.
 */
export interface EquipmentDialled {
  kind: "equipment.dialled";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The part.
   */
  item: string;
  /**
   * 0..1.
   */
  setting: number;
}
/**
 * The pilot's look was set, or ended.
 */
export interface EquipmentFaced {
  kind: "equipment.faced";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * As it was given.
   */
  direction: Vector | null;
}
/**
 * A cell has lost the last of its armor.
 */
export interface EquipmentBreached {
  kind: "equipment.breached";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  cell: Cell;
}
/**
 * An entity as the session begins. Tick 0 opens with one for each.
 */
export interface WorldEntered {
  kind: "world.entered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * Where it is.
   */
  zone: string;
  holdings: WorldHoldings;
  /**
   * The entities that it can see, in id order.
   */
  contacts: string[];
}
/**
 * The world's no. Nothing changed.
 */
export interface WorldRefused {
  kind: "world.refused";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The kind of the command.
   */
  command: string;
  /**
   * Who sent it.
   */
  actor: string;
  /**
   * The first thing that stood in the way.
   */
  reason:
    | "not-owner"
    | "destroyed"
    | "docked"
    | "not-docked"
    | "offline"
    | "cooling"
    | "no-energy"
    | "no-facility"
    | "too-far"
    | "no-cockpit"
    | "no-propulsion"
    | "no-reactor"
    | "no-stock"
    | "no-credits"
    | "no-room"
    | "illegal-fit"
    | "not-fitted"
    | "not-usable"
    | "seated"
    | "no-seat"
    | "not-commander"
    | "not-seated";
}
/**
 * A `steer` was accepted.
 */
export interface WorldSteered {
  kind: "world.steered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  forward: number;
  starboard: number;
  turn: number;
}
/**
 * Two ships bounced. It does no damage.
 */
export interface WorldCollided {
  kind: "world.collided";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The ship with the later id.
   */
  other: string;
  /**
   * World units a second, along the line between their centres.
   */
  closingSpeed: number;
}
/**
 * An item reached its shutdown temperature, or fell back below it.
 */
export interface WorldShutdown {
  kind: "world.shutdown";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The fitted item.
   */
  item: string;
  /**
   * Whether it is now too hot to work.
   */
  active: boolean;
}
/**
 * A severity rose above the warning level, or fell back to it.
 */
export interface WorldWarning {
  kind: "world.warning";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  condition: "heatstroke" | "hypothermia";
  /**
   * Whether it is now above.
   */
  active: boolean;
}
/**
 * A consumable was used up.
 */
export interface WorldUsed {
  kind: "world.used";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The good.
   */
  item: string;
  /**
   * The last tick that it acts in.
   */
  lastTick: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * A ping set out.
 */
export interface WorldPinged {
  kind: "world.pinged";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The sensor.
   */
  item: string;
  /**
   * What it cost.
   */
  energy: number;
}
/**
 * The ship can now see another entity, or no longer can.
 */
export interface WorldContactChanged {
  kind: "world.contact";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The other entity.
   */
  about: string;
  visible: boolean;
}
/**
 * A `tractor` was accepted.
 */
export interface WorldTractorSet {
  kind: "world.tractor-set";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  input: number;
}
/**
 * A pickup went into a ship's cargo, whole.
 */
export interface WorldStored {
  kind: "world.stored";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * As in `pickup.dropped`.
   */
  pickup: string;
  /**
   * The good.
   */
  item: string;
  quantity: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * A ship left space for a station, and forgot its contacts.
 */
export interface WorldDocked {
  kind: "world.docked";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  station: string;
}
/**
 * A ship is back in space.
 */
export interface WorldUndocked {
  kind: "world.undocked";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  station: string;
  /**
   * Where it came out.
   */
  position: Vector;
}
/**
 * Goods and credits changed hands.
 */
export interface WorldTraded {
  kind: "world.traded";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  station: string;
  /**
   * What the ship did.
   */
  side: "buy" | "sell";
  /**
   * The good.
   */
  item: string;
  quantity: number;
  /**
   * Credits, for the whole lot.
   */
  price: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
  /**
   * The station's, afterwards.
   */
  stationHoldings: WorldHoldings;
}
/**
 * One good left the cargo, and is now a fitted item.
 */
export interface WorldFitted {
  kind: "world.fitted";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The fitted item.
   */
  item: string;
  /**
   * The good.
   */
  design: string;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * A fitted item was taken off.
 */
export interface WorldUnfitted {
  kind: "world.unfitted";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The fitted item.
   */
  item: string;
  /**
   * The good.
   */
  design: string;
  /**
   * A destroyed item is thrown away, and any other goes into cargo.
   */
  scrapped: boolean;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * A ship changed zones, and forgot its contacts.
 */
export interface WorldTravelled {
  kind: "world.travelled";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  from: string;
  to: string;
  /**
   * Where it came out.
   */
  position: Vector;
  /**
   * The neighbours of that zone which are new to its chart.
   */
  revealed: string[];
}
/**
 * A projection of the world, as an observer knows it.
 */
export interface WorldViewed {
  kind: "world.viewed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * Who asked.
   */
  actor: string;
  view: WorldViewName;
  /**
   * The ship's zone.
   */
  zone: string;
  /**
   * Whose contacts it shows: the ship's, or those of the station that it is docked at.
   */
  observer: string;
  channels: WorldChannels;
  /**
   * The bridge's latest entries, oldest first; none for an actor with no seat.
   */
  history: WorldHistoryEntry[];
}
/**
 * A view has its own channels and no others.
 */
export interface WorldChannels {
  /**
   * Pilot only: what to draw for each contact, in id order.
   */
  geometry?: {
    entity: string;
    /**
     * Its design.
     */
    hull: string;
    position: Vector;
    facing: Vector;
  }[];
  /**
   * Pilot only: the ship's own condition.
   */
  hud?: {
    /**
     * Durability left.
     */
    hull: number;
    /**
     * In its working capacitors.
     */
    energy: number;
    /**
     * 0..1.
     */
    heatstroke: number;
    /**
     * 0..1.
     */
    hypothermia: number;
    /**
     * The items that are not working, in equipment order.
     */
    offline: string[];
    /**
     * Its target.
     */
    target: string | null;
    /**
     * Who targets it, in id order.
     */
    targetedBy: string[];
    /**
     * The cargo of the station that it is docked at, or none.
     */
    stock: WorldStacks;
  };
  /**
   * Every view but the pilot's: a mark for each contact, in id order.
   */
  glyphs?: {
    entity: string;
    position: Vector;
    /**
     * Of another faction than the ship's.
     */
    hostile: boolean;
  }[];
  /**
   * Tactical and commander.
   */
  navigation?: {
    /**
     * Of this zone.
     */
    wormholes: {
      position: Vector;
      to: string;
    }[];
    /**
     * The zones that the ship knows of, in the order learned.
     */
    charted: string[];
  };
  /**
   * Commander only: the seats, in the order taken.
   */
  fleet?: WorldSeat[];
}
/**
 * A place on the bridge.
 */
export interface WorldSeat {
  /**
   * Who sits there.
   */
  actor: string;
  role: WorldSeatRole;
  /**
   * The entity that the actor joined with.
   */
  entity: string;
}
/**
 * One order of a seated actor, and its answer.
 */
export interface WorldHistoryEntry {
  /**
   * Counted from 1 over the whole bridge.
   */
  sequence: number;
  /**
   * Who sent it.
   */
  actor: string;
  /**
   * The kind of the order.
   */
  command: string;
  /**
   * The entity that it was for.
   */
  entity: string;
  /**
   * The kind of the record that answered it.
   */
  receipt: string;
}
/**
 * An actor took a seat.
 */
export interface WorldJoined {
  kind: "world.joined";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  actor: string;
  role: WorldSeatRole;
}
/**
 * The commander set a ship's stance.
 */
export interface WorldDirected {
  kind: "world.directed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The ship that was directed.
   */
  ship: string;
  stance: Stance;
}
/**
 * The bridge's history grew. It follows the records of the order.
 */
export interface WorldLogged {
  kind: "world.logged";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  entry: WorldHistoryEntry;
}
/**
 * A world, and what the equipment rules add to it.
 */
export interface EquipmentScenario {
  rules: "equipment";
  /**
   * The seed, tick rate, catalog and entities, of which there may be 200. Its information is where sensors start from, and its obstacles stand in the first zone.
   */
  combat: CombatScenario;
  settings: WorldSettings;
  /**
   * In the order that a tick runs them.
   *
   * @minItems 1
   * @maxItems 16
   */
  zones: WorldZone[];
  /**
   * One for each item of the catalog and each item in cargo.
   *
   * @maxItems 1000
   */
  goods: WorldGood[];
  ships: Ships;
  equipment: EquipmentSpec;
}
/**
 * The numbers that hold in every zone.
 */
export interface WorldSettings {
  /**
   * The share of its velocity that a ship loses a second.
   */
  dragPerSecond: number;
  /**
   * The share of their closing speed with which colliding ships part.
   */
  restitution: number;
  /**
   * Of every cell, at first.
   */
  startKelvin: number;
  /**
   * What outer cells radiate toward.
   */
  ambientKelvin: number;
  /**
   * The heat that warms one cell by a kelvin.
   */
  cellHeatCapacity: number;
  /**
   * The share of the difference from each neighbour that a cell gains a second.
   */
  conductionPerSecond: number;
  /**
   * Kelvins that an outer cell loses a second, for each unit of T⁴ above the ambient's.
   */
  emissivity: number;
  /**
   * Signature gained for each unit of heat shed.
   */
  signaturePerHeat: number;
  /**
   * The share of its signature that a ship loses a second.
   */
  signatureDecayPerSecond: number;
  /**
   * The share of its information that a contact loses a second.
   */
  informationDecayPerSecond: number;
  /**
   * Heatstroke grows in a cockpit above this.
   */
  heatstrokeKelvin: number;
  /**
   * Hypothermia grows in a cockpit below this.
   */
  hypothermiaKelvin: number;
  /**
   * Severity gained a second, for each squared kelvin beyond the bound.
   */
  exposurePerSecond: number;
  /**
   * Severity lost a second otherwise.
   */
  recoveryPerSecond: number;
  /**
   * The crew is warned while a severity is above this.
   */
  warningSeverity: number;
  /**
   * How fast a tractor's effort follows its input.
   */
  tractorRampPerSecond: number;
  /**
   * World units from the observer, included.
   */
  minimapRange: number;
}
/**
 * A plane of its own.
 */
export interface WorldZone {
  /**
   * Unique in the scenario.
   */
  id: string;
  /**
   * Its ways out.
   *
   * @maxItems 1000
   */
  wormholes: WorldWormhole[];
}
/**
 * A way to another zone, in one direction.
 */
export interface WorldWormhole {
  /**
   * Its centre.
   */
  position: GivenVector;
  /**
   * A ship's centre may be this far away, in world units.
   */
  radius: number;
  /**
   * Another zone.
   */
  to: string;
  /**
   * Where the ship comes out.
   */
  exit: GivenVector;
}
/**
 * What the world adds to an item of the catalog, or all there is to one that is only cargo.
 */
export interface WorldGood {
  /**
   * The design, or the cargo item.
   */
  id: string;
  /**
   * Credits that a ship pays a station for one.
   */
  buyPrice: number;
  /**
   * Credits that a station pays a ship for one.
   */
  sellPrice: number;
  /**
   * The room that one takes in a bay.
   */
  size: number;
  /**
   * Added to the ship's while it is fitted.
   */
  mass: number;
  /**
   * Multiplies its performance.
   */
  quality: number;
  /**
   * Its rated stat at no performance, as a share of the design's.
   */
  worstShare: number;
  /**
   * It performs fully up to this temperature.
   */
  idealKelvin: number;
  /**
   * It is offline from this temperature up. Above `idealKelvin`.
   */
  shutdownKelvin: number;
  /**
   * In force on the whole ship while it is fitted and working, or for `effectSeconds` after it is used.
   *
   * @maxItems 16
   */
  modifiers: WorldModifier[];
  /**
   * How long it acts once used; 0 for a good that cannot be used.
   */
  effectSeconds: number;
  /**
   * What it does when fitted. Only a design of the kind `gear` may have one.
   */
  role?: WorldRole;
}
/**
 * Changes one rated stat on every item that has it.
 */
export interface WorldModifier {
  stat: "damage" | "accuracy" | "thrust" | "output" | "cooling" | "sensitivity" | "pull";
  /**
   * Multiplies it.
   */
  scale: number;
  /**
   * Added after every scale.
   */
  constant: number;
}
/**
 * Pushes the ship along its mount, or turns it.
 */
export interface WorldThruster {
  kind: "thruster";
  /**
   * Over the ship's mass: world units a second squared, or degrees a second if it turns.
   */
  thrust: number;
  /**
   * Whether it answers `turn` in place of `move`.
   */
  turns: boolean;
  /**
   * Energy a second, at full effort.
   */
  energy: number;
  /**
   * Heat a second, at full effort.
   */
  heat: number;
  /**
   * Signature a second, at full effort.
   */
  signature: number;
}
/**
 * Funds what the capacitors cannot, and recharges them.
 */
export interface WorldReactor {
  kind: "reactor";
  /**
   * Energy a second, at most.
   */
  output: number;
  /**
   * Heat gained for each unit of energy given.
   */
  heatPerEnergy: number;
}
/**
 * Spends energy to shed the heat of its own cells.
 */
export interface WorldRadiator {
  kind: "radiator";
  /**
   * Heat a second.
   */
  cooling: number;
  /**
   * Energy a second, at full effort.
   */
  energy: number;
  /**
   * It runs while its temperature is above this.
   */
  onKelvin: number;
}
/**
 * Gathers information, and can ping.
 */
export interface WorldSensor {
  kind: "sensor";
  /**
   * Information a second about a visibility of 1 at a distance of 1.
   */
  sensitivity: number;
  /**
   * What a ping costs.
   */
  pingEnergy: number;
  /**
   * Gained by the pinger.
   */
  pingSignature: number;
  /**
   * World units a second.
   */
  pingSpeed: number;
  /**
   * World units, included.
   */
  pingRange: number;
  /**
   * Gained about each entity that a ping reaches.
   */
  pingInformation: number;
}
/**
 * Draws pickups toward the ship.
 */
export interface WorldTractor {
  kind: "tractor";
  /**
   * World units a second, at full effort.
   */
  pull: number;
  /**
   * World units from the ship's centre, included.
   */
  range: number;
  /**
   * Energy a second, at full effort.
   */
  energy: number;
}
/**
 * Holds cargo.
 */
export interface WorldBay {
  kind: "bay";
  /**
   * In the units of a good's `size`.
   */
  room: number;
}
/**
 * Lets other ships dock, trade and refit.
 */
export interface WorldFacility {
  kind: "facility";
  /**
   * World units between centres, included.
   */
  range: number;
}
/**
 * What the world adds to an entity. A station is a ship with a facility.
 */
export interface WorldShip {
  /**
   * An entity of the combat scenario.
   */
  entity: string;
  /**
   * Where it starts.
   */
  zone: string;
  /**
   * Of the bare hull.
   */
  mass: number;
  /**
   * Its visibility with no signature.
   */
  crossSection: number;
  /**
   * What it starts with.
   */
  credits: number;
}
/**
 * All that the equipment rules add.
 */
export interface EquipmentSpec {
  /**
   * A crew whose heatstroke is above this has lost control.
   */
  controlLimit: number;
  /**
   * How long the hit marker shows.
   */
  hitMarkerSeconds: number;
  /**
   * Degrees that a thruster turns its ship, for each unit of speed that it adds and each cell of its arm.
   */
  leverDegrees: number;
  /**
   * At most one for each weapon of the catalog.
   *
   * @maxItems 1000
   */
  weapons: EquipmentWeapon[];
  /**
   * At most one for each item of the catalog.
   *
   * @maxItems 1000
   */
  devices: EquipmentDevice[];
  /**
   * The weapon groups of every ship.
   *
   * @maxItems 1000
   */
  groups: EquipmentGroup[];
  /**
   * What can be scanned and mined.
   *
   * @maxItems 1000
   */
  deposits: EquipmentDeposit[];
  /**
   * Whether the reactors fund what the capacitors cannot of a weapon's costs. They then never fund a shield.
   */
  reactorsFeedWeapons?: boolean;
  /**
   * Whether a cell that loses its last armor is published.
   */
  reportsArmor?: boolean;
  /**
   * With it, each source of a signature fades on its own.
   */
  fading?: EquipmentFading;
  /**
   * With it, cells differ in how they hold and conduct heat.
   */
  materials?: EquipmentMaterials;
  /**
   * With it, further stats follow heat, wear, quality and modifiers.
   */
  recipes?: EquipmentRecipes;
}
/**
 * What a weapon design gains.
 */
export interface EquipmentWeapon {
  /**
   * A weapon of the catalog.
   */
  design: string;
  /**
   * Whether it fires again while a group of its own is held.
   */
  automatic: boolean;
  /**
   * As a guided weapon's. Above 0, it makes a launcher of a lock weapon, and no other may have it.
   */
  guidance: number;
}
/**
 * What each part of a design does besides: a control, the costs of running, and an effect.
 */
export interface EquipmentDevice {
  /**
   * An item of the catalog, of any kind.
   */
  design: string;
  control: EquipmentControl;
  /**
   * Energy a second, while it runs.
   */
  energy: number;
  /**
   * Heat a second, while it runs.
   */
  heat: number;
  /**
   * Signature a second, while it runs.
   */
  signature: number;
  /**
   * With none, it only pays its costs, as a heater does.
   */
  effect?: EquipmentEffect;
}
/**
 * It runs whenever its part works.
 */
export interface EquipmentAlways {
  kind: "always";
}
/**
 * The pilot turns its part on and off.
 */
export interface EquipmentSwitch {
  kind: "switch";
}
/**
 * It runs for a while each time that the pilot pulls it.
 */
export interface EquipmentTrigger {
  kind: "trigger";
  /**
   * How long one pull lasts; at least a tick.
   */
  seconds: number;
  /**
   * From the end of a pull to the next.
   */
  cooldownSeconds: number;
}
/**
 * Its part's temperature turns the part on and off.
 */
export interface EquipmentThermotoggle {
  kind: "thermotoggle";
  /**
   * The threshold.
   */
  kelvin: number;
  /**
   * Whether it is on above the threshold, and not at or below it.
   */
  runsAbove: boolean;
}
/**
 * The pilot sets how hard it runs, from 0 to 1.
 */
export interface EquipmentAnalog {
  kind: "analog";
}
/**
 * Shares the heat of its part's cells.
 */
export interface EquipmentHeatsink {
  kind: "heatsink";
  /**
   * The heat that warms it by a kelvin.
   */
  capacity: number;
}
/**
 * Makes the ship easier to see.
 */
export interface EquipmentReflector {
  kind: "reflector";
  /**
   * Added to the ship's.
   */
  crossSection: number;
}
/**
 * Caps the ship's speed.
 */
export interface EquipmentLimiter {
  kind: "limiter";
  /**
   * World units a second.
   */
  topSpeed: number;
}
/**
 * Turns the ship's velocity toward its bow.
 */
export interface EquipmentConverter {
  kind: "converter";
  /**
   * The share of the way that it goes in a second.
   */
  perSecond: number;
}
/**
 * An Aether drive: it spins a rotor up, and spends the spin on the ship's intent.
 */
export interface EquipmentDrive {
  kind: "drive";
  /**
   * Rpm gained a second while it runs.
   */
  torque: number;
  /**
   * The rotor's limit.
   */
  maxRpm: number;
  /**
   * The share of its rpm that full effort spends a second.
   */
  coupling: number;
  /**
   * The share of its rpm that it always loses a second.
   */
  passiveCoupling: number;
  /**
   * Speed times mass, for each rpm spent.
   */
  thrust: number;
  /**
   * Degrees times mass, for each rpm spent.
   */
  turning: number;
}
/**
 * Takes one good from a deposit in each cycle.
 */
export interface EquipmentMiner {
  kind: "miner";
  /**
   * World units from the ship's centre to a deposit, included.
   */
  range: number;
  /**
   * One cycle; at least a tick.
   */
  seconds: number;
}
/**
 * Reports the deposits nearby after each cycle.
 */
export interface EquipmentScanner {
  kind: "scanner";
  /**
   * World units from the ship's centre to a deposit, included.
   */
  range: number;
  /**
   * One cycle; at least a tick.
   */
  seconds: number;
}
/**
 * A passive sensor, which gathers information only while it runs.
 */
export interface EquipmentArray {
  kind: "array";
  /**
   * As a sensor's.
   */
  sensitivity: number;
}
/**
 * Weapons that one action fires.
 */
export interface EquipmentGroup {
  /**
   * The ship.
   */
  entity: string;
  /**
   * Unique on that ship.
   */
  id: string;
  /**
   * Ids of parts, in firing order. One that is no fitted weapon is passed over.
   *
   * @maxItems 64
   *
   * Items: Printable ASCII without `|` or `/`, which join the parts of a roll's key and of a shot's id.
   */
  weapons: string[];
}
/**
 * A body that holds one good. It never moves, and nothing collides with it.
 */
export interface EquipmentDeposit {
  /**
   * Unique in the scenario.
   */
  id: string;
  /**
   * Where it lies.
   */
  zone: string;
  /**
   * Its centre.
   */
  position: GivenVector;
  /**
   * A good.
   */
  item: string;
  /**
   * How many it holds.
   */
  quantity: number;
}
/**
 * The share of its level that each source of a signature loses a second.
 */
export interface EquipmentFading {
  /**
   * Radiators and outer cells.
   */
  heat: number;
  /**
   * Shots and mines.
   */
  weapons: number;
  /**
   * Thrusters.
   */
  propulsion: number;
  /**
   * The `signature` of running devices.
   */
  devices: number;
  /**
   * The `crossSection` of running reflectors.
   */
  reflectors: number;
  /**
   * The ship's own pings.
   */
  pings: number;
}
/**
 * What cells are made of. One that is not listed has a thermal mass of 1, and conducts fully.
 */
export interface EquipmentMaterials {
  /**
   * At most one for each cell of a hull.
   *
   * @maxItems 1000
   */
  cells: EquipmentCellMaterial[];
  /**
   * At most one for each item of the catalog.
   *
   * @maxItems 1000
   */
  occupants: EquipmentOccupant[];
}
/**
 * One cell of a hull.
 */
export interface EquipmentCellMaterial {
  /**
   * A hull of the catalog.
   */
  hull: string;
  cell: GivenCell;
  /**
   * A multiple of `cellHeatCapacity`.
   */
  thermalMass: number;
  /**
   * A share of `conductionPerSecond`, on all of its sides.
   */
  conductivity: number;
  /**
   * A further share, on the edge toward the cell at x + 1.
   */
  starboardEdge: number;
  /**
   * A further share, on the edge toward the cell at y + 1.
   */
  bowEdge: number;
}
/**
 * What a part does to each cell that it covers, working or not.
 */
export interface EquipmentOccupant {
  /**
   * An item of the catalog.
   */
  design: string;
  /**
   * Added to the cell's.
   */
  thermalMass: number;
  /**
   * Multiplies the cell's.
   */
  conductivity: number;
}
/**
 * The stats that are rated besides the world's, and the modifiers of those.
 */
export interface EquipmentRecipes {
  /**
   * At most one for each stat of a design.
   *
   * @maxItems 1000
   */
  stats: EquipmentRecipe[];
  /**
   * A good may have several.
   *
   * @maxItems 1000
   */
  modifiers: EquipmentModifier[];
}
/**
 * Makes one stat of a design follow the performance of each of its parts.
 */
export interface EquipmentRecipe {
  /**
   * An item of the catalog that has the stat.
   */
  design: string;
  stat: EquipmentStat;
  /**
   * Its value at no performance, as a share of the design's. Above 1, it grows as the part fails.
   */
  worstShare: number;
}
/**
 * Changes one stat on every part of the ship that has a recipe for it.
 */
export interface EquipmentModifier {
  /**
   * It is in force whenever the good's own modifiers are.
   */
  good: string;
  stat: EquipmentStat;
  /**
   * Multiplies it.
   */
  scale: number;
  /**
   * Added after every scale.
   */
  constant: number;
}
/**
 * What `inspect` shows under the world rules.
 */
export interface WorldState {
  /**
   * How many ticks have run.
   */
  tick: number;
  /**
   * Of every zone, in id order, tombstones included.
   */
  entities: WorldShipView[];
  /**
   * In the scenario's order.
   */
  zones: {
    id: string;
    /**
     * In launch order.
     */
    mines: DriftView[];
    /**
     * In the order dropped.
     */
    pickups: DriftView[];
  }[];
  /**
   * In the order taken.
   */
  seats: WorldSeat[];
}
/**
 * What the equipment rules add to a ship.
 */
export interface EquipmentShipView {
  id: string;
  /**
   * In equipment order.
   */
  devices: EquipmentDeviceView[];
  /**
   * For each thruster that does not turn, in equipment order.
   */
  throttles: {
    item: string;
    /**
     * Its share of the effort asked of it.
     */
    value: number;
  }[];
  /**
   * The `turn` that its look set in the last tick, if it set one.
   */
  helm?: number;
  /**
   * With `fading`, the level of each source of its signature.
   */
  sources?: {
    heat: number;
    weapons: number;
    propulsion: number;
    devices: number;
    reflectors: number;
    pings: number;
  };
  /**
   * With `recipes`, one for each recipe of each part, in equipment order and then the scenario's.
   */
  stats?: {
    /**
     * The part.
     */
    item: string;
    stat: string;
    /**
     * As the rules now use it.
     */
    value: number;
  }[];
}
/**
 * A device, and what it did in the last tick.
 */
export interface EquipmentDeviceView {
  /**
   * The part.
   */
  item: string;
  /**
   * Whether it ran.
   */
  running: boolean;
  /**
   * A heatsink's kelvins, a drive's rpm, or the ticks that a miner or scanner has worked of its cycle. Otherwise 0.
   */
  level: number;
  /**
   * What it added to the ship's velocity.
   */
  push: Vector;
  /**
   * By how much it turned the ship to starboard.
   */
  turnDegrees: number;
}
/**
 * The start of a session under the world rules: a combat scenario, and what the world adds to it.
 */
export interface WorldScenario {
  rules: "world";
  /**
   * The seed, tick rate, catalog and entities, of which there may be 200. Its information is where sensors start from, and its obstacles stand in the first zone.
   */
  combat: CombatScenario;
  settings: WorldSettings;
  /**
   * In the order that a tick runs them.
   *
   * @minItems 1
   * @maxItems 16
   */
  zones: WorldZone[];
  /**
   * One for each item of the catalog and each item in cargo.
   *
   * @maxItems 1000
   */
  goods: WorldGood[];
  ships: Ships;
}
/**
 * Moves goods between the ship's bays, or between a bay and storage.
 */
export interface StationsTransfer {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.transfer";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
  /**
   * A bay of the ship, or null for its owner's storage at the station.
   */
  from: string | null;
  /**
   * Likewise.
   */
  to: string | null;
}
/**
 * Refits the ship to a whole loadout, or changes nothing.
 */
export interface StationsRestore {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.restore";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The loadout.
   *
   * @maxItems 1000
   */
  items: Fitting[];
}
/**
 * Buys a hull from the station's cargo, as a new ship in dock.
 */
export interface StationsBuyHull {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.buy-hull";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * A good that is a hull.
   */
  item: string;
  /**
   * The id of the new ship.
   */
  ship: string;
}
/**
 * Moves the pilot to another ship in the same dock.
 */
export interface StationsBoard {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.board";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The ship to go to.
   */
  ship: string;
}
/**
 * Has a station of the zone bring the ship into its dock, from any distance.
 */
export interface StationsTow {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.tow";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The entity that has the facility.
   */
  station: string;
}
/**
 * Takes a wormhole nearby, or else docks at a station nearby.
 */
export interface StationsInteract {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.interact";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
}
/**
 * Chooses the ship that the tractors tow.
 */
export interface StationsHitch {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.hitch";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The ship to tow, or null to let go.
   */
  ship: string | null;
}
/**
 * Asks what the ship could do now, and what with one good. It changes nothing.
 */
export interface StationsBrowse {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.browse";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
  /**
   * The good in the pilot's hand, or null.
   */
  item: string | null;
  /**
   * How many would be traded or transferred.
   */
  quantity: number;
  /**
   * The bay that a transfer would take them from, or null for storage.
   */
  from: string | null;
  /**
   * How it would be fitted.
   */
  rotation: ("none" | "clockwise" | "reversed" | "counterclockwise") & string;
}
/**
 * Asks for all that a client needs after it has lost its connection. It changes nothing.
 */
export interface StationsResume {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "stations.resume";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * The entity that it is for.
   */
  entity: string;
}
/**
 * Goods changed places.
 */
export interface StationsTransferred {
  kind: "stations.transferred";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
  /**
   * A bay, or null for storage.
   */
  from: string | null;
  /**
   * Likewise.
   */
  to: string | null;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * A ship was refitted to a loadout.
 */
export interface StationsRestored {
  kind: "stations.restored";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The parts that came off, in equipment order.
   *
   * Items: A part that came off.
   */
  unfitted: {
    /**
     * The part.
     */
    item: string;
    /**
     * Its good.
     */
    design: string;
    /**
     * A destroyed part is thrown away, and any other goes into storage.
     */
    scrapped: boolean;
  }[];
  /**
   * The parts that went on, in the loadout's order.
   *
   * Items: A part that went on.
   */
  fitted: {
    /**
     * The part.
     */
    item: string;
    /**
     * Its good.
     */
    design: string;
    /**
     * Where it came from; `stock` is the station's cargo.
     */
    source: "cargo" | "storage" | "stock";
  }[];
  /**
   * Who was paid.
   */
  station: string;
  /**
   * Credits, in all.
   */
  price: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
  /**
   * The station's, afterwards.
   */
  stationHoldings: WorldHoldings;
}
/**
 * A hull was bought. The new ship's `world.entered` and `world.docked` follow.
 */
export interface StationsHullBought {
  kind: "stations.hull-bought";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The good.
   */
  item: string;
  /**
   * The new ship.
   */
  ship: string;
  /**
   * Who was paid.
   */
  station: string;
  /**
   * Credits, in all.
   */
  price: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
  /**
   * The station's, afterwards.
   */
  stationHoldings: WorldHoldings;
}
/**
 * The pilot changed ships, and took the credits along.
 */
export interface StationsBoarded {
  kind: "stations.boarded";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * Where the pilot now is.
   */
  ship: string;
  /**
   * Those that went along.
   */
  credits: number;
  /**
   * Of the ship that was left, afterwards.
   */
  holdings: WorldHoldings;
  /**
   * Of the other, afterwards.
   */
  shipHoldings: WorldHoldings;
}
/**
 * A tow was paid for. The ship's `world.docked` follows.
 */
export interface StationsTowed {
  kind: "stations.towed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * Who was paid.
   */
  station: string;
  /**
   * Credits, in all.
   */
  price: number;
  /**
   * The ship's, afterwards.
   */
  holdings: WorldHoldings;
  /**
   * The station's, afterwards.
   */
  stationHoldings: WorldHoldings;
}
/**
 * The ship to tow was chosen.
 */
export interface StationsHitched {
  kind: "stations.hitched";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * That ship, or null.
   */
  ship: string | null;
}
/**
 * What a ship could do now.
 */
export interface StationsOffered {
  kind: "stations.offered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * What `stations.interact` would do, or null if it would be refused.
   */
  prompt: {
    command: "travel" | "dock";
    /**
     * The zone or the station.
     */
    target: string;
  } | null;
  /**
   * The orders on offer.
   */
  actions: StationsAction[];
  /**
   * Where on the hull the good could be fitted, in the order y then x.
   */
  positions: Cell[];
  /**
   * The lots of the good that are within the ship's reach.
   */
  lots: (StationsLot & {
    /**
     * Its rated stat at its grade, when cool and with no modifier; null if it has none.
     */
    rating: number | null;
  })[];
  /**
   * The ship's parts that are like the good, in equipment order.
   *
   * Items: A part to compare with.
   */
  parts: {
    /**
     * The part.
     */
    id: string;
    /**
     * Its good.
     */
    item: string;
    /**
     * 0..1.
     */
    quality: number;
    /**
     * The share of its durability that it has left.
     */
    condition: number;
    /**
     * Its rated stat at its grade, when cool and with no modifier; null if it has none.
     */
    rating: number | null;
  }[];
}
/**
 * An order, and whether it would be taken.
 */
export interface StationsAction {
  /**
   * Its kind.
   */
  command: string;
  /**
   * The station of a dock or a tow, or the bay `to` of a transfer; otherwise null.
   */
  target: string | null;
  /**
   * Why it is disabled, or null if it is not.
   */
  reason:
    | (
        | "not-owner"
        | "destroyed"
        | "docked"
        | "not-docked"
        | "offline"
        | "cooling"
        | "no-energy"
        | "no-facility"
        | "too-far"
        | "no-cockpit"
        | "no-propulsion"
        | "no-reactor"
        | "no-stock"
        | "no-credits"
        | "no-room"
        | "illegal-fit"
        | "not-fitted"
        | "not-usable"
        | "seated"
        | "no-seat"
        | "not-commander"
        | "not-seated"
      )
    | null;
}
/**
 * Units of one good and one grade, in one place.
 */
export interface StationsLot {
  /**
   * The ship whose cargo it is, or the station that stores it.
   */
  entity: string;
  /**
   * Whose storage it is in, or null for cargo.
   */
  owner: string | null;
  /**
   * The part that holds it, or null in storage and for loose cargo.
   */
  bay: string | null;
  /**
   * The good.
   */
  item: string;
  /**
   * At most the good's lot size.
   */
  quantity: number;
  /**
   * Multiplies its performance once it is fitted.
   */
  quality: number;
  /**
   * The share of its durability that each unit has left.
   */
  condition: number;
  /**
   * Credits that a ship pays a station for one.
   */
  buyPrice: number;
  /**
   * Credits that a station pays a ship for one.
   */
  sellPrice: number;
}
/**
 * A ship as it is now, and what has lately happened to it.
 */
export interface StationsResumed {
  kind: "stations.resumed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * As `inspect` shows it in `entities`.
   */
  ship: WorldShipView;
  /**
   * As `inspect` shows it in `stations.ships`.
   */
  extras: StationsShipView;
  /**
   * The ship that it tows, or null.
   */
  hitched: string | null;
  /**
   * Its cargo, and its owner's storage at every station.
   */
  lots: StationsLot[];
  /**
   * Its kept events, oldest first.
   *
   * @maxItems 256
   */
  events: StationsEvent[];
}
/**
 * What these rules add to a ship.
 */
export interface StationsShipView {
  /**
   * The entity.
   */
  id: string;
  /**
   * It has no pilot aboard.
   */
  parked: boolean;
  /**
   * In equipment order.
   *
   * Items: A fitted item.
   */
  parts: {
    /**
     * The part.
     */
    id: string;
    /**
     * Multiplies its performance.
     */
    quality: number;
  }[];
}
/**
 * A whole record, as it was first published.
 */
export interface StationsEvent {
  kind: string;
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  eventId: string;
  [k: string]: unknown;
}
/**
 * The start of a session under the stations rules: a world, and what stations add to it.
 */
export interface StationsScenario {
  rules: "stations";
  combat: CombatScenario;
  settings: WorldSettings;
  /**
   * In the order that a tick runs them.
   *
   * @minItems 1
   * @maxItems 16
   */
  zones: WorldZone[];
  /**
   * One for each item of the catalog and each item in cargo.
   *
   * @maxItems 1000
   */
  goods: WorldGood[];
  ships: Ships;
  stations: StationsSetup;
}
/**
 * All that these rules add to a world.
 */
export interface StationsSetup {
  /**
   * At most one for each good. A good with none has the defaults.
   *
   * @maxItems 1000
   */
  wares: StationsWare[];
  /**
   * The hardpoints that take only one type of part. Any other is plain hull to a refit.
   *
   * @maxItems 1000
   */
  hardpoints: StationsHardpoint[];
  /**
   * Goods of a grade of their own, which are added to the entities' cargo in this order.
   *
   * @maxItems 1000
   */
  cargo: StationsCargo[];
  /**
   * Credits that a ship pays a station for a tow.
   */
  towFee: number;
  /**
   * Gives every record an `eventId`, and keeps so many events for each ship. Without it, there are neither.
   */
  keptEvents?: number;
}
/**
 * What these rules add to a good.
 */
export interface StationsWare {
  /**
   * A good of the scenario.
   */
  good: string;
  /**
   * The most units in one lot.
   */
  lotSize: number;
  /**
   * The type of hardpoint that it must be fitted on. Without one, it must keep off every typed hardpoint.
   */
  hardpointType?: string;
  /**
   * Makes it a hull that can be bought as a ship.
   */
  hull?: StationsHull;
}
/**
 * The ship that a good becomes.
 */
export interface StationsHull {
  /**
   * A hull of the catalog.
   */
  design: string;
  /**
   * Of the bare hull.
   */
  mass: number;
  /**
   * Its visibility with no signature.
   */
  crossSection: number;
}
/**
 * Gives a hardpoint a type.
 */
export interface StationsHardpoint {
  /**
   * A hull of the catalog.
   */
  hull: string;
  /**
   * One of that hull's hardpoints.
   */
  hardpoint: string;
  /**
   * Any name.
   */
  type: string;
}
/**
 * Units of one good and one grade.
 */
export interface StationsCargo {
  /**
   * Who starts with them.
   */
  entity: string;
  /**
   * A good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
  /**
   * In place of the good's own.
   */
  quality: number;
  /**
   * The share of its durability that each has left.
   */
  condition: number;
}
/**
 * What these rules add to the world's state.
 */
export interface StationsView {
  /**
   * All cargo and all storage, but for those of a destroyed entity.
   */
  lots: StationsLot[];
  /**
   * One for each entity, in id order.
   */
  ships: StationsShipView[];
  /**
   * One for each ship that has hitched another. It may be left out while there is none.
   */
  hitches?: StationsHitchView[];
}
/**
 * A tug and its load.
 */
export interface StationsHitchView {
  /**
   * The tug.
   */
  entity: string;
  /**
   * The load.
   */
  ship: string;
  /**
   * What the last tick's tow added to the load's velocity, in world units a second.
   */
  pull: Vector;
}
/**
 * The commander gives an agent a task.
 */
export interface VoyagesAssign {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "voyages.assign";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * A ship of the commander's.
   */
  entity: string;
  /**
   * Its `entity` is the agent.
   */
  task: VoyagesTask;
  /**
   * If true, it comes after the agent's other tasks. Otherwise it replaces them.
   */
  queued: boolean;
}
/**
 * Takes a lot from one ship to another.
 */
export interface VoyagesHaul {
  kind: "haul";
  /**
   * An agent.
   */
  entity: string;
  /**
   * How near the agent must be to each stop: world units between centres, included.
   */
  reach: number;
  /**
   * How long it works at each stop.
   */
  seconds: number;
  /**
   * The ship that gives the lot.
   */
  from: string;
  /**
   * The ship that gets the lot.
   */
  to: string;
  /**
   * A good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
}
/**
 * Takes a lot from a body to a ship.
 */
export interface VoyagesMine {
  kind: "mine";
  /**
   * An agent.
   */
  entity: string;
  /**
   * How near the agent must be to each stop: world units between centres, included.
   */
  reach: number;
  /**
   * How long it works at each stop.
   */
  seconds: number;
  /**
   * A body of the agent's zone.
   */
  body: string;
  /**
   * The ship that gets the lot.
   */
  to: string;
  /**
   * A good.
   */
  item: string;
  /**
   * How many.
   */
  quantity: number;
}
/**
 * Reports what each of some bodies holds.
 */
export interface VoyagesSurvey {
  kind: "survey";
  /**
   * An agent.
   */
  entity: string;
  /**
   * How near the agent must be to each stop: world units between centres, included.
   */
  reach: number;
  /**
   * How long it works at each stop.
   */
  seconds: number;
  /**
   * Bodies of the agent's zone, in order.
   *
   * @minItems 1
   * @maxItems 64
   *
   * Items: Printable ASCII without `|` or `/`, which join the parts of a roll's key and of a shot's id.
   */
  bodies: string[];
}
/**
 * Goes round a circuit.
 */
export interface VoyagesPatrol {
  kind: "patrol";
  /**
   * An agent.
   */
  entity: string;
  /**
   * How near the agent must be to each stop: world units between centres, included.
   */
  reach: number;
  /**
   * How long it works at each stop.
   */
  seconds: number;
  /**
   * In order.
   *
   * @minItems 1
   * @maxItems 64
   */
  points: GivenVector[];
  /**
   * How often it visits them all.
   */
  laps: number;
}
/**
 * Goes to one rolled point after another.
 */
export interface VoyagesWander {
  kind: "wander";
  /**
   * An agent.
   */
  entity: string;
  /**
   * How near the agent must be to each stop: world units between centres, included.
   */
  reach: number;
  /**
   * How long it works at each stop.
   */
  seconds: number;
  /**
   * Of the circle that the points lie in.
   */
  centre: GivenVector;
  /**
   * Of that circle, in world units.
   */
  radius: number;
  /**
   * How many points it visits.
   */
  legs: number;
}
/**
 * Drags another ship to a point.
 */
export interface VoyagesTow {
  kind: "tow";
  /**
   * An agent.
   */
  entity: string;
  /**
   * How near the agent must be to each stop: world units between centres, included.
   */
  reach: number;
  /**
   * How long it works at each stop.
   */
  seconds: number;
  /**
   * The load.
   */
  ship: string;
  /**
   * Where the agent lets go.
   */
  point: GivenVector;
}
/**
 * The commander takes all of an agent's tasks away.
 */
export interface VoyagesRecall {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  kind: "voyages.recall";
  /**
   * Who sends it.
   */
  actor: string;
  /**
   * A ship of the commander's.
   */
  entity: string;
  /**
   * The agent.
   */
  ship: string;
}
/**
 * A ship has ended a tick in a zone's space for the first time.
 */
export interface VoyagesDiscovered {
  kind: "voyages.discovered";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  zone: string;
  /**
   * The zone's, in order.
   */
  bodies: string[];
}
/**
 * An agent has made a stop at a point.
 */
export interface VoyagesReached {
  kind: "voyages.reached";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The task's number.
   */
  task: number;
  point: Vector;
}
/**
 * An agent has put its rope on a ship.
 */
export interface VoyagesHitched {
  kind: "voyages.hitched";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The task's number.
   */
  task: number;
  /**
   * The load.
   */
  ship: string;
}
/**
 * An agent has surveyed a body.
 */
export interface VoyagesSurveyed {
  kind: "voyages.surveyed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The task's number.
   */
  task: number;
  body: string;
  /**
   * What the body holds now.
   */
  cargo: WorldStacks;
}
/**
 * A lot has gone from a body to an agent.
 */
export interface VoyagesMined {
  kind: "voyages.mined";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The task's number.
   */
  task: number;
  body: string;
  /**
   * The good.
   */
  item: string;
  quantity: number;
  /**
   * The agent's, afterwards.
   */
  holdings: WorldHoldings;
}
/**
 * A lot has gone between an agent and another ship.
 */
export interface VoyagesTransferred {
  kind: "voyages.transferred";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The task's number.
   */
  task: number;
  /**
   * The other ship.
   */
  ship: string;
  /**
   * What the agent did.
   */
  side: "load" | "unload";
  /**
   * The good.
   */
  item: string;
  quantity: number;
  /**
   * The agent's, afterwards.
   */
  holdings: WorldHoldings;
  /**
   * The other ship's, afterwards.
   */
  shipHoldings: WorldHoldings;
}
/**
 * A task is over.
 */
export interface VoyagesEnded {
  kind: "voyages.ended";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * The task's number.
   */
  task: number;
  /**
   * `done`, or why it failed.
   */
  outcome: "done" | "gone" | "no-stock" | "no-room";
}
/**
 * The commander has changed an agent's tasks.
 */
export interface VoyagesAssigned {
  kind: "voyages.assigned";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The commander's ship.
   */
  entity: string;
  /**
   * The agent.
   */
  ship: string;
  /**
   * The numbers of all that it now has, the current one first.
   */
  tasks: number[];
}
/**
 * A ship that has travelled starts its exit motion.
 */
export interface VoyagesEmerged {
  kind: "voyages.emerged";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  velocity: Vector;
}
/**
 * A zone's encounter has begun, or is over.
 */
export interface VoyagesEncounter {
  kind: "voyages.encounter";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  zone: string;
  state: "begun" | "cleared";
}
/**
 * What a view shows besides ships. It follows its `world.viewed`.
 */
export interface VoyagesViewed {
  kind: "voyages.viewed";
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  /**
   * The ship.
   */
  entity: string;
  /**
   * In the zone's order.
   *
   * Items: A body.
   */
  bodies: {
    id: string;
    position: Vector;
  }[];
  /**
   * In the order of their bodies, gravity before fog.
   *
   * Items: A circle around a body.
   */
  fields: {
    kind: "gravity" | "fog";
    position: Vector;
    /**
     * World units.
     */
    radius: number;
  }[];
  /**
   * Those adrift in the zone.
   *
   * Items: A pickup.
   */
  pickups: {
    id: string;
    item: string;
    quantity: number;
    position: Vector;
  }[];
  /**
   * Tactical and commander only: of each faction that reaches the zone.
   */
  influence?: VoyagesInfluence[];
}
/**
 * A faction's hold on a zone.
 */
export interface VoyagesInfluence {
  faction: string;
  /**
   * Above 0, and 1 at its home.
   */
  strength: number;
}
/**
 * The start of a session under the voyages rules: a world, with shaped zones and agents that have work.
 */
export interface VoyagesScenario {
  rules: "voyages";
  /**
   * The seed, tick rate, catalog and entities, of which there may be 200. Its information is where sensors start from, and its obstacles stand in the first zone.
   */
  combat: CombatScenario;
  settings: WorldSettings;
  /**
   * In the order that a tick runs them.
   *
   * @minItems 1
   * @maxItems 16
   */
  zones: WorldZone[];
  /**
   * One for each item of the catalog and each item in cargo.
   *
   * @maxItems 1000
   */
  goods: WorldGood[];
  /**
   * One for each entity.
   *
   * @maxItems 200
   */
  ships: WorldShip[];
  voyages: VoyagesSetup;
}
/**
 * All that voyages add to a world.
 */
export interface VoyagesSetup {
  /**
   * At most one for each of the world's zones. A zone with none has the defaults.
   *
   * @maxItems 16
   */
  zones: VoyagesLayout[];
  galaxy: VoyagesGalaxy;
  /**
   * Each agent does its own in this order. A task's number is its index here.
   *
   * @maxItems 1000
   */
  tasks: VoyagesTask[];
  /**
   * With this, a ship that travels is thrown out of the wormhole, and saves.
   */
  transit?: VoyagesTransit;
  /**
   * If true, each view is followed by the zone's bodies, fields and pickups.
   */
  scenery?: boolean;
}
/**
 * The edge and the bodies of a zone.
 */
export interface VoyagesLayout {
  /**
   * One of the world's zones.
   */
  id: string;
  /**
   * From the origin to its edge, in world units.
   */
  radius: number;
  /**
   * In the order that they pull.
   *
   * @maxItems 64
   */
  bodies: VoyagesBody[];
}
/**
 * A sun, a planet or an asteroid. Nothing collides with it.
 */
export interface VoyagesBody {
  /**
   * Unique in its zone.
   */
  id: string;
  /**
   * Its centre at first. In a generated zone this is rolled instead.
   */
  position: GivenVector;
  /**
   * How fast it circles the origin. Positive is from +z toward +x.
   */
  orbitDegreesPerSecond: number;
  /**
   * Its full pull, in world units a second squared.
   */
  gravity: number;
  /**
   * It pulls in full up to this many world units from its centre.
   */
  radius: number;
  /**
   * Beyond its radius, the pull fades to nothing over this many world units.
   */
  falloff: number;
  /**
   * What can be mined from it: one stack for each good.
   *
   * @maxItems 64
   */
  cargo: CargoStack[];
  /**
   * The radius of the fog around it, in world units. With 0 or none, it has no fog.
   */
  fog?: number;
  /**
   * With this, it stands for many copies of itself, spread over a ring.
   */
  belt?: VoyagesBelt;
}
/**
 * A ring of asteroids around the zone's origin.
 */
export interface VoyagesBelt {
  /**
   * How many.
   */
  count: number;
  /**
   * From the origin to the ring's inner rim, in world units.
   */
  inner: number;
  /**
   * From its inner rim to its outer, in world units.
   */
  width: number;
}
/**
 * Zones that are generated, and joined to the world's first.
 */
export interface VoyagesGalaxy {
  /**
   * Decides their wormholes, and where their bodies are.
   */
  seed: string;
  /**
   * Their ids, in the order that a tick runs them.
   *
   * @maxItems 16
   *
   * Items: Printable ASCII without `|` or `/`, which join the parts of a roll's key and of a shot's id.
   */
  zones: string[];
  /**
   * Of each, in world units.
   */
  radius: number;
  /**
   * Of each generated wormhole, in world units.
   */
  wormholeRadius: number;
  /**
   * Each generated zone has its own copy of each.
   *
   * @maxItems 64
   */
  bodies: VoyagesBody[];
  /**
   * With this, the generated zones have factions and ships of their own.
   */
  population?: VoyagesPopulation;
}
/**
 * Who lives in the generated zones.
 */
export interface VoyagesPopulation {
  /**
   * Each has its home in another generated zone.
   *
   * @maxItems 16
   */
  factions: VoyagesFaction[];
  /**
   * Each generated zone has a copy of each.
   *
   * @maxItems 4
   */
  stations: VoyagesStation[];
  /**
   * Each generated zone has a copy of each.
   *
   * @maxItems 4
   */
  guards: VoyagesFoe[];
  /**
   * Each zone of the boss path has a copy of each.
   *
   * @maxItems 4
   */
  bosses: VoyagesFoe[];
  /**
   * What guards and bosses may carry.
   *
   * @maxItems 64
   */
  loot: VoyagesLoot[];
}
/**
 * A faction that holds territory.
 */
export interface VoyagesFaction {
  /**
   * As in an entity's `faction`.
   */
  id: string;
  /**
   * How many jumps from its home it has influence.
   */
  reach: number;
}
/**
 * A ship that rides a body's orbit.
 */
export interface VoyagesStation {
  /**
   * The entity that it is a copy of.
   */
  model: string;
  /**
   * A body of each generated zone.
   */
  body: string;
}
/**
 * A ship of a zone's encounter.
 */
export interface VoyagesFoe {
  /**
   * The entity that it is a copy of.
   */
  model: string;
  /**
   * How many units of loot it carries.
   */
  finds: number;
}
/**
 * A good that may be found.
 */
export interface VoyagesLoot {
  /**
   * A good.
   */
  item: string;
  /**
   * Twice the rarity is found half as often.
   */
  rarity: number;
}
/**
 * The motion with which a ship comes out of a wormhole.
 */
export interface VoyagesTransit {
  /**
   * In world units a second.
   */
  speed: number;
  /**
   * How long it keeps that speed.
   */
  seconds: number;
}
/**
 * The map of a zone.
 */
export interface VoyagesZoneView {
  id: string;
  /**
   * World units.
   */
  radius: number;
  /**
   * The scenario's, and then the generated ones.
   *
   * Items: A way out.
   */
  wormholes: {
    position: Vector;
    radius: number;
    to: string;
    exit: Vector;
  }[];
  /**
   * In the scenario's order.
   *
   * Items: A body as it is now.
   */
  bodies: {
    id: string;
    position: Vector;
    cargo: WorldStacks;
  }[];
}
/**
 * How far a ship has got.
 */
export interface VoyagesShipView {
  id: string;
  /**
   * The zones that it has discovered, in that order.
   */
  visited: string[];
  /**
   * The number of its current task.
   */
  task: number | null;
  /**
   * How many stops of that task it has made.
   */
  stop: number;
  /**
   * Spent at the current stop.
   */
  workedTicks: number;
  /**
   * Where the current stop is, if that is a point.
   */
  point: Vector | null;
  /**
   * Only once it has saved.
   */
  checkpoint?: VoyagesCheckpoint;
}
/**
 * A ship as it came out of its last wormhole.
 */
export interface VoyagesCheckpoint {
  /**
   * A tick, counted from 0 at `load`.
   */
  tick: number;
  zone: string;
  position: Vector;
  /**
   * Durability left.
   */
  hull: number;
  holdings: WorldHoldings;
  /**
   * Their ids, in equipment order.
   */
  parts: string[];
  /**
   * Its chart.
   */
  charted: string[];
}
/**
 * Who holds the generated zones.
 */
export interface VoyagesPopulationView {
  /**
   * The home zone of each faction, in the scenario's order.
   */
  homes: string[];
  /**
   * Its zones, nearest first.
   */
  bossPath: string[];
  /**
   * The generated ones, in order.
   */
  zones: VoyagesColonyView[];
}
/**
 * Who holds a generated zone.
 */
export interface VoyagesColonyView {
  id: string;
  /**
   * Of each faction that reaches the zone, in the scenario's order.
   */
  influence: VoyagesInfluence[];
  /**
   * A faction.
   */
  owner: string | null;
  /**
   * `none` in a zone that never had a guard or a boss.
   */
  encounter: "none" | "waiting" | "begun" | "cleared";
}
