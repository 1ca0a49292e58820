-- Functions that draw on the tables of several features, and so come after them all.

-- All that others have decided about the caller.
drop function private.full_standing;
create function private.full_standing(game_time timestamptz)
returns table (
  suspended boolean, maintenance jsonb, staff boolean, unread bigint, "inLiveBattle" boolean, pending boolean,
  suspension json, ruling json, consent json, friends json
)
language sql stable
as $$
  select suspended, maintenance, staff, unread, running, pending or result_waits or ruling_waits,
    case when suspended then private.own_suspension() end, ruling, private.own_consent(), private.friend_news(game_time)
  from private.standing(game_time), private.live_standing(game_time), private.own_ruling()
$$;

-- As before, and it notes the player's visit and presence.
drop function private.read_for_command;
create function private.read_for_command(
  caller uuid, command_key text, game_time timestamptz, known_stamp text, spoken text default null
) returns json
language plpgsql set plan_cache_mode = force_generic_plan
as $$
declare
  visit constant json := private.note_visit(caller, game_time, spoken);
begin
  perform private.note_presence(caller, game_time);
  return (
    select json_build_object(
      'version', version,
      'stamp', version || ':' || xmin,
      'state', case when known_stamp is distinct from version || ':' || xmin then state end,
      'standing', (select to_json(standing) from private.full_standing(game_time) standing),
      'live', (select to_json(live) from private.live_version(game_time) live),
      'visit', visit,
      'receipt', (
        select json_build_object('commandHash', command_hash, 'events', events)
        from private.receipts where player_id = caller and key = command_key
      )
    )
    from private.players where id = caller
  );
end
$$;

-- As before, without those who are kept apart from the caller, or who have invited another friend.
create or replace function private.live_offers_in(wanted text, seen_since timestamptz)
returns table (
  id bigint, kind text, room text, hosts boolean, nickname text, avatar integer, title text, contender jsonb,
  created_at timestamptz, seen_at timestamptz
)
language sql stable security definer set search_path = ''
as $$
  select id, kind, room, hosts, nickname, avatar, title, contender, created_at, seen_at from private.live_offers offer
  where room = wanted and seen_at >= seen_since and player_id <> auth.uid()
    and not private.is_barred(player_id) and not private.is_blocked(player_id)
    and ((select notice from private.maintenance) is null or exists (select from public.staff where user_id = offer.player_id))
    and (friend is null or exists (select from private.friends where friends.id = friend and other_id = auth.uid()))
$$;

-- No row if the caller never met anyone there, or if that account is gone.
create or replace function private.player_seen_at(place text, key text) returns setof private.seen_player
language plpgsql stable security definer set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
begin
  case place
    when 'board' then
      return query select player_id, nickname from private.board_entries where handle = key::uuid;
    when 'invitation' then
      return query select player_id, nickname from private.live_offers where kind = 'invitation' and room = key and hosts;
    when 'live' then
      return query select * from private.rival_in_live(key::bigint);
    when 'ranked' then
      return query select * from private.owner_of_deck(coalesce(
        (select rival from public.matches where player_id = caller and battle_id = key::bigint),
        (select state #> '{battle, rival}' from private.players where id = caller and state #>> '{battle, id}' = key)));
    when 'history' then
      return query
        select * from private.owner_of_deck((select rival from public.matches where player_id = caller and id = key::bigint))
        union all select * from private.rival_in_live(
          (select match_id from private.live_seats where player_id = caller and filed_as = key::bigint));
    when 'code' then
      return query select player_id, private.nickname_of(player_id) from private.friend_codes where handle = key::uuid;
    when 'friend' then
      return query select other, private.nickname_of(other)
        from private.friends, unnest(array[player_id, other_id]) other
        where id = key::bigint and caller in (player_id, other_id) and other <> caller;
  end case;
end
$$;

-- Two players who leave at once share these rows. Foreign keys would have each take their own first, and then wait for ever.
create function private.hold_shared_rows() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform from private.friends where old.id in (player_id, other_id) order by id for update;
  perform from private.rivalries where old.id in (player_id, rival_id) order by player_id, rival_id for update;
  perform from private.blocks where old.id in (player_id, blocked_id) order by id for update;
  perform from private.reports where old.id in (player_id, reporter_id) order by id for update;
  return old;
end
$$;
create trigger hold_shared_rows before delete on private.accounts
  for each row execute function private.hold_shared_rows();

revoke all on function private.full_standing, private.read_for_command, private.player_seen_at, private.hold_shared_rows
  from public, anon, authenticated;
grant execute on function private.full_standing, private.read_for_command, private.player_seen_at to game_server;
