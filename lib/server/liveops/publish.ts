import { checkConfig } from "../../game/checks/check-config.ts";
import { diff } from "../../game/checks/diff.ts";
import { type Transaction, takeLock } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";
import { type Actor, recordAudit } from "./audit.ts";
import { saveDraft } from "./drafts.ts";
import { insertVersion, liveVersion } from "./versions.ts";

export interface Publication {
  /** The version that the editor began from. If another is live by now, publishing would undo it. */
  baseVersion: number;
  config: unknown;
  reason: string;
  /** Empties the caller's draft, which must be at this revision, in the same transaction. */
  draftRevision?: number;
}

export async function publish(
  tx: Transaction,
  actor: Actor,
  { baseVersion, config: input, reason, draftRevision }: Publication,
): Promise<number> {
  await takeLock(tx, "config");
  const live = await liveVersion(tx, actor.now);
  if (live.version !== baseVersion) throw new Problem("stale_config", { version: live.version });
  const { config, problems } = checkConfig(input, live.config);
  if (!config) throw new Problem("invalid_config", { count: problems.length }, { problems: problems.slice(0, 100) });

  if (draftRevision !== undefined) await saveDraft(tx, actor.caller.id, { revision: draftRevision, changes: [] });
  const version = live.version + 1;
  // Starting at 0 means at once, also on an instance whose clock is behind this one's.
  await insertVersion(tx, { version, config, reason, publishedBy: actor.caller.id, startsAt: 0 }, actor.now);
  const changes = diff(live.config, config);
  await recordAudit(tx, actor, {
    action: "config.publish",
    subject: String(version),
    reason,
    before: Object.fromEntries(changes.map(({ path, before }) => [path.join("."), before])),
    after: Object.fromEntries(changes.map(({ path, after }) => [path.join("."), after])),
  });
  return version;
}
