export type WorkshopCode =
  | "card_locked"
  | "copies_missing"
  | "not_a_duplicate"
  | "last_in_deck"
  | "cannot_rise"
  | "empty_pool"
  | "stale_workshop"
  | "stale_deck";
