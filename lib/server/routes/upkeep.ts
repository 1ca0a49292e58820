import * as z from "zod/mini";
import { reconciliationQuerySchema, reconciliationSchema } from "../../contract/reconciliation.ts";
import { runBatch } from "../housekeeping/run.ts";
import { route } from "../http/route.ts";
import { reconcile } from "../support/reconcile.ts";

const BATCHES_A_CALL = 50;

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
    summary: "Compare a page of players' balances and holdings with their ledgers, and list those that differ",
    access: "view",
    query: reconciliationQuerySchema,
    answer: reconciliationSchema,
    handle: ({ query, inTransaction }) => inTransaction((tx) => reconcile(tx, query.before)),
  }),
];
