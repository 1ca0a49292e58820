import * as z from "zod/mini";
import { cardIdSchema, DECK_SIZE } from "../game/engine/card.ts";
import { count, slug } from "../game/kernel/schema.ts";
import { EMOTES } from "../game/modes/live/emotes.ts";
import { reportSchema } from "../game/modes/live/events.ts";
import { END_REASONS, MATCH_KINDS } from "../game/modes/live/match.ts";
import { moveSchema, OUTCOMES, ownerSchema, replaySchema } from "../game/systems/battle/state.ts";

/** How long a poll may ask to be held. */
export const LONGEST_WAIT_SECONDS = 10;

export const INVITATION_LENGTH = 24;
export const invitationSchema = z.string().check(z.regex(new RegExp(`^[0-9a-f]{${INVITATION_LENGTH}}$`)));

/** A guest's requests carry `Authorization: Seat SECRET`. */
export const SEAT_SCHEME = "Seat";
export const SEAT_SECRET_BYTES = 32;
export const seatSecretSchema = z.string().check(z.regex(new RegExp(`^[0-9a-f]{${2 * SEAT_SECRET_BYTES}}$`)));

export const seatClaimSchema = z.strictObject({ secret: seatSecretSchema });

/** The guest makes the secret, so a request whose answer is lost can be sent again. */
export const seatOrderSchema = z.strictObject({
  ...seatClaimSchema.shape,
  deck: z.optional(z.array(cardIdSchema).check(z.maxLength(DECK_SIZE))),
});

export const invitationParamsSchema = z.object({ code: invitationSchema });
export const matchParamsSchema = z.object({ id: z.pipe(z.coerce.number(), z.int().check(z.gte(1))) });

/** `ply` is how many cards the client saw on the board. */
export const liveMoveSchema = z.strictObject({ ply: count, ...moveSchema.shape });
export type LiveMove = z.infer<typeof liveMoveSchema>;

/** `number` is one more than the caller has sent in this battle. */
export const emoteChoiceSchema = z.strictObject({ emote: z.enum(EMOTES), number: z.int().check(z.gte(1)) });
export type EmoteChoice = z.infer<typeof emoteChoiceSchema>;
export const sentEmoteSchema = z.object({ ...emoteChoiceSchema.shape, at: z.int() });

/** How many the caller has sent, how many both have, and the rival's latest unless either has blocked the other. */
const emotesViewSchema = z.object({ sent: count, total: count, rival: z.nullable(sentEmoteSchema) });
export type EmotesView = z.infer<typeof emotesViewSchema>;

/** All that one player learns of who another is. */
export const faceSchema = z.object({
  nickname: z.nullable(z.string()),
  avatar: cardIdSchema,
  /** An achievement's id. */
  title: z.nullable(z.string()),
  /** They have no account, and so no name. */
  guest: z.optional(z.literal(true)),
});
export type Face = z.infer<typeof faceSchema>;

/** No `format` is Classic. */
export const formatChoiceSchema = z.object({ format: z.optional(slug) });

export const invitationTermsSchema = z.object({
  ...formatChoiceSchema.shape,
  /** The server deals both hands. */
  dealt: z.optional(z.boolean()),
  /** Someone without an account may accept. Left out, it is true unless the sender has blocked anyone. */
  guests: z.optional(z.boolean()),
});
export type InvitationTerms = z.infer<typeof invitationTermsSchema>;

export const inviterSchema = z.object({
  ...faceSchema.shape,
  ...z.omit(invitationTermsSchema, { guests: true }).shape,
});
export type Inviter = z.infer<typeof inviterSchema>;

const offerViewSchema = z.object({
  kind: z.enum(MATCH_KINDS),
  ...invitationTermsSchema.shape,
  /** The code of an invitation that the caller sent. */
  invitation: z.nullable(invitationSchema),
  /** Whom it is for, if for one friend alone. */
  friend: z.optional(z.object({ id: z.int(), ...faceSchema.shape, declined: z.boolean() })),
  madeAt: z.int(),
  /** Other players who are waiting in the same queue or for the same invitation. */
  others: count,
  /** It will not be paired: the caller stopped polling, the invitation has expired or gone, or `refusal` says why. */
  lapsed: z.boolean(),
  /** The format's week has ended, or the caller's deck does not fit it any more. */
  refusal: z.optional(z.object({ code: z.string(), params: z.record(z.string(), z.union([z.string(), z.number()])) })),
});
export type OfferView = z.infer<typeof offerViewSchema>;

/** An aborted battle has no winner, and changes nothing in either player's game. */
const seatReportSchema = z.object({ ...reportSchema.shape, outcome: z.enum([...OUTCOMES, "aborted"]) });
export type SeatReport = z.infer<typeof seatReportSchema>;

const matchViewSchema = z.object({
  id: z.int(),
  kind: z.enum(MATCH_KINDS),
  /** The caller is side 0. */
  replay: replaySchema,
  /** The server dealt both hands. */
  dealt: z.optional(z.boolean()),
  /** Null once the rival has deleted their account. */
  rival: z.nullable(faceSchema),
  rivalRating: z.nullable(z.int()),
  turnMs: z.int(),
  /** When the side to move runs out of time, by the server's clock. An outage moves it. */
  deadline: z.int(),
  /** `quitter` is the side that gave up or ran out of time. */
  result: z.nullable(
    z.object({ reason: z.enum(END_REASONS), quitter: z.nullable(ownerSchema), ...seatReportSchema.shape }),
  ),
  /** Where the rival stands on a rematch. */
  rematch: z.enum(["undecided", "offered", "left"]),
  emotes: emotesViewSchema,
});
export type MatchView = z.infer<typeof matchViewSchema>;

/** `match` is the running battle, or one that has just ended. */
export const liveViewSchema = z.object({
  offer: z.nullable(offerViewSchema),
  match: z.nullable(matchViewSchema),
  /** The caller has caused `aborts` aborts lately, and cannot join the queue before `until`. */
  queueDelay: z.optional(z.object({ until: z.int(), aborts: count })),
});
export type LiveView = z.infer<typeof liveViewSchema>;

/** An offer stands; a friend waits for the caller; a battle runs; a battle has ended, and its result is unseen. */
export const liveNewsSchema = z.object({ news: z.nullable(z.enum(["waiting", "awaited", "running", "ended"])) });
export type LiveNews = z.infer<typeof liveNewsSchema>;
