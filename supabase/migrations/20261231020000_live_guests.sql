-- A guest's seat in a live invitation. It is no account: its id is a hash of a secret that the guest's browser keeps.
-- The server acts under that id as it does under an account's, so the policies of offers, seats and matches hold.
create table private.live_guests (
  id uuid primary key,
  room text not null,
  -- The seat outlasts the sender's account, so that the guest still gets the result.
  sender_id uuid references public.profiles on delete set null,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index live_guests_by_sender on private.live_guests (sender_id);
create index live_guests_by_expiry on private.live_guests (expires_at);
alter table private.live_guests enable row level security;
grant select, update (expires_at) on private.live_guests to game_server;
create policy "the server acts for the caller" on private.live_guests to game_server using (id = (select auth.uid()));
create policy "the sender exports them" on private.live_guests for select to game_server
  using (sender_id = (select auth.uid()));
grant select (id, expires_at), delete on private.live_guests to game_housekeeper;
create policy "housekeeping removes old ones" on private.live_guests to game_housekeeper using (true);
insert into private.housekeeping (job) values ('liveGuests');

-- `player_id` now names an account or a guest. One of two further columns repeats it, so a row goes with either.
create function private.link_live_player() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.guest_id := (select id from private.live_guests where id = new.player_id);
  new.account_id := case when new.guest_id is null then new.player_id end;
  return new;
end
$$;

do $$
declare
  name text;
begin
  foreach name in array array['live_offers', 'live_seats'] loop
    execute format('alter table private.%I drop constraint %I,
      add column account_id uuid references public.profiles on delete cascade,
      add column guest_id uuid references private.live_guests on delete cascade', name, name || '_player_id_fkey');
    execute format('update private.%I set account_id = player_id', name);
    execute format('create index %I on private.%I (account_id)', name || '_by_account', name);
    execute format('create index %I on private.%I (guest_id) where guest_id is not null', name || '_by_guest', name);
    execute format('create trigger link_live_player before insert on private.%I
      for each row execute function private.link_live_player()', name);
  end loop;
end
$$;

create policy "a guest waits only for their invitation or a rematch" on private.live_offers
  as restrictive for insert to game_server
  with check (guest_id is null or case kind
    when 'invitation' then not hosts and room = (select own.room from private.live_guests own where own.id = guest_id)
    when 'rematch' then room in (select 'rematch-' || match_id from private.live_seats)
    else false end);

-- The only way that a guest gets a seat. A sender keeps `most` guests who have played and `most` who have not, and
-- those who were last seen longest ago make room. The caller holds the pairing lock.
create function private.seat_guest(code text, moment timestamptz, expiry timestamptz, most integer) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  sender uuid;
begin
  select player_id into sender from private.live_offers
  where kind = 'invitation' and room = code and hosts and contender @> '{"admitsGuests": true}';
  if not found then
    raise insufficient_privilege using message = 'A seat takes an invitation that admits guests';
  end if;
  delete from private.live_guests where id in (
    select id from (
      select guest.id, latest, row_number() over (
        partition by latest is null order by latest desc, offer.seen_at desc nulls last, guest.created_at desc) as place
      from private.live_guests guest left join private.live_offers offer on offer.guest_id = guest.id,
        lateral (select max(match_id) as latest from private.live_seats where guest_id = guest.id) played
      where sender_id = sender
    ) ranked where place >= most);
  insert into private.live_guests values (auth.uid(), code, sender, moment, expiry);
end
$$;

create function private.holds_guest_seat(moment timestamptz) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  return exists (select from private.live_guests where id = auth.uid() and expires_at > moment);
end
$$;

-- A guest has no account to report or to block.
create or replace function private.rival_in_live(match bigint) returns setof private.seen_player
language sql stable
as $$
  select player_id, nickname from private.live_seats
  where match_id = match and player_id <> auth.uid() and guest_id is null and private.sits_in(match)
$$;

revoke all on function private.link_live_player, private.seat_guest, private.holds_guest_seat
  from public, anon, authenticated;
grant execute on function private.seat_guest, private.holds_guest_seat to game_server;
