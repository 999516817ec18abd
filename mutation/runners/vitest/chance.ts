const { clearTimeout, clearImmediate } = globalThis;
const activeResources = process.getActiveResourcesInfo.bind(process);
/** Vitest throttles its own reports with a timer. */
const MAX_OWN_TIMERS = 1;

/** Reading a stack is slow, and a sort may roll thousands of times. */
export const MAX_TRACED_CALLS = 32;

/** Packages roll for pivots and ids, and stamp events with the time, which fails no test. */
export function isCalledByPackage(called: Function): boolean {
  const trace = { stack: "" };
  Error.captureStackTrace(trace, called);
  return /node_modules/.test(trace.stack.split("\n")[1] ?? "");
}

export function hasPendingTimers(): boolean {
  return activeResources().filter((kind) => kind === "Timeout").length > MAX_OWN_TIMERS;
}

/** Notes the timers and dice that tests use through `scope`, their global object. Vitest's own and fake ones go past it. */
export class Chance {
  #cancels: (() => void)[] = [];
  #rolls = 0;
  /** A timer had a delay, or the project's own code called `Math.random`. */
  wasUsed = false;

  constructor(scope: typeof globalThis = globalThis) {
    for (const name of ["setTimeout", "setInterval", "setImmediate"] as const) {
      const apply = (start: Function, self: unknown, parameters: unknown[]): unknown => {
        const timer = Reflect.apply(start, self, parameters);
        this.#cancels.push(() => (name === "setImmediate" ? clearImmediate(timer) : clearTimeout(timer)));
        if (Number(parameters[1]) > 0) this.wasUsed = true;
        return timer;
      };
      Reflect.set(scope, name, new Proxy(scope[name], { apply }));
    }
    const roll = (random: () => number): number => {
      this.wasUsed ||= ++this.#rolls <= MAX_TRACED_CALLS && !isCalledByPackage(roll);
      return random();
    };
    scope.Math.random = new Proxy(scope.Math.random, { apply: roll });
  }

  /** Stops all timers, and starts anew. */
  cancel(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
    [this.wasUsed, this.#rolls] = [false, 0];
  }
}
