-- The terms, privacy and support pages, as staff published them. They are not in the config, which every player loads.
create table private.legal_revisions (
  revision integer primary key,
  -- Rises with each change to what players accept.
  version integer not null,
  follows_release boolean not null,
  minimum_age integer not null,
  texts jsonb not null,
  created_at timestamptz not null
);
alter table private.legal_revisions enable row level security;
grant select, insert on private.legal_revisions to game_server;
create policy "anyone reads them" on private.legal_revisions for select to game_server using (true);
create policy "owners and editors publish them" on private.legal_revisions for insert to game_server
  with check ((select private.staff_role()) in ('owner', 'editor'));

create table private.consents (
  player_id uuid not null references private.accounts on delete cascade,
  version text not null,
  -- The player said that they are at least this old.
  minimum_age integer not null,
  language text not null,
  accepted_at timestamptz not null,
  primary key (player_id, version)
);
alter table private.consents enable row level security;
grant select, insert on private.consents to game_server;
create policy "the player and staff read them" on private.consents for select to game_server
  using (player_id = (select auth.uid()) or (select private.staff_role()) is not null);
create policy "players give their own" on private.consents for insert to game_server
  with check (player_id = (select auth.uid()));

-- Runs as the owner, because it is part of every command and the policies would cost more than it does.
create function private.own_consent() returns json
language plpgsql stable security definer set search_path = ''
as $$
declare
  latest record;
begin
  select version, follows_release into latest from private.legal_revisions order by revision desc limit 1;
  return json_build_object(
    'version', coalesce(latest.version, 1),
    'followsRelease', coalesce(latest.follows_release, true),
    'accepted', array(select version from private.consents where player_id = auth.uid()));
end
$$;

-- Whether a mailed code or link has been used. Staff do not count: Supabase's own sender writes only to a project's team.
create function private.mail_has_arrived() returns boolean
language sql stable security definer set search_path = ''
as $$
  select private.staff_role() is not null and exists (
    select from private.address_proofs
    where not exists (select from public.staff where user_id = player_id)
      and not exists (select from auth.identities where user_id = player_id and provider <> 'email'))
$$;

revoke all on function private.own_consent, private.mail_has_arrived from public, anon, authenticated;
grant execute on function private.own_consent, private.mail_has_arrived to game_server;
