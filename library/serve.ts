import type { Readable, Writable } from "node:stream";
import { Build } from "../conformance/builds/build.ts";
import { isReferenceChoice } from "../conformance/builds/choice.ts";
import { packLongSnapshots } from "../conformance/builds/long-snapshots.ts";
import { serveLines } from "../conformance/builds/serve.ts";
import { findReference } from "../conformance/game/reference.ts";
import type { Suite } from "../conformance/game/suite.ts";
import { transportOfReference } from "./references.ts";

/** Answers one client's requests until its input ends. */
export type Serve = (input: Readable, output: Writable) => Promise<void>;

/** Serves the reference of a suite's games. Each client gets a build of its own. */
export async function serveReference(suite: Suite): Promise<Serve> {
  const reference = await findReference(suite);
  if (isReferenceChoice(reference.choice)) {
    const { createHandler } = await import("../reference/handler.ts");
    return (input, output) => serveLines(packLongSnapshots(createHandler()), input, output);
  }
  // The client has a timeout of its own.
  const transport = transportOfReference(reference, {
    timeoutSeconds: 0,
    onOutput: (text) => process.stderr.write(text),
  });
  return async (input, output) => {
    const build = new Build(transport);
    try {
      await serveLines(
        async ({ seq: _seq, ...ask }) => {
          const hello = await build.start();
          return ask.op === "hello" ? { ok: { ...hello } } : build.send(ask);
        },
        input,
        output,
      );
    } finally {
      await build.stop();
    }
  };
}
