import * as z from "zod/mini";
import { commandResultSchema } from "../game.ts";
import { inboxEntrySchema, mailParamsSchema } from "../mail.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
import type { RouteTable } from "../route.ts";

export const inboxRoutes = {
  "GET /inbox": {
    summary: "The caller's mail, newest first",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(inboxEntrySchema),
  },
  "POST /inbox/{id}/claim": {
    summary: "Mark a mail as read and receive what is attached, once",
    access: "player",
    params: mailParamsSchema,
    // Asking for JSON keeps out forms on other sites.
    body: z.object({}),
    answer: commandResultSchema,
  },
} satisfies RouteTable;
