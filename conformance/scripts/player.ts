import type { AnyCommand, AnyRecord, AnyScenario, ErrorReply, Reply } from "../../schemas/generated/types.ts";
import type { Ask, Build } from "../builds/build.ts";
import { BuildFault } from "../builds/connection.ts";
import { planMoves, type PlanOptions, type StreamedScript } from "./plan.ts";
import type { PlayOptions } from "./play.ts";

/** An `advance` of ticks `fromTick` to `ticksRun - 1`, and its answer. */
export interface Advanced {
  fromTick: number;
  ticksRun: number;
  commands: AnyCommand[];
  records: AnyRecord[];
  state?: undefined;
}

/** The answer to an `advance` or to an `inspect`. Nothing in it is checked yet. */
export type Step = Advanced | { ticksRun: number; state: Record<string, unknown>; records?: undefined };

export interface PlayerOptions extends PlanOptions {
  /** Nothing is sent after a request that fails. */
  oneByOne?: boolean;
  /**
   * What to load between a save and its restore, so that whatever a snapshot leaves out is lost. By default the
   * script's own scenario, which will at least stand at another tick.
   */
  decoy?: AnyScenario;
  /** Gets the last snapshot that was saved, once the script has ended. */
  onSaved?(snapshot: string): void;
}

/** The build answered a request with an error. That is a wrong answer, and not a build fault. */
export class ErrorReplied extends Error {
  readonly op: Ask["op"];

  constructor(
    ask: Ask,
    readonly error: ErrorReply["error"],
    ticksRun: number,
  ) {
    const lastTick = ask.op === "advance" ? ticksRun + ask.ticks - 1 : ticksRun;
    const when = lastTick > ticksRun ? `ticks ${ticksRun} to ${lastTick}` : `tick ${ticksRun}`;
    super(`the build answered ${ask.op} at ${when} with the error ${error.code}: ${error.message}`);
    this.op = ask.op;
  }
}

/** Enough to keep a build busy, and few enough that unread replies take little memory. */
const MAX_IN_FLIGHT = 32;

interface Sent {
  ask: Ask;
  ticksRun: number;
  /** Its records are no part of the fight. */
  isDecoy: boolean;
  reply: Promise<Reply | Error>;
}

/** The requests in flight for one script. */
class Pipeline {
  readonly #build: Build;
  readonly #sent: Sent[] = [];
  #errorReplied: ErrorReplied | undefined;
  /** From the last `save` whose reply has been taken. */
  snapshot = "";

  constructor(build: Build) {
    this.#build = build;
  }

  send(ask: Ask, ticksRun: number, isDecoy: boolean = false): void {
    this.#sent.push({ ask, ticksRun, isDecoy, reply: this.#build.send(ask).catch((error: Error) => error) });
  }

  get inFlight(): number {
    return this.#sent.length;
  }

  /** Takes replies until only `left` requests are in flight. */
  async *drain(left: number): AsyncGenerator<Step> {
    while (this.#sent.length > left) {
      const sent = this.#sent.shift()!;
      const { ask, ticksRun } = sent;
      const reply = await sent.reply;
      if (reply instanceof Error) throw reply;
      if ("error" in reply) throw (this.#errorReplied = new ErrorReplied(ask, reply.error, ticksRun));
      const { records, state, snapshot } = reply.ok;
      if (ask.op === "advance") {
        if (!Array.isArray(records)) return this.#misshapen(reply.seq, ask, '{"records":[…]}');
        if (!sent.isDecoy)
          yield { fromTick: ticksRun, ticksRun: ticksRun + ask.ticks, commands: ask.commands, records };
      } else if (ask.op === "inspect") {
        if (typeof state !== "object" || !state || Array.isArray(state))
          return this.#misshapen(reply.seq, ask, '{"state":{…}}');
        yield { ticksRun, state: state as Record<string, unknown> };
      } else if (ask.op === "save") {
        if (typeof snapshot !== "string") return this.#misshapen(reply.seq, ask, '{"snapshot":"…"}');
        this.snapshot = snapshot;
      }
    }
  }

  #misshapen(seq: number, { op }: Ask, shape: string): Promise<never> {
    this.#sent.length = 0;
    return this.#build.reject(`in the build's reply to request ${seq} (${op}), "ok" is not ${shape}`);
  }

  /** Waits out what was sent ahead, so that a crash on it is never blamed on the next script. */
  async abandon(): Promise<void> {
    const replies = await Promise.all(this.#sent.splice(0).map(({ reply }) => reply));
    const fault = replies.find((reply) => reply instanceof BuildFault);
    if (!fault) return;
    if (!this.#errorReplied) throw fault;
    throw new BuildFault(`${fault.message}\nBefore that, ${this.#errorReplied.message}`, fault.output);
  }
}

/**
 * Plays a complete script, sending ahead, and yields what comes back, in flat memory. It may be left early. It throws
 * `ErrorReplied` or `BuildFault`.
 */
export async function* playScript(
  build: Build,
  script: StreamedScript,
  options: PlayerOptions = {},
): AsyncGenerator<Step> {
  await (options.fresh ? build.restart() : build.start());
  const pipeline = new Pipeline(build);
  const mostInFlight = options.oneByOne ? 0 : MAX_IN_FLIGHT;
  try {
    const { resume } = options;
    if (resume) pipeline.send({ op: "restore", snapshot: resume.snapshot }, resume.ticksRun);
    else pipeline.send({ op: "load", scenario: script.scenario }, 0);
    for await (const move of planMoves(script, options)) {
      // Refilling by halves lets many requests share one write.
      if (pipeline.inFlight > mostInFlight) yield* pipeline.drain(mostInFlight / 2);
      const { ticksRun } = move;
      if (move.op === "advance") {
        pipeline.send({ op: "advance", ticks: move.ticks, commands: move.commands }, ticksRun);
        continue;
      }
      pipeline.send({ op: move.op === "inspect" ? "inspect" : "save" }, ticksRun);
      if (move.op === "restore") {
        pipeline.send({ op: "load", scenario: options.decoy ?? script.scenario }, ticksRun, true);
        pipeline.send({ op: "advance", ticks: ticksRun === 1 ? 2 : 1, commands: [] }, ticksRun, true);
        yield* pipeline.drain(2);
      } else if (move.op === "restart") {
        yield* pipeline.drain(0);
        await build.restart();
      } else continue;
      pipeline.send({ op: "restore", snapshot: pipeline.snapshot }, ticksRun);
    }
    yield* pipeline.drain(0);
    options.onSaved?.(pipeline.snapshot);
  } finally {
    await pipeline.abandon();
  }
}

/** Whether a way of playing means anything only with a fresh process. */
export function needsFreshProcess({ fresh, restartAt }: PlayOptions): boolean {
  return fresh === true || (restartAt !== undefined && !(Array.isArray(restartAt) && restartAt.length === 0));
}
