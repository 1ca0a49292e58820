-- Each day's draft for accounts: its offers, its rivals and the seed of their replies. It is about nobody.
create table private.draft_days (
  day integer primary key,
  deal jsonb not null
);
alter table private.draft_days enable row level security;

-- Keeps `dealt`, unless it is null or another request was first. Gives what the day has.
create function private.draft_of_day(wanted integer, dealt jsonb) returns jsonb
language sql security definer set search_path = ''
as $$
  insert into private.draft_days select wanted, dealt where dealt is not null on conflict do nothing;
  select deal from private.draft_days where day = wanted;
$$;
revoke all on function private.draft_of_day from public, anon, authenticated;
grant execute on function private.draft_of_day to game_server;

insert into private.housekeeping (job) values ('draftEntries'), ('draftDays');
grant select (day), delete on private.draft_days to game_housekeeper;
create policy "housekeeping removes old ones" on private.draft_days to game_housekeeper using (true);
create policy "housekeeping removes those of drafts" on private.board_entries to game_housekeeper
  using (board like 'draft.%');
