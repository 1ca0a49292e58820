import * as z from "zod/mini";
import { formatSchema } from "../../game/systems/formats/config.ts";
import type { RouteTable } from "../route.ts";

export const dailyDraftRoutes = {
  /** It is null until the day's first account has started, and the config then tells what it will be. */
  "GET /draft/format": {
    summary: "The format that today's Daily Draft was dealt in",
    access: "player",
    answer: z.object({ format: z.nullable(formatSchema) }),
  },
} satisfies RouteTable;
