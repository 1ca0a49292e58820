import * as z from "zod/mini";
import { pastConfigSchema } from "../../contract/fairness.ts";
import { pageQuerySchema, pageSchema } from "../../contract/paging.ts";
import { integer } from "../../game/kernel/schema.ts";
import { oddsEntrySchema } from "../../game/publishing/odds/odds-changes.ts";
import { loggedChanceSchema, loggedDrawSchema, revealedSeedSchema } from "../../game/publishing/odds/records.ts";
import { readOddsHistory, readPastVersion } from "../fairness/past-versions.ts";
import { readChances, readDraws, readSeeds } from "../fairness/player-records.ts";
import { route } from "../http/route.ts";

export const fairnessRoutes = [
  route({
    method: "get",
    path: "/odds-history",
    summary: "Changes to the prices and odds of packs and other paid chances, newest first",
    access: "public",
    query: pageQuerySchema,
    answer: pageSchema(oddsEntrySchema),
    handle: ({ query, now, inTransaction }) => inTransaction((tx) => readOddsHistory(tx, query, now)),
  }),
  route({
    method: "get",
    path: "/config/{version}",
    summary: "A config version that is or was live, with the banners that ran under it",
    access: "public",
    params: z.object({ version: z.pipe(z.coerce.number(), integer(1, 2 ** 31 - 1)) }),
    answer: pastConfigSchema,
    handle: ({ params, now, inTransaction }) => inTransaction((tx) => readPastVersion(tx, params.version, now)),
  }),
  route({
    method: "get",
    path: "/player/draws",
    summary: "The caller's draws, newest first, paged by nonce",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(loggedDrawSchema),
    handle: ({ caller, query, inTransaction }) => inTransaction((tx) => readDraws(tx, caller.id, query)),
  }),
  route({
    method: "get",
    path: "/player/chances",
    summary: "The caller's gear draws, fusions, slot spins and operation seeds, newest first, paged by nonce",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(loggedChanceSchema),
    handle: ({ caller, query, inTransaction }) => inTransaction((tx) => readChances(tx, caller.id, query)),
  }),
  route({
    method: "get",
    path: "/player/seeds",
    summary: "The caller's revealed seeds, newest first",
    access: "player",
    query: pageQuerySchema,
    answer: pageSchema(revealedSeedSchema),
    handle: ({ caller, query, inTransaction }) => inTransaction((tx) => readSeeds(tx, caller.id, query)),
  }),
];
