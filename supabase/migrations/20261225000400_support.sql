-- Staff: every role sees the team, and only owners change it.

grant insert, update (role), delete on public.staff to game_server;
create policy "staff see the team" on public.staff for select to game_server
  using ((select private.staff_role()) is not null);
create policy "owners manage the team" on public.staff to game_server
  using ((select private.staff_role()) = 'owner');

create function private.keep_an_owner() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- Of two owners who remove each other at once, the second waits here and then sees what the first did.
  perform pg_advisory_xact_lock(hashtext('staff'));
  if not exists (select from public.staff where role = 'owner') then
    raise check_violation using message = 'The last owner cannot be removed or demoted';
  end if;
  return null;
end
$$;
create trigger keep_an_owner after update or delete on public.staff
  for each row when (old.role = 'owner') execute function private.keep_an_owner();

create index audit_log_by_action on public.audit_log (action, id);

-- Looking players up. Hosted Supabase allows no index on `auth.users`, so staff search this copy of it.

create table private.accounts (
  id uuid primary key references auth.users on delete cascade,
  -- Counts up with each sign-up, which tells who existed when a mail was sent without comparing clocks.
  number bigint generated always as identity unique,
  -- Lower case, and in byte order so that a beginning is a range.
  email text collate "C" not null
);
create index accounts_by_email on private.accounts (email);
alter table private.accounts enable row level security;
grant select on private.accounts to game_server;

create function private.copy_account() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'INSERT' then
    insert into private.accounts (id, email) values (new.id, lower(coalesce(new.email, '')));
  elsif new.email is distinct from old.email then
    update private.accounts set email = lower(coalesce(new.email, '')) where id = new.id;
  end if;
  return null;
end
$$;
create trigger copy_account after insert or update on auth.users
  for each row execute function private.copy_account();
insert into private.accounts (id, email) select id, lower(coalesce(email, '')) from auth.users order by created_at;

create policy "staff look up any player" on private.accounts for select to game_server
  using ((select private.staff_role()) is not null);
create policy "staff look up any player" on public.profiles for select to game_server
  using ((select private.staff_role()) is not null);
create policy "staff look up any player" on private.players for select to game_server
  using ((select private.staff_role()) is not null);
create policy "staff look up any player" on public.ledger for select to game_server
  using ((select private.staff_role()) is not null);
create policy "staff look up any player" on public.draws for select to game_server
  using ((select private.staff_role()) is not null);
create policy "staff look up any player" on public.matches for select to game_server
  using ((select private.staff_role()) is not null);

-- Goods that staff give or take back. The player's own next request applies the row and fills in `applied`.

create table private.adjustments (
  id bigint generated always as identity primary key,
  key text not null unique,
  request_hash text not null,
  player_id uuid not null references private.accounts on delete cascade,
  direction text not null check (direction in ('grant', 'takeBack')),
  goods jsonb not null,
  reason text not null,
  actor_email text not null,
  created_at timestamptz not null,
  applied jsonb,
  applied_at timestamptz
);
create index adjustments_by_player on private.adjustments (player_id, id);
alter table private.adjustments enable row level security;
grant select, insert (key, request_hash, player_id, direction, goods, reason, actor_email, created_at),
  update (applied, applied_at) on private.adjustments to game_server;
create policy "the player and staff read them" on private.adjustments for select to game_server
  using (player_id = (select auth.uid()) or (select private.staff_role()) is not null);
create policy "owners and support adjust" on private.adjustments for insert to game_server
  with check ((select private.staff_role()) in ('owner', 'support'));
create policy "the server applies the caller's, once" on private.adjustments for update to game_server
  using (player_id = (select auth.uid()) and applied is null) with check (applied is not null);

-- A player is suspended for as long as they have a row here.

create table private.suspensions (
  player_id uuid primary key references private.accounts on delete cascade,
  reason text not null,
  created_at timestamptz not null
);
alter table private.suspensions enable row level security;
grant select, insert, delete on private.suspensions to game_server;
create policy "staff read them" on private.suspensions for select to game_server
  using ((select private.staff_role()) is not null);
