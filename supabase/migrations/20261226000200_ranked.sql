-- What one player may learn of another. Any request reads these through the server, which gives out no ids, and
-- each row is written only by its own player's commands.

create table private.board_entries (
  board text not null,
  player_id uuid not null references public.profiles on delete cascade,
  score integer not null check (score between 0 and 900000),
  nickname text,
  avatar integer not null,
  -- Drawn again with each new score.
  number bigint generated always as identity,
  -- One number to page by: the higher score first and, of equal scores, the earlier. It stays below 2^53.
  sort_key bigint not null generated always as ((score + 1) * 10000000000 - number) stored,
  primary key (player_id, board)
);
create index board_entries_in_order on private.board_entries (board, sort_key) include (player_id);

-- The hand of a player's last rated battle, which the AI plays against others.
create table private.ranked_decks (
  player_id uuid primary key references public.profiles on delete cascade,
  season_id text not null,
  rating integer not null,
  power integer not null,
  hand jsonb not null,
  nickname text
);
create index ranked_decks_by_rating on private.ranked_decks (season_id, rating, power);

create function private.suspended_players() returns setof uuid
language sql stable security definer set search_path = ''
as $$ select player_id from private.suspensions $$;
revoke all on function private.suspended_players from public, anon, authenticated;
grant execute on function private.suspended_players to game_server;

alter table private.board_entries enable row level security;
alter table private.ranked_decks enable row level security;
grant select, insert, update on private.board_entries, private.ranked_decks to game_server;
create policy "anyone sees those in good standing" on private.board_entries for select to game_server
  using (player_id not in (select private.suspended_players()));
create policy "anyone sees those in good standing" on private.ranked_decks for select to game_server
  using (player_id not in (select private.suspended_players()));
create policy "the server acts for the caller" on private.board_entries to game_server
  using (player_id = (select auth.uid()));
create policy "the server acts for the caller" on private.ranked_decks to game_server
  using (player_id = (select auth.uid()));

-- A season's reward is mailed by the player's own first request after it ends. The key makes that happen once.
alter table private.mail add column season_id text;
create index mail_from_staff on private.mail (id) where season_id is null;
create policy "the server mails the caller a season's reward" on private.mail for insert to game_server
  with check (player_id = (select auth.uid()) and key = 'season ' || season_id || ' ' || player_id);
