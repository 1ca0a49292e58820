-- Friends. Whatever changes a pair's rows takes the pairing lock first, so a block never crosses a request or a battle.

create table private.friend_codes (
  player_id uuid primary key references public.profiles on delete cascade,
  code text not null unique,
  -- Names the player to whoever gave the code, so that only one route has to limit guesses.
  handle uuid not null unique default gen_random_uuid(),
  -- When a page of theirs last asked the server. Friends learn only whether that was just now.
  seen_at timestamptz not null
) with (fillfactor = 80);
alter table private.friend_codes enable row level security;
grant select, insert, update on private.friend_codes to game_server;
create policy "the server acts for the caller" on private.friend_codes to game_server
  using (player_id = (select auth.uid()));

-- One player's consent. Alone it is a request, and a friendship is a row each way.
create table private.friends (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  other_id uuid not null references public.profiles on delete cascade check (other_id <> player_id),
  -- Null once they are friends. A request that ends stays until then, so that asking again disturbs nobody again.
  expires_at timestamptz,
  withdrawn boolean not null default false,
  seen boolean not null default false,
  -- The asker is never told, which is also what hides a block.
  declined boolean not null default false,
  -- When the player's last invitation to this friend runs out and, if it was declined, when they may send another.
  invited_until timestamptz,
  quiet_until timestamptz,
  unique (player_id, other_id),
  check (expires_at is not null or not (withdrawn or declined))
);
create index friends_by_other on private.friends (other_id);
create index friends_by_expiry on private.friends (expires_at) where expires_at is not null;
alter table private.friends enable row level security;
grant select, insert, update (expires_at, withdrawn, seen, declined, invited_until), delete on private.friends to game_server;
create policy "either of the two reads and ends it" on private.friends to game_server
  using ((select auth.uid()) in (player_id, other_id));
create policy "nobody consents for another" on private.friends as restrictive for insert to game_server
  with check (player_id = (select auth.uid()));

create function private.are_friends(one uuid, other uuid) returns boolean
language sql stable security definer set search_path = ''
as $$
  select count(*) = 2 from private.friends
  where (player_id, other_id) in ((one, other), (other, one)) and expires_at is null
$$;

-- Keeps both players from being deleted until the transaction ends. False if either is gone or going: the caller holds
-- the pairing lock, so it must not wait for a deletion.
create function private.hold_with(other uuid) returns boolean
language sql security definer set search_path = ''
as $$
  with accounts as (select from private.accounts where id in (auth.uid(), other) for key share skip locked),
    profiles as (select from public.profiles where id in (auth.uid(), other) for key share skip locked)
  select (select count(*) from accounts) = 2
    and (select count(*) from profiles) = (select count(*) from public.profiles where id in (auth.uid(), other))
$$;

-- A player's results against another in live battles. Friends keep theirs after the battles themselves have gone.
create table private.rivalries (
  player_id uuid not null references public.profiles on delete cascade,
  rival_id uuid not null references public.profiles on delete cascade,
  wins integer not null,
  losses integer not null,
  draws integer not null,
  played_at timestamptz not null,
  primary key (player_id, rival_id)
);
create index rivalries_by_rival on private.rivalries (rival_id);
create index rivalries_by_time on private.rivalries (played_at);
alter table private.rivalries enable row level security;
grant select on private.rivalries to game_server;
create policy "the server acts for the caller" on private.rivalries for select to game_server
  using (player_id = (select auth.uid()));

-- What one seat's result adds. Nothing for an aborted battle, or unless both players have an account.
create function private.rivalry_of(seat private.live_seats) returns setof private.rivalries
language sql stable
as $$
  select own.id, rival.id, (outcome = 'win')::integer, (outcome in ('loss', 'forfeit'))::integer,
    (outcome = 'draw')::integer, seat.applied_at
  from private.live_seats other join public.profiles rival on rival.id = other.player_id, public.profiles own,
    lateral (select seat.report ->> 'outcome' as outcome) result
  where other.match_id = seat.match_id and other.side <> seat.side and own.id = seat.player_id and outcome <> 'aborted'
