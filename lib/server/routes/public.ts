import type { Context } from "hono";
import * as z from "zod/mini";
import {
  type Addresses,
  addressesSchema,
  healthSchema,
  packOddsSchema,
  publicConfigSchema,
  resolveRequestSchema,
  resolveResultSchema,
} from "../../contract/game.ts";
import { resolveMove } from "../../game/engine/resolve.ts";
import { hashJson } from "../../game/kernel/hash.ts";
import { oddsOf } from "../../game/systems/shop/odds.ts";
import { findOffer } from "../../game/systems/shop/table.ts";
import { requireCommits } from "../db/health.ts";
import { authUrl } from "../http/identity.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { liveVersion, publicConfig } from "../liveops/versions.ts";
import type { Services } from "../services.ts";

function addresses(c: Context, { auth, gameApiUrl }: Services): Addresses {
  return { supabaseUrl: authUrl(c, auth), publishableKey: auth.publishableKey, gameApiUrl: gameApiUrl ?? null };
}

export const publicRoutes = [
  route({
    method: "get",
    path: "/addresses",
    summary: "Where to sign in and where to send commands, whatever state the database is in",
    access: "public",
    answer: addressesSchema,
    handle: async ({ c, services }) => addresses(c, services),
  }),
  route({
    method: "get",
    path: "/health",
    summary: "Whether a command could commit, and where to sign in",
    access: "public",
    answer: healthSchema,
    async handle({ c, services, now, inTransaction }) {
      await inTransaction((tx) => liveVersion(tx, now));
      await requireCommits(services.db, now);
      return { ok: true, ...addresses(c, services) };
    },
  }),
  route({
    method: "get",
    path: "/config",
    summary: "The live config, with the banners that are running",
    access: "public",
    answer: publicConfigSchema,
    async handle({ c, now, inTransaction }) {
      const live = await inTransaction((tx) => liveVersion(tx, now));
      const config = publicConfig(live, now);
      const tag = `"${hashJson([live.version, live.hash, config.banners])}"`;
      c.header("Cache-Control", "no-cache");
      c.header("ETag", tag);
      return c.req.header("If-None-Match")?.includes(tag) ? c.body(null, 304) : config;
    },
  }),
  route({
    method: "get",
    path: "/odds/{packId}",
    summary: "A pack's odds, from the table that its draws use",
    access: "public",
    params: z.object({ packId: z.string() }),
    answer: packOddsSchema,
    async handle({ params, now, inTransaction }) {
      const { version, config } = await inTransaction((tx) => liveVersion(tx, now));
      const offer = findOffer(config, params.packId, now);
      if (!offer) throw new Problem("unknown_pack");
      const { pack, banner, table, tableHash, terms } = offer;
      const { id: packId, price, tenPrice, pity, guarantee } = pack;
      return {
        packId,
        configVersion: version,
        price,
        tenPrice,
        pity,
        guarantee,
        bannerId: banner?.id ?? null,
        tableHash,
        terms,
        ...oddsOf(table),
      };
    },
  }),
  route({
    method: "post",
    path: "/battle/resolve",
    summary: "The board after one move",
    access: "public",
    body: resolveRequestSchema,
    answer: resolveResultSchema,
    handle: async ({ body }) => ({ board: orThrow(resolveMove(body.board, body.card, body.cell)).board }),
  }),
];
