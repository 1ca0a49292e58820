import type { inboxRoutes } from "../../contract/routes/inbox.ts";
import type { Handlers } from "../http/route.ts";
import { claimMail, readInbox } from "../players/inbox.ts";

export const inboxHandlers: Handlers<typeof inboxRoutes> = {
  "GET /inbox": ({ now, query, inTransaction }) => inTransaction((tx) => readInbox(tx, now, query)),
  "POST /inbox/{id}/claim": ({ caller, now, params, inTransaction }) =>
    inTransaction((tx) => claimMail(tx, caller, params.id, now)),
};
