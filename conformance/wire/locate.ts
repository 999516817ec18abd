import { toPointer } from "../../schemas/pointer.ts";
import { scanJson } from "./scan.ts";

/** The line, from 1, that holds an offset of a text. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", end + 1)) line += 1;
  return line;
}

/** The line of a field in a strict JSON text; for a field that is missing, that of its nearest parent. */
export function lineOfPointer(text: string, pointer: string): number {
  let found = 0;
  scanJson(text, (path, offset) => {
    if (`${pointer}/`.startsWith(`${toPointer(path)}/`)) found = offset;
  });
  return lineAt(text, found);
}
