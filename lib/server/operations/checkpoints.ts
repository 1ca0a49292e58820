import type { Checkpoint } from "../../game/modes/operations/segments.ts";
import type { Transaction } from "../db/transaction.ts";

export async function readCheckpoint(tx: Transaction, playerId: string): Promise<Checkpoint | undefined> {
  const row = await tx
    .selectFrom("private.operation_checkpoints")
    .select("checkpoint")
    .where("player_id", "=", playerId)
    .executeTakeFirst();
  return row?.checkpoint as Checkpoint | undefined;
}

export async function writeCheckpoint(tx: Transaction, playerId: string, next: Checkpoint): Promise<void> {
  const checkpoint = JSON.stringify(next);
  await tx
    .insertInto("private.operation_checkpoints")
    .values({ player_id: playerId, checkpoint })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet({ checkpoint }))
    .execute();
}

export async function deleteCheckpoint(tx: Transaction, playerId: string): Promise<void> {
  await tx.deleteFrom("private.operation_checkpoints").where("player_id", "=", playerId).execute();
}
