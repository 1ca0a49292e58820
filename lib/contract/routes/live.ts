import * as z from "zod/mini";
import { count } from "../../game/kernel/schema.ts";
import {
  emoteChoiceSchema,
  formatChoiceSchema,
  invitationParamsSchema,
  invitationTermsSchema,
  inviterSchema,
  liveMoveSchema,
  liveNewsSchema,
  liveViewSchema,
  matchParamsSchema,
  seatClaimSchema,
  seatOrderSchema,
  sentEmoteSchema,
} from "../live.ts";
import type { RouteTable } from "../route.ts";

/** Asking for JSON keeps out forms on other sites. */
const NOTHING = z.object({});

/** Every action but an emote answers as the poll does. */
const POLL = { access: "player", rate: "live", answer: liveViewSchema } as const;
const SEATED = { ...POLL, seats: true } as const;

export const liveRoutes = {
  /** The caller is side 0. */
  "GET /live": {
    summary: "The caller's live battle or wait for one. Polling this keeps their place, pairs them and runs the clock",
    ...SEATED,
  },
  /** `news` is `waiting`, `awaited`, `running`, `ended` or null. */
  "GET /live/news": {
    summary: "Whether a live battle needs the caller, who is on another page. It runs the clock, and pairs nobody",
    access: "player",
    seats: true,
    rate: "live",
    answer: liveNewsSchema,
  },
  /** Each `format` has its own queue. Classic and Standard are rated. */
  "POST /live/queue": {
    summary: "Wait for a paid live battle",
    body: formatChoiceSchema,
    ...POLL,
  },
  /** Its link is `/live?invitation=` and `offer.invitation`. `dealt` has the server deal both hands, and `guests` lets in someone without an account, which is the default unless the caller has blocked anyone. */
  "POST /live/invitations": {
    summary: "Open an invitation to a friendly battle",
    body: z.object({ ...invitationTermsSchema.shape, friend: z.optional(count) }),
    ...POLL,
  },
  "GET /live/invitations/{code}": {
    summary: "Who sent an invitation that is still open, and in which format",
    access: "player",
    rate: "live",
    params: invitationParamsSchema,
    answer: inviterSchema,
  },
  "POST /live/invitations/{code}/accept": {
    summary: "Accept an invitation. The battle begins once its sender is polling too",
    params: invitationParamsSchema,
    body: NOTHING,
    ...POLL,
  },
  "GET /live/invitations/{code}/seat": {
    summary: "Who sent an invitation that admits guests, and on what terms",
    access: "public",
    params: invitationParamsSchema,
    answer: inviterSchema,
  },
  /** `secret` is 32 random bytes in lower-case hex. From then on, `Authorization: Seat SECRET` opens the routes that take a seat. */
  "POST /live/invitations/{code}/seat": {
    summary: "Accept an invitation as a guest",
    access: "public",
    params: invitationParamsSchema,
    body: seatOrderSchema,
    answer: liveViewSchema,
  },
  "POST /live/leave": {
    summary: "Stop waiting, and put the last result away",
    body: NOTHING,
    ...SEATED,
  },
  "POST /live/matches/{id}/moves": {
    summary: "Place a card. The same move at the same ply again changes nothing",
    params: matchParamsSchema,
    body: liveMoveSchema,
    ...SEATED,
  },
  "POST /live/matches/{id}/emotes": {
    summary: "Send an emote, until the result is put away. The same `number` again changes nothing",
    access: "player",
    seats: true,
    rate: "live",
    params: matchParamsSchema,
    body: emoteChoiceSchema,
    answer: sentEmoteSchema,
  },
  "POST /live/matches/{id}/forfeit": {
    summary: "Give up a live battle. Before both players have moved, that aborts it",
    params: matchParamsSchema,
    body: NOTHING,
    ...SEATED,
  },
  /** `secret` is the seat's. `filed` is false if a history has the battle already, or if it has no outcome. */
  "POST /live/matches/{id}/claim": {
    summary: "Put a battle that was played from a guest's seat in the caller's history",
    access: "player",
    rate: "live",
    params: matchParamsSchema,
    body: seatClaimSchema,
    answer: z.object({ filed: z.boolean() }),
  },
  "POST /live/matches/{id}/rematch": {
    summary: "Ask for a friendly rematch, which begins when both players have asked",
    params: matchParamsSchema,
    body: NOTHING,
    ...SEATED,
  },
} satisfies RouteTable;
