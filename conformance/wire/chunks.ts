import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";

export const STANDARD_INPUT = "-";

const CHUNK_BYTES = 256 * 1024;
/** Of gzip's two opening bytes, the first is enough: no text starts with it. */
const GZIP_FIRST_BYTE = 0x1f;

/** Streams the bytes of a file or of `-`, unpacked if they are gzipped, whatever the file's name. */
export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const rest: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
  try {
    const first = await rest.next();
    if (first.done) return;
    const chunks = (async function* () {
      yield first.value;
      yield* rest;
    })();
    if (first.value[0] !== GZIP_FIRST_BYTE) return yield* chunks;
    const { createGunzip } = await import("node:zlib");
    // The pipeline hands any error to its last stream, whose reader throws it.
    yield* pipeline(Readable.from(chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } finally {
    stream.destroy();
  }
}
