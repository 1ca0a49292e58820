import * as z from "zod/mini";
import { reasonSchema } from "../../contract/audit.ts";
import { itemLineSchema, itemQuerySchema } from "../../contract/items.ts";
import { mailOrderSchema, mailParamsSchema, playerMailSchema, sentMailSchema } from "../../contract/mail.ts";
import { maintenanceSchema, NOTICE } from "../../contract/maintenance.ts";
import { type Page, type PageQuery, pageQuerySchema, pageSchema } from "../../contract/paging.ts";
import {
  adjustmentOrderSchema,
  adjustmentSchema,
  battleLineSchema,
  drawLineSchema,
  foundPlayerSchema,
  ledgerLineSchema,
  playerFileSchema,
  playerParamsSchema,
  playerSearchSchema,
} from "../../contract/support.ts";
import { written } from "../../contract/written.ts";
import { typedText } from "../../game/kernel/typed-text.ts";
import { loggedChanceSchema } from "../../game/publishing/odds/records.ts";
import type { Transaction } from "../db/transaction.ts";
import { readChances } from "../fairness/player-records.ts";
import { idempotencyKey } from "../http/idempotency.ts";
import { type Route, route } from "../http/route.ts";
import { orderAdjustment } from "../support/adjust.ts";
import { findPlayers, readPlayerFile } from "../support/directory.ts";
import { existingAccounts, readSentMail, sendMail, withdrawMail } from "../support/mail.ts";
import { readMaintenance, setMaintenance } from "../support/maintenance.ts";
import { readAdjustments, readBattles, readDrawLines, readItems, readLedger, readMail } from "../support/records.ts";
import { setSuspended } from "../support/suspensions.ts";

const MAX_MAIL_KILOBYTES = 32;

const idSchema = z.object({ id: z.int() });

function recordsRoute<Line>(
  name: string,
  line: z.ZodMiniType<Line>,
  read: (tx: Transaction, playerId: string, query: PageQuery) => Promise<Page<Line>>,
): Route {
  return route({
    method: "get",
    path: `/admin/players/{id}/${name}`,
    summary: `A player's ${name}, newest first`,
    access: "view",
    params: playerParamsSchema,
    query: pageQuerySchema,
    answer: pageSchema(line),
    handle: ({ params, query, inTransaction }) => inTransaction((tx) => read(tx, params.id, query)),
  });
}

export const supportRoutes = [
  route({
    method: "get",
    path: "/admin/players",
    summary: "Find players by id, email address or its beginning",
    access: "view",
    query: playerSearchSchema,
    answer: pageSchema(foundPlayerSchema),
    handle: ({ query, inTransaction }) => inTransaction((tx) => findPlayers(tx, query)),
  }),
  route({
    method: "get",
    path: "/admin/players/{id}",
    summary: "A player's game, as the player sees it",
    access: "view",
    params: playerParamsSchema,
    answer: playerFileSchema,
    handle: ({ params, inTransaction }) => inTransaction((tx) => readPlayerFile(tx, params.id)),
  }),
  recordsRoute("ledger", ledgerLineSchema, readLedger),
  route({
    method: "get",
    path: "/admin/players/{id}/items",
    summary: "A player's gains and losses of cards, gear, skins and loadout items, or of one card, newest first",
    access: "view",
    params: playerParamsSchema,
    query: itemQuerySchema,
    answer: pageSchema(itemLineSchema),
    handle: ({ params, query, inTransaction }) => inTransaction((tx) => readItems(tx, params.id, query)),
  }),
  recordsRoute("mail", playerMailSchema, readMail),
  recordsRoute("draws", drawLineSchema, readDrawLines),
  recordsRoute("chances", loggedChanceSchema, readChances),
  recordsRoute("battles", battleLineSchema, readBattles),
  recordsRoute("adjustments", adjustmentSchema, readAdjustments),
  route({
    method: "post",
    path: "/admin/players/{id}/adjustments",
    summary: "Grant or take back SNS and cards, once for each key",
    access: "support",
    keyed: true,
    params: playerParamsSchema,
    body: adjustmentOrderSchema,
    answer: idSchema,
    async handle({ c, caller, now, params, body, inTransaction }) {
      const actor = { caller, now, key: idempotencyKey(c) };
      return { id: await inTransaction((tx) => orderAdjustment(tx, actor, params.id, body)) };
    },
  }),
  route({
    method: "put",
    path: "/admin/players/{id}/suspension",
    summary: "Suspend or restore a player",
    access: "support",
    params: playerParamsSchema,
    body: z.object({ suspended: z.boolean(), reason: reasonSchema }),
    answer: z.object({ suspended: z.boolean() }),
    async handle(call) {
      await call.inTransaction((tx) => setSuspended(tx, call, call.params.id, call.body));
      return { suspended: call.body.suspended };
    },
  }),
  route({
    method: "get",
    path: "/admin/mail",
    summary: "Sent mail with its claims, newest first",
    access: "view",
    query: pageQuerySchema,
    answer: pageSchema(sentMailSchema),
    handle: ({ query, inTransaction }) => inTransaction((tx) => readSentMail(tx, query)),
  }),
  route({
    method: "get",
    path: "/admin/mail/audience",
    summary: "How many accounts a mail to all would reach now",
    access: "view",
    answer: z.object({ recipients: z.int() }),
    handle: async ({ inTransaction }) => ({ recipients: (await inTransaction(existingAccounts)).recipients }),
  }),
  route({
    method: "post",
    path: "/admin/mail",
    summary: "Send mail to one player or to all, once for each key",
    access: "support",
    keyed: true,
    body: mailOrderSchema,
    maxKilobytes: MAX_MAIL_KILOBYTES,
    answer: idSchema,
    async handle({ c, caller, now, body, inTransaction }) {
      const actor = { caller, now, key: idempotencyKey(c) };
      return { id: await inTransaction((tx) => sendMail(tx, actor, body)) };
    },
  }),
  route({
    method: "post",
    path: "/admin/mail/{id}/withdraw",
    summary: "Take a mail out of the inboxes where it is unclaimed",
    access: "support",
    params: mailParamsSchema,
    body: z.object({ reason: reasonSchema }),
    answer: idSchema,
    async handle(call) {
      await call.inTransaction((tx) => withdrawMail(tx, call, call.params.id, call.body.reason));
      return call.params;
    },
  }),
  route({
    method: "get",
    path: "/admin/maintenance",
    summary: "The maintenance notice, or null while the game is open",
    access: "view",
    answer: maintenanceSchema,
    handle: ({ inTransaction }) => inTransaction(readMaintenance),
  }),
  route({
    method: "put",
    path: "/admin/maintenance",
    summary: "Start maintenance, change its notice or, with null, end it",
    access: "support",
    body: z.object({ notice: z.nullable(written(typedText(NOTICE))), reason: reasonSchema }),
    answer: maintenanceSchema,
    handle: (call) => call.inTransaction((tx) => setMaintenance(tx, call, call.body)),
  }),
];
