import * as z from "zod/mini";
import { commandResultSchema } from "../../contract/game.ts";
import { inboxEntrySchema, mailParamsSchema } from "../../contract/mail.ts";
import { pageQuerySchema, pageSchema } from "../../contract/paging.ts";
import { route } from "../http/route.ts";
import { claimMail, readInbox } from "../players/inbox.ts";

export const inboxRoutes = [
  route({
    method: "get",
    path: "/inbox",
    summary: "The caller's mail, newest first",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(inboxEntrySchema),
    handle: ({ now, query, inTransaction }) => inTransaction((tx) => readInbox(tx, now, query)),
  }),
  route({
    method: "post",
    path: "/inbox/{id}/claim",
    summary: "Mark a mail as read and receive what is attached, once",
    access: "player",
    params: mailParamsSchema,
    // Asking for JSON keeps out forms on other sites.
    body: z.object({}),
    answer: commandResultSchema,
    handle: ({ caller, now, params, inTransaction }) => inTransaction((tx) => claimMail(tx, caller, params.id, now)),
  }),
];
