import { pastBattleSchema } from "../history.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
import { resultsQuerySchema, resultsSchema } from "../results.ts";
import type { RouteTable } from "../route.ts";

export const historyRoutes = {
  /** The caller is side 0. */
  "GET /player/battles": {
    summary: "The caller's finished battles with their replays, newest first",
    access: "player",
    rate: "review",
    query: pageQuerySchema,
    answer: pageSchema(pastBattleSchema),
  },
  "GET /player/results": {
    summary: "What the caller's battles of the last days come to: results by format and deck, and ratings by day",
    access: "player",
    rate: "results",
    query: resultsQuerySchema,
    answer: resultsSchema,
  },
} satisfies RouteTable;
