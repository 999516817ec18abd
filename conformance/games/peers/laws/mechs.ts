// Works out each mech's tick from its own last pose. The legs are held to the laws of the drive rules.
import {
  type Cited,
  type Complaint,
  type DriveScenario,
  narrowing,
  type PeersMech,
  type PeersMove,
  type PeersPose,
  roomAround,
} from "proofhouse/game";
import { limit, NEUTRAL, speedDemandOf, turnDemandOf } from "../../drive/formulas.ts";
import { BODY_LAWS, isDemand } from "../../drive/laws/steps.ts";
import { AXES, mechOf } from "../formulas.ts";
import type { PeersLaw, PeersTick } from "../shapes.ts";
import { followAbsences } from "./connections.ts";

type Controls = Omit<PeersMove, "tick" | "kind" | "peer" | "playerId" | "inputTick">;

const IDLE: Controls = { ...NEUTRAL, twist: 0, elevation: 0, slew: 0, recenter: false };
/** Below this share of its rate, an axis may rest in a dead zone. */
const DEAD_ZONE = 0.25;

interface Reading {
  capsStraight: boolean;
  leavingLetsGo: boolean;
  deadStopAtOnce: boolean;
}

const READINGS: Reading[] = [true, false].flatMap((capsStraight) =>
  [false, true].flatMap((leavingLetsGo) =>
    [false, true].map((deadStopAtOnce) => ({ capsStraight, leavingLetsGo, deadStopAtOnce })),
  ),
);

/** A pilot's last accepted move, and whether its peer has left since. */
interface Held {
  controls: Controls;
  inputTick: number;
  hasLeft: boolean;
}

/** One mech in one tick. */
interface Stride {
  tick: number;
  before: PeersPose;
  after: PeersPose;
  controls: Controls;
}

function cite(anchor: string, sentence: string, message: string): Cited {
  return { message, sentence, rule: `docs/rules/peers.md#${anchor}` };
}

function watchLegs(model: DriveScenario, capsStraight: boolean): (stride: Stride) => Cited | undefined {
  const watchers = BODY_LAWS.map((law) => law.watch({ scenario: model, partial: false, profiles: new Set() }));
  return ({ tick, before, after, controls }) => {
    const demand = speedDemandOf(model, controls, capsStraight);
    // A pose does not show the build's own demand, but a speed that has reached it does.
    const speedDemand = isDemand(model, after.speed, demand) ? after.speed : demand;
    const record = {
      ...after,
      kind: "drive.stepped",
      tick,
      speedDemand,
      turnDemand: turnDemandOf(model, controls),
    } as const;
    const commands = [{ ...controls, tick, kind: "controls" } as const];
    for (const [index, { claim, rule }] of BODY_LAWS.entries()) {
      const message = watchers[index]!.seeTick!({ tick, before, commands, records: [record], after });
      if (message) return { message: String(message), sentence: claim, rule };
    }
    return undefined;
  };
}

function judgeTorso(mech: PeersMech, tickRate: number, { before, after, controls }: Stride): Cited | undefined {
  for (const axis of AXES) {
    const [from, to] = [before.aimDegrees[axis], after.aimDegrees[axis]];
    const { rateDegrees, limitDegrees } = mech[axis];
    const [most, deflection] = [rateDegrees / tickRate, controls[axis]];
    const turnedBy = (share: number): number => limit(from + share * most, limitDegrees);
    // No curve between the centre and the end of the stick is flatter than its cube, nor steeper than a switch.
    const ends = controls.recenter
      ? [from + limit(-from, most), 0]
      : [turnedBy(Math.abs(deflection) < DEAD_ZONE ? 0 : deflection ** 3), turnedBy(Math.sign(deflection))];
    const room = roomAround(Math.abs(from) + most);
    if (to >= Math.min(...ends) - room && to <= Math.max(...ends) + room) continue;
    const [first, second] = ends.map((degrees) => Number(degrees.toFixed(4)));
    const message = `the ${axis} went from ${from} to ${to}, not to ${first === second ? first : `${first}..${second}`}`;
    return controls.recenter
      ? cite("recentering", "Each axis returns to the centre, at its rate or faster, and stops there.", message)
      : cite("the-torso", "An axis turns the way that it is deflected, by its rate at most, up to its limit.", message);
  }
  return undefined;
}

function takeCommands({ before, commands }: PeersTick, held: Held[], absent: ReadonlySet<string>): void {
  const heldBy = new Map(before.players.map(({ peer, playerId }, seat) => [peer, { playerId, own: held[seat]! }]));
  for (const command of commands) {
    const sender = command.kind === "peers.leave" && heldBy.get(command.peer);
    if (sender) sender.own.hasLeft = true;
  }
  for (const move of commands.filter((command) => command.kind === "peers.move")) {
    const sender = heldBy.get(move.peer);
    if (sender?.playerId !== move.playerId || absent.has(move.peer) || move.inputTick <= sender.own.inputTick) continue;
    Object.assign(sender.own, { controls: move, inputTick: move.inputTick, hasLeft: false });
  }
}

function judgeMoveTicks({ before, after }: PeersTick, held: Held[]): Complaint {
  for (const [seat, { playerId, lastMoveTick }] of after.peers.pilots.entries()) {
    const due = held[seat]!.inputTick;
    const mayDrop = after.players[seat]!.hp === 0 && lastMoveTick >= before.peers.pilots[seat]!.lastMoveTick;
    if (lastMoveTick === due || (mayDrop && lastMoveTick < due)) continue;
    const sentence =
      "A move is accepted exactly when its peer is connected, owns the player and has sent no later one.";
    return cite("a-move", sentence, `the last move of ${JSON.stringify(playerId)} is ${lastMoveTick}, not ${due}`);
  }
  return undefined;
}

export const mechsFollowTheirMoves: PeersLaw = {
  name: "mechs-follow-their-moves",
  claim: "Each mech's legs and torso follow the last move that was accepted from its own peer.",
  rule: "docs/rules/peers.md#a-move",
  needs: ["scenario", "ticks"],
  watch({ scenario: { tickRate, players, peers } }) {
    const mechs = players.map(({ playerId }) => mechOf(peers, playerId));
    const held: Held[] = players.map(() => ({ controls: IDLE, inputTick: 0, hasLeft: false }));
    const absentIn = followAbsences();

    function watchUnder({ capsStraight, leavingLetsGo, deadStopAtOnce }: Reading): (tick: PeersTick) => Complaint {
      const judges = mechs.map((mech) => watchLegs({ ...mech, rules: "drive", tickRate }, capsStraight));
      return ({ tick, before, after }) => {
        for (const [seat, { playerId, hp }] of after.players.entries()) {
          const { controls, hasLeft } = held[seat]!;
          const { pose } = before.peers.pilots[seat]!;
          const stride = {
            tick,
            before: hp === 0 && deadStopAtOnce ? { ...pose, speed: 0 } : pose,
            after: after.peers.pilots[seat]!.pose,
            controls: hp === 0 || (hasLeft && leavingLetsGo) ? IDLE : controls,
          };
          const cited = judges[seat]!(stride) ?? judgeTorso(mechs[seat]!, tickRate, stride);
          if (cited) return { ...cited, message: `in the mech of ${JSON.stringify(playerId)}, ${cited.message}` };
        }
        return undefined;
      };
    }

    const underOneReading = narrowing(READINGS.map(watchUnder));
    return {
      seeTick(tick) {
        takeCommands(tick, held, absentIn(tick.commands));
        return judgeMoveTicks(tick, held) || underOneReading((judge) => judge(tick));
      },
    };
  },
};
