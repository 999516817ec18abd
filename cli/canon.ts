import type { Command } from "commander";
import { InputError } from "../conformance/input-error.ts";

interface CanonFlags {
  digest?: boolean;
  withoutExt?: boolean;
}

async function printDigest(blocks: AsyncIterable<Buffer>): Promise<void> {
  const hash = (await import("node:crypto")).createHash("sha256");
  for await (const block of blocks) hash.update(block);
  console.log(hash.digest("hex"));
}

async function printBlocks(blocks: AsyncIterable<Buffer>): Promise<void> {
  // Each write's callback gets the same error.
  process.stdout.on("error", () => {});
  for await (const block of blocks) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      process.stdout.write(block, resolve),
    );
    // A reader such as `head` has seen enough.
    if (error?.code === "EPIPE") return;
    if (error) throw new InputError(`cannot write to standard output: ${error.message}`);
  }
}

export function addCanon(program: Command): void {
  program
    .command("canon")
    .description("print each line of a log in canonical form (RFC 8785)")
    .argument("[log]", "a JSON Lines file; - is standard input", "-")
    .option("--digest", "print only the SHA-256 of that output")
    .option("--without-ext", "leave out each record's ext member, as every comparison does")
    .action(async (log: string, { digest, withoutExt = false }: CanonFlags) => {
      const { canonicalLog } = await import("../conformance/wire/canonical-log.ts");
      await (digest ? printDigest : printBlocks)(canonicalLog(log, withoutExt));
    });
}
