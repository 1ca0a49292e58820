import { boardEntrySchema, boardParamsSchema, ownPlaceSchema } from "../../contract/boards.ts";
import { pageQuerySchema, pageSchema } from "../../contract/paging.ts";
import { readBoard, readOwnEntry } from "../boards/read.ts";
import { route } from "../http/route.ts";

export const boardRoutes = [
  route({
    method: "get",
    path: "/rankings/{board}",
    summary: "A leaderboard, best first: `season.ID`, `tower`, or `operations.SIZE.` and `value`, `kills` or `seconds`",
    access: "public",
    params: boardParamsSchema,
    query: pageQuerySchema,
    answer: pageSchema(boardEntrySchema),
    handle: ({ params, query, inTransaction }) => inTransaction((tx) => readBoard(tx, params.board, query)),
  }),
  route({
    method: "get",
    path: "/rankings/{board}/me",
    summary: "The caller's own place on a leaderboard",
    access: "player",
    params: boardParamsSchema,
    answer: ownPlaceSchema,
    handle: async ({ params, caller, inTransaction }) => ({
      entry: await inTransaction((tx) => readOwnEntry(tx, params.board, caller.id)),
    }),
  }),
];
