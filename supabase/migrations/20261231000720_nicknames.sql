-- Each account's nickname and its earlier ones, for staff to search.
create table private.nicknames (
  player_id uuid not null references private.accounts on delete cascade,
  nickname text not null,
  -- Null for the present one.
  left_at timestamptz,
  primary key (player_id, nickname)
);
create index nicknames_by_leaving on private.nicknames (left_at) where left_at is not null;
alter table private.nicknames enable row level security;
grant select on private.nicknames to game_server;
create policy "the player and staff read them" on private.nicknames for select to game_server
  using (player_id = (select auth.uid()) or (select private.staff_role()) is not null);
grant select, delete on private.nicknames to game_housekeeper;
create policy "housekeeping removes earlier ones" on private.nicknames to game_housekeeper using (left_at is not null);
insert into private.housekeeping (job) values ('nicknames');

insert into private.nicknames (player_id, nickname)
select id, state ->> 'nickname' from private.players where state ->> 'nickname' is not null;
insert into private.nicknames select player_id, nickname, now() from private.deck_names where player_id is not null
on conflict do nothing;

create function private.note_nickname(player uuid, chosen text) returns void
language plpgsql set search_path = ''
as $$
begin
  update private.nicknames set left_at = private.game_time()
  where player_id = player and left_at is null and nickname is distinct from chosen;
  insert into private.nicknames as kept select player, chosen where chosen is not null
  on conflict (player_id, nickname) do update set left_at = null where kept.left_at is not null;
  delete from private.nicknames where player_id = player and nickname in (
    select nickname from private.nicknames where player_id = player and left_at is not null order by left_at desc offset 50);
end
$$;

create function private.note_own_nickname(chosen text) returns void
language sql security definer set search_path = ''
as $$ select private.note_nickname(auth.uid(), chosen) $$;

-- What staff last decided about a nickname. The player's own next request writes it into their state.
create table private.nickname_rulings (
  player_id uuid primary key references private.accounts on delete cascade,
  nickname text,
  reason text not null,
  locked boolean not null,
  -- Names that staff took away, which the player cannot take again.
  removed jsonb not null,
  waits boolean not null
);
alter table private.nickname_rulings enable row level security;
grant select on private.nickname_rulings to game_server;
create policy "the player and staff read them" on private.nickname_rulings for select to game_server
  using (player_id = (select auth.uid()) or (select private.staff_role()) is not null);

create function private.settle_own_ruling() returns void
language sql security definer set search_path = ''
as $$ update private.nickname_rulings set waits = false where player_id = auth.uid() $$;

-- Takes the lock that the player's own commands take first, so that the two never cross. Gives their nickname.
create function private.hold_nickname(player uuid) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  saved text;
begin
  if not private.may_act_on(player) then
    raise insufficient_privilege;
  end if;
  select state ->> 'nickname' into saved from private.players where id = player for update;
  return (select case when bool_or(waits) then min(nickname) else saved end
    from private.nickname_rulings where player_id = player);
end
$$;

-- Others must not go on seeing a removed name until its owner returns, so every copy changes here.
create function private.rule_on_nickname(player uuid, given text, why text, locks boolean, barred jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  held constant text := private.hold_nickname(player);
begin
  insert into private.nickname_rulings values (player, given, why, locks, barred, true)
  on conflict (player_id) do update set nickname = given, reason = why, locked = locks, removed = barred, waits = true;
  if held is not distinct from given then
    return;
  end if;
  perform private.note_nickname(player, given);
  update private.board_entries set nickname = given where player_id = player;
  update private.ranked_decks set nickname = given where player_id = player;
  update private.deck_names set removed = nickname is distinct from given where player_id = player;
  update private.live_offers set nickname = given where player_id = player;
  update private.live_seats set nickname = given where player_id = player;
  update private.blocks set nickname = given where blocked_id = player;
  update public.matches set rival = rival - 'nickname' where id in (
    select other.filed_as from private.live_seats own join private.live_seats other using (match_id)
    where own.player_id = player and other.player_id <> player);
end
$$;

create or replace function private.named_rival(rival jsonb) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (rival - 'nameId') || coalesce((
    select jsonb_build_object('nickname', nickname) from private.deck_names
    where id = (rival ->> 'nameId')::uuid and not removed), '{}');
end
$$;

-- An earlier name that went out of sight along with a removed one shows again once its owner bears it again.
create function private.show_deck_name() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update private.deck_names set removed = false where id = new.name_id and removed;
  return null;
end
$$;
create trigger show_deck_name after insert or update of nickname on private.ranked_decks
  for each row execute function private.show_deck_name();

-- The audit log outlives an account, and its nicknames must not.
create function private.forget_logged_nicknames() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.audit_log set before = before - 'nickname', after = after - 'nickname'
  where action = 'player.rename' and subject = old.player_id::text;
  return null;
end
$$;
create trigger forget_logged_nicknames after delete on private.nickname_rulings
  for each row execute function private.forget_logged_nicknames();

-- Every command asks this, so it is in PL/pgSQL for the sake of a cached plan.
create function private.own_ruling(out ruling json, out ruling_waits boolean)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan
as $$
begin
  select json_build_object('reason', reason, 'locked', locked, 'removed', removed), waits into ruling, ruling_waits
  from private.nickname_rulings where player_id = auth.uid();
  ruling_waits := coalesce(ruling_waits, false);
end
$$;

revoke all on function private.note_nickname, private.note_own_nickname, private.settle_own_ruling, private.hold_nickname,
  private.rule_on_nickname, private.show_deck_name, private.forget_logged_nicknames, private.own_ruling
  from public, anon, authenticated;
grant execute on function private.note_own_nickname, private.settle_own_ruling, private.hold_nickname,
  private.rule_on_nickname, private.own_ruling to game_server;
