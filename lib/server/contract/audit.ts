import * as z from "zod/mini";
import { line } from "../../game/core/schema.ts";

export const MAX_REASON_LENGTH = 300;

/** Why a member of staff did something. */
export const reasonSchema = line(MAX_REASON_LENGTH);

export const AUDIT_ACTIONS = [
  "staff.setup",
  "config.publish",
  "config.schedule",
  "config.cancel",
  "config.rollback",
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

const valuesSchema = z.record(z.string(), z.unknown());

export const auditEntrySchema = z.object({
  id: z.int(),
  at: z.int(),
  actor: z.string(),
  action: z.enum(AUDIT_ACTIONS),
  subject: z.string(),
  reason: z.string(),
  /** The fields that changed, by path. */
  before: valuesSchema,
  after: valuesSchema,
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;
