// Makes `require` forget the modules that it has loaded.
import Module, { createRequire } from "node:module";
import { before } from "../../copy/writes.ts";

interface Loader {
  _load(id: string, parent: Pick<Module, "path">): unknown;
  _resolveFilename(): string;
}

const loader = Module as unknown as Loader;

/** There is one in a process. It leaves alone what was loaded before it was made. */
export class Required {
  readonly cache = createRequire(import.meta.url).cache;
  readonly #atStart = new Set(Object.keys(this.cache));
  /** What has been asked for, by the folder that asked. */
  readonly #asked = new Map<string, Set<string>>();

  constructor() {
    before(Module.prototype, "require", ([id], caller) => {
      const { path } = caller as Module;
      this.#asked.set(path, (this.#asked.get(path) ?? new Set()).add(id as string));
    });
  }

  get paths(): string[] {
    return Object.keys(this.cache).filter((path) => !this.#atStart.has(path));
  }

  forget(paths: string[]): void {
    for (const path of paths) delete this.cache[path];
    if (paths.length > 0) this.#dropShortcuts();
  }

  /**
   * Node keeps a shortcut from each request to its module. If an `import` has announced that module anew, and has not
   * yet run it, the shortcut yields its empty exports. Node drops a shortcut when it is followed and leads to nothing.
   */
  #dropShortcuts(): void {
    const { _resolveFilename } = loader;
    const stop = new Error("nothing is to be loaded");
    loader._resolveFilename = (): never => {
      throw stop;
    };
    for (const [path, ids] of this.#asked) {
      for (const id of ids) {
        try {
          loader._load(id, { path });
        } catch {
          // The shortcut has gone by now.
        }
      }
    }
    loader._resolveFilename = _resolveFilename;
  }
}
