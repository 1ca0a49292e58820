import { sql } from "kysely";
import { type PastBattle, pastBattleSchema } from "../../contract/history.ts";
import type { Page, PageQuery } from "../../contract/paging.ts";
import type { historyRoutes } from "../../contract/routes/history.ts";
import type { Rival } from "../../game/systems/battle/state.ts";
import { screenedNickname } from "../../game/systems/moderation/filter.ts";
import { pageOf } from "../db/paging.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import type { Handlers } from "../http/route.ts";
import type { Actor } from "../liveops/audit.ts";
import { publishedVersion } from "../liveops/versions.ts";
import { hasBlocked } from "../moderation/blocks.ts";
import { readResults } from "../players/results.ts";

/** The account's own come first, and then those of its guest game, whenever they were carried over. */
async function readBattles(
  tx: Transaction,
  { caller, now }: Actor,
  { before, limit }: PageQuery,
): Promise<Page<PastBattle>> {
  const { config } = await publishedVersion(tx, now);
  const rivalId = sql`(select player_id from private.player_seen_at('history', matches.id::text))`;
  const matches = tx
    .selectFrom("matches")
    .select(["id", "mode", "outcome", "paid", "replay", "created_at", "carried"])
    .select(sql<Rival>`private.named_rival(rival)`.as("rival"))
    .select(hasBlocked(rivalId).as("blocked"))
    .select(sql`rival -> 'rated'`.as("rated"))
    .where("player_id", "=", caller.id);
  const carried = await matches.where("carried", "=", true).orderBy("id", "desc").execute();
  const shown = carried.findIndex(({ id }) => id === before) + 1;
  const own = shown > 0 ? undefined : await pageOf(matches.where("carried", "=", false), "id", { before, limit });
  const rows = [...(own?.items ?? []), ...carried.slice(shown)];
  const items = rows.slice(0, limit).map((row) =>
    pastBattleSchema.parse({
      ...row,
      rival: { ...row.rival, nickname: (!row.blocked && screenedNickname(config, row.rival.nickname)) || undefined },
      blocked: row.blocked || undefined,
      rated: row.rated ?? undefined,
      at: fromTimestamp(row.created_at),
      carried: row.carried || undefined,
    }),
  );
  return { items, next: own?.next ?? (rows.length > limit ? (items.at(-1)?.id ?? null) : null) };
}

export const historyHandlers: Handlers<typeof historyRoutes> = {
  "GET /player/battles": (call) => call.inTransaction((tx) => readBattles(tx, call, call.query)),
  "GET /player/results": (call) => readResults(call.inTransaction, call, call.query),
};
