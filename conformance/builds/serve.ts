import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Reply, Request } from "../../schemas/generated/types.ts";
import { unshare } from "../wire/dense.ts";
import { JsonError } from "../wire/json-error.ts";
import { LineSplitter, LineTooLongError } from "../wire/lines.ts";
import { parseStrict } from "../wire/strict-json.ts";

/** A reply, which may leave its `seq` for the caller to add. */
export type Answer<Each = Reply> = Each extends Reply ? Omit<Each, "seq"> : never;

/** A build as a function. An exception becomes the error reply `internal`. */
export type Responder = (request: Request) => Answer | Promise<Answer>;

function errorLine(seq: number, code: "invalid" | "internal", error: unknown): string {
  return JSON.stringify({ seq, error: { code, message: error instanceof Error ? error.message : String(error) } });
}

async function answer(respond: Responder, line: Buffer): Promise<string> {
  let seq = 0;
  try {
    const request = parseStrict(line) as Request;
    unshare(request);
    if (Number.isSafeInteger(request?.seq)) seq = request.seq;
    const reply = await respond(request);
    if (!(reply && (Reflect.has(reply, "ok") || Reflect.has(reply, "error")))) {
      throw new Error('the handler must return {"ok":{…}} or {"error":{…}}');
    }
    return JSON.stringify(Object.assign({ seq }, reply, { seq }));
  } catch (error) {
    if (error instanceof JsonError) return errorLine(seq, "invalid", error);
    console.error(error);
    return errorLine(seq, "internal", error);
  }
}

/** The build's side of the protocol: answers each line of `input` on `output`, in order, until the input ends. */
export async function serveLines(respond: Responder, input: Readable, output: Writable): Promise<void> {
  const splitter = new LineSplitter();
  const lines: Buffer[] = [];
  async function answerLines(): Promise<void> {
    for (const line of lines.splice(0)) {
      if (line.length > 0 && !output.write(`${await answer(respond, line)}\n`)) await once(output, "drain");
    }
  }
  try {
    // Left to itself, the loop would destroy a socket as soon as its reading side ends.
    for await (const chunk of input.iterator({ destroyOnReturn: false })) {
      splitter.push(chunk, (line) => lines.push(line));
      await answerLines();
    }
    lines.push(splitter.end() ?? Buffer.alloc(0));
    await answerLines();
  } catch (error) {
    if (!(error instanceof LineTooLongError)) throw error;
    await answerLines();
    output.write(`${errorLine(0, "invalid", error)}\n`);
    input.destroy();
  }
}
