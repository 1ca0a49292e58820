import * as z from "zod/mini";
import { instant } from "../game/kernel/fields.ts";
import { count } from "../game/kernel/schema.ts";
import { oneLine, typedText } from "../game/kernel/typed-text.ts";
import { REPORT_KINDS } from "../game/systems/moderation/report-kinds.ts";
import { NICKNAME } from "../game/systems/profile/nickname.ts";
import { reasonSchema } from "./audit.ts";
import { invitationSchema } from "./live.ts";

export const REPORT_NOTE = oneLine(200);

export const PLACES = ["board", "invitation", "live", "ranked", "history", "code", "friend"] as const;

/**
 * Where the caller saw a player. `key` is the `handle` of a leaderboard's row or of a friend code, an invitation's code,
 * or the `id` of a live match, of the caller's `battle`, of a past battle, or of a friend or a request.
 */
export const sightingSchema = z.discriminatedUnion("place", [
  z.strictObject({ place: z.enum(["board", "code"]), key: z.guid() }),
  z.strictObject({ place: z.literal("invitation"), key: invitationSchema }),
  z.strictObject({ place: z.enum(["live", "ranked", "history", "friend"]), key: count }),
]);
export type SeenAt = z.infer<typeof sightingSchema>;

export const reportOrderSchema = z.strictObject({
  seen: sightingSchema,
  kind: z.enum(REPORT_KINDS),
  note: z.optional(typedText(REPORT_NOTE)),
});
export type ReportOrder = z.infer<typeof reportOrderSchema>;

/** `nickname` is the one that the caller saw. */
export const blockSchema = z.object({ id: z.int(), nickname: z.nullable(z.string()), at: z.int() });
export type Block = z.infer<typeof blockSchema>;

export const REPORT_OUTCOMES = ["renamed", "suspended", "closed"] as const;
export type ReportOutcome = (typeof REPORT_OUTCOMES)[number];

export const playerReportSchema = z.object({
  id: z.int(),
  at: z.int(),
  kind: z.enum(REPORT_KINDS),
  place: z.enum(PLACES),
  /** As the reporter saw it. */
  nickname: z.nullable(z.string()),
  note: z.string(),
  /** Null while it is open. */
  outcome: z.nullable(z.enum(REPORT_OUTCOMES)),
});
export type PlayerReport = z.infer<typeof playerReportSchema>;

/** One player's open reports. `id` and `at` are the newest one's. */
export const reportedPlayerSchema = z.object({
  id: z.int(),
  at: z.int(),
  playerId: z.string(),
  email: z.string(),
  reporters: z.int(),
  kinds: z.array(z.enum(REPORT_KINDS)),
  nicknames: z.array(z.string()),
});
export type ReportedPlayer = z.infer<typeof reportedPlayerSchema>;

/** A null `nickname` clears it. Without `locked`, a lock stays as it is. */
export const nicknameOrderSchema = z.object({
  nickname: z.nullable(typedText(NICKNAME)),
  locked: z.optional(z.boolean()),
  reason: reasonSchema,
});
export type NicknameOrder = z.infer<typeof nicknameOrderSchema>;

const writtenInstant = z.pipe(z.pipe(z.iso.datetime({ offset: true }), z.transform(Date.parse)), instant);

export const suspensionOrderSchema = z.object({
  suspended: z.boolean(),
  until: z.nullish(z.union([instant, writtenInstant])),
  reason: reasonSchema,
});
export type SuspensionOrder = z.infer<typeof suspensionOrderSchema>;
