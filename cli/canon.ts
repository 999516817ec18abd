import type { Command } from "commander";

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
  for await (const block of blocks) {
    const error = await new Promise((resolve) => process.stdout.write(block, resolve));
    // The stream's own listener tells a reader that has seen enough from a full disk.
    if (error) return;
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
