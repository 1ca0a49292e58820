-- A live battle has no number in the player's state.
alter table public.matches
  add column mode text not null default 'ranked',
  add column rival jsonb not null default '{"kind": "computer"}',
  alter column battle_id drop not null;
alter table public.matches alter column mode drop default, alter column rival drop default;
create index matches_by_player on public.matches (player_id, id);

-- As before, less practice battles: they have hints and any cards, so they would skew the cards' win rates.
create or replace function private.count_day(day_start timestamptz, asked_at timestamptz) returns jsonb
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
    select outcome, replay #> '{hands, 0}' as hand from public.matches
    where created_at >= day_start and created_at < day_end and mode <> 'practice'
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
