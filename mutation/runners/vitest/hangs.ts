// A process that has nothing left to wait for can never go on. Vitest would wait out a time limit to learn that.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import promisedTimers from "node:timers/promises";
import { before } from "../../copy/writes.ts";
import type { Failure } from "../unit-run.ts";

/** Time for a message that is already on its way. */
const GRACE_MS = 50;
const HANG: Failure = { kind: "timeout", message: "it waits for something that nothing is left to bring about" };

const { setTimeout, clearTimeout } = globalThis;
const channel = process.channel!;

export interface Watch {
  noticed: Promise<Failure>;
  stop(): void;
}

/** There is one in a process. Vitest's own timers go past it. */
export class Hangs {
  #timers: NodeJS.Timeout[] = [];
  /** This run or an earlier one started a timer that does not keep the process alive, and that cannot be asked. */
  #hasHiddenTimer = false;
  #onIdle: (() => void) | undefined;

  constructor() {
    const apply = (start: Function, self: unknown, parameters: unknown[]): unknown => {
      const timer = Reflect.apply(start, self, parameters);
      this.#timers.push(timer);
      return timer;
    };
    const hide = (): void => void (this.#hasHiddenTimer = true);
    for (const name of ["setTimeout", "setInterval"] as const) {
      for (const owner of [globalThis, timers]) Reflect.set(owner, name, new Proxy(owner[name], { apply }));
      before(promisedTimers, name, ([, , options]) => Object(options).ref === false && hide());
    }
    before(AbortSignal, "timeout", hide);
    before(Atomics, "waitAsync", hide);
    syncBuiltinESMExports();
    process.on("beforeExit", () => this.#onIdle?.());
  }

  startRun(): void {
    this.#timers = [];
  }

  /** `mayBeWoken` tells of anything but a timer that could still end a wait. While there is one, vitest's limit decides. */
  watch(mayBeWoken: () => boolean): Watch {
    let timer: NodeJS.Timeout | undefined;
    const noticed = new Promise<Failure>((resolve) => {
      let wasStill = false;
      this.#onIdle = () => {
        const isStill = !mayBeWoken() && !this.#hasHiddenTimer && this.#timers.every((each) => each.hasRef());
        if (isStill && wasStill) return resolve(HANG);
        wasStill = isStill;
        timer = setTimeout(() => {}, isStill ? GRACE_MS : 1);
      };
    });
    channel.unref();
    const stop = (): void => {
      this.#onIdle = undefined;
      clearTimeout(timer);
      channel.ref();
    };
    return { noticed, stop };
  }
}