$$;

create function private.count_rivalry() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.rivalries as kept select * from private.rivalry_of(new)
  on conflict (player_id, rival_id) do update set wins = kept.wins + excluded.wins, losses = kept.losses + excluded.losses,
    draws = kept.draws + excluded.draws, played_at = excluded.played_at;
  return null;
end
$$;
create trigger count_rivalry after update of report on private.live_seats
  for each row when (old.report is null) execute function private.count_rivalry();

insert into private.rivalries
select result.player_id, rival_id, sum(wins), sum(losses), sum(draws), max(played_at)
from private.live_seats seat, private.rivalry_of(seat) result group by 1, 2;

grant select (id, expires_at), delete on private.friends to game_housekeeper;
grant select (player_id, rival_id, played_at), delete on private.rivalries to game_housekeeper;
create policy "housekeeping removes old requests" on private.friends to game_housekeeper using (expires_at is not null);
create policy "housekeeping leaves those of friends" on private.rivalries to game_housekeeper
  using (not private.are_friends(player_id, rival_id));
insert into private.housekeeping (job) values ('friendRequests'), ('rivalries');

-- The sender's row, if the invitation is for one friend alone. It goes with the friendship.
alter table private.live_offers add column friend bigint references private.friends on delete cascade;
create index live_offers_by_friend on private.live_offers (friend) where friend is not null;

-- The code of the invitation to the caller that a friend has open, by the friend's row.
create function private.invitation_from(sender bigint) returns text
language sql stable security definer set search_path = ''
as $$
  select room from private.live_offers join private.friends on friends.id = friend
  where friend = sender and other_id = auth.uid() and invited_until > private.game_time()
$$;

-- The offer stays, as one that has run out, so that its sender can be told why.
create function private.decline_invitation(code text, quiet timestamptz) returns void
language sql security definer set search_path = ''
as $$
  with declined as (
    update private.live_offers set created_at = 'epoch'
    where room = code and created_at > 'epoch' and friend in (select id from private.friends where other_id = auth.uid())
    returning friend
  )
  update private.friends set invited_until = null, quiet_until = quiet where id in (select friend from declined)
$$;

-- Not the state's, because a name that staff have removed stays there until its player returns.
create function private.nickname_of(player uuid) returns text
language sql stable
as $$ select nickname from private.nicknames where player_id = player and left_at is null limit 1 $$;

