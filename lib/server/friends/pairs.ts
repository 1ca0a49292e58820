import type { Selectable } from "kysely";
import type { Relation } from "../../contract/friends.ts";
import { callFunction } from "../db/functions.ts";
import type { Tables } from "../db/tables.generated.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { lockPairing } from "../live/offers.ts";

export type Consent = Selectable<Tables["private.friends"]>;

/** The caller's row about another player, and that player's about the caller. A request that has run out is none. */
export interface Pair {
  own?: Consent;
  theirs?: Consent;
}

/** Comes before any change between the caller and this player. False if their account is gone. */
export async function lockPair(tx: Transaction, otherId: string): Promise<boolean> {
  await lockPairing(tx);
  return callFunction<boolean>(tx, "hold_with", [otherId]);
}

export async function readPair(tx: Transaction, callerId: string, otherId: string, now: number): Promise<Pair> {
  const both = [callerId, otherId];
  const rows = await tx
    .selectFrom("private.friends")
    .selectAll()
    .where("player_id", "in", both)
    .where("other_id", "in", both)
    .execute();
  const current = rows.filter(({ expires_at }) => !expires_at || fromTimestamp(expires_at) > now);
  return {
    own: current.find(({ player_id }) => player_id === callerId),
    theirs: current.find(({ player_id }) => player_id === otherId),
  };
}

/** The pair that one of the ids in the caller's lists belongs to, under its lock. */
export async function lockPairOf(tx: Transaction, callerId: string, id: number, now: number): Promise<Pair> {
  const row = await tx.selectFrom("private.friends").selectAll().where("id", "=", id).executeTakeFirst();
  const otherId = row?.player_id === callerId ? row.other_id : row?.player_id;
  return otherId && (await lockPair(tx, otherId)) ? readPair(tx, callerId, otherId, now) : {};
}

export function relationIn({ own, theirs }: Pair): Relation {
  if (own && !own.withdrawn) return own.expires_at ? "sent" : "friends";
  return theirs && !theirs.withdrawn && !theirs.declined ? "received" : "none";
}

export async function dismissRequests(tx: Transaction, { own, theirs }: Pair): Promise<void> {
  const requests = tx.updateTable("private.friends").where("expires_at", "is not", null);
  if (own) await requests.set({ withdrawn: true }).where("id", "=", own.id).execute();
  if (theirs) await requests.set({ declined: true }).where("id", "=", theirs.id).execute();
}

/** Their invitations to each other go with it. */
export async function endFriendship(tx: Transaction, { own, theirs }: Pair): Promise<void> {
  if (!own || !theirs || own.expires_at) return;
  await tx.deleteFrom("private.friends").where("id", "in", [own.id, theirs.id]).execute();
}
