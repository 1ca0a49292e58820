-- Everything stored about the caller, a key a table, but for their state, which the API adds without its secrets.
-- Passwords, tokens and the addresses of staff stay out.
create function private.export_own_data() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select jsonb_object_agg(name, coalesce(rows, '[]')) from (values
    ('accounts', (select jsonb_agg(t) from (
      select id, email, created_at, last_sign_in_at, raw_user_meta_data as metadata from auth.users where id = auth.uid()) t)),
    ('sessions', (select jsonb_agg(t) from (
      select created_at, refreshed_at, user_agent, ip from auth.sessions where user_id = auth.uid()) t)),
    ('profiles', (select jsonb_agg(t) from public.profiles t where id = auth.uid())),
    ('ledger', (select jsonb_agg(t order by id) from public.ledger t where player_id = auth.uid())),
    ('draws', (select jsonb_agg(t order by id) from public.draws t where player_id = auth.uid())),
    ('revealed_seeds', (select jsonb_agg(t order by id) from public.revealed_seeds t where player_id = auth.uid())),
    ('matches', (select jsonb_agg(t order by id) from public.matches t where player_id = auth.uid())),
    ('receipts', (select jsonb_agg(t order by created_at) from private.receipts t where player_id = auth.uid())),
    ('adjustments', (select jsonb_agg(to_jsonb(t) - 'actor_email' - 'key' - 'request_hash' order by id)
      from private.adjustments t where player_id = auth.uid())),
    ('suspensions', (select jsonb_agg(t) from private.suspensions t where player_id = auth.uid())),
    ('mail', (select jsonb_agg(t order by id) from private.mail_of(auth.uid()) t)),
    ('mail_claims', (select jsonb_agg(t order by mail_id) from private.mail_claims t where player_id = auth.uid())),
    ('staff', (select jsonb_agg(t) from public.staff t where user_id = auth.uid())),
    ('drafts', (select jsonb_agg(t) from private.drafts t where user_id = auth.uid())),
    ('audit_log', (select jsonb_agg(t order by created_at) from (
      select action, reason, before, after, created_at from public.audit_log where subject = auth.uid()::text) t))
  ) as parts (name, rows)
$$;
create index audit_log_by_subject on public.audit_log (subject);

-- In SQL, because embedded Auth has no admin API. Foreign keys delete the rest, and leave the histories without a player.
create function private.delete_own_account() returns void
language plpgsql security definer set search_path = ''
as $$
declare
  caller constant uuid := auth.uid();
begin
  -- The order in which a command takes its locks, so that the two cannot wait for each other.
  perform from private.players where id = caller for update;
  -- The one thing in a history that the player typed.
  update public.draws set client_seed = '' where player_id = caller;
  update public.revealed_seeds set client_seed = '' where player_id = caller;
  delete from auth.flow_state where user_id = caller;
  delete from auth.audit_log_entries where payload::jsonb ->> 'actor_id' = caller::text;
  delete from auth.users where id = caller;
end
$$;

revoke all on function private.export_own_data, private.delete_own_account from public, anon, authenticated;
grant execute on function private.export_own_data, private.delete_own_account to game_server;
