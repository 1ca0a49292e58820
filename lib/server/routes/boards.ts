import type { boardRoutes } from "../../contract/routes/boards.ts";
import { readBoard, readOwnEntry } from "../boards/read.ts";
import type { Handlers } from "../http/route.ts";

export const boardHandlers: Handlers<typeof boardRoutes> = {
  "GET /rankings/{board}": ({ params, query, inTransaction }) =>
    inTransaction((tx) => readBoard(tx, params.board, query)),
  "GET /rankings/{board}/me": async ({ params, caller, inTransaction }) => ({
    entry: await inTransaction((tx) => readOwnEntry(tx, params.board, caller.id)),
  }),
};
