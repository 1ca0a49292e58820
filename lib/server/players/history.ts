import { sum } from "../../game/core/lists.ts";
import { eventsOf } from "../../game/core/select-events.ts";
import type { GameEvent } from "../../game/events.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";

export interface Moment {
  playerId: string;
  configVersion: number;
  now: number;
}

/** Writes what must outlive the state: the ledger with the balance that it adds up to, draws, seeds and battles. */
export async function recordHistory(
  tx: Transaction,
  { playerId, configVersion, now }: Moment,
  events: GameEvent[],
): Promise<void> {
  const stamp = { player_id: playerId, created_at: toTimestamp(now) };

  const ledger = eventsOf(events, "ledger").map(({ amount, balance, reason, subject }) => ({
    ...stamp,
    amount,
    balance,
    reason,
    subject,
  }));
  if (ledger.length > 0) await tx.insertInto("ledger").values(ledger).execute();
  await tx
    .updateTable("profiles")
    .set((eb) => ({
      balance: eb("balance", "+", sum(ledger.map(({ amount }) => amount))),
      active_at: stamp.created_at,
    }))
    .where("id", "=", playerId)
    .execute();

  const draws = eventsOf(events, "draw").map((draw) => ({
    ...stamp,
    nonce: draw.nonce,
    pack_id: draw.packId,
    banner_id: draw.bannerId,
    card_id: draw.cardId,
    rarity: draw.rarity,
    raised: draw.raised,
    pity_before: draw.pityBefore,
    table_hash: draw.tableHash,
    seed_hash: draw.seedHash,
    client_seed: draw.clientSeed,
    config_version: configVersion,
  }));
  if (draws.length > 0) await tx.insertInto("draws").values(draws).execute();

  const seeds = eventsOf(events, "seed.revealed").map((seed) => ({
    ...stamp,
    seed_number: seed.seedNumber,
    seed_hash: seed.seedHash,
    server_seed: seed.serverSeed,
    client_seed: seed.clientSeed,
    next_nonce: seed.nextNonce,
    closing_pity: JSON.stringify(seed.closingPity),
  }));
  if (seeds.length > 0) await tx.insertInto("revealed_seeds").values(seeds).execute();

  for (const { battleId, mode, rival, outcome, paid, replay } of eventsOf(events, "battle.ended")) {
    await tx
      .insertInto("matches")
      .values({
        ...stamp,
        battle_id: battleId,
        mode,
        rival: JSON.stringify(rival),
        outcome,
        paid,
        replay: JSON.stringify(replay),
      })
      .execute();
  }
}
