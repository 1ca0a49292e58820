import { define } from "../../kernel/definition.ts";
import { loadoutSections } from "./config.ts";
import { loadoutEvents } from "./events.ts";
import { loadoutSlice } from "./state.ts";

export const loadoutDefinition = define({
  sections: loadoutSections,
  slices: [loadoutSlice],
  events: loadoutEvents,
  refusals: [
    "loadout_deployed",
    "item_gone",
    "item_does_not_fit",
    "no_room_in_bag",
    "stash_full",
    "main_weapon_needed",
    "too_many_skills",
    "skill_repeated",
    "invalid_tag",
    "already_fitted",
    "no_free_socket",
    "at_top_level",
    "below_top_level",
    "materials_missing",
    "not_supplied",
    "supply_price_changed",
    "sales_capped",
  ],
  problems: [
    "tag_of_wrong_kind",
    "weapon_without_stats",
    "armour_slot_twice",
    "larger_than_bag",
    "sells_above_cost",
    "sells_above_cap",
  ],
  reasons: ["supplies", "lootSale"],
  parts: ["loadout", "skills"],
});

declare module "../../kernel/definition.ts" {
  interface Definitions {
    loadout: typeof loadoutDefinition;
  }
}
