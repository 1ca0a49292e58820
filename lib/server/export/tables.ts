import { type RawBuilder, sql } from "kysely";
import { viewSchema } from "../../game/play/player.ts";

export interface ExportedTable {
  /** Selects the player's rows. */
  rows: RawBuilder<unknown>;
  /** For a table that grows: a column that is unique among a player's rows, and follows the player in an index. */
  pageBy?: string;
  /** What is written for a row `t`, if not all of it. */
  record?: RawBuilder<unknown>;
}

/** What the export lists under `records`. A table joins it with a line here, if `game_server` may read a player's rows. */
export function exportedTables(playerId: string): Record<string, ExportedTable> {
  const own = (table: string, column = "player_id"): RawBuilder<unknown> =>
    sql`select * from ${sql.table(table)} where ${sql.ref(column)} = ${playerId}`;
  return {
    profiles: { rows: own("public.profiles", "id") },
    player_facts: { rows: own("private.player_facts") },
    identities: { rows: sql`select * from private.own_identities()` },
    address_proofs: { rows: own("private.address_proofs") },
    consents: { rows: own("private.consents") },
    staff: { rows: own("public.staff", "user_id") },
    second_factors: {
      rows: sql`select enrolled_at, jsonb_array_length(recovery_hashes) as recovery_codes_left from private.second_factors`,
    },
    factor_passes: { rows: sql`select passed_at, expires_at from private.factor_passes` },
    staff_invitations: {
      rows: sql`select id, role, reason, expires_at from private.staff_invitations where made_by = ${playerId}`,
    },
    ledger: { rows: own("public.ledger"), pageBy: "id" },
    item_ledger: { rows: own("public.item_ledger"), pageBy: "id" },
    draws: { rows: own("public.draws"), pageBy: "nonce" },
    chances: { rows: own("public.chances"), pageBy: "nonce" },
    revealed_seeds: { rows: own("public.revealed_seeds"), pageBy: "seed_number" },
    matches: {
      rows: own("public.matches"),
      pageBy: "id",
      record: sql`to_jsonb(t) || jsonb_build_object('rival', private.named_rival(rival) - 'rated', 'rated', rival -> 'rated')`,
    },
    receipts: { rows: own("private.receipts"), pageBy: "key" },
    player_activity: { rows: own("private.player_activity") },
    battle_facts: { rows: own("private.battle_facts"), pageBy: "match_id" },
    event_days: { rows: own("private.event_days"), pageBy: "id" },
    adjustments: {
      rows: own("private.adjustments"),
      pageBy: "id",
      record: sql`to_jsonb(t) - 'actor_email' - 'key' - 'request_hash'`,
    },
    snapshots: {
      rows: own("private.snapshots"),
      pageBy: "id",
      // Only what a player may see of a state, since it holds the seed of their next draws.
      record: sql`to_jsonb(t) || jsonb_build_object('state', (
        select jsonb_object_agg(key, value) from jsonb_each(state) where key in (${sql.join(Object.keys(viewSchema.shape))})))`,
    },
    mail: { rows: sql`select * from private.inbox()`, pageBy: "id" },
    promo_uses: { rows: own("private.promo_uses"), pageBy: "promo_id" },
    refund_lines: { rows: own("private.refund_lines") },
    approvals: {
      rows: sql`select id, action, reason, status, created_at from private.approvals
        where ${playerId} in (asked_by, decided_by)`,
    },
    board_entries: { rows: own("private.board_entries"), pageBy: "board" },
    event_places: { rows: own("private.event_places") },
    ranked_decks: { rows: own("private.ranked_decks") },
    deck_names: { rows: own("private.deck_names"), pageBy: "nickname" },
    nicknames: { rows: own("private.nicknames") },
    nickname_rulings: { rows: own("private.nickname_rulings") },
    // Neither says which account the other player has, and reports about a player stay with their reporters.
    blocks: { rows: sql`select id, nickname, created_at from private.blocks where player_id = ${playerId}` },
    reports: {
      rows: sql`select id, kind, place, nickname, note, created_at from private.reports where reporter_id = ${playerId}`,
      pageBy: "id",
    },
    live_offers: { rows: own("private.live_offers") },
    live_seats: { rows: own("private.live_seats"), pageBy: "match_id" },
    live_guests: { rows: sql`select created_at, expires_at from private.live_guests where sender_id = ${playerId}` },
    live_matches: {
      // Without the strengths, of which one is the rival's.
      rows: sql`select match_id as id, battle - 'rated' as battle
        from private.live_seats join private.live_matches on id = match_id where player_id = ${playerId}`,
      pageBy: "id",
    },
    friend_codes: { rows: own("private.friend_codes") },
    // Without whether a request was seen or declined, and with the other's nickname in place of their account.
    friends: {
      rows: sql`select id, player_id = ${playerId} as own, private.face_of_friend(id) -> 'nickname' as nickname, expires_at
        from private.friends
        where player_id = ${playerId} or (expires_at is not null and not withdrawn and not declined)`,
    },
    rivalries: {
      rows: sql`select (select id from private.friends where other_id = rival_id) as friend, wins, losses, draws, played_at
        from private.rivalries`,
    },
    operation_checkpoints: { rows: own("private.operation_checkpoints"), record: sql`checkpoint` },
  };
}
