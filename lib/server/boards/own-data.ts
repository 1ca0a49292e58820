import type { Transaction } from "../db/transaction.ts";

/** What others see of the player: their places on leaderboards, and their saved deck. */
export async function exportPublished(tx: Transaction, playerId: string): Promise<Record<string, unknown[]>> {
  return {
    board_entries: await tx.selectFrom("private.board_entries").selectAll().where("player_id", "=", playerId).execute(),
    ranked_decks: await tx.selectFrom("private.ranked_decks").selectAll().where("player_id", "=", playerId).execute(),
  };
}
