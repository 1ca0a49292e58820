-- A server seed that its player has retired, so that their draws under it can be recomputed. Append-only.
create table public.revealed_seeds (
  id bigint generated always as identity primary key,
  player_id uuid references public.profiles on delete set null,
  seed_number integer not null,
  seed_hash text not null,
  server_seed text not null,
  client_seed text not null,
  -- Where this seed left off, and so where the next one began.
  next_nonce integer not null,
  closing_pity jsonb not null,
  created_at timestamptz not null,
  unique (player_id, seed_number)
);
alter table public.revealed_seeds enable row level security;
grant select on public.revealed_seeds to authenticated;
grant select, insert on public.revealed_seeds to game_server;
create policy "players read their own" on public.revealed_seeds for select to authenticated
  using (player_id = (select auth.uid()));
create policy "the server acts for the caller" on public.revealed_seeds to game_server
  using (player_id = (select auth.uid()));

create index profiles_by_creation on public.profiles (created_at);
create index receipts_by_time on private.receipts (created_at);
create index ledger_by_time on public.ledger (created_at);
create index draws_by_time on public.draws (created_at);
create index matches_by_time on public.matches (created_at);

-- The dashboard's totals for each day that is over. Commands never touch it: a day is counted from the histories
-- when staff first ask for it. Any row may be deleted, and is then counted again.
create table private.day_figures (
  starts_at timestamptz primary key,
  figures jsonb not null
);
alter table private.day_figures enable row level security;
grant select on private.day_figures to game_server;
create policy "staff read the figures" on private.day_figures for select to game_server
  using ((select private.staff_role()) is not null);

create function private.require_staff() returns void
language plpgsql stable set search_path = ''
as $$
begin
  if private.staff_role() is null then
    raise insufficient_privilege using message = 'Only staff may read statistics';
  end if;
end
$$;

-- Runs as the owner, and gives out totals alone. lib/server/statistics/day-figures.ts describes the answer.
create function private.count_day(day_start timestamptz, asked_at timestamptz) returns jsonb
language plpgsql security definer set search_path = '' set jit = off
as $$
declare
  day_end constant timestamptz := day_start + interval '24 hours';
  counted jsonb;
begin
  perform private.require_staff();

  with newcomers as (
    select id from public.profiles where created_at >= day_start and created_at < day_end
  ), active as (
    select player_id from private.receipts where created_at >= day_start and created_at < day_end
    union select id from newcomers
  ), flows as (
    select reason, count(*) as entries, sum(greatest(amount, 0)) as gained, sum(greatest(-amount, 0)) as spent
    from public.ledger where created_at >= day_start and created_at < day_end group by reason
  ), day_draws as (
    select config_version as version, pack_id as "packId", banner_id as "bannerId", rarity, pity_before, card_id
    from public.draws where created_at >= day_start and created_at < day_end
  ), by_pity as (
    select version, "packId", "bannerId", rarity, pity_before, count(*) as draws from day_draws group by 1, 2, 3, 4, 5
  ), by_card as (
    select version, "packId", "bannerId", rarity, card_id, count(*) as draws
    from day_draws where "bannerId" is not null group by 1, 2, 3, 4, 5
  ), tiers as (
    select version, "packId", "bannerId", rarity, jsonb_object_agg(pity_before, draws) as "byPity", coalesce((
      select jsonb_object_agg(card_id, draws) from by_card c
      where (c.version, c."packId", c."bannerId", c.rarity) = (p.version, p."packId", p."bannerId", p.rarity)
    ), '{}') as "byCard"
    from by_pity p group by 1, 2, 3, 4
  ), battles as (
    select outcome, replay #> '{hands, 0}' as hand from public.matches where created_at >= day_start and created_at < day_end
  ), cards as (
    select (card ->> 'cardId')::integer as "cardId", count(*) as battles, count(*) filter (where outcome = 'win') as wins
    from battles, jsonb_array_elements(hand) card group by 1
  )
  select jsonb_build_object(
    'active', (select count(*) from active),
    'joined', (select count(*) from newcomers),
    'battles', (select count(*) from battles),
    'wins', (select count(*) from battles where outcome = 'win'),
    'flows', (select coalesce(jsonb_agg(flows), '[]') from flows),
    'tiers', (select coalesce(jsonb_agg(tiers), '[]') from tiers),
    'cards', (select coalesce(jsonb_agg(cards), '[]') from cards)
  ) into counted;

  -- A command stamped just before midnight may commit after it.
  if asked_at >= day_end + interval '1 hour' then
    insert into private.day_figures values (day_start, counted) on conflict do nothing;
  end if;
  return counted;
end
$$;

create function private.count_active_since(since timestamptz) returns bigint
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_staff();
  return (select count(*) from public.profiles where active_at >= since);
end
$$;

revoke all on function private.require_staff, private.count_day, private.count_active_since
  from public, anon, authenticated;
grant execute on function private.count_day, private.count_active_since to game_server;
