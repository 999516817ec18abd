import type { Command } from "commander";
import { InputError } from "../conformance/messages/input-error.ts";
import { wholeNumber } from "./flags.ts";

const MAX_PORT = 65_535;

async function serve({ listen }: { listen?: number }): Promise<void> {
  const [{ serveLines }, { packLongSnapshots }, { createHandler }] = await Promise.all([
    import("../conformance/builds/serve.ts"),
    import("../conformance/builds/long-snapshots.ts"),
    import("../reference/handler.ts"),
  ]);
  if (listen === undefined) {
    // With no one left to read the replies, the work is over.
    process.stdout.on("error", () => process.exit());
    return serveLines(packLongSnapshots(createHandler()), process.stdin, process.stdout);
  }

  const { createServer } = await import("node:net");
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    // One client that vanishes must not end the others' fights.
    socket.on("error", () => {});
    serveLines(packLongSnapshots(createHandler()), socket, socket).then(
      () => socket.end(),
      () => socket.destroy(),
    );
  });
  // Loopback only: whoever can connect can stage anything.
  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => reject(new InputError(`cannot listen on port ${listen}: ${error.message}`)));
    server.listen(listen, "127.0.0.1", resolve);
  });
  console.log(`listening on 127.0.0.1:${(server.address() as { port: number }).port}`);
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("be a build: the reference, on stdio")
    .option("--listen <port>", "on this loopback port instead; 0 picks a free one", wholeNumber(0, MAX_PORT))
    .action(serve);
}
