import { randomUUID } from "node:crypto";
import postgres from "postgres";

export const hasPostgres = Boolean(process.env.TEST_POSTGRES_URL);

/** Returns the address of an empty database. As on hosted Supabase, its owner is no superuser. */
export async function createDatabase(): Promise<string> {
  const name = `game_${randomUUID().replaceAll("-", "")}`;
  const url = new URL(`${process.env.TEST_POSTGRES_URL}/postgres`);
  const superuser = postgres(url.href, { onnotice: () => {} });
  await superuser`select pg_advisory_lock(1)`;
  // From Postgres 16, only a role's administrator can grant it, and all the databases here share the roles.
  await superuser.unsafe(`
    create role ${name} login createrole;
    do $$ declare role text; begin
      foreach role in array array['anon', 'authenticated', 'game_server', 'game_housekeeper'] loop
        if not exists (select from pg_roles where rolname = role) then execute format('create role %I noinherit', role); end if;
      end loop;
    end $$;
    grant anon, authenticated, game_server, game_housekeeper to ${name} with admin option`);
  await superuser.unsafe(`create database ${name} owner ${name}`);
  await superuser.end();

  url.username = name;
  url.pathname = name;
  const owner = postgres(url.href);
  await owner.unsafe(`
    alter default privileges in schema public grant all on tables to anon, authenticated;
    alter default privileges in schema public grant all on sequences to anon, authenticated;
    alter default privileges in schema public grant all on functions to anon, authenticated`);
  await owner.end();
  return url.href;
}
