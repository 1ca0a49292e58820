-- An installation with :players players, each with ten ledger rows, two draws and two receipts. The :active who
-- will play are spread evenly among them, are signed in, and hold the save :save. The others hold :idle.

-- Skips triggers and the foreign keys' checks, which would take most of the time.
set local session_replication_role = replica;

-- In the order of their ids, which fills the indexes fastest.
create temp table people on commit drop as
select n, md5(n::text)::uuid as id, n % (:players / :active) = 0 as plays from generate_series(1, :players) n order by id;

insert into auth.users (id, email) select id, 'player' || n || '@example.com' from people;
insert into auth.sessions (id, user_id) select id, id from people where plays;
insert into private.accounts (id, email) select id, email from auth.users;
insert into public.profiles (id, balance, created_at, active_at) select id, :balance, now(), now() from people;
insert into private.players (id, version, state)
select id, 0, case when plays then :save::jsonb else :idle::jsonb end from people;

insert into public.ledger (player_id, amount, balance, reason, subject, created_at)
select id, :balance / 10, :balance / 10 * step, 'grant', '', now() from (select id, generate_series(1, 10) as step from people) entries;
insert into public.draws (player_id, nonce, pack_id, card_id, rarity, raised, pity_before, table_hash, seed_hash,
  client_seed, config_version, created_at)
select id, step, 'hero', 1, 'bronze', false, step, repeat('0', 64), repeat('0', 64), '', 1, now()
from (select id, generate_series(0, 1) as step from people) draws;
insert into private.receipts (player_id, key, command_hash, events, created_at)
select id, md5(n || ':' || step), repeat('0', 64), '[]', now() from (select id, n, generate_series(1, 2) as step from people) commands;

-- The floor's rows: the same saves, stored in the same way.
create schema bench;
create table bench.saves (like private.players including all);
insert into bench.saves select id, 0, :save::jsonb from people where plays;
