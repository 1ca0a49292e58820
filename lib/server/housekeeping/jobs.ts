import { type RawBuilder, sql } from "kysely";
import { DAY_MS } from "../../game/kernel/time.ts";

/** The most rows that a job takes on in one transaction. */
export const BATCH = 1000;

const YEAR = 365;
/** The dashboard looks back 90 days. */
const BATTLE_FACT_DAYS = 100;
const EVENT_BOARD_DAYS = 90;
const DRAFT_DAYS = 30;
const SIGN_IN_LOG_DAYS = 30;
export const IDLE_SESSION_DAYS = YEAR;
const UNCLAIMED_DAYS = 2;
/** Entries of Auth's log that are only read, so more of them fit in a batch. */
export const WALKED_ENTRIES = 5 * BATCH;

interface Span {
  /** What the job's last batch gave as `reached`. */
  from: string;
  /** Rows older than this are past their time. */
  until: string;
}

/** A job that leaves its rows in place says how far it got, so that it never reads them again. */
type Batch = RawBuilder<{ rows: number; reached?: string | null }>;

export interface Job {
  keptDays: number;
  batch(span: Span): Batch;
}

function removing(table: string, key: string[], old: RawBuilder<unknown>): Batch {
  const [rows, columns] = [sql.table(table), sql.join(key.map((column) => sql.ref(column)))];
  return sql`
    with removed as (
      delete from ${rows} where (${columns}) in (select ${columns} from ${rows} where ${old} limit ${BATCH}) returning 1
    )
    select count(*) as rows from removed`;
}

function byAge(keptDays: number, table: string, key: string[], time: string): Job {
  // The order makes Postgres use the index, whatever it guesses about how many rows are old.
  const batch = ({ until }: Span): Batch =>
    removing(table, key, sql`${sql.ref(time)} < ${until} order by ${sql.ref(time)}`);
  return { keptDays, batch };
}

function dayAt(time: string): number {
  return Math.floor(Date.parse(time) / DAY_MS);
}

/** For a table that is dated by the game's day. */
function byDay(keptDays: number, table: string, key: string[], column = "day"): Job {
  const day = sql.ref(column);
  const batch = ({ until }: Span): Batch => removing(table, key, sql`${day} < ${dayAt(until)} order by ${day}`);
  return { keptDays, batch };
}

/** The key and the command's hash stay, so a late retry is answered with no events and is not applied. */
function emptyReceipts({ from, until }: Span): Batch {
  return sql`
    with emptied as (
      update private.receipts set events = '[]' where (player_id, key) in (
        select player_id, key from private.receipts
        where created_at >= ${from} and created_at < ${until} and events <> '[]' order by created_at limit ${BATCH})
      returning created_at
    )
    select count(*) as rows, max(created_at) as reached from emptied`;
}

/**
 * A player's last old entry becomes their opening balance, and those before it go. It takes their sum and not the
 * balance that it records, so folding never hides a mismatch. A deleted account's entries just go.
 */
function foldLedger({ from, until }: Span): Batch {
  return sql`
    with old as (
      select id, player_id, created_at from public.ledger
      where created_at >= ${from} and created_at < ${until} and reason <> 'opening' order by created_at limit ${BATCH}
    ), folds as (
      select last, earlier.*
      from (select player_id, max(id) as last from old where player_id is not null group by 1) owner, lateral (
        select sum(amount) as total, array_agg(id) as ids from public.ledger where player_id = owner.player_id and id <= last
      ) earlier
    ), opened as (
      update public.ledger set amount = total, reason = 'opening', subject = '' from folds where id = last and total <> 0
    ), removed as (
      delete from public.ledger where id = any(array(
        select entry from folds, unnest(ids) entry where entry <> last or total = 0
        union all select id from old where player_id is null))
    )
    select count(*) as rows, max(created_at) as reached from old`;
}

/** The same for each thing that a player holds. Those without a new entry to fold are left as they are. */
function foldItems({ until }: Span): Batch {
  return sql`
    with old as (
      select id, player_id from public.item_ledger
      where created_at < ${until} and reason <> 'opening' order by created_at limit ${BATCH}
    ), folds as (
      select player_id as owner, earlier.*
      from (select player_id, max(id) as newest from old group by 1) owners, lateral (
        select max(id) as last, sum(change) as total, array_agg(id) as ids from public.item_ledger
        where player_id = owners.player_id and id <= newest
        group by kind, item_id, edition having bool_or(reason <> 'opening')
      ) earlier
    ), opened as (
      update public.item_ledger set change = total, reason = 'opening', subject = '' from folds
      where player_id = owner and id = last and total <> 0
    ), removed as (
      delete from public.item_ledger using folds, unnest(ids) entry
      where player_id = owner and id = entry and (entry <> last or total = 0)
    )
    select count(*) as rows from old`;
}

/** Claims go before their mail, because one mail may have a million. Expired mail cannot be claimed or sent again. */
function removeClaims({ until }: Span): Batch {
  const expired = sql`mail_id in (select id from private.mail where expires_at < ${until})`;
  return removing("private.mail_claims", ["mail_id", "player_id"], expired);
}

function removeMail({ until }: Span): Batch {
  const unclaimed = sql`not exists (select from private.mail_claims where mail_id = mail.id)`;
  return removing("private.mail", ["id"], sql`expires_at < ${until} and ${unclaimed}`);
}

/** Uses go before their promo, as claims do before their mail. */
function removePromoUses({ until }: Span): Batch {
  const ended = sql`promo_id in (select id from private.promos where ends_at < ${until})`;
  return removing("private.promo_uses", ["player_id", "promo_id"], ended);
}