-- A player as they are now. Joining the state to nothing unpacks it once, and not for each field.
create function private.likeness_of(player uuid) returns table (face json, ranked jsonb)
language sql stable
as $$
  select json_build_object(
    'nickname', private.nickname_of(player),
    'avatar', coalesce(private.small_number(whole -> 'avatar'), private.small_number(whole #> '{deck, 0}'), 1),
    'title', whole #>> '{modes, achievements, worn}'
  ), whole #> '{modes, ranked}'
  from (select state || '{}' as whole from private.players where id = player offset 0) unpacked
$$;

-- The other player of one of the caller's rows.
create function private.face_of_friend(friend bigint) returns json
language sql stable security definer set search_path = ''
as $$
  select face from private.friends, private.likeness_of(case when player_id = auth.uid() then other_id else player_id end)
  where id = friend and auth.uid() in (player_id, other_id)
$$;

create function private.owner_of_code(wanted text) returns table (player_id uuid, handle uuid, face json)
language sql stable security definer set search_path = ''
as $$
  select player_id, handle, face from private.friend_codes, private.likeness_of(player_id)
  where code = wanted and not private.is_barred(player_id)
$$;

-- The requests that the caller sent, and the newest that they received. Suspended players are left out, here and below.
create function private.friend_requests(most_received integer) returns table (id bigint, sent boolean, face json)
language sql stable security definer set search_path = ''
as $$
  with standing as not materialized (select * from private.friends where expires_at > private.game_time() and not withdrawn)
  select id, sent, face from (
    select id, true as sent, other_id as player from standing where player_id = auth.uid() and not private.is_barred(other_id)
    union all (
      select id, false, player_id from standing
      where other_id = auth.uid() and not declined and not private.is_barred(player_id) order by id desc limit most_received)
  ) listed, private.likeness_of(player)
$$;

-- The only way to learn who is online, and it needs the other's row too. An untouched page asks once a minute.
create function private.friend_list() returns table (
  id bigint, face json, ranked jsonb, presence text, record json, invitation text, quiet_until timestamptz
)
language sql stable security definer set search_path = ''
as $$
  select own.id, face, ranked,
    case
      when seen_at is null or seen_at < private.game_time() - interval '90 seconds' then 'offline'
      when exists (
        select from private.live_seats seat join private.live_matches match on match.id = match_id
        where seat.player_id = own.other_id and report is null and deadline > private.game_time()) then 'playing'
      else 'online'
    end,
    json_build_object('wins', coalesce(wins, 0), 'losses', coalesce(losses, 0), 'draws', coalesce(draws, 0)),
    case when theirs.invited_until is not null then private.invitation_from(theirs.id) end,
    case when own.quiet_until > private.game_time() then own.quiet_until end
  from private.friends own
    join private.friends theirs on (theirs.player_id, theirs.other_id) = (own.other_id, own.player_id)
    left join private.friend_codes codes on codes.player_id = own.other_id
    left join private.rivalries on (rivalries.player_id, rival_id) = (own.player_id, own.other_id),
    private.likeness_of(own.other_id)
  where own.player_id = auth.uid() and own.expires_at is null and theirs.expires_at is null
    and not private.is_barred(own.other_id)
$$;

-- Every command asks this, so it is in PL/pgSQL for the sake of a cached plan. Null for a player with nobody.
create function private.friend_news(game_time timestamptz) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan
as $$
declare
  caller constant uuid := auth.uid();
  friends integer;
  requests integer;
  inviters bigint[];
  invitation text;
begin
  select count(*) filter (where expires_at is null),
    -- With `and`, a null time would have every friend's suspension looked up. Strangers decide how many requests there
    -- are, so each must cost less than a call of `is_barred`.
    count(*) filter (where case when expires_at > game_time and not (seen or withdrawn or declined)
      then not exists (select from private.running_suspensions() barred where barred.player_id = theirs.player_id) end),
    array_agg(id) filter (where case when invited_until > game_time then not private.is_barred(player_id) end)
  into friends, requests, inviters from private.friends theirs where other_id = caller;
  if inviters is not null then
    select room into invitation from private.live_offers where friend = any (inviters) order by id limit 1;
  end if;
  return case when friends + requests > 0 then
    json_build_object('count', friends, 'requests', requests, 'invitation', invitation) end;
end
$$;

-- It writes at most every 25 seconds, and never makes a read wait or fail.
create function private.note_presence(caller uuid, game_time timestamptz) returns void
language plpgsql set plan_cache_mode = force_generic_plan
as $$
begin
  if exists (select from private.friend_codes where player_id = caller and seen_at <= game_time - interval '25 seconds') then
    begin
      update private.friend_codes set seen_at = game_time
      where player_id = (select player_id from private.friend_codes where player_id = caller for no key update skip locked);
    exception when read_only_sql_transaction or disk_full then
      null;
    end;
  end if;
end
$$;

revoke all on function private.are_friends, private.hold_with, private.rivalry_of, private.count_rivalry,
  private.invitation_from, private.decline_invitation, private.nickname_of, private.likeness_of, private.face_of_friend, private.owner_of_code,
  private.friend_requests, private.friend_list, private.friend_news, private.note_presence
  from public, anon, authenticated;
grant execute on function private.hold_with, private.invitation_from, private.decline_invitation,
  private.face_of_friend, private.owner_of_code,
  private.friend_requests, private.friend_list, private.friend_news, private.note_presence
  to game_server;
grant execute on function private.are_friends to game_housekeeper;
