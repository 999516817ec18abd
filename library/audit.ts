import { type Audit, auditLogs } from "../conformance/audit/audit.ts";
import { openSuite } from "../conformance/games/index.ts";
import { demandMembers, FLAG, TEXT } from "../conformance/messages/members.ts";
import { maskReport } from "../conformance/report/mask.ts";
import type { Report } from "../schemas/generated/types.ts";
import { GAME_MEMBERS, type GameOptions, PATHS, SHARE_MEMBERS } from "./options.ts";

export interface AuditOptions extends GameOptions, Audit {
  /** Paths, folders or globs, of logs or tapes. */
  logs: readonly string[];
}

const MEMBERS = {
  ...GAME_MEMBERS,
  ...SHARE_MEMBERS,
  logs: PATHS,
  schema: TEXT,
  rules: TEXT,
  partial: FLAG,
  splitBy: TEXT,
  all: FLAG,
};

/** Holds logs to the game's schema and laws. It reports, and rejects, as `certify` does. */
export async function audit(options: AuditOptions): Promise<Report> {
  demandMembers("audit's argument", options, MEMBERS, ["logs"]);
  return maskReport(await auditLogs(await openSuite(options.game), options.logs, options));
}
