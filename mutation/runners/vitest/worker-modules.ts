// A worker's supply of compiled modules. Each is asked of the host once, and again only when a patch changes it.
import { isBuiltin } from "node:module";
import { askParent } from "../../killable.ts";
import type { Fetched, Question } from "./messages.ts";

interface Module {
  id?: string;
  code?: string;
  externalize?: string;
}

/** Reading a map for the stack of every failure costs more than the tests do, and no stack is shown. */
const SOURCE_MAP = /\n\/\/# sourceMappingURL=data:[^\n]*\n?$/;
/** What checks types only, and does nothing when it runs. */
const TYPE_CHECKS = "/node_modules/expect-type/";
const HARMLESS_IMPORT =
  /^(@?vitest(\/|$)|(node:)?(assert|async_hooks|buffer|crypto|events|os|path|perf_hooks|querystring|stream|string_decoder|timers|url|util|zlib)(\/|$))/;

export class WorkerModules {
  readonly #answers = new Map<string, Fetched>();
  /** The first patched text of each module. That is its control, which comes back after every mutant. */
  readonly #firstPatched = new Map<string, Fetched>();
  #digests: ReadonlyMap<string, string> = new Map();
  /** What the current run has loaded. */
  loaded = new Map<string, string>();
  mayTouchOutside = false;
  usesPackage = false;
  /** Questions that the host has yet to answer. */
  pendingCount = 0;

  forget(ids: string[]): void {
    if (ids.length === 0) return;
    for (const [key, { result }] of this.#answers) {
      if (ids.includes((result as Module | null)?.id ?? "")) this.#answers.delete(key);
    }
  }

  /** `digests` has those of the patch's texts, by path. */
  startRun(digests: ReadonlyMap<string, string>): void {
    this.#digests = digests;
    this.loaded = new Map();
    this.mayTouchOutside = this.usesPackage = false;
  }

  noteExternal(id: string): void {
    if (HARMLESS_IMPORT.test(id) || id.includes("/vitest/dist/") || id.includes(TYPE_CHECKS)) return;
    this.mayTouchOutside = true;
    this.usesPackage ||= !isBuiltin(id);
  }

  async ask(method: Question["method"], ...parameters: unknown[]): Promise<unknown> {
    const key = `${method}\0${parameters.join("\0")}`;
    const { result, error, served } = this.#answers.get(key) ?? (await this.#askHost(key, { method, parameters }));
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    if (served) this.loaded.set(...served);
    // Vite writes into what it is given. It is always given a module that it has no copy of, so nothing is invalid.
    return method === "fetch" ? { ...result, invalidate: false } : result;
  }

  async #askHost(key: string, question: Question): Promise<Fetched> {
    const first = this.#firstPatched.get(key);
    if (first?.served && this.#digests.get(first.served[0]) === first.served[1]) return first;
    this.pendingCount++;
    const answer = await askParent<Fetched>(question).finally(() => this.pendingCount--);
    const module = answer.result as Module | null | undefined;
    if (module?.code) module.code = module.code.replace(SOURCE_MAP, "");
    if (!answer.error) this.#answers.set(key, answer);
    if (answer.served && !first) this.#firstPatched.set(key, answer);
    return answer;
  }
}
