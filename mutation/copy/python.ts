// `pip install -e` records the project's path in a Python that may be installed anywhere, and a command may start any
// Python. So the path is corrected in the process itself, by the module that Python imports as it starts.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Places } from "./paths.ts";

const startUpModule = (folders: string[][]): string => `# coding: utf-8
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

FOLDERS = ${JSON.stringify(folders)}
FINDERS = list(sys.meta_path)


def in_copy(path):
    real = os.path.realpath(path)
    for original, copy in FOLDERS:
        if os.path.normcase(real + os.sep).startswith(os.path.normcase(original + os.sep)):
            moved = copy + real[len(original):]
            if os.path.exists(moved):
                return moved
    return path


class CopyFinder:
    """Some editable installs add a finder of their own, and leave sys.path alone."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        for finder in FINDERS:
            spec = hasattr(finder, "find_spec") and finder.find_spec(name, path, target)
            if spec:
                moved = in_copy(spec.origin) if spec.has_location else spec.origin
                return spec if moved == spec.origin else spec_from_file_location(name, moved)
        return None


sys.path[:] = [in_copy(path) for path in sys.path if path != os.path.dirname(__file__)]
sys.meta_path.insert(0, CopyFinder)

# This module hides any other of its name.
hidden = PathFinder.find_spec("sitecustomize")
if hidden and hidden.loader and hidden.origin != __file__:
    hidden.loader.exec_module(module_from_spec(hidden))
`;

/** Returns a folder that, at the head of `PYTHONPATH`, makes Python import these folders' modules from the copy. */
export function writePythonStartUp(beside: string, originals: Iterable<string>, places: Places): string {
  const folder = join(beside, "python");
  const pairs = [...new Set(originals)].map((original) => [original, places.inCopy(original)]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "sitecustomize.py"), startUpModule(pairs));
  return folder;
}
