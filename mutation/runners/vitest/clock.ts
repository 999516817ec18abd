// A test that times something can fail only because the machine is busy, so its red is not to be believed at once.
import { isCalledByPackage, MAX_TRACED_CALLS } from "./chance.ts";

const realNow = Date.now;

/** Notes when tests read the real clock through `scope`, their global object. */
export class Clock {
  #readings = 0;
  #tracesLeft = 0;
  #sinceMs = Infinity;

  constructor(scope: typeof globalThis = globalThis) {
    const read = (tell: Function, self: unknown, parameters: unknown[]): unknown => {
      if (this.#tracesLeft-- > 0 && !isCalledByPackage(read)) this.#note();
      return Reflect.apply(tell, self, parameters);
    };
    // To wrap `Date` itself would change what `constructor` compares equal to. So a date is noted when it is used.
    const use = (toNumber: () => number, date: Date): number => {
      const ms = Reflect.apply(toNumber, date, []);
      if (ms >= this.#sinceMs && ms <= realNow()) this.#note();
      return ms;
    };
    const wrap = (owner: object, name: string, apply: ProxyHandler<() => number>["apply"]): void =>
      void Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
    wrap(scope.Date, "now", read);
    wrap(scope.performance, "now", read);
    wrap(process.hrtime, "bigint", read);
    wrap(process, "hrtime", read);
    wrap(scope.Date.prototype, "getTime", use);
    wrap(scope.Date.prototype, "valueOf", use);
  }

  /** Call this as a test begins. The result tells whether the clock has been read since. */
  watch(): () => boolean {
    const before = this.#readings;
    [this.#tracesLeft, this.#sinceMs] = [MAX_TRACED_CALLS, realNow()];
    return () => this.#readings > before;
  }

  #note(): void {
    this.#readings++;
    this.#tracesLeft = 0;
  }
}
