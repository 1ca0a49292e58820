import type { Params } from "../../game/kernel/refusal.ts";
import type { backupProblemMessages } from "../../i18n/backup/messages.ts";

const MAX_QUOTED = 40;

/** Why a backup cannot be made or read. The screen shows its code's message. */
export class BackupProblem extends Error {
  constructor(
    readonly code: keyof typeof backupProblemMessages,
    readonly params: Params = {},
  ) {
    super(code);
  }
}

/** A problem whose message quotes the text at fault. */
export function problemAt(code: BackupProblem["code"], text: string): BackupProblem {
  return new BackupProblem(code, { text: text.replace(/\s+/g, " ").trim().slice(0, MAX_QUOTED).toWellFormed() });
}
