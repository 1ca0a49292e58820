-- What one player does about another. Both tables keep the nickname as it was seen, and go with either account.

create table private.blocks (
  id bigint generated always as identity primary key,
  player_id uuid not null references private.accounts on delete cascade,
  blocked_id uuid not null references private.accounts on delete cascade check (blocked_id <> player_id),
  nickname text,
  created_at timestamptz not null,
  unique (player_id, blocked_id)
);
create index blocks_by_blocked on private.blocks (blocked_id);
alter table private.blocks enable row level security;
grant select, insert, delete on private.blocks to game_server;
create policy "the server acts for the caller" on private.blocks to game_server using (player_id = (select auth.uid()));

-- Whether the caller and another player must be kept apart, whichever of them asked for it.
create function private.is_blocked(other uuid) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
begin
  return exists (select from private.blocks where (player_id, blocked_id) in ((caller, other), (other, caller)));
end
$$;

create table private.reports (
  id bigint generated always as identity primary key,
  reporter_id uuid not null references private.accounts on delete cascade,
  player_id uuid not null references private.accounts on delete cascade check (player_id <> reporter_id),
  kind text not null,
  place text not null,
  nickname text,
  note text not null,
  created_at timestamptz not null,
  -- Null while it waits for staff.
  outcome text
);
create unique index one_open_report_each on private.reports (player_id, reporter_id, kind) where outcome is null;
create index reports_by_player on private.reports (player_id, id);
create index reports_by_reporter on private.reports (reporter_id, id);
create index reports_by_time on private.reports (created_at);
alter table private.reports enable row level security;
grant select, insert (reporter_id, player_id, kind, place, nickname, note, created_at), update (outcome)
  on private.reports to game_server;
create policy "the reporter reads them" on private.reports for select to game_server
  using (reporter_id = (select auth.uid()));
create policy "the server reports for the caller" on private.reports for insert to game_server
  with check (reporter_id = (select auth.uid()));
-- A note can give its writer away to the one whom it is about. Nobody stands above an owner to read theirs instead.
create policy "staff read those about others" on private.reports for select to game_server
  using ((select private.staff_role()) = 'owner'
    or ((select private.staff_role()) is not null and player_id <> (select auth.uid())));
create policy "owners and support close them" on private.reports for update to game_server
  using (outcome is null and private.may_act_on(player_id)) with check (outcome is not null);

grant select (id, created_at), delete on private.reports to game_housekeeper;
create policy "housekeeping removes old ones" on private.reports to game_housekeeper using (true);
insert into private.housekeeping (job) values ('reports');

-- Players never learn each other's ids, so they point at where they saw someone. This names a leaderboard's row.
alter table private.board_entries add column handle uuid not null unique default gen_random_uuid();
create index live_seats_by_filing on private.live_seats (filed_as) where filed_as is not null;

create type private.seen_player as (player_id uuid, nickname text);

create function private.rival_in_live(match bigint) returns setof private.seen_player
language sql stable
as $$
  select player_id, nickname from private.live_seats
  where match_id = match and player_id <> auth.uid() and private.sits_in(match)
$$;

-- Staff took the name away, so nobody is shown it.
alter table private.deck_names add column removed boolean not null default false;

create function private.owner_of_deck(rival jsonb) returns setof private.seen_player
language sql stable
as $$
  select player_id, case when not removed then nickname end from private.deck_names
  where id = (rival ->> 'nameId')::uuid and player_id is not null
$$;

-- As before, with a suspension's end, and its reason only if the player is told it.
-- What staff wrote on closing reports could give a reporter away, and stays out.
create or replace function private.export_guarded_rows() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select jsonb_object_agg(name, coalesce(rows, '[]')) from (values
    ('accounts', (select jsonb_agg(t) from (
      select id, email, created_at, last_sign_in_at, raw_user_meta_data as metadata from auth.users where id = auth.uid()) t)),
    ('sessions', (select jsonb_agg(t) from (
      select created_at, refreshed_at, user_agent, ip from auth.sessions where user_id = auth.uid()) t)),
    ('suspensions', (select jsonb_agg(t) from (
      select player_id, case when tells_reason then reason else '' end as reason, created_at, until
      from private.suspensions where player_id = auth.uid()) t)),
    ('suspended_addresses', (select jsonb_agg(t) from (
      select hash from private.suspended_addresses where player_id = auth.uid()) t)),
    ('mail_claims', (select jsonb_agg(t order by mail_id) from private.mail_claims t where player_id = auth.uid())),
    ('drafts', (select jsonb_agg(t) from private.drafts t where user_id = auth.uid())),
    ('audit_log', (select jsonb_agg(t order by created_at) from (
      select action, case when action in ('player.suspend', 'player.restore') then '' else reason end as reason,
        before, after, created_at
      from public.audit_log
      where subject = auth.uid()::text and action <> 'player.closeReports') t))
  ) as parts (name, rows)
$$;

revoke all on function private.is_blocked, private.rival_in_live, private.owner_of_deck from public, anon, authenticated;
grant execute on function private.is_blocked to game_server;
