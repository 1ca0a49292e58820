import { sql } from "kysely";
import * as z from "zod/mini";
import { type Reconciliation, reconciliationQuerySchema, reconciliationSchema } from "../contract/reconciliation.ts";
import { runBatch } from "../housekeeping/run.ts";
import { route } from "../http/route.ts";

const BATCHES_A_CALL = 50;
const PLAYERS_A_PAGE = 1000;
const ENTRIES_A_PAGE = 50_000;

export const upkeepRoutes = [
  // It needs no secret: it does only what is due, which any visitor's requests also do.
  route({
    method: "get",
    path: "/housekeeping",
    summary: "For a cron: apply the retention that is due, in a bounded number of batches",
    access: "public",
    answer: z.object({ caughtUp: z.boolean() }),
    async handle({ services, now }) {
      for (let batch = 0; batch < BATCHES_A_CALL; batch++) {
        if (!(await runBatch(services.db, now))) return { caughtUp: true };
      }
      return { caughtUp: false };
    },
  }),
  route({
    method: "get",
    path: "/admin/reconciliation",
    summary: "Compare a page of players' balances with their ledgers and states, and list those that differ",
    access: "view",
    query: reconciliationQuerySchema,
    answer: reconciliationSchema,
    handle: ({ query: { before = Number.MAX_SAFE_INTEGER }, inTransaction }) =>
      inTransaction(async (tx) => {
        const call = sql<Reconciliation>`private.reconcile(${before}, ${PLAYERS_A_PAGE}, ${ENTRIES_A_PAGE})`;
        return (await tx.selectNoFrom(call.as("page")).executeTakeFirstOrThrow()).page;
      }),
  }),
];
