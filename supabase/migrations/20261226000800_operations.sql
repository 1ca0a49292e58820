-- How far the server has replayed a player's operation. It changes every few seconds, so it stands apart from the state.
create table private.operation_checkpoints (
  player_id uuid primary key references public.profiles on delete cascade,
  checkpoint jsonb not null
);

alter table private.operation_checkpoints enable row level security;
grant select, insert, update, delete on private.operation_checkpoints to game_server;
create policy "the server acts for the caller" on private.operation_checkpoints to game_server
  using (player_id = (select auth.uid()));
