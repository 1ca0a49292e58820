import { sql } from "kysely";
import type { Face, OfferView } from "../../contract/live.ts";
import type { Config } from "../../game/kernel/definition.ts";
import type { Transaction } from "../db/transaction.ts";
import { screenedFace } from "./face.ts";

/** Whom the caller's invitation is for. */
export async function invitedFriend(tx: Transaction, config: Config, id: number): Promise<OfferView["friend"]> {
  const row = await tx
    .selectFrom("private.friends")
    .select(["invited_until", sql<Face>`private.face_of_friend(id)`.as("face")])
    .where("id", "=", id)
    .executeTakeFirst();
  return row && { id, ...screenedFace(config, row.face), declined: row.invited_until === null };
}
