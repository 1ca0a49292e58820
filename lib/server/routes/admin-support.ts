import type { Page, PageQuery } from "../../contract/paging.ts";
import type { supportRoutes } from "../../contract/routes/admin-support.ts";
import type { Transaction } from "../db/transaction.ts";
import { readChances } from "../fairness/player-records.ts";
import { idempotencyKey } from "../http/idempotency.ts";
import type { Call, Handlers } from "../http/route.ts";
import { orderAdjustment } from "../support/adjust.ts";
import { findPlayers, readPlayerFile } from "../support/directory.ts";
import { existingAccounts, readSentMail, sendMail, withdrawMail } from "../support/mail.ts";
import { readMaintenance, setMaintenance } from "../support/maintenance.ts";
import { readAdjustments, readBattles, readDrawLines, readItems, readLedger, readMail } from "../support/records.ts";
import { setSuspended } from "../support/suspensions.ts";

function recordsFrom<Line>(
  read: (tx: Transaction, playerId: string, query: PageQuery) => Promise<Page<Line>>,
): (call: Call<"view", { id: string }, PageQuery>) => Promise<Page<Line>> {
  return ({ params, query, inTransaction }) => inTransaction((tx) => read(tx, params.id, query));
}

export const supportHandlers: Handlers<typeof supportRoutes> = {
  "GET /admin/players": ({ query, inTransaction }) => inTransaction((tx) => findPlayers(tx, query)),
  "GET /admin/players/{id}": ({ params, inTransaction }) => inTransaction((tx) => readPlayerFile(tx, params.id)),
  "GET /admin/players/{id}/ledger": recordsFrom(readLedger),
  "GET /admin/players/{id}/items": ({ params, query, inTransaction }) =>
    inTransaction((tx) => readItems(tx, params.id, query)),
  "GET /admin/players/{id}/mail": recordsFrom(readMail),
  "GET /admin/players/{id}/draws": recordsFrom(readDrawLines),
  "GET /admin/players/{id}/chances": recordsFrom(readChances),
  "GET /admin/players/{id}/battles": recordsFrom(readBattles),
  "GET /admin/players/{id}/adjustments": recordsFrom(readAdjustments),
  "POST /admin/players/{id}/adjustments": async ({ c, caller, now, params, body, inTransaction }) => {
    const actor = { caller, now, key: idempotencyKey(c) };
    return { id: await inTransaction((tx) => orderAdjustment(tx, actor, params.id, body)) };
  },
  "PUT /admin/players/{id}/suspension": async (call) => {
    await call.inTransaction((tx) => setSuspended(tx, call, call.params.id, call.body));
    return { suspended: call.body.suspended };
  },
  "GET /admin/mail": ({ query, inTransaction }) => inTransaction((tx) => readSentMail(tx, query)),
  "GET /admin/mail/audience": async ({ inTransaction }) => ({
    recipients: (await inTransaction(existingAccounts)).recipients,
  }),
  "POST /admin/mail": async ({ c, caller, now, body, inTransaction }) => {
    const actor = { caller, now, key: idempotencyKey(c) };
    return { id: await inTransaction((tx) => sendMail(tx, actor, body)) };
  },
  "POST /admin/mail/{id}/withdraw": async (call) => {
    await call.inTransaction((tx) => withdrawMail(tx, call, call.params.id, call.body.reason));
    return call.params;
  },
  "GET /admin/maintenance": ({ inTransaction }) => inTransaction(readMaintenance),
  "PUT /admin/maintenance": (call) => call.inTransaction((tx) => setMaintenance(tx, call, call.body)),
};
