import { boardEntrySchema, boardParamsSchema, ownPlaceSchema } from "../boards.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
import type { RouteTable } from "../route.ts";

export const boardRoutes = {
  "GET /rankings/{board}": {
    summary:
      "A leaderboard, best first: `season.ID`, `standard.season.ID`, `tower`, `draft.DAY`, `event.ID.RUN`, or `operations.SIZE.` and `value`, `kills` or `seconds`",
    access: "public",
    params: boardParamsSchema,
    query: pageQuerySchema,
    answer: pageSchema(boardEntrySchema),
  },
  "GET /rankings/{board}/me": {
    summary: "The caller's own place on a leaderboard",
    access: "player",
    params: boardParamsSchema,
    answer: ownPlaceSchema,
  },
} satisfies RouteTable;
