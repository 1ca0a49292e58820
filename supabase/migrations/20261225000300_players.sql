create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  balance bigint not null default 0 check (balance >= 0),
  created_at timestamptz not null,
  active_at timestamptz not null
);

-- Private because the state holds the secret seed of the player's draws.
create table private.players (
  id uuid primary key references public.profiles on delete cascade,
  version integer not null,
  state jsonb not null
);

-- One for each command applied. The same key again is answered from here.
create table private.receipts (
  player_id uuid not null references public.profiles on delete cascade,
  key text not null,
  command_hash text not null,
  events jsonb not null,
  created_at timestamptz not null,
  primary key (player_id, key)
);

-- The three histories are append-only. Deleting an account leaves their rows without a player.
create table public.ledger (
  id bigint generated always as identity primary key,
  player_id uuid references public.profiles on delete set null,
  amount bigint not null check (amount <> 0),
  balance bigint not null check (balance >= 0),
  reason text not null,
  subject text not null,
  created_at timestamptz not null
);
create index ledger_by_player on public.ledger (player_id, id);

create table public.draws (
  id bigint generated always as identity primary key,
  player_id uuid references public.profiles on delete set null,
  nonce integer not null,
  pack_id text not null,
  banner_id text,
  card_id integer not null,
  rarity text not null,
  raised boolean not null,
  pity_before integer not null,
  table_hash text not null,
  seed_hash text not null,
  client_seed text not null,
  config_version integer not null,
  created_at timestamptz not null,
  unique (player_id, nonce)
);

create table public.matches (
  id bigint generated always as identity primary key,
  player_id uuid references public.profiles on delete set null,
  battle_id integer not null,
  outcome text not null,
  paid bigint not null,
  replay jsonb not null,
  created_at timestamptz not null,
  unique (player_id, battle_id)
);

alter table public.profiles enable row level security;
alter table private.players enable row level security;
alter table private.receipts enable row level security;
alter table public.ledger enable row level security;
alter table public.draws enable row level security;
alter table public.matches enable row level security;

grant select on public.profiles, public.ledger, public.draws, public.matches to authenticated;
create policy "players read their own" on public.profiles for select to authenticated using (id = (select auth.uid()));
create policy "players read their own" on public.ledger for select to authenticated using (player_id = (select auth.uid()));
create policy "players read their own" on public.draws for select to authenticated using (player_id = (select auth.uid()));
create policy "players read their own" on public.matches for select to authenticated using (player_id = (select auth.uid()));

grant select, insert on public.profiles, private.players, private.receipts, public.ledger, public.draws, public.matches
  to game_server;
grant update (balance, active_at) on public.profiles to game_server;
grant update (version, state) on private.players to game_server;
create policy "the server acts for the caller" on public.profiles to game_server using (id = (select auth.uid()));
create policy "the server acts for the caller" on private.players to game_server using (id = (select auth.uid()));
create policy "the server acts for the caller" on private.receipts to game_server using (player_id = (select auth.uid()));
create policy "the server acts for the caller" on public.ledger to game_server using (player_id = (select auth.uid()));
create policy "the server acts for the caller" on public.draws to game_server using (player_id = (select auth.uid()));
create policy "the server acts for the caller" on public.matches to game_server using (player_id = (select auth.uid()));
