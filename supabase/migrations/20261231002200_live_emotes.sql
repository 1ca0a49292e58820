-- The latest emote that the seat's player sent: which one, its number in the battle, and when.
alter table private.live_seats add column emote jsonb;
grant update (emote) on private.live_seats to game_server;

-- How many things have happened in each of these matches, by id: its moves, its emotes and its end. An instance asks
-- once for all the requests that it holds, so this acts for no one caller, and tells nothing else.
create or replace function private.live_progress(match_ids bigint[]) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan
as $$
begin
  return (
    select coalesce(json_object_agg(
      id,
      jsonb_array_length(battle #> '{replay,moves}') + (deadline is null)::integer
        + (select coalesce(sum((emote ->> 'number')::integer), 0) from private.live_seats where match_id = id)
    ), '{}')
    from private.live_matches where id = any (match_ids)
  );
end
$$;
