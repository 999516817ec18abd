// Generated from the schemas by `npm run generate`. Do not edit.

export type Contract =
  | DriveCommand
  | DriveRecord
  | DriveScenario
  | DriveState
  | HostCommand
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
  | TapeEnd
  | TapeEntry
  | TapeHeader;
/**
 * A message that the host sends.
 */
export type HostRecord = HostHit | HostDamageApplied | HostDeath | HostShootRejected | HostPlayerState;
/**
 * A group of proofs that a build can claim.
 */
export type Profile = "resolution" | "fire-control" | "damage" | "weapons" | "snapshots" | "host" | "drive" | "world";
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
 * What became of a pinned mutation. `killed`, `tolerated` (it expects green), `hung` (it expects a timeout) and `resolved` (under `--check`) go with the verdict `pass`, `control-red` with `build-fault`, and the others with `fail`.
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
  | "timed-out"
  | "anchor-lost"
  | "anchor-ambiguous"
  | "pin-missing"
  | "pin-skipped"
  | "pin-ambiguous"
  | "forbidden"
  | "control-red";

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
  /**
   * No two have the same `peer` or the same `playerId`.
   *
   * @minItems 1
   * @maxItems 1000
   */
  players: HostPlayer[];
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
 * What `inspect` shows of a match.
 */
export interface HostState {
  /**
   * In the scenario's order.
   */
  players: HostPlayerView[];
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
   * What runs the pins: our proofs on our reference, the project's own vitest, or commands in a copy of the project. Needed where there are mutations.
   */
  runner?: "proofs" | "vitest" | "command";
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
   * Runner `command`: the shell command that compiles the copy.
   */
  build?: string;
  /**
   * Runner `command`: the shell command that runs tests. `{pin}` stands for the pinned test's name and `{results}` for the file to write, each quoted.
   */
  test?: string;
  /**
   * Runner `command`: the JUnit XML, TRX or NUnit XML file that `test` writes, or a glob of several. Not needed where `test` uses `{results}`.
   */
  results?: string;
  /**
   * Runner `command`, in place of `test`: the shell command that starts the server on stdio. Pins are then proof numbers.
   */
  serve?: string;
  /**
   * Runner `command`: globs of the files to copy. By default, those that git does not ignore.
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
   * The test that must go red: a proof's number; a vitest file and its names, joined by ` > ` or as a list; or a test's full name in the results. It is data, never a pattern. Only `expect: green` may go without one, and then every test must tolerate the change.
   *
   * @minItems 2
   */
  pin?: number | string | string[];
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
   * The profiles that the build claims. A game with other rules claims none, or only `snapshots`.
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
 * The start of a fight. `combat`, `host`, `drive` and `world` have schemas of their own; any other rules pass through untouched.
 */
export interface AnyScenario {
  /**
   * The name of the rule set.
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
  command: "certify" | "audit" | "replay" | "fuzz" | "diff" | "mutate";
  /**
   * What did the judging.
   */
  suite: {
    /**
     * The version of Proofhouse.
     */
    version: string;
    /**
     * SHA-256, in hex, of the proofs, their scripts, the laws and the schemas.
     */
    digest?: string;
  };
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
     * The build is Proofhouse's own reference, so the report says nothing about any other server.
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
    profiles: Profile[];
    /**
     * The profiles that the build does not claim.
     */
    notClaimed: Profile[];
    /**
     * The build is Proofhouse's own reference.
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
   * The build claims it in its hello.
   */
  claimed: boolean;
  /**
   * The ids of the results that must all pass for it to be certified.
   */
  requires: string[];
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
   * It failed, and the known-failing list excuses that.
   */
  knownFailing?: boolean;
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
   * The tail of what the build or the tests printed.
   */
  output?: string;
  detail?: ResultDetail;
  /**
   * Wall time.
   */
  durationSeconds: number;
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
