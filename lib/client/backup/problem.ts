import type { Params } from "../../game/core/refusal.ts";
import type { backupProblemMessages } from "../../i18n/backup.ts";

/** Why a backup cannot be made or read. The screen shows its code's message. */
export class BackupProblem extends Error {
  constructor(
    readonly code: keyof typeof backupProblemMessages,
    readonly params: Params = {},
  ) {
    super(code);
  }
}
