-- A command is one statement that reads and one that writes. These functions run as their caller, so row-level
-- security holds inside them. They are in PL/pgSQL because it keeps its plans, which a transaction pooler does not let
-- a client do.

-- Every command compresses a state, and LZ4 does that faster than the default. The embedded database has none.
do $$
begin
  alter table private.players alter column state set compression lz4;
exception when feature_not_supported then
  null;
end
$$;

-- The highest version that has started and was not withdrawn. No row before version 1 is seeded.
create function private.live_version(game_time timestamptz) returns table (version integer, hash text)
language sql stable
as $$
  select version, hash from private.config_versions
  where starts_at <= game_time and version not in (select version from private.withdrawn_versions)
  order by version desc limit 1
$$;

-- All that others have decided about the caller.
create function private.full_standing(game_time timestamptz)
returns table (suspended boolean, maintenance jsonb, staff boolean, unread bigint, "inLiveBattle" boolean, pending boolean)
language sql stable
as $$
  select suspended, maintenance, staff, unread, running, pending or result_waits
  from private.standing(game_time), private.live_standing(game_time)
$$;

-- What a command is decided from, all as of one moment. Null for a caller who has no game yet. The state is left out
-- if its row is still the one that `save_player` stamped with `known_stamp`. Any write at all changes a row's xmin.
create function private.read_for_command(caller uuid, command_key text, game_time timestamptz, known_stamp text)
returns json
language plpgsql stable set plan_cache_mode = force_generic_plan
as $$
begin
  return (
    select json_build_object(
      'version', version,
      'state', case when known_stamp is distinct from version || ':' || xmin then state end,
      'standing', (select to_json(standing) from private.full_standing(game_time) standing),
      'live', (select to_json(live) from private.live_version(game_time) live),
      'receipt', (
        select json_build_object('commandHash', command_hash, 'events', events)
        from private.receipts where player_id = caller and key = command_key
      )
    )
    from private.players where id = caller
  );
end
$$;

-- Writes the caller's histories, and the balance that the ledger adds up to. `history` holds rows by table, and has no
-- key for a table that gets none.
create function private.record_history(caller uuid, history jsonb, game_time timestamptz) returns void
language plpgsql set plan_cache_mode = force_generic_plan
as $$
begin
  with entries as (
    insert into public.ledger (player_id, created_at, amount, balance, reason, subject)
    select caller, game_time, amount, balance, reason, subject
    from jsonb_populate_recordset(null::public.ledger, history -> 'ledger')
    returning amount
  )
  update public.profiles
  set balance = balance + (select coalesce(sum(amount), 0) from entries), active_at = game_time
  where id = caller;

  if history ? 'draws' then
    insert into public.draws (player_id, created_at, nonce, pack_id, banner_id, card_id, rarity, raised, pity_before,
      table_hash, seed_hash, client_seed, config_version)
    select caller, game_time, nonce, pack_id, banner_id, card_id, rarity, raised, pity_before,
      table_hash, seed_hash, client_seed, config_version
    from jsonb_populate_recordset(null::public.draws, history -> 'draws');
  end if;

  if history ? 'revealed_seeds' then
    insert into public.revealed_seeds (player_id, created_at, seed_number, seed_hash, server_seed, client_seed,
      next_nonce, closing_pity)
    select caller, game_time, seed_number, seed_hash, server_seed, client_seed, next_nonce, closing_pity
    from jsonb_populate_recordset(null::public.revealed_seeds, history -> 'revealed_seeds');
  end if;

  if history ? 'matches' then
    insert into public.matches (player_id, created_at, battle_id, mode, rival, outcome, paid, replay)
    select caller, game_time, battle_id, mode, rival, outcome, paid, replay
    from jsonb_populate_recordset(null::public.matches, history -> 'matches');
  end if;

  if history ? 'receipts' then
    insert into private.receipts (player_id, created_at, key, command_hash, events)
    select caller, game_time, key, command_hash, events
    from jsonb_populate_recordset(null::private.receipts, history -> 'receipts');
  end if;
end
$$;

-- Saves the caller's next state with its histories. If the stored version is no longer `base_version`, another request
-- came first: this writes nothing and answers null, and otherwise the row's stamp. A caller that holds the player's
-- lock passes no `base_version`.
create function private.save_player(
  caller uuid, base_version integer, next_version integer, next_state jsonb, history jsonb, game_time timestamptz
) returns text
language plpgsql set plan_cache_mode = force_generic_plan
as $$
declare
  stamp text;
begin
  update private.players set version = next_version, state = next_state
  where id = caller and version = coalesce(base_version, version)
  returning version || ':' || xmin into stamp;
  if found then
    perform private.record_history(caller, history, game_time);
  end if;
  return stamp;
end
$$;

revoke all on function private.live_version, private.full_standing, private.read_for_command, private.record_history,
  private.save_player from public, anon, authenticated;
grant execute on function private.live_version, private.full_standing, private.read_for_command, private.record_history,
  private.save_player to game_server;
