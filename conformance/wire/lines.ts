/** The longest line, without its line end. */
export const MAX_LINE_BYTES = 16 * 1024 * 1024;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const BYTE_ORDER_MARK = Buffer.from("\ufeff");

export class LineTooLongError extends Error {
  constructor() {
    super(`a line is longer than the limit of ${MAX_LINE_BYTES / 1024 / 1024} MiB`);
  }
}

export function withoutByteOrderMark(bytes: Buffer): Buffer {
  const marked = bytes[0] === BYTE_ORDER_MARK[0] && bytes[1] === BYTE_ORDER_MARK[1] && bytes[2] === BYTE_ORDER_MARK[2];
  return marked ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;
}

/** A mark is dropped from any line, since joining two files puts one in the middle. */
function trim(raw: Buffer): Buffer {
  const line = withoutByteOrderMark(raw[raw.length - 1] === CARRIAGE_RETURN ? raw.subarray(0, -1) : raw);
  if (line.length > MAX_LINE_BYTES) throw new LineTooLongError();
  return line;
}

/** Splits a byte stream into lines. Only byte 0x0A ends one: `readline` also breaks at U+2028, which JSON may hold. */
export class LineSplitter {
  /** One growing buffer and not a list of chunks, which would cost an object per byte of a slow drip. */
  #held = Buffer.alloc(0);
  #heldBytes = 0;

  /**
   * Hands over each line that the chunk completes, blank ones too, without its line end. A line may share the chunk's
   * memory. Throws `LineTooLongError` as soon as the limit is passed, after the lines before that one.
   */
  push(chunk: Buffer, take: (line: Buffer) => void): void {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      const piece = chunk.subarray(start, end);
      start = end + 1;
      if (this.#heldBytes === 0) {
        take(trim(piece));
      } else {
        this.#hold(piece);
        take(this.end()!);
      }
    }
    this.#hold(chunk.subarray(start));
  }

  /** The bytes since the last line end. */
  pending(): Buffer {
    return this.#held.subarray(0, this.#heldBytes);
  }

  /** Takes the last line of a stream that has no final line end, if there is one. */
  end(): Buffer | undefined {
    if (this.#heldBytes === 0) return undefined;
    const line = this.pending();
    this.#held = Buffer.alloc(0);
    this.#heldBytes = 0;
    return trim(line);
  }

  #hold(piece: Buffer): void {
    const neededBytes = this.#heldBytes + piece.length;
    // A line at the limit may still carry a mark and a carriage return.
    const mostBytes = MAX_LINE_BYTES + BYTE_ORDER_MARK.length + 1;
    if (neededBytes > mostBytes) throw new LineTooLongError();
    if (neededBytes > this.#held.length) {
      const grown = Buffer.allocUnsafe(Math.min(mostBytes, 2 * neededBytes));
      this.#held.copy(grown, 0, 0, this.#heldBytes);
      this.#held = grown;
    }
    piece.copy(this.#held, this.#heldBytes);
    this.#heldBytes = neededBytes;
  }
}
