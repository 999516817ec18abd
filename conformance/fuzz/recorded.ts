import type { AnyRecord, Hello, Reply, Request } from "../../schemas/generated/types.ts";
import { Build } from "../builds/build.ts";

const HELLO: Hello = { protocol: 1, name: "recording", version: "1", profiles: [] };

/** Stands in for a build that has played a fight already, which leaves that build free to play the next one. */
export function recordedBuild(records: AnyRecord[]): Build {
  let unsent = records;
  function answer({ seq, op }: Request): Reply {
    if (op === "hello") return { seq, ok: { ...HELLO } };
    if (op !== "load" && op !== "advance") return { seq, error: { code: "unsupported", message: "it is a recording" } };
    const ok = op === "load" ? {} : { records: unsent };
    unsent = op === "load" ? records : [];
    return { seq, ok };
  }
  const connection = {
    send: async (request: Request) => answer(request),
    takeOutput: () => "",
    close: async () => undefined,
  };
  return new Build({ words: [], open: () => connection });
}
