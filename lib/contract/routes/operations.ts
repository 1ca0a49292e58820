import { segmentSchema } from "../../game/modes/operations/segments.ts";
import { checkpointAnswerSchema, segmentAnswerSchema } from "../operations.ts";
import type { RouteTable } from "../route.ts";

export const operationRoutes = {
  "GET /operations/checkpoint": {
    summary: "How far the caller's operation has been replayed. Null before its first segment",
    access: "player",
    answer: checkpointAnswerSchema,
  },
  "POST /operations/segments": {
    summary: "Replay the next inputs of the caller's operation, and settle it if they end it",
    access: "player",
    rate: "segments",
    maxKilobytes: 24,
    body: segmentSchema,
    answer: segmentAnswerSchema,
  },
} satisfies RouteTable;
