import type { Command } from "commander";
import { InputError } from "../conformance/messages/input-error.ts";
import { addGameFlag, type GameFlags, wholeNumber } from "./flags.ts";

const MAX_PORT = 65_535;

async function serve({ listen, ...flags }: GameFlags & { listen?: number }): Promise<void> {
  const [{ openGames }, { serveReference }] = await Promise.all([
    import("./open-games.ts"),
    import("../library/serve.ts"),
  ]);
  const serveClient = await serveReference(await openGames(flags));
  if (listen === undefined) {
    // With no one left to read the replies, the work is over.
    process.stdout.on("error", () => process.exit());
    return serveClient(process.stdin, process.stdout);
  }

  const { createServer } = await import("node:net");
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    // One client that vanishes must not end the others' fights.
    socket.on("error", () => {});
    serveClient(socket, socket).then(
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
  const command = program
    .command("serve")
    .description("be a build: the game's reference, on stdio")
    .option("--listen <port>", "on this loopback port instead; 0 picks a free one", wholeNumber(0, MAX_PORT));
  addGameFlag(command).action(serve);
}
