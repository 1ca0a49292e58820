import * as z from "zod/mini";
import { count } from "../../game/kernel/schema.ts";
import { reasonSchema } from "../audit.ts";
import {
  blockSchema,
  nicknameOrderSchema,
  playerReportSchema,
  reportedPlayerSchema,
  reportOrderSchema,
  sightingSchema,
} from "../moderation.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
import type { RouteTable } from "../route.ts";
import { playerParamsSchema } from "../support.ts";

const blocksSchema = z.object({ items: z.array(blockSchema) });

export const moderationRoutes = {
  /**
   * `seen` is `{ place, key }`: `board` or `code` with a `handle`, `invitation` with its code, or `live`, `ranked`,
   * `history` or `friend` with its `id`. `kind` is `nickname`, `cheating`, `stalling` or `other`.
   */
  "POST /player/reports": {
    summary: "Report a player to staff",
    access: "player",
    body: reportOrderSchema,
    answer: z.object({ reported: z.literal(true) }),
  },
  "GET /player/blocks": {
    summary: "The players whom the caller has blocked, newest first",
    access: "player",
    answer: blocksSchema,
  },
  "POST /player/blocks": {
    summary: "Block a player",
    access: "player",
    body: z.strictObject({ seen: sightingSchema }),
    answer: blocksSchema,
  },
  "POST /player/blocks/{id}/undo": {
    summary: "Undo a block",
    access: "player",
    params: z.object({ id: z.pipe(z.coerce.number(), z.int()) }),
    body: z.object({}),
    answer: blocksSchema,
  },
  "GET /admin/reports": {
    summary: "Players with open reports, the last reported first",
    access: "view",
    query: pageQuerySchema,
    answer: pageSchema(reportedPlayerSchema),
  },
  "GET /admin/players/{id}/reports": {
    summary: "The reports about a player, newest first",
    access: "view",
    params: playerParamsSchema,
    query: pageQuerySchema,
    answer: pageSchema(playerReportSchema),
  },
  "POST /admin/players/{id}/reports/close": {
    summary: "Close a player's open reports, up to the one that staff have seen",
    access: "support",
    params: playerParamsSchema,
    body: z.object({ upTo: count, reason: reasonSchema }),
    answer: z.object({ closed: z.int() }),
  },
  "PUT /admin/players/{id}/nickname": {
    summary: "Change, clear, lock or unlock a player's nickname, and tell them why",
    access: "support",
    params: playerParamsSchema,
    body: nicknameOrderSchema,
    answer: z.object({ nickname: z.nullable(z.string()), locked: z.boolean() }),
  },
} satisfies RouteTable;
