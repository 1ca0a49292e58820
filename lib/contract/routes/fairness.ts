import * as z from "zod/mini";
import { integer } from "../../game/kernel/schema.ts";
import { oddsEntrySchema } from "../../game/publishing/odds/change.ts";
import { loggedChanceSchema, loggedDrawSchema, revealedSeedSchema } from "../../game/publishing/odds/records.ts";
import { pastConfigSchema } from "../fairness.ts";
import { pageQuerySchema, pageSchema } from "../paging.ts";
import type { RouteTable } from "../route.ts";

export const fairnessRoutes = {
  "GET /odds-history": {
    summary: "Changes to the prices and odds of packs and other paid chances, newest first",
    access: "public",
    query: pageQuerySchema,
    answer: pageSchema(oddsEntrySchema),
  },
  "GET /config/{version}": {
    summary: "A config version that players have or had, with the banners that ran under it",
    access: "public",
    params: z.object({ version: z.pipe(z.coerce.number(), integer(1, 2 ** 31 - 1)) }),
    answer: pastConfigSchema,
  },
  "GET /player/draws": {
    summary: "The caller's draws, newest first, paged by nonce",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(loggedDrawSchema),
  },
  "GET /player/chances": {
    summary: "The caller's gear draws, fusions, slot spins and operation seeds, newest first, paged by nonce",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(loggedChanceSchema),
  },
  "GET /player/seeds": {
    summary: "The caller's revealed seeds, newest first",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(revealedSeedSchema),
  },
} satisfies RouteTable;