create policy "owners and support suspend and restore" on private.suspensions to game_server
  using ((select private.staff_role()) in ('owner', 'support'));

-- One row, with a notice while maintenance is on. It is no part of the config, so a rollback never switches it.

create table private.maintenance (notice jsonb);
insert into private.maintenance values (null);
alter table private.maintenance enable row level security;
grant select, update on private.maintenance to game_server;
create policy "staff read it" on private.maintenance for select to game_server
  using ((select private.staff_role()) is not null);
create policy "owners and support switch it" on private.maintenance for update to game_server
  using ((select private.staff_role()) in ('owner', 'support'));

-- Mail is one row however many receive it.

create table private.mail (
  id bigint generated always as identity primary key,
  key text not null unique,
  request_hash text not null,
  -- Null for mail to all: to the accounts numbered up to `last_account` or, without that, to later ones too.
  player_id uuid references private.accounts on delete cascade,
  last_account bigint,
  -- How many it went to. Null if it also goes to later accounts.
  recipients integer,
  letters jsonb not null,
  goods jsonb not null,
  expires_at timestamptz,
  withdrawn boolean not null default false,
  created_at timestamptz not null
);
create index mail_by_player on private.mail (player_id);
alter table private.mail enable row level security;
grant select, insert, update (withdrawn) on private.mail to game_server;
create policy "staff read it" on private.mail for select to game_server
  using ((select private.staff_role()) is not null);
create policy "owners and support send" on private.mail for insert to game_server
  with check ((select private.staff_role()) in ('owner', 'support'));
create policy "owners and support withdraw" on private.mail for update to game_server
  using ((select private.staff_role()) in ('owner', 'support')) with check (withdrawn);

create table private.mail_claims (
  mail_id bigint not null references private.mail on delete cascade,
  player_id uuid not null references private.accounts on delete cascade,
  created_at timestamptz not null,
  primary key (mail_id, player_id)
);
create index mail_claims_by_player on private.mail_claims (player_id, mail_id);

create type private.inbox_entry as (
  id bigint, letters jsonb, goods jsonb, created_at timestamptz, expires_at timestamptz, claimed boolean
);

-- Who receives what. It has no settings of its own, so that Postgres can inline it into the two functions below.
create function private.mail_of(player uuid) returns setof private.inbox_entry
language sql stable
as $$
  select mail.id, mail.letters, mail.goods, mail.created_at, mail.expires_at, claim.mail_id is not null
  from private.mail
  left join private.mail_claims claim on claim.mail_id = mail.id and claim.player_id = player
  where (claim.mail_id is not null or not mail.withdrawn)
    and (mail.player_id = player or (mail.player_id is null
      and (mail.last_account is null or mail.last_account >= (select number from private.accounts where id = player))))
$$;

-- Players cannot read the tables above. These two run as the owner and answer for the caller alone.
create function private.inbox() returns setof private.inbox_entry
language sql stable security definer set search_path = ''
as $$ select * from private.mail_of(auth.uid()) $$;

-- Every command asks this, so it is one call, in PL/pgSQL for the sake of a cached plan.
create function private.standing(game_time timestamptz)
returns table (suspended boolean, maintenance jsonb, staff boolean, pending boolean, unread bigint)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan
as $$
declare
  caller uuid := auth.uid();
begin
  return query select
    exists (select from private.suspensions where player_id = caller),
    (select notice from private.maintenance),
    exists (select from public.staff where user_id = caller),
    exists (select from private.adjustments where player_id = caller and applied is null),
    (select count(*) from private.mail_of(caller) where not claimed and (expires_at is null or expires_at > game_time));
end
$$;

alter table private.mail_claims enable row level security;
grant select, insert on private.mail_claims to game_server;
create policy "staff count them" on private.mail_claims for select to game_server
  using ((select private.staff_role()) is not null);
create policy "the server claims the caller's mail" on private.mail_claims for insert to game_server
  with check (player_id = (select auth.uid()) and mail_id in (select id from private.inbox()));

revoke all on function private.keep_an_owner, private.copy_account, private.mail_of, private.inbox, private.standing
  from public, anon, authenticated;
grant execute on function private.inbox, private.standing to game_server;
