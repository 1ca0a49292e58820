-- One page of the comparison of each balance with its ledger and its state, from the account before `before_number`
-- downwards. A page ends at `max_players`, or with the player who takes it past `max_entries`. Being stable, it reads
-- one snapshot, so a command that commits meanwhile raises no false alarm.
-- lib/server/contract/reconciliation.ts describes the answer.
create function private.reconcile(before_number bigint, max_players integer, max_entries integer) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  account record;
  books record;
  seen integer := 0;
  players integer := 0;
  entries bigint := 0;
  mismatches jsonb := '[]';
  next_number bigint;
begin
  perform private.require_staff();

  for account in
    select id, number, email from private.accounts where number < before_number order by number desc limit max_players
  loop
    seen := seen + 1;
    select profile.balance, total.*, (select state -> 'balance' from private.players where id = profile.id) as saved
    into books
    from public.profiles profile, lateral (
      select count(*) as lines, coalesce(sum(amount), 0) as ledger from public.ledger where player_id = profile.id
    ) total
    where profile.id = account.id;

    -- An account that has not opened the game has no balance yet.
    if found then
      players := players + 1;
      entries := entries + books.lines;
      if books.ledger <> books.balance or books.saved is distinct from to_jsonb(books.balance) then
        mismatches := mismatches || jsonb_build_object(
          'id', account.id, 'email', account.email, 'balance', books.balance, 'ledger', books.ledger,
          'state', case when jsonb_typeof(books.saved) = 'number' then books.saved end);
      end if;
    end if;
    if seen = max_players or entries >= max_entries then
      next_number := account.number;
      exit;
    end if;
  end loop;
  return jsonb_build_object('players', players, 'entries', entries, 'items', mismatches, 'next', next_number);
end
$$;
revoke all on function private.reconcile from public, anon, authenticated;
grant execute on function private.reconcile to game_server;
