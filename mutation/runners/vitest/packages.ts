// Node loads a package once in a process, so a package may remember what an earlier run told it, and hide a mutant.
// Loading the packages anew costs a small part of what a new process does.
import Module, { isBuiltin } from "node:module";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import { before } from "../../copy/writes.ts";
import { markedUrl, resolveSync } from "./package-hooks.ts";
import { Required } from "./required.ts";

/** Vitest itself, and what only checks types. */
const HARMLESS =
  /^(@?vitest(\/|$)|\/@vite\/client$|data:)|\/node_modules\/(vitest|@vitest|expect-type)\/|\/vitest\/dist\//;

export function isPackage(id: string): boolean {
  return !isBuiltin(id) && !HARMLESS.test(id);
}

export function isInstalled(path: string): boolean {
  return /[\\/]node_modules[\\/]/.test(path);
}

function addHooks(): void {
  const registerHooks = Reflect.get(Module, "registerHooks");
  if (registerHooks) return registerHooks({ resolve: resolveSync });
  // These hooks run in a thread, which Node announces on the next tick. It must not be taken for one of the tests'.
  const listeners = process.listeners("worker");
  process.removeAllListeners("worker");
  Module.register("./package-hooks.js", import.meta.url);
  process.nextTick(() => listeners.forEach((listener) => process.on("worker", listener)));
}

/** There is one in a process. It is made once vitest and the environment have loaded, and leaves their modules alone. */
export class Packages {
  readonly #required = new Required();
  readonly #processKeys = new Set(Reflect.ownKeys(process));
  #renewalCount = 0;
  #canRenew = true;
  #wereLoaded = false;
  #areLoaded = false;
  #areUsed = false;

  constructor() {
    before(Module.prototype, "require", ([id], caller) => {
      if (isPackage(String(id)) && !isInstalled((caller as Module).filename ?? ""))
        this.#areLoaded = this.#areUsed = true;
    });
  }

  /** The current run has loaded a package, and so has an earlier one since they were last loaded anew. */
  get areStale(): boolean {
    return this.#areLoaded && this.#wereLoaded;
  }

  /** The current run has also made use of one, and has not only imported names that it never came to. */
  get areStaleAndUsed(): boolean {
    return this.areStale && this.#areUsed;
  }

  /** With `renew`, the run loads its packages anew if that can be done. The result tells whether it will. */
  startRun(renew: boolean): boolean {
    this.#wereLoaded ||= this.#areLoaded;
    this.#areLoaded = this.#areUsed = false;
    return renew && this.#wereLoaded && this.#canRenew && this.#renew();
  }

  noteImport(id: string): void {
    this.#areLoaded ||= isPackage(id);
  }

  /** What an importer gets for a module's exports. Compiled code reads an imported name from them at each use. */
  watch(id: string, exports: object, isByName: boolean): object {
    if (!isPackage(id)) return exports;
    this.#areUsed ||= !isByName;
    const get = (_: object, name: string | symbol): unknown => {
      // Every `await` looks for this.
      this.#areUsed ||= name !== "then";
      return Reflect.get(exports, name);
    };
    return isByName ? new Proxy(exports, { get }) : exports;
  }

  /** The URL to import in the place of a package's own. */
  urlOf(url: string): string {
    if (!isPackage(url)) return url;
    const file = isAbsolute(url) && !url.includes("?") ? pathToFileURL(url).href : url;
    this.#canRenew &&= markedUrl(file, 1) !== file;
    return this.#renewalCount > 0 ? markedUrl(file, this.#renewalCount) : url;
  }

  /** Whether `require` has loaded any file of the project. It is made to forget them, so that the next run shows the same. */
  forgetOwnFiles(): boolean {
    const own = this.#required.paths.filter((path) => !isInstalled(path));
    this.#required.forget(own);
    return own.length > 0;
  }

  #renew(): boolean {
    const { paths, cache } = this.#required;
    // Native code stays loaded, and so does an ES module that `require` has loaded.
    if (paths.some((path) => path.endsWith(".node") || types.isModuleNamespaceObject(cache[path]?.exports)))
      return false;
    this.#required.forget(paths);
    // Some packages keep their state here, so that all their copies share it.
    for (const key of Reflect.ownKeys(process)) if (!this.#processKeys.has(key)) Reflect.deleteProperty(process, key);
    if (this.#renewalCount++ === 0) addHooks();
    this.#wereLoaded = false;
    return true;
  }
}
