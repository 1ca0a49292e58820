-- Live battles. Locks are taken in one order: the player's state, the pairing lock, a match.

-- A player's wish for a battle. Two offers in one room become a match: the room is the queue, an invitation's code or
-- a match to play again.
create table private.live_offers (
  id bigint generated always as identity primary key,
  player_id uuid not null unique references public.profiles on delete cascade,
  kind text not null check (kind in ('queue', 'invitation', 'rematch')),
  room text not null,
  hosts boolean not null,
  nickname text,
  avatar integer not null,
  contender jsonb not null,
  created_at timestamptz not null,
  seen_at timestamptz not null
);
create index live_offers_by_room on private.live_offers (room, seen_at);

create table private.live_matches (
  id bigint generated always as identity primary key,
  battle jsonb not null,
  -- Null once the ending is written into `battle`.
  deadline timestamptz
);

-- A player's side of a match. Their own next request after its end applies the result and fills in `report`.
create table private.live_seats (
  match_id bigint not null references private.live_matches,
  side smallint not null check (side in (0, 1)),
  player_id uuid not null references public.profiles on delete cascade,
  nickname text,
  avatar integer not null,
  report jsonb,
  applied_at timestamptz,
  -- The row of `public.matches` that the result was filed as.
  filed_as bigint,
  -- The player has left the result, so there will be no rematch.
  departed boolean not null default false,
  primary key (match_id, side),
  unique (player_id, match_id)
);
create unique index one_live_battle_each on private.live_seats (player_id) where report is null;

create function private.sits_in(match bigint) returns boolean
language sql stable security definer set search_path = ''
as $$ select exists (select from private.live_seats where match_id = match and player_id = auth.uid()) $$;

alter table private.live_offers enable row level security;
alter table private.live_matches enable row level security;
alter table private.live_seats enable row level security;
grant select, insert, update (nickname, avatar, contender, seen_at), delete on private.live_offers to game_server;
grant select, update (battle, deadline) on private.live_matches to game_server;
grant select, update (report, applied_at, filed_as, departed) on private.live_seats to game_server;
create policy "the server acts for the caller" on private.live_offers to game_server
  using (player_id = (select auth.uid()));
create policy "both players play it" on private.live_matches to game_server using (private.sits_in(id));
create policy "both players see who plays" on private.live_seats for select to game_server
  using (private.sits_in(match_id));
create policy "the server acts for the caller" on private.live_seats for update to game_server
  using (player_id = (select auth.uid()));

-- The other players in a room who may play now, without their accounts.
create function private.live_offers_in(wanted text, seen_since timestamptz)
returns table (
  id bigint, kind text, room text, hosts boolean, nickname text, avatar integer, contender jsonb,
  created_at timestamptz, seen_at timestamptz
)
language sql stable security definer set search_path = ''
as $$
  select id, kind, room, hosts, nickname, avatar, contender, created_at, seen_at from private.live_offers offer
  where room = wanted and seen_at >= seen_since and player_id <> auth.uid()
    and not exists (select from private.suspensions where player_id = offer.player_id)
    and ((select notice from private.maintenance) is null or exists (select from public.staff where user_id = offer.player_id))
$$;

-- The only way that a match begins: it uses up the caller's offer and another in the same room. The caller is side 0.
create function private.begin_live_match(partner bigint, battle jsonb, deadline timestamptz) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
  begun bigint;
  seated integer;
begin
  insert into private.live_matches (battle, deadline) values (battle, deadline) returning id into begun;
  with used as (
    delete from private.live_offers
    where (player_id = caller or id = partner) and room = (select room from private.live_offers where player_id = caller)
    returning player_id, nickname, avatar
  )
  insert into private.live_seats (match_id, side, player_id, nickname, avatar)
  select begun, (player_id <> caller)::integer, player_id, nickname, avatar from used;
  get diagnostics seated = row_count;
  if seated <> 2 then
    raise insufficient_privilege using message = 'A match takes two offers in one room';
  end if;
end
$$;

-- Every command asks this, so it is in PL/pgSQL for the sake of a cached plan.
create function private.live_standing(game_time timestamptz, out running boolean, out result_waits boolean)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan
as $$
begin
  select deadline > game_time into running from private.live_seats join private.live_matches on id = match_id
  where player_id = auth.uid() and report is null;
  running := coalesce(running, false);
  result_waits := found and not running;
end
$$;

-- A deleted account's nickname leaves its rivals' histories. Theirs leave its own, where nothing could find them
-- later. A match goes with its last seat.
create function private.forget_live_seat() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- Waits for a rival who is filing the result at this moment.
  perform from private.live_matches where id = old.match_id for update;
  update public.matches set rival = rival - 'nickname'
  where id = old.filed_as or id in (select filed_as from private.live_seats where match_id = old.match_id);
  delete from private.live_matches
  where id = old.match_id and not exists (select from private.live_seats where match_id = old.match_id);
  return null;
end
$$;
create trigger forget_live_seat after delete on private.live_seats
  for each row execute function private.forget_live_seat();

revoke all on function private.sits_in, private.live_offers_in, private.begin_live_match, private.live_standing,
  private.forget_live_seat from public, anon, authenticated;
grant execute on function private.sits_in, private.live_offers_in, private.begin_live_match, private.live_standing
  to game_server;
