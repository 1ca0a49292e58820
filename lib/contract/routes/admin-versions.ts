import * as z from "zod/mini";
import { integer } from "../../game/kernel/schema.ts";
import { reasonSchema } from "../audit.ts";
import { rollbackSchema, versionDetailsSchema, versionEntrySchema } from "../config.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
import type { RouteTable } from "../route.ts";

const params = z.object({ version: z.pipe(z.coerce.number(), integer(1, 2 ** 31 - 1)) });

export const versionRoutes = {
  "GET /admin/versions": {
    summary: "Every config version, newest first",
    access: "view",
    query: pageQuerySchema,
    answer: pageSchema(versionEntrySchema),
  },
  "GET /admin/versions/{version}": {
    summary: "One version, and what it changed",
    access: "view",
    params,
    answer: versionDetailsSchema,
  },
  "POST /admin/versions/{version}/rollback": {
    summary: "Publish this version's content anew, keeping what time and players have made final",
    access: "edit",
    params,
    body: rollbackSchema,
    answer: z.object({ version: z.int() }),
  },
  "POST /admin/versions/{version}/cancel": {
    summary: "Keep a scheduled version from starting",
    access: "edit",
    params,
    body: z.object({ reason: reasonSchema }),
    answer: z.object({ version: z.int() }),
  },
} satisfies RouteTable;
