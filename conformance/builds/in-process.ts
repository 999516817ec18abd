import { setImmediate } from "node:timers/promises";
import type { Reply } from "../../schemas/generated/types.ts";
import type { Transport } from "./build.ts";
import { packLongSnapshots } from "./long-snapshots.ts";

const MAX_BUSY_MILLISECONDS = 100;

let pausedAt = 0;

/** Replies that are ready at once never let the event loop turn, and only then is Ctrl-C or a lost parent noticed. */
function afterPauseIfDue(reply: Reply): Reply | Promise<Reply> {
  if (performance.now() - pausedAt < MAX_BUSY_MILLISECONDS) return reply;
  pausedAt = performance.now();
  return setImmediate(reply);
}

/** A handler in this process; a restart makes a new one. Only for code that is trusted to answer, and in shape. */
export function inProcess(createHandler: () => (request: unknown) => Reply): Transport {
  return {
    words: ["--reference"],
    open() {
      const handle = packLongSnapshots(createHandler());
      return {
        // Both ways go through JSON, so that nothing is shared and a NaN or a −0 arrives as it would on a wire.
        send: async (_request, line) => afterPauseIfDue(JSON.parse(JSON.stringify(handle(JSON.parse(line))))),
        takeOutput: () => "",
        close: async () => undefined,
      };
    },
  };
}
