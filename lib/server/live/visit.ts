import { type Transaction, takeLock } from "../db/transaction.ts";
import { loadPlayer } from "../players/store.ts";

/** One request of one player. */
export interface Visit {
  tx: Transaction;
  playerId: string;
  /** `playerId` is then that of their seat, and the server has no game of theirs. */
  isGuest?: true | undefined;
  /** When the request arrived. */
  now: number;
  /** The host's clock. A request that was held up shows that the service answers only when it gets through. */
  clock(): number;
}

/** The first lock that a request takes, before the pairing lock and a match's. */
export async function lockPlayer({ tx, playerId, isGuest, now }: Visit): Promise<void> {
  await (isGuest ? takeLock(tx, `live guest ${playerId}`) : loadPlayer(tx, playerId, now, "lock"));
}
