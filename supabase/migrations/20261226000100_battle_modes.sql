-- A live battle has no number in the player's state.
alter table public.matches
  add column mode text not null default 'ranked',
  add column rival jsonb not null default '{"kind": "computer"}',
  alter column battle_id drop not null;
alter table public.matches alter column mode drop default, alter column rival drop default;
create index matches_by_player on public.matches (player_id, id);
