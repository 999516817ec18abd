import { AsyncLocalStorage } from "node:async_hooks";
import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, isAbsolute, resolve } from "node:path";
import type { Vitest } from "vitest/node";
import { SETTINGS } from "./basis.ts";
import { isInstalled } from "./packages.ts";
import { NEEDS_PROCESS } from "./threads.ts";

export function digestOf(text: string): string {
  return createHash("sha1").update(text).digest("hex");
}

/** Vite's sign for code that needs no source map. */
const NO_MAP = { mappings: "" };
const SELF_CONTAINED = /\.([cm]?[jt]sx?|json)$|\?raw$/;

interface Loader {
  load(id: string, ...rest: unknown[]): Promise<unknown>;
  transform(code: string, id: string, ...rest: unknown[]): Promise<object>;
}

/** Has every project's vite server read patched files from memory. */
export class PatchServer {
  readonly #texts = new Map<string, string>();
  /** Vite's ids for each real path that it has loaded. */
  readonly #ids = new Map<string, Set<string>>();
  readonly #paths = new Map<string, string>();
  /** The path and digest of each patched text that vite has compiled since it last forgot that file, by vite's id. */
  readonly served = new Map<string, [path: string, digest: string]>();
  /** The ids of modules into which the compiler may have put something of other files. */
  readonly withOtherInputs = new Set<string>();
  /** Making source maps is a large part of compiling, and only a pin on the slow path needs them. */
  keepsMaps = true;
  /** Some module that has been compiled could tell a thread from a process. */
  needsProcess = false;
  /** The id of the module that the plugins are working on. */
  readonly #compiling = new AsyncLocalStorage<string>();
  /** A plugin has read another file of the project, and may put its text into any module from now on. */
  #hasReadOthers = false;

  constructor(readonly vitest: Vitest) {
    // A plugin passed to `createVitest` reaches only the root project, so each project's own loader is wrapped.
    const loaders = vitest.projects.flatMap(({ vite }): Loader[] =>
      vite.environments ? Object.values(vite.environments).map((each) => each.pluginContainer) : [vite.pluginContainer],
    );
    for (const loader of new Set(loaders)) {
      const load = loader.load.bind(loader);
      const transform = loader.transform.bind(loader);
      loader.load = async (id, ...rest) => this.#load(id) ?? this.#compiling.run(id, load, id, ...rest);
      // The proof of a patch is the text that reaches the compiler, not the text that was offered.
      loader.transform = async (code, id, ...rest) => {
        const path = this.#paths.get(id);
        if (path !== undefined && this.#texts.has(path)) this.served.set(id, [path, digestOf(code)]);
        this.needsProcess ||= !isInstalled(id) && NEEDS_PROCESS.test(code);
        const compiled = await this.#compiling.run(id, transform, code, id, ...rest);
        const isSelfContained = SELF_CONTAINED.test(id) && !code.includes("import.meta.glob");
        if (!isSelfContained || this.#hasReadOthers) this.withOtherInputs.add(id);
        return this.keepsMaps ? compiled : { ...compiled, map: NO_MAP };
      };
    }
  }

  /** Is told of every file that this process reads. */
  noteRead(path: string): void {
    const id = this.#compiling.getStore();
    if (id === undefined || isInstalled(path) || SETTINGS.test(basename(path))) return;
    this.#hasReadOthers ||= resolve(path) !== resolve(id.replace(/\?.*/, ""));
  }

  /** Takes new texts by real path, or `undefined` for the text on disk. It returns the ids that went stale. */
  change(changes: ReadonlyMap<string, string | undefined>): string[] {
    for (const [path, text] of changes) {
      if (text === undefined) this.#texts.delete(path);
      else this.#texts.set(path, text);
    }
    return this.#forget(changes.keys());
  }

  /** Makes vite read every patched file again, so that `served` tells what the next run loads. */
  forgetServed(): void {
    this.#forget(this.#texts.keys());
  }

  #forget(paths: Iterable<string>): string[] {
    const stale = [...paths].flatMap((path) => [...(this.#ids.get(path) ?? [])]);
    for (const id of stale) {
      this.served.delete(id);
      this.vitest.invalidateFile(id);
    }
    return stale;
  }

  #load(id: string): { code: string } | undefined {
    // An id with a query, such as `?raw`, asks for the file as data, which is not running it.
    if (!isAbsolute(id) || id.includes("?")) return undefined;
    let path: string;
    try {
      path = realpathSync(id);
    } catch {
      return undefined;
    }
    this.#ids.set(path, (this.#ids.get(path) ?? new Set()).add(id));
    this.#paths.set(id, path);
    const code = this.#texts.get(path);
    return code === undefined ? undefined : { code };
  }
}
