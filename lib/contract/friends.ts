import * as z from "zod/mini";
import { count } from "../game/kernel/schema.ts";
import { faceSchema, invitationSchema } from "./live.ts";

/** In the order in which friends are listed. `playing` is in a live battle. */
export const PRESENCES = ["online", "playing", "offline"] as const;

export const friendParamsSchema = z.object({ id: z.pipe(z.coerce.number(), z.int()) });

/** `id` names the request or the friendship to the caller, and is not an account's. */
const listedSchema = z.object({ id: z.int(), ...faceSchema.shape });
export type Listed = z.infer<typeof listedSchema>;

const friendSchema = z.object({
  ...listedSchema.shape,
  presence: z.enum(PRESENCES),
  /** The caller's, in all live battles between the two. */
  record: z.object({ wins: count, losses: count, draws: count }),
  /** By format, where the friend has played a rated battle this season. */
  ratings: z.record(z.string(), z.object({ rating: z.int(), played: count })),
  /** The code of the friend's open invitation to the caller. */
  invitation: z.nullable(invitationSchema),
  /** The friend declined an invitation, and cannot be sent another before this. */
  quietUntil: z.nullable(z.int()),
});
export type Friend = z.infer<typeof friendSchema>;

export const friendsViewSchema = z.object({
  code: z.string(),
  friends: z.array(friendSchema),
  received: z.array(listedSchema),
  sent: z.array(listedSchema),
});
export type FriendsView = z.infer<typeof friendsViewSchema>;

/** Where the caller stands with a player. `received` is that the player has asked the caller. */
export const relationSchema = z.object({ relation: z.enum(["none", "sent", "received", "friends"]) });
export type Relation = z.infer<typeof relationSchema>["relation"];

export const codeOwnerSchema = z.object({ handle: z.string(), ...faceSchema.shape, ...relationSchema.shape });
export type CodeOwner = z.infer<typeof codeOwnerSchema>;

/** A leaderboard is no such place, so that strangers cannot ask. */
export const acquaintanceSchema = z.discriminatedUnion("place", [
  z.strictObject({ place: z.literal("code"), key: z.guid() }),
  z.strictObject({ place: z.enum(["live", "friend"]), key: count }),
]);
export type Acquaintance = z.infer<typeof acquaintanceSchema>;
