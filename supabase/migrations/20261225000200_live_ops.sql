create table public.staff (
  user_id uuid primary key references auth.users on delete cascade,
  role text not null check (role in ('owner', 'editor', 'support', 'viewer')),
  created_at timestamptz not null default now()
);
alter table public.staff enable row level security;
grant select on public.staff to authenticated, game_server;
create policy "staff see their own role" on public.staff for select to authenticated, game_server
  using (user_id = (select auth.uid()));

-- Null for a player. Runs as the owner, because policies on `staff` itself call it.
create function private.staff_role() returns text
language sql stable security definer set search_path = ''
as $$ select role from public.staff where user_id = auth.uid() $$;

create function private.has_owner() returns boolean
language sql stable security definer set search_path = ''
as $$ select exists (select from public.staff where role = 'owner') $$;

-- The API checks the set-up token; this makes sure that it works once, however many callers race.
create function private.claim_first_owner() returns boolean
language plpgsql security definer set search_path = ''
as $$
begin
  lock table public.staff in exclusive mode;
  if private.has_owner() then
    return false;
  end if;
  insert into public.staff (user_id, role) values (auth.uid(), 'owner')
    on conflict (user_id) do update set role = 'owner';
  return true;
end
$$;

revoke all on function private.staff_role, private.has_owner, private.claim_first_owner from public, anon, authenticated;
grant execute on function private.staff_role, private.has_owner, private.claim_first_owner to game_server;

-- Rows are never rewritten. The live one is the highest version that has started and was not withdrawn.
create table private.config_versions (
  version integer primary key check (version >= 1),
  hash text not null,
  content jsonb not null,
  reason text not null,
  -- The version that was live when this one was made.
  base_version integer,
  published_by uuid,
  publisher_email text,
  starts_at timestamptz not null,
  created_at timestamptz not null
);
alter table private.config_versions enable row level security;
grant select, insert on private.config_versions to game_server;
create policy "the server reads every version" on private.config_versions for select to game_server using (true);
create policy "the server seeds a new installation" on private.config_versions for insert to game_server
  with check (version = 1 and published_by is null);
create policy "owners and editors publish" on private.config_versions for insert to game_server
  with check (published_by = (select auth.uid()) and (select private.staff_role()) in ('owner', 'editor'));

-- Scheduled versions that will never start: staff cancelled them, or a later publish suspended them.
create table private.withdrawn_versions (
  version integer primary key references private.config_versions,
  cause text not null check (cause in ('cancelled', 'suspended'))
);
alter table private.withdrawn_versions enable row level security;
grant select, insert on private.withdrawn_versions to game_server;
create policy "the server reads them all" on private.withdrawn_versions for select to game_server using (true);
create policy "owners and editors withdraw" on private.withdrawn_versions for insert to game_server
  with check ((select private.staff_role()) in ('owner', 'editor'));

-- Cards' uploaded pictures, as PNG. Rows are never rewritten, so every old version keeps its look.
create table private.pictures (
  hash text primary key,
  png bytea not null
);
alter table private.pictures enable row level security;
grant select, insert on private.pictures to game_server;
create policy "the server reads them all" on private.pictures for select to game_server using (true);
create policy "owners and editors upload" on private.pictures for insert to game_server
  with check ((select private.staff_role()) in ('owner', 'editor'));

-- Each editor's unpublished changes, as JSON text: half-typed input need not be valid `jsonb`.
create table private.drafts (
  user_id uuid primary key references auth.users on delete cascade,
  revision integer not null,
  changes text not null
);
alter table private.drafts enable row level security;
grant select, insert, update on private.drafts to game_server;
create policy "editors keep their own draft" on private.drafts to game_server
  using (user_id = (select auth.uid()) and (select private.staff_role()) in ('owner', 'editor'));

-- Append-only. The actor has no foreign key, so that an entry outlives the account that made it.
create table public.audit_log (
  id bigint generated always as identity primary key,
  actor_id uuid not null,
  actor_email text not null,
  action text not null,
  subject text not null,
  reason text not null,
  before jsonb not null,
  after jsonb not null,
  created_at timestamptz not null
);
alter table public.audit_log enable row level security;
grant select, insert on public.audit_log to game_server;
create policy "staff read the log" on public.audit_log for select to game_server
  using ((select private.staff_role()) is not null);
create policy "staff log their own acts" on public.audit_log for insert to game_server
  with check (actor_id = (select auth.uid()) and (select private.staff_role()) in ('owner', 'editor', 'support'));
