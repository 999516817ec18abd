import { fstatSync, writeFileSync } from "node:fs";

/** Node writes to a file once and ignores the count, so the output would lose its end on a disk that just filled up. */
function writeWholly(stream: NodeJS.WriteStream & { fd: number }): void {
  // oxlint-disable-next-line no-underscore-dangle
  stream._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stream.fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}

/** Output that was lost makes the exit code at least 2. The work goes on, so that its files are still written. */
export function guardStandardStreams(): void {
  let hasFailed = false;
  for (const stream of [process.stdout, process.stderr]) {
    if (fstatSync(stream.fd).isFile()) writeWholly(stream);
    stream.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      // A reader that has seen enough, such as `head`, changes no verdict.
      if (isClosedPipe(code) || hasFailed) return;
      hasFailed = true;
      if (stream === process.stdout) console.error(`error: cannot write to standard output: ${message}`);
      process.on("exit", (exitCode) => (process.exitCode = Math.max(2, exitCode)));
    });
  }
}

/** Windows has a second name for it. */
function isClosedPipe(code: string | undefined): boolean {
  return code === "EPIPE" || code === "EOF";
}
