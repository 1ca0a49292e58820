import * as z from "zod/mini";
import { LONGEST_PASTE } from "../friend-code.ts";
import {
  acquaintanceSchema,
  codeOwnerSchema,
  friendParamsSchema,
  friendsViewSchema,
  relationSchema,
} from "../friends.ts";
import { invitationParamsSchema, matchParamsSchema } from "../live.ts";
import type { RouteTable } from "../route.ts";

const CHANGE = { access: "player", rate: "friends", body: z.object({}), answer: friendsViewSchema } as const;

export const friendRoutes = {
  /** To invite a friend, give their `id` as `friend` to `POST /live/invitations`. */
  "GET /friends": {
    summary: "The caller's friend code, friends and requests. Received requests then count as seen",
    access: "player",
    rate: "friends",
    answer: friendsViewSchema,
  },
  /** `code` may be as a person types it, or a whole friend link. */
  "POST /friends/search": {
    summary: "Whose friend code this is. Wrong codes are limited",
    access: "player",
    body: z.strictObject({ code: z.string().check(z.maxLength(LONGEST_PASTE)) }),
    answer: codeOwnerSchema,
  },
  "GET /friends/rivals/{id}": {
    summary: "Where the caller stands with their rival in a live battle",
    access: "player",
    params: matchParamsSchema,
    answer: relationSchema,
  },
  /** `seen` is `{ place, key }`: `code` with a search's `handle`, `live` with a battle's `id`, or `friend` with a request's. */
  "POST /friends/requests": {
    summary: "Ask a player to be friends, or accept if they have asked. Asking again changes nothing",
    access: "player",
    body: z.strictObject({ seen: acquaintanceSchema }),
    answer: relationSchema,
  },
  "POST /friends/requests/{id}/dismiss": {
    summary: "Withdraw a sent request, or decline a received one, whose sender is not told",
    params: friendParamsSchema,
    ...CHANGE,
  },
  "POST /friends/{id}/remove": { summary: "End a friendship for both", params: friendParamsSchema, ...CHANGE },
  "POST /friends/invitations/{code}/decline": {
    summary: "Decline a friend's invitation, after which they cannot send another for a while",
    params: invitationParamsSchema,
    ...CHANGE,
  },
  "POST /friends/code": { summary: "Replace the caller's friend code and link", ...CHANGE },
} satisfies RouteTable;
