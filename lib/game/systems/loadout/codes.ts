export type LoadoutCode =
  | "loadout_deployed"
  | "item_gone"
  | "item_does_not_fit"
  | "no_room_in_bag"
  | "stash_full"
  | "main_weapon_needed"
  | "too_many_skills"
  | "skill_repeated"
  | "invalid_tag"
  | "already_fitted"
  | "no_free_socket"
  | "at_top_level"
  | "below_top_level"
  | "materials_missing"
  | "not_supplied"
  | "supply_price_changed"
  | "sales_capped";

export type LoadoutProblem =
  | "tag_of_wrong_kind"
  | "weapon_without_stats"
  | "armour_slot_twice"
  | "larger_than_bag"
  | "sells_above_cost"
  | "sells_above_cap";
