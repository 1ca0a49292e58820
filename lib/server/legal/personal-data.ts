import type { Locale } from "../../game/kernel/locale.ts";
import { MAX_SNAPSHOT_DAYS } from "../../game/systems/snapshots/definition.ts";
import { recordHeadings, recordLines } from "../../i18n/legal/records.ts";
import { translate } from "../../i18n/translate.ts";
import { KEPT_BACKUPS } from "../backups/kept.ts";
import { IDLE_SESSION_DAYS, JOBS } from "../housekeeping/jobs.ts";

type Line = keyof typeof recordLines;

/** The tables that each line of the privacy text describes, by what the deletion of an account does to them. */
export const PERSONAL_TABLES: Record<keyof typeof recordHeadings, Partial<Record<Line, string[]>>> = {
  erased: {
    account: ["auth.users", "auth.identities", "private.accounts", "private.address_proofs"],
    sessions: ["auth.sessions", "auth.refresh_tokens", "auth.flow_state"],
    consents: ["private.consents"],
    game: ["public.profiles", "private.players", "private.player_facts", "private.operation_checkpoints"],
    snapshots: ["private.snapshots"],
    actions: ["private.receipts", "public.item_ledger"],
    rankings: ["private.board_entries", "private.event_places", "private.ranked_decks", "private.deck_names"],
    liveBattles: ["private.live_offers", "private.live_seats"],
    friends: ["private.friend_codes", "private.friends", "private.rivalries"],
    gifts: ["private.adjustments", "private.mail", "private.mail_claims", "private.promo_uses"],
    refunds: ["private.refund_lines"],
    battleFacts: ["private.battle_facts"],
    moderation: [
      "private.blocks",
      "private.nickname_rulings",
      "private.nicknames",
      "private.reports",
      "private.suspensions",
    ],
    approvals: ["private.approvals"],
    staff: ["public.staff", "private.drafts", "private.staff_invitations"],
    secondFactor: ["private.second_factors", "private.factor_passes"],
  },
  unlinked: {
    history: ["public.matches", "public.ledger"],
    draws: ["public.draws", "public.chances", "public.revealed_seeds"],
    activity: ["private.player_activity", "private.event_days"],
    liveGuests: ["private.live_guests"],
  },
  outliving: {
    rivals: ["private.live_matches"],
    signInLog: ["auth.audit_log_entries", "private.deleted_accounts"],
    counters: ["private.rate_limits"],
    mailReach: ["private.mail_reach"],
    suspendedAddresses: ["private.suspended_addresses"],
    alertCauses: ["private.alert_causes"],
    auditLog: ["public.audit_log", "private.config_versions"],
    logs: [],
    backups: [],
  },
  browser: { guest: [], cookie: [] },
};

const PERIODS = {
  ...Object.fromEntries(Object.entries(JOBS).map(([name, { keptDays }]) => [name, keptDays])),
  idleSessions: IDLE_SESSION_DAYS,
  mostSnapshotDays: MAX_SNAPSHOT_DAYS,
  dailyBackups: KEPT_BACKUPS.daily,
};

/** What `{records}` stands for in a text. */
export function describeRecords(locale: Locale): string {
  return Object.entries(PERSONAL_TABLES)
    .flatMap(([fate, lines]) => [
      `## ${recordHeadings[fate as keyof typeof recordHeadings][locale]}`,
      ...Object.keys(lines).map((line) => `- ${translate(recordLines[line as Line], locale, PERIODS)}`),
    ])
    .join("\n");
}
