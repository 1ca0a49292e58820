import { type Maintenance, maintenanceSchema } from "../../contract/maintenance.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import { type Transaction, takeLock } from "../db/transaction.ts";
import { type Actor, recordAudit } from "../liveops/audit.ts";

export async function readMaintenance(tx: Transaction): Promise<Maintenance> {
  return maintenanceSchema.parse(await tx.selectFrom("private.maintenance").select("notice").executeTakeFirst());
}

export async function setMaintenance(
  tx: Transaction,
  actor: Actor,
  { notice, reason }: Maintenance & { reason: string },
): Promise<Maintenance> {
  await takeLock(tx, "maintenance");
  const before = await readMaintenance(tx);
  if (hashJson(before) === hashJson({ notice })) return before;
  await tx
    .updateTable("private.maintenance")
    .set({ notice: notice && JSON.stringify(notice) })
    .execute();
  const action = !notice ? "maintenance.end" : before.notice ? "maintenance.notice" : "maintenance.start";
  await recordAudit(tx, actor, { action, subject: "", reason, before, after: { notice } });
  return { notice };
}
