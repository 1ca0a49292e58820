import { pastBattleSchema } from "../history.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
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
} satisfies RouteTable;
