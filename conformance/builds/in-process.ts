import type { Reply } from "../../schemas/generated/types.ts";
import type { Transport } from "./build.ts";

/** A handler in this process; a restart makes a new one. Only for code that is trusted to answer, and in shape. */
export function inProcess(createHandler: () => (request: unknown) => Reply): Transport {
  return {
    words: ["--reference"],
    open() {
      const handle = createHandler();
      return {
        // Both ways go through JSON, so that nothing is shared and a NaN or a −0 arrives as it would on a wire.
        send: async (_request, line) => JSON.parse(JSON.stringify(handle(JSON.parse(line)))),
        takeOutput: () => "",
        close: async () => {},
      };
    },
  };
}
