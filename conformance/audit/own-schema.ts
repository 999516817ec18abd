import { fileURLToPath, pathToFileURL } from "node:url";
import { Ajv, type AnySchemaObject, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { InputError } from "../input-error.ts";
import { isObject } from "../wire/canonical.ts";
import { readJsonFile } from "../wire/read.ts";

export interface OwnSchema {
  validate: ValidateFunction;
  /** What the schema says that checks nothing, such as a misspelt keyword. The standard has those ignored. */
  ignored: string[];
}

function readSchema(path: string): AnySchemaObject {
  const { value } = readJsonFile(path);
  if (!isObject(value)) throw new InputError(`${path}: a schema must be a JSON object`);
  return value;
}

function validatorClassFor({ $schema = "" }: AnySchemaObject): typeof Ajv {
  if (String($schema).includes("2020-12")) return Ajv2020;
  return String($schema).includes("2019-09") ? Ajv2019 : Ajv;
}

/** Compiles a team's own JSON Schema, of draft 7, 2019-09 or 2020-12. Its references may lead to files, never to a network. */
export async function compileOwnSchema(path: string): Promise<OwnSchema> {
  const schema = readSchema(path);
  const ignored = new Set<string>();
  const ignore = (message: unknown): void => void ignored.add(String(message).replace("strict mode: ", ""));
  const home = pathToFileURL(path);
  // A schema that calls itself https://…/a.json means, by "b.json", the file beside it.
  const ownFolder = new URL(".", new URL(schema.$id ?? "", home)).href;
  const ajv = new (validatorClassFor(schema))({
    strict: false,
    strictSchema: "log",
    discriminator: true,
    keywords: ["tsType"],
    logger: { log: ignore, warn: ignore, error: ignore },
    async loadSchema(uri) {
      const url = new URL(uri.startsWith(ownFolder) ? uri.slice(ownFolder.length) : uri, home);
      if (url.protocol !== "file:")
        throw new Error(`${uri} is not a file or a draft that we know (7, 2019-09, 2020-12)`);
      return readSchema(fileURLToPath(url));
    },
  });
  formats.default(ajv);
  try {
    // An asynchronous validator answers with a promise, which would read as a pass.
    if (schema.$async) throw new Error("$async is not supported");
    return { validate: await ajv.compileAsync({ $id: home.href, ...schema }), ignored: [...ignored] };
  } catch (error) {
    throw new InputError(`${path} is not a usable schema: ${(error as Error).message}`);
  }
}
