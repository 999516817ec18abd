// The child process behind `--module`: loads the user's file, and serves it on stdio.
import { loadUserModule } from "../files/user-module.ts";
import { serveLines, type Responder } from "./serve.ts";

const file = process.argv[2]!;
const exported = await loadUserModule(file);
const respond = typeof exported.createHandler === "function" ? await exported.createHandler() : exported.default;
if (typeof respond !== "function") {
  console.error(
    `${file} must export, as its default, a function from a request to a reply; or createHandler, which makes one`,
  );
  process.exit(1);
}
await serveLines(respond as Responder, process.stdin, process.stdout);
// A timer of the game's own must not keep the process once its input has ended.
process.stdout.write("", () => process.exit());
