import type { Page } from "../../contract/paging.ts";
import { type FoundPlayer, type PlayerFile, type PlayerSearch, playerParamsSchema } from "../../contract/support.ts";
import { readState, view } from "../../game/play/player.ts";
import { pageOf } from "../db/paging.ts";
import { fromTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { orThrow, Problem } from "../http/problem.ts";

const LAST_CHARACTER = "\u{10FFFF}";

/** Newest accounts first. */
export async function findPlayers(tx: Transaction, { q, ...page }: PlayerSearch): Promise<Page<FoundPlayer>> {
  let accounts = tx
    .selectFrom("private.accounts as account")
    .leftJoin("profiles", "profiles.id", "account.id")
    .leftJoin("private.suspensions as suspension", "suspension.player_id", "account.id")
    .select(["account.id", "number", "email", "balance", "active_at", "reason", "suspension.created_at as since"])
    .select("inherited_from");
  if (q && playerParamsSchema.safeParse({ id: q }).success) {
    accounts = accounts.where("account.id", "=", q);
  } else if (q) {
    // Under row-level security, Postgres uses an index for a range but not for LIKE.
    const beginning = q.toLowerCase();
    accounts = accounts.where("email", ">=", beginning).where("email", "<", beginning + LAST_CHARACTER);
  }
  const { items, next } = await pageOf(accounts, "number", page);
  return {
    items: items.map(({ active_at, reason, since, inherited_from, ...account }) => ({
      ...account,
      activeAt: active_at === null ? null : fromTimestamp(active_at),
      suspension:
        reason === null || since === null
          ? null
          : { reason, at: fromTimestamp(since), inheritedFrom: inherited_from ?? undefined },
    })),
    next,
  };
}

export async function requireAccount(tx: Transaction, id: string): Promise<FoundPlayer> {
  const [account] = (await findPlayers(tx, { q: id, limit: 1 })).items;
  if (!account) throw new Problem("unknown_account");
  return account;
}

export async function readPlayerFile(tx: Transaction, id: string): Promise<PlayerFile> {
  const account = await requireAccount(tx, id);
  const row = await tx.selectFrom("private.players").select("state").where("id", "=", id).executeTakeFirst();
  return { ...account, game: row ? view(orThrow(readState(row.state))) : null };
}
