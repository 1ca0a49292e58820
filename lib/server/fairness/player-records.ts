import { sql } from "kysely";
import type { Page, PageQuery } from "../../contract/paging.ts";
import type { Rarity } from "../../game/engine/card.ts";
import type { LoggedChance, LoggedDraw, RevealedSeed } from "../../game/publishing/odds/records.ts";
import type { LatePity } from "../../game/systems/carry-over/pity-log.ts";
import { pageOf } from "../db/paging.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";

type Pity = RevealedSeed["closingPity"];

export async function readDraws(tx: Transaction, playerId: string, query: PageQuery): Promise<Page<LoggedDraw>> {
  const draws = tx.selectFrom("draws").selectAll().where("player_id", "=", playerId);
  const { items, next } = await pageOf(draws, "nonce", query);
  return {
    items: items.map((row) => ({
      nonce: row.nonce,
      at: fromTimestamp(row.created_at),
      packId: row.pack_id,
      bannerId: row.banner_id,
      cardId: row.card_id,
      rarity: row.rarity as Rarity,
      raised: row.raised,
      pityBefore: row.pity_before,
      tableHash: row.table_hash,
      seedHash: row.seed_hash,
      clientSeed: row.client_seed,
      configVersion: row.config_version,
    })),
    next,
  };
}

export async function readChances(tx: Transaction, playerId: string, query: PageQuery): Promise<Page<LoggedChance>> {
  const chances = tx.selectFrom("chances").selectAll().where("player_id", "=", playerId);
  const { items, next } = await pageOf(chances, "nonce", query);
  return {
    items: items.map((row) => ({
      nonce: row.nonce,
      at: fromTimestamp(row.created_at),
      chanceId: row.chance_id,
      tier: row.tier,
      result: row.result,
      tableHash: row.table_hash,
      seedHash: row.seed_hash,
      configVersion: row.config_version,
    })),
    next,
  };
}

/** A seed opens with what the one before it closed with, so no draw and no pity can fall between two seeds. */
export async function readSeeds(tx: Transaction, playerId: string, query: PageQuery): Promise<Page<RevealedSeed>> {
  const previous = tx
    .selectFrom("revealed_seeds as previous")
    .select(["next_nonce as first_nonce", "next_chance_nonce as first_chance_nonce", "closing_pity as opening_pity"])
    .where("player_id", "=", playerId)
    .where("seed_number", "=", sql<number>`seed.seed_number - 1`);
  const seeds = tx
    .selectFrom("revealed_seeds as seed")
    .leftJoinLateral(previous.as("opening"), (join) => join.onTrue())
    .selectAll()
    .where("player_id", "=", playerId);
  const { items, next } = await pageOf(seeds, "seed_number", query);
  const player = await tx
    .selectFrom("private.players")
    .select(sql<Pity>`state -> 'carriedPity'`.as("carried"))
    .select(sql<LatePity | null>`state #> '{modes, carry, late}'`.as("late"))
    .where("id", "=", playerId)
    .executeTakeFirst();
  const { carried = {}, late } = player ?? {};
  // Before the first draw, the only pity is what a guest's game had brought by then, before or during these seeds.
  const firstPity = late ? {} : carried;
  const openingOf = (row: (typeof items)[number]): unknown =>
    row.first_nonce ? row.opening_pity : row.next_nonce > 0 ? firstPity : row.closing_pity;
  return {
    items: items.map((row) => ({
      seedNumber: row.seed_number,
      revealedAt: fromTimestamp(row.created_at),
      seedHash: row.seed_hash,
      serverSeed: row.server_seed,
      clientSeed: row.client_seed,
      firstNonce: row.first_nonce ?? 0,
      nextNonce: row.next_nonce,
      firstChanceNonce: row.first_chance_nonce ?? 0,
      nextChanceNonce: row.next_chance_nonce,
      openingPity: openingOf(row) as Pity,
      closingPity: row.closing_pity as Pity,
      ...(late?.seedNumber === row.seed_number && { carriedPity: { nonce: late.nonce, added: carried } }),
    })),
    next,
  };
}
