-- Retention runs as `game_housekeeper`, which can trim the tables below and nothing else. It cannot see a state, a
-- balance or a draw, nor remove a used key. lib/server/housekeeping holds its jobs.

do $$
begin
  if not exists (select from pg_roles where rolname = 'game_housekeeper') then
    begin
      create role game_housekeeper nologin noinherit;
    exception when duplicate_object or unique_violation then
      -- Another database's migration made it first.
      null;
    end;
  end if;
  if not (select rolsuper from pg_roles where rolname = current_user) then
    execute format('grant game_housekeeper to %I', current_user);
  end if;
end
$$;
grant usage on schema public, private to game_housekeeper;

-- A job's lease is the lock on its row, so it ends with the transaction, however that ends.
create table private.housekeeping (
  job text primary key,
  due_at timestamptz not null default 'epoch',
  -- For a job that leaves its rows in place: it has dealt with all that are older than this.
  reached timestamptz not null default 'epoch'
);
insert into private.housekeeping (job) values ('receipts'), ('ledger'), ('battles'), ('liveSeats'), ('liveOffers'),
  ('rateLimits'), ('mailClaims'), ('mail'), ('auditLog'), ('dayFigures'), ('signIns');
alter table private.housekeeping enable row level security;
grant select, update (due_at, reached) on private.housekeeping to game_housekeeper;
create policy "housekeeping takes its leases" on private.housekeeping to game_housekeeper using (true);

grant select (player_id, key, events, created_at), update (events) on private.receipts to game_housekeeper;
create policy "housekeeping empties them" on private.receipts to game_housekeeper
  using (true) with check (events = '[]');

grant select (id, player_id, amount, reason, created_at), update (amount, reason, subject), delete on public.ledger
  to game_housekeeper;
create policy "housekeeping folds it" on public.ledger to game_housekeeper using (true) with check (reason = 'opening');

-- A seat without a result is a payment that is still owed.
grant select (match_id, side, applied_at), delete on private.live_seats to game_housekeeper;
create policy "housekeeping removes settled ones" on private.live_seats to game_housekeeper
  using (applied_at is not null);

grant select (id, expires_at), delete on private.mail to game_housekeeper;
create policy "housekeeping removes what expires" on private.mail to game_housekeeper using (expires_at is not null);
grant select (mail_id, player_id), delete on private.mail_claims to game_housekeeper;
create policy "housekeeping removes old ones" on private.mail_claims to game_housekeeper using (true);

grant select (id, created_at), delete on public.matches, public.audit_log to game_housekeeper;
grant select (id, seen_at), delete on private.live_offers to game_housekeeper;
grant select (key, resets_at), delete on private.rate_limits to game_housekeeper;
grant select (starts_at), delete on private.day_figures to game_housekeeper;
create policy "housekeeping removes old ones" on public.matches to game_housekeeper using (true);
create policy "housekeeping removes old ones" on public.audit_log to game_housekeeper using (true);
create policy "housekeeping removes old ones" on private.live_offers to game_housekeeper using (true);
create policy "housekeeping removes old ones" on private.rate_limits to game_housekeeper using (true);
create policy "housekeeping removes old ones" on private.day_figures to game_housekeeper using (true);

create index audit_log_by_time on public.audit_log (created_at);
create index live_seats_by_settlement on private.live_seats (applied_at) where applied_at is not null;
create index mail_by_expiry on private.mail (expires_at) where expires_at is not null;

-- Runs as the owner, because hosted Supabase lets nobody pass on rights over Auth's tables. Auth stamps its rows by
-- the real clock, so their age is too. Gives the largest number of rows that one table lost.
create function private.forget_sign_ins(log_days integer, idle_days integer, batch integer) returns integer
language sql security definer set search_path = ''
as $$
  with entries as (
    delete from auth.audit_log_entries where id in (
      select id from auth.audit_log_entries where created_at < now() - make_interval(days => log_days) limit batch)
    returning 1
  ), flows as (
    delete from auth.flow_state where id in (
      select id from auth.flow_state where created_at < now() - make_interval(days => log_days) limit batch)
    returning 1
  ), tokens as (
    delete from auth.refresh_tokens where id in (
      select id from auth.refresh_tokens where revoked and updated_at < now() - make_interval(days => log_days) limit batch)
    returning 1
  ), sessions as (
    delete from auth.sessions where id in (
      select id from auth.sessions
      where greatest(created_at, updated_at, refreshed_at) < now() - make_interval(days => idle_days) limit batch)
    returning 1
  )
  select greatest(
    (select count(*) from entries), (select count(*) from flows), (select count(*) from tokens), (select count(*) from sessions))
$$;
revoke all on function private.forget_sign_ins from public, anon, authenticated;
grant execute on function private.forget_sign_ins to game_housekeeper;
