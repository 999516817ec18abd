import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Reply } from "../../schemas/generated/types.ts";
import { MAX_LINE_BYTES } from "../wire/lines.ts";

type Handler = (request: unknown) => Reply;

/** On the wire, escapes and UTF-8 can make three bytes of one character of JSON. */
const MAX_PLAIN_CHARACTERS = MAX_LINE_BYTES / 4;
const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;
const MARK = "deflate:";

function unpack(request: unknown): unknown {
  const { snapshot } = Object(request) as { snapshot?: unknown };
  if (typeof snapshot !== "string" || !snapshot.startsWith(MARK)) return request;
  try {
    const packed = Buffer.from(snapshot.slice(MARK.length), "base64");
    return {
      ...(request as object),
      snapshot: inflateRawSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }).toString(),
    };
  } catch {
    // The handler refuses it, as it does any snapshot that is not its own.
    return request;
  }
}

/** Compresses the snapshots that might not fit a line: the state of a fight is far larger than its scenario. */
export function packLongSnapshots(handle: Handler): Handler {
  return (request) => {
    const reply = handle(unpack(request));
    const snapshot = !("error" in reply) && reply.ok.snapshot;
    if (typeof snapshot !== "string" || snapshot.length <= MAX_PLAIN_CHARACTERS) return reply;
    return { seq: reply.seq, ok: { snapshot: MARK + deflateRawSync(snapshot).toString("base64") } };
  };
}
