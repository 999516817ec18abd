import { validateReport } from "#validators/report";
import type { Report } from "../../schemas/generated/types.ts";
import { findViolation } from "../../schemas/violation.ts";
import { InputError } from "../messages/input-error.ts";
import { refuseNewerVersion } from "../messages/newer-version.ts";
import { lineOfPointer } from "../wire/locate.ts";
import { nameOfInput, readJsonFile } from "../wire/read.ts";
import { REPORT_VERSION } from "./report.ts";

/** Reads what `--json` wrote. An `InputError` names the line and the field. */
export function readReport(path: string): Report {
  const { value, text } = readJsonFile(path);
  const version = (value as { version?: unknown } | null)?.version;
  refuseNewerVersion(nameOfInput(path), "report", version, REPORT_VERSION);
  const violation = findViolation(validateReport, value);
  if (!violation) return value as Report;
  const { pointer, message } = violation;
  throw new InputError(
    `${nameOfInput(path)}:${lineOfPointer(text, pointer)}: not a report: ${pointer || "it"} ${message}`,
  );
}
