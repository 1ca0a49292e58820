import type { launchRoutes } from "../../contract/routes/admin-launch.ts";
import { recordBackup } from "../db/last-backup.ts";
import { ownOrigin } from "../http/origin.ts";
import type { Handlers } from "../http/route.ts";
import { recordAudit } from "../liveops/audit.ts";
import { checkLaunch } from "../liveops/launch-checks.ts";

export const launchHandlers: Handlers<typeof launchRoutes> = {
  // The edge function has an address of its own, and learns the site's from the browser.
  "GET /admin/launch": ({ c, services, now, inTransaction }) =>
    inTransaction((tx) => checkLaunch(tx, services, c.req.header("Origin") ?? ownOrigin(c.req.raw), now)),
  "POST /admin/launch/backup": ({ caller, now, body: { reason }, inTransaction }) =>
    inTransaction(async (tx) => {
      await recordBackup(tx, now);
      await recordAudit(tx, { caller, now }, { action: "backup.confirm", subject: "", reason, before: {}, after: {} });
      return { lastBackupAt: now };
    }),
};
