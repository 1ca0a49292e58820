// Generated from supabase/migrations by `npm run db:types`.
import type { ColumnType, Generated } from "kysely";

/** Read as a value, written as JSON text. */
type Json = ColumnType<unknown, string, string>;

export interface Tables {
  "private.accounts": {
    id: string;
    number: Generated<number>;
    email: string;
  };
  "private.address_proofs": {
    player_id: string;
    proved_at: Generated<string>;
    ended_password: boolean;
  };
  "private.adjustments": {
    id: Generated<number>;
    key: string;
    request_hash: string;
    player_id: string;
    direction: string;
    goods: Json;
    reason: string;
    actor_email: string;
    created_at: string;
    applied: Json | null;
    applied_at: string | null;
  };
  "private.alert_causes": {
    kind: string;
    name: string;
    seen_at: string;
    told: Generated<boolean>;
  };
  "private.alert_checks": {
    kind: string;
    due_at: Generated<string>;
    began_at: string | null;
    reached: number | null;
  };
  "private.alerts": {
    id: Generated<number>;
    kind: string;
    params: Json;
    created_at: string;
    tries: Generated<number>;
    due_at: string | null;
    status: number | null;
  };
  "private.approval_rules": {
    publishing: boolean;
    gifts_above: number | null;
  };
  "private.approvals": {
    id: Generated<number>;
    asked_by: string;
    fingerprint: string;
    action: string;
    subject: string;
    reason: string;
    player_id: string | null;
    base_version: number | null;
    changes: string;
    call: string;
    created_at: string;
    status: Generated<string>;
    decided_by: string | null;
  };
  "private.battle_facts": {
    player_id: string;
    match_id: number;
    activity_id: number;
    day: number;
    won: boolean;
    format_id: string;
    cards: Uint8Array;
  };
  "private.blocks": {
    id: Generated<number>;
    player_id: string;
    blocked_id: string;
    nickname: string | null;
    created_at: string;
  };
  "private.board_entries": {
    board: string;
    player_id: string;
    score: number;
    nickname: string | null;
    avatar: number;
    number: Generated<number>;
    sort_key: Generated<number>;
    title: string | null;
    handle: Generated<string>;
  };
  "private.closed_boards": {
    board: string;
    closed_at: string;
  };
  "private.config_versions": {
    version: number;
    hash: string;
    content: Json;
    reason: string;
    base_version: number | null;
    published_by: string | null;
    publisher_email: string | null;
    starts_at: string;
    created_at: string;
  };
  "private.confirmed_versions": {
    version: number;
  };
  "private.consents": {
    player_id: string;
    version: string;
    minimum_age: number;
    language: string;
    accepted_at: string;
  };
  "private.deck_names": {
    id: Generated<string>;
    player_id: string | null;
    nickname: string;
    removed: Generated<boolean>;
  };
  "private.deleted_accounts": {
    id: string;
    walked_to: string | null;
  };
  "private.draft_days": {
    day: number;
    deal: Json;
  };
  "private.drafts": {
    user_id: string;
    revision: number;
    changes: string;
  };
  "private.event_days": {
    id: Generated<number>;
    player_id: string | null;
    day: number;
    is_first: boolean;
    rewards: number;
    extra_pay: number;
    items: number;
    draws: number;
    run: string;
  };
  "private.event_places": {
    player_id: string;
    board: string;
    place: number;
  };
  "private.factor_passes": {
    session_id: string;
    user_id: string;
    passed_at: string;
    expires_at: string;
  };
  "private.factor_rules": {
    required: boolean;
    pass_hours: number;
  };
  "private.friend_codes": {
    player_id: string;
    code: string;
    handle: Generated<string>;
    seen_at: string;
  };
  "private.friends": {
    id: Generated<number>;
    player_id: string;
    other_id: string;
    expires_at: string | null;
    withdrawn: Generated<boolean>;
    seen: Generated<boolean>;
    declined: Generated<boolean>;
    invited_until: string | null;
    quiet_until: string | null;
  };
  "private.heartbeat": {
    beats: number;
  };
  "private.housekeeping": {
    job: string;
    due_at: Generated<string>;
    reached: Generated<string>;
  };
  "private.known_defaults": {
    id: Generated<number>;
    release: number;
    hash: string;
    content: Json;
    version: number | null;
  };
  "private.last_backup": {
    only_row: Generated<boolean>;
    made_at: string;
  };
  "private.legal_revisions": {
    revision: number;
    version: number;
    follows_release: boolean;
    minimum_age: number;
    texts: Json;
    created_at: string;
  };
  "private.live_guests": {
    id: string;
    room: string;
    sender_id: string | null;
    created_at: string;
    expires_at: string;
  };
  "private.live_matches": {
    id: Generated<number>;
    battle: Json;
    deadline: string | null;
  };
  "private.live_offers": {
    id: Generated<number>;
    player_id: string;
    kind: string;
    room: string;
    hosts: boolean;
    nickname: string | null;
    avatar: number;
    contender: Json;
    created_at: string;
    seen_at: string;
    title: string | null;
    account_id: string | null;
    guest_id: string | null;
    friend: number | null;
  };
  "private.live_seats": {
    match_id: number;
    side: number;
    player_id: string;
    nickname: string | null;
    avatar: number;
    report: Json | null;
    applied_at: string | null;
    filed_as: number | null;
    departed: Generated<boolean>;
    dodged_at: string | null;
    shown_at: string | null;
    seen_at: string | null;
    title: string | null;
    emote: Json | null;
    account_id: string | null;
    guest_id: string | null;
  };
  "private.mail": {
    id: Generated<number>;
    key: string;
    request_hash: string;
    player_id: string | null;
    last_account: number | null;
    recipients: number | null;
    letters: Json;
    goods: Json;
    expires_at: string | null;
    withdrawn: Generated<boolean>;
    created_at: string;
    season_id: string | null;
    sender_role: Generated<string | null>;
    segment_id: string | null;
    refund_id: number | null;
  };
  "private.mail_claims": {
    mail_id: number;
    player_id: string;
    created_at: string;
  };
  "private.mail_reach": {
    block: number;
    mail_id: number;
    accounts: string;
  };
  "private.maintenance": {
    notice: Json | null;
  };
  "private.nickname_rulings": {
    player_id: string;
    nickname: string | null;
    reason: string;
    locked: boolean;
    removed: Json;
    waits: boolean;
  };
  "private.nicknames": {
    player_id: string;
    nickname: string;
    left_at: string | null;
  };
  "private.operation_checkpoints": {
    player_id: string;
    checkpoint: Json;
  };
  "private.pictures": {
    hash: string;
    png: Uint8Array;
  };
  "private.player_activity": {
    id: Generated<number>;
    player_id: string | null;
    joined_day: number;
    days: string;
    first_steps: string | null;
    story: string | null;
  };
  "private.player_facts": {
    player_id: string;
    joined_at: string;
    seen_at: string;
    returned_at: string;
    days_away: Generated<number>;
    language: string | null;
    balance: number;
    cards_owned: number;
    rating: number | null;
    ranked_wins: number;
    story_chapters: number;
    story_fights: number;
    tower_floor: number;
    days_attended: number;
  };
  "private.players": {
    id: string;
    version: number;
    state: Json;
  };
  "private.promo_codes": {
    key: string;
    promo_id: number;
    code: string;
    used_at: string | null;
  };
  "private.promo_uses": {
    id: Generated<number>;
    promo_id: number;
    player_id: string;
    code: string | null;
    created_at: string;
  };
  "private.promos": {
    id: Generated<number>;
    key: string;
    request_hash: string;
    name: string;
    goods: Json;
    batch: number | null;
    starts_at: string;
    ends_at: string | null;
    ended: Generated<boolean>;
    total: number | null;
    uses: Generated<number>;
    segment_id: string | null;
    maker_role: Generated<string | null>;
  };
  "private.ranked_decks": {
    player_id: string;
    season_id: string;
    rating: number;
    power: number;
    hand: Json;
    nickname: string | null;
    name_id: string | null;
    format: Generated<string>;
  };
  "private.rate_limits": {
    key: string;
    hits: number;
    resets_at: string;
  };
  "private.receipts": {
    player_id: string;
    key: string;
    command_hash: string;
    events: Json;
    created_at: string;
  };
  "private.refund_lines": {
    player_id: string;
    version: number;
    kind: string;
    sns: number;
    sent_at: string;
  };
  "private.refunds": {
    id: Generated<number>;
    key: string;
    request_hash: string;
    players: number;
    sns: number;
  };
  "private.reports": {
    id: Generated<number>;
    reporter_id: string;
    player_id: string;
    kind: string;
    place: string;
    nickname: string | null;
    note: string;
    created_at: string;
    outcome: string | null;
  };
  "private.rivalries": {
    player_id: string;
    rival_id: string;
    wins: number;
    losses: number;
    draws: number;
    played_at: string;
  };
  "private.second_factors": {
    user_id: string;
    secret: string;
    last_step: number;
    recovery_hashes: Json;
    enrolled_at: string;
  };
  "private.secrets": {
    name: string;
    value: string;
  };
  "private.snapshots": {
    id: Generated<number>;
    player_id: string;
    day: number | null;
    restore_id: number | null;
    version: number;
    state: Json;
    last_entry: number;
    last_item_entry: number;
    created_at: string;
    expires_at: string;
  };
  "private.staff_invitations": {
    id: Generated<number>;
    secret_hash: string;
    role: string;
    reason: string;
    made_by: string;
    expires_at: string;
  };
  "private.suspended_addresses": {
    hash: string;
    player_id: string;
    reason: string;
    deleted_at: string | null;
    until: string | null;
  };
  "private.suspensions": {
    player_id: string;
    reason: string;
    created_at: string;
    inherited_from: string | null;
    until: string | null;
    tells_reason: Generated<boolean>;
  };
  "private.tallies": {
    kind: string;
    day: number;
    subject: string;
    detail: string;
    lane: number;
    count: number;
    total: number;
  };
  "private.version_digests": {
    version: number;
    day_offset: number;
    pity_limits: Json;
    event_ids: Json;
    odds: string | null;
    odds_release: number | null;
  };
  "private.withdrawn_versions": {
    version: number;
    cause: string;
  };
  audit_log: {
    id: Generated<number>;
    actor_id: string;
    actor_email: string;
    action: string;
    subject: string;
    reason: string;
    before: Json;
    after: Json;
    created_at: string;
  };
  chances: {
    id: Generated<number>;
    player_id: string | null;
    nonce: number;
    chance_id: string;
    tier: string;
    result: string;
    table_hash: string;
    seed_hash: string;
    config_version: number;
    created_at: string;
  };
  draws: {
    id: Generated<number>;
    player_id: string | null;
    nonce: number;
    pack_id: string;
    banner_id: string | null;
    card_id: number;
    rarity: string;
    raised: boolean;
    pity_before: number;
    table_hash: string;
    seed_hash: string;
    client_seed: string;
    config_version: number;
    created_at: string;
  };
  item_ledger: {
    id: Generated<number>;
    player_id: string;
    kind: string;
    item_id: string;
    edition: string;
    change: number;
    held: number;
    reason: string;
    subject: string;
    created_at: string;
  };
  ledger: {
    id: Generated<number>;
    player_id: string | null;
    amount: number;
    balance: number;
    reason: string;
    subject: string;
    created_at: string;
    config_version: number | null;
  };
  matches: {
    id: Generated<number>;
    player_id: string | null;
    battle_id: number | null;
    outcome: string;
    paid: number;
    replay: Json;
    created_at: string;
    mode: string;
    rival: Json;
    carried: Generated<boolean>;
  };
  profiles: {
    id: string;
    balance: Generated<number>;
    created_at: string;
    active_at: string;
  };
  revealed_seeds: {
    id: Generated<number>;
    player_id: string | null;
    seed_number: number;
    seed_hash: string;
    server_seed: string;
    client_seed: string;
    next_nonce: number;
    closing_pity: Json;
    created_at: string;
    next_chance_nonce: Generated<number>;
  };
  staff: {
    user_id: string;
    role: string;
    created_at: Generated<string>;
  };
}
