-- A player has a saved deck in each rated format.
alter table private.ranked_decks
  add column format text not null default 'classic',
  drop constraint ranked_decks_pkey,
  add primary key (player_id, format);

drop index private.ranked_decks_by_rating;
create index ranked_decks_by_rating on private.ranked_decks (season_id, format, rating, power);
