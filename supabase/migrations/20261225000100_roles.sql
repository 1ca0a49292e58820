-- `anon` and `authenticated` are what Supabase's Data API gives to anyone: they read public rows and their own, and
-- write nothing. The game's API runs as `game_server`, whose policies still limit it to the caller's rows.

do $$
declare
  name text;
begin
  foreach name in array array['anon', 'authenticated', 'game_server'] loop
    if not exists (select from pg_roles where rolname = name) then
      begin
        execute format('create role %I nologin noinherit', name);
      exception when duplicate_object or unique_violation then
        -- Roles belong to the whole server, and another database's migration made it first.
        null;
      end;
    end if;
  end loop;

  foreach name in array array['anon', 'authenticated'] loop
    if not has_schema_privilege(name, 'auth', 'usage') then
      execute format('grant usage on schema auth to %I', name);
    end if;
  end loop;

  -- An owner that is no superuser needs this to switch to the role.
  if not (select rolsuper from pg_roles where rolname = current_user) then
    execute format('grant game_server to %I', current_user);
  end if;
end
$$;

create schema private;
revoke all on schema private from public, anon, authenticated;
grant usage on schema private to game_server;
grant usage on schema public to anon, authenticated, game_server;

-- Supabase hands every new object in `public` to the Data API's roles. Here each right is granted by name.
alter default privileges in schema public revoke all on tables from anon, authenticated;
alter default privileges in schema public revoke all on sequences from anon, authenticated;
alter default privileges in schema public revoke all on functions from anon, authenticated;

-- Generated on first start. No role but the owner can read them.
create table private.secrets (
  name text primary key,
  value text not null
);
alter table private.secrets enable row level security;

create table private.rate_limits (
  key text primary key,
  hits integer not null,
  resets_at timestamptz not null
);
create index rate_limits_by_reset on private.rate_limits (resets_at);
alter table private.rate_limits enable row level security;
grant select, insert, update, delete on private.rate_limits to game_server;
create policy "the server counts attempts" on private.rate_limits to game_server using (true);
