-- Counters last minutes, so they are not worth a wait for the disk. A crash of Postgres starts them again at zero.
alter table private.rate_limits set unlogged;

-- A whole count in one round trip. It takes the server's role itself, so it needs no transaction around it.
create function private.count_hits(counter text, added integer, moment timestamptz, next_reset timestamptz)
returns private.rate_limits language plpgsql set search_path = '' set role = game_server as $$
declare
  counted private.rate_limits;
begin
  insert into private.rate_limits as kept (key, hits, resets_at) values (counter, added, next_reset)
  on conflict (key) do update set
    hits = case when kept.resets_at <= moment then added else kept.hits + added end,
    resets_at = case when kept.resets_at <= moment then next_reset else kept.resets_at end
  returning * into counted;
  return counted;
end $$;
revoke all on function private.count_hits from public, anon, authenticated;