function removePromos({ until }: Span): Batch {
  const unused = sql`not exists (select from private.promo_uses where promo_id = promos.id)`;
  return removing("private.promos", ["id"], sql`ends_at < ${until} and ${unused}`);
}

/** A leaderboard's entries go before the mark that it is closed, so that it is never closed twice. */
function removeEventEntries({ until }: Span): Batch {
  const closed = sql`board in (select board from private.closed_boards where closed_at < ${until})`;
  return removing("private.board_entries", ["player_id", "board"], closed);
}

function removeClosedBoards({ until }: Span): Batch {
  const empty = sql`not exists (select from private.board_entries entry where entry.board = closed_boards.board)`;
  return removing("private.closed_boards", ["board"], sql`closed_at < ${until} and ${empty}`);
}

/** A draft's entries go before its day, by which they are found. */
function removeDraftEntries({ until }: Span): Batch {
  const old = sql`board in (select 'draft.' || day from private.draft_days where day < ${dayAt(until)})`;
  return removing("private.board_entries", ["player_id", "board"], old);
}

function removeDraftDays({ until }: Span): Batch {
  const empty = sql`not exists (select from private.board_entries where board = 'draft.' || day)`;
  return removing("private.draft_days", ["day"], sql`day < ${dayAt(until)} and ${empty}`);
}

/** By the names of their rows in `private.housekeeping`. The privacy text quotes these times, and docs/deploy/data.md states them. */
export const JOBS: Record<string, Job> = {
  receipts: { keptDays: 7, batch: emptyReceipts },
  ledger: { keptDays: YEAR, batch: foldLedger },
  itemLedger: { keptDays: YEAR, batch: foldItems },
  battles: byAge(YEAR, "public.matches", ["id"], "created_at"),
  // As long as battles, because a seat is how a deleted account's nickname is found in its rival's history.
  liveSeats: byAge(YEAR, "private.live_seats", ["match_id", "side"], "applied_at"),
  // An invitation lasts a day at most.
  liveOffers: byAge(2, "private.live_offers", ["id"], "seen_at"),
  liveGuests: byAge(1, "private.live_guests", ["id"], "expires_at"),
  staffInvitations: byAge(1, "private.staff_invitations", ["id"], "expires_at"),
  snapshots: byAge(0, "private.snapshots", ["id"], "expires_at"),
  rateLimits: byAge(1, "private.rate_limits", ["key"], "resets_at"),
  // Well after the payments have been folded away, so that none can be refunded again.
  refundLines: byAge(2 * YEAR, "private.refund_lines", ["player_id", "version", "kind"], "sent_at"),
  alerts: byAge(YEAR, "private.alerts", ["id"], "created_at"),
  approvals: byAge(30, "private.approvals", ["id"], "created_at"),
  mailClaims: { keptDays: YEAR, batch: removeClaims },
  mail: { keptDays: YEAR, batch: removeMail },
  promoUses: { keptDays: YEAR, batch: removePromoUses },
  promos: { keptDays: YEAR, batch: removePromos },
  eventEntries: { keptDays: EVENT_BOARD_DAYS, batch: removeEventEntries },
  closedBoards: { keptDays: EVENT_BOARD_DAYS, batch: removeClosedBoards },
  draftEntries: { keptDays: DRAFT_DAYS, batch: removeDraftEntries },
  draftDays: { keptDays: DRAFT_DAYS, batch: removeDraftDays },
  auditLog: byAge(2 * YEAR, "public.audit_log", ["id"], "created_at"),
  tallies: byDay(YEAR, "private.tallies", ["kind", "day", "subject", "detail", "lane"]),
  battleFacts: byDay(BATTLE_FACT_DAYS, "private.battle_facts", ["player_id", "match_id"]),
  eventDays: byDay(YEAR, "private.event_days", ["id"]),
  // Its role sees only the rows of deleted accounts.
  playerActivity: byDay(YEAR, "private.player_activity", ["id"], "joined_day"),
  // As long as the audit log, which says who suspended the account.
  suspendedAddresses: byAge(2 * YEAR, "private.suspended_addresses", ["player_id", "hash"], "deleted_at"),
  endedSuspensions: byAge(1, "private.suspensions", ["player_id"], "until"),
  endedAddresses: byAge(1, "private.suspended_addresses", ["player_id", "hash"], "until"),
  nicknames: byAge(YEAR, "private.nicknames", ["player_id", "nickname"], "left_at"),
  reports: byAge(YEAR, "private.reports", ["id"], "created_at"),
  friendRequests: byAge(1, "private.friends", ["id"], "expires_at"),
  // Its role sees only those of players who are not friends.
  rivalries: byAge(YEAR, "private.rivalries", ["player_id", "rival_id"], "played_at"),
  deletedAccounts: {
    keptDays: 0,
    batch: () =>
      sql`select case when private.forget_deleted_accounts(${WALKED_ENTRIES}) then ${BATCH} else 0 end as rows`,
  },
  unclaimedAccounts: {
    keptDays: UNCLAIMED_DAYS,
    batch: () => sql`select private.forget_unclaimed_accounts(${UNCLAIMED_DAYS}, ${BATCH}) as rows`,
  },
  signIns: {
    keptDays: SIGN_IN_LOG_DAYS,
    batch: () => sql`select private.forget_sign_ins(${SIGN_IN_LOG_DAYS}, ${IDLE_SESSION_DAYS}, ${BATCH}) as rows`,
  },
};
