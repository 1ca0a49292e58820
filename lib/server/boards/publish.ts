import { sql } from "kysely";
import type { Applied } from "../../game/apply.ts";
import { handPower } from "../../game/battle/hands.ts";
import { eventsOf } from "../../game/core/select-events.ts";
import { avatarOf } from "../../game/profile/avatar.ts";
import type { Transaction } from "../db/transaction.ts";

/** Keeps what others see of a player, on leaderboards and as a saved deck, in step with their state. */
export async function publishPlayer(tx: Transaction, playerId: string, { state, events }: Applied): Promise<void> {
  const { nickname } = state;
  const face = { nickname, avatar: avatarOf(state) };

  for (const { board, score } of eventsOf(events, "board.scored")) {
    await tx
      .insertInto("private.board_entries")
      .values({ board, player_id: playerId, score, ...face, sort_key: sql`default` })
      .onConflict((conflict) =>
        conflict
          .columns(["player_id", "board"])
          .doUpdateSet({ score, ...face, number: sql`default` })
          .where("private.board_entries.score", "<>", score),
      )
      .execute();
  }

  const [rated] = eventsOf(events, "rating.changed");
  const hand = eventsOf(events, "battle.ended")[0]?.replay.hands[0];
  if (rated && hand) {
    const { seasonId, rating } = rated;
    const deck = { season_id: seasonId, rating, power: handPower(hand), hand: JSON.stringify(hand), nickname };
    await tx
      .insertInto("private.ranked_decks")
      .values({ player_id: playerId, ...deck })
      .onConflict((conflict) => conflict.column("player_id").doUpdateSet(deck))
      .execute();
  }

  if (events.some(({ type }) => type === "profile.changed" || type === "carry.done")) {
    await tx.updateTable("private.board_entries").set(face).where("player_id", "=", playerId).execute();
    await tx.updateTable("private.ranked_decks").set({ nickname }).where("player_id", "=", playerId).execute();
  }
}
