-- What segments ask about, in one narrow row a player, so that counting a segment reads no state. It has no index but
-- its key, which keeps each update within its page.
create table private.player_facts (
  player_id uuid primary key references public.profiles on delete cascade,
  joined_at timestamptz not null,
  -- To within five minutes.
  seen_at timestamptz not null,
  -- How long the player had been away when they came back at `returned_at`.
  returned_at timestamptz not null,
  days_away integer not null default 0,
  language text,
  balance bigint not null,
  cards_owned integer not null,
  -- The latest in Classic. Null before the first rated battle.
  rating integer,
  ranked_wins integer not null,
  story_chapters integer not null,
  -- Won in chapters that are not cleared yet.
  story_fights integer not null,
  tower_floor integer not null,
  days_attended integer not null
) with (fillfactor = 80);
alter table private.player_facts enable row level security;
grant select, update (seen_at, returned_at, days_away, language) on private.player_facts to game_server;
create policy "the server acts for the caller" on private.player_facts to game_server
  using (player_id = (select auth.uid()));
create policy "staff count them" on private.player_facts for select to game_server
  using ((select private.staff_role()) is not null);

-- Null for anything that does not fit, so that a damaged state can still be saved and mended.
create function private.small_number(value jsonb) returns integer
language sql immutable
as $$ select case when value between '0' and '2000000000' then value::integer end $$;

-- As `factsOf` in lib/game/systems/segments. It has no settings of its own, so that Postgres can inline it.
create function private.facts_in(state jsonb) returns table (
  balance bigint, cards_owned integer, rating integer, ranked_wins integer, story_chapters integer, story_fights integer,
  tower_floor integer, days_attended integer
)
language sql immutable
as $$
  select
    case when state -> 'balance' between '0' and '9007199254740991' then (state -> 'balance')::bigint else 0 end,
    (select count(distinct id)::integer from jsonb_array_elements_text(jsonb_path_query_array(state, '$.cards[*].cardId')) id),
    private.small_number(coalesce(state #> '{modes, ranked, standing, rating}', state #> '{modes, ranked, past, 0, rating}')),
    coalesce(private.small_number(state #> '{record, wins}'), 0),
    jsonb_array_length(jsonb_path_query_array(state, '$.modes.story.cleared[*]')),
    (select coalesce(sum(private.small_number(won)), 0)::integer from jsonb_path_query(state, '$.modes.story.won.*') won),
    coalesce(private.small_number(state #> '{modes, tower, paid}'), 0),
    coalesce(private.small_number(state #> '{routine, attended}'), 0)
$$;

-- Before the write, because the new state is then still uncompressed.
create function private.keep_facts() returns trigger
language plpgsql security definer set search_path = '' set plan_cache_mode = force_generic_plan
as $$
declare
  facts record;
begin
  select * into facts from private.facts_in(new.state);
  if tg_op = 'INSERT' then
    insert into private.player_facts (player_id, joined_at, seen_at, returned_at, balance, cards_owned, rating,
      ranked_wins, story_chapters, story_fights, tower_floor, days_attended)
    select id, created_at, active_at, active_at, facts.balance, facts.cards_owned, facts.rating,
      facts.ranked_wins, facts.story_chapters, facts.story_fights, facts.tower_floor, facts.days_attended
    from public.profiles where id = new.id
    on conflict do nothing;
  else
    update private.player_facts
    set balance = facts.balance, cards_owned = facts.cards_owned, rating = facts.rating, ranked_wins = facts.ranked_wins,
      story_chapters = facts.story_chapters, story_fights = facts.story_fights, tower_floor = facts.tower_floor,
      days_attended = facts.days_attended
    where player_id = new.id
      and (balance, cards_owned, rating, ranked_wins, story_chapters, story_fights, tower_floor, days_attended)
        is distinct from facts;
  end if;
  return new;
end
$$;
create trigger keep_facts before insert or update of state on private.players
  for each row execute function private.keep_facts();

-- Until now only a command counted as a visit. Joining the state to nothing unpacks it once, and not for each fact.
insert into private.player_facts (player_id, joined_at, seen_at, returned_at, balance, cards_owned, rating,
  ranked_wins, story_chapters, story_fights, tower_floor, days_attended)
select id, created_at, active_at, active_at, facts.*
from public.profiles join private.players using (id),
  lateral (select state || '{}' as whole offset 0) unpacked, private.facts_in(whole) facts;

-- As `seenAgain` in lib/game/systems/segments, and answers with the caller's `PlayerVisit`. It never makes a read wait or fail.
create function private.note_visit(caller uuid, game_time timestamptz, spoken text) returns json
language plpgsql set plan_cache_mode = force_generic_plan
as $$
declare
  kept private.player_facts;
  is_due boolean;
begin
  select * into kept from private.player_facts where player_id = caller;
  if not found then
    return null;
  end if;
  is_due := game_time - kept.seen_at >= interval '5 minutes';
  if is_due or coalesce(spoken, kept.language) is distinct from kept.language then
    if is_due and game_time - kept.returned_at >= interval '24 hours' then
      kept.days_away := floor(extract(epoch from game_time - kept.seen_at) / 86400);
      kept.returned_at := game_time;
    end if;
    kept.language := coalesce(spoken, kept.language);
    begin
      update private.player_facts
      set seen_at = greatest(seen_at, game_time), returned_at = kept.returned_at, days_away = kept.days_away,
        language = kept.language
      where player_id = (
        select player_id from private.player_facts where player_id = caller and seen_at = kept.seen_at
        for no key update skip locked);
    exception when read_only_sql_transaction or disk_full then
      null;
    end;
  end if;
  return json_build_object(
    'joinedAt', floor(extract(epoch from kept.joined_at) * 1000), 'daysAway', kept.days_away, 'language', kept.language);
end
$$;

revoke all on function private.small_number, private.facts_in, private.keep_facts, private.note_visit
  from public, anon, authenticated;
grant execute on function private.note_visit to game_server;
