import * as z from "zod/mini";
import {
  emoteChoiceSchema,
  formatChoiceSchema,
  invitationParamsSchema,
  inviterSchema,
  liveMoveSchema,
  liveNewsSchema,
  liveViewSchema,
  matchParamsSchema,
  sentEmoteSchema,
} from "../live.ts";
import type { RouteTable } from "../route.ts";

/** Asking for JSON keeps out forms on other sites. */
const NOTHING = z.object({});

/** Every action but an emote answers as the poll does. */
const POLL = { access: "player", rate: "live", answer: liveViewSchema } as const;

export const liveRoutes = {
  /** The caller is side 0. */
  "GET /live": {
    summary: "The caller's live battle or wait for one. Polling this keeps their place, pairs them and runs the clock",
    access: "player",
    rate: "live",
    answer: liveViewSchema,
  },
  /** `news` is `waiting`, `awaited`, `running`, `ended` or null. */
  "GET /live/news": {
    summary: "Whether a live battle needs the caller, who is on another page. It runs the clock, and pairs nobody",
    access: "player",
    rate: "live",
    answer: liveNewsSchema,
  },
  /** Each `format` has its own queue. Classic and Standard are rated. */
  "POST /live/queue": {
    summary: "Wait for a paid live battle",
    body: formatChoiceSchema,
    ...POLL,
  },
  /** Its link is `/live?invitation=` and `offer.invitation`. */
  "POST /live/invitations": {
    summary: "Open an invitation to a friendly battle",
    body: formatChoiceSchema,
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
  "POST /live/leave": {
    summary: "Stop waiting, and put the last result away",
    body: NOTHING,
    ...POLL,
  },
  "POST /live/matches/{id}/moves": {
    summary: "Place a card. The same move at the same ply again changes nothing",
    params: matchParamsSchema,
    body: liveMoveSchema,
    ...POLL,
  },
  "POST /live/matches/{id}/emotes": {
    summary: "Send an emote, until the result is put away. The same `number` again changes nothing",
    access: "player",
    rate: "live",
    params: matchParamsSchema,
    body: emoteChoiceSchema,
    answer: sentEmoteSchema,
  },
  "POST /live/matches/{id}/forfeit": {
    summary: "Give up a live battle. Before both players have moved, that aborts it",
    params: matchParamsSchema,
    body: NOTHING,
    ...POLL,
  },
  "POST /live/matches/{id}/rematch": {
    summary: "Ask for a friendly rematch, which begins when both players have asked",
    params: matchParamsSchema,
    body: NOTHING,
    ...POLL,
  },
} satisfies RouteTable;
