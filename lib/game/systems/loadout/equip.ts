import * as z from "zod/mini";
import { hasDuplicates } from "../../kernel/lists.ts";
import { refuse } from "../../kernel/refusal.ts";
import { count, slug } from "../../kernel/schema.ts";
import { homeRule } from "./at-home.ts";
import { byId, goesIn, isSlotOn, MEDKIT } from "./catalogue.ts";
import { MAX_SKILLS, SLOTS } from "./config.ts";
import { spotFor, stow, takeItems } from "./storage.ts";

const slot = z.enum(SLOTS);

export const equipRules = {
  // What it replaces goes where it came from, or to the stash if the bag has no room.
  /**
   * Wears an item. A `key` names a stack in the stash or an item in the bag, and is never reused. A loadout in the
   * field refuses every command.
   */
  "loadout.equip": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.equip"), key: count, slot }),
    run({ config }, loadout, { key, slot }) {
      if (!isSlotOn(config, slot)) return refuse("feature_off");
      const wasPacked = loadout.bag.some((packed) => packed.key === key);
      const item = takeItems(loadout, key);
      if (!item) return refuse("item_gone");
      if (!goesIn(config, item.id, slot)) return refuse("item_does_not_fit");
      const old = loadout.worn[slot];
      loadout.worn[slot] = item;
      if (!old) return;
      const spot = wasPacked && spotFor(config, loadout.bag, old.id);
      if (spot) loadout.bag.push({ key: ++loadout.lastKey, item: old, ...spot });
      else stow(loadout, old);
    },
  }),
  /** Takes an item off. */
  "loadout.unequip": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.unequip"), slot }),
    run({ config }, loadout, { slot }) {
      if (!isSlotOn(config, slot)) return refuse("feature_off");
      if (slot === "mainWeapon") return refuse("main_weapon_needed");
      const item = loadout.worn[slot];
      if (!item) return refuse("item_gone");
      delete loadout.worn[slot];
      stow(loadout, item);
    },
  }),
  /** Swaps the two weapons. */
  "loadout.swapWeapons": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.swapWeapons") }),
    feature: "equipmentWeapons",
    run(_draft, { worn }) {
      if (!worn.mainWeapon || !worn.secondaryWeapon) return refuse("main_weapon_needed");
      [worn.mainWeapon, worn.secondaryWeapon] = [worn.secondaryWeapon, worn.mainWeapon];
    },
  }),
  // Skills cost nothing. Their order decides which of the active ones go to the field.
  /** Chooses the skills, in order. */
  "loadout.setSkills": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.setSkills"), skillIds: z.array(slug).check(z.maxLength(100)) }),
    feature: "equipmentSkills",
    run({ config }, loadout, { skillIds }) {
      if (skillIds.length > MAX_SKILLS) return refuse("too_many_skills", { limit: MAX_SKILLS });
      if (hasDuplicates(skillIds)) return refuse("skill_repeated");
      const added = skillIds.filter((id) => !loadout.skills.includes(id));
      if (added.some((id) => byId(config.weaponSkills, id)?.retired ?? true)) return refuse("not_supplied");
      loadout.skills = skillIds;
    },
  }),
  // Moves an item within the bag, or one from the stash into it. Without `to`, to the first free spot.
  /** Moves an item into or within the bag. */
  "loadout.pack": homeRule({
    schema: z.strictObject({
      type: z.literal("loadout.pack"),
      key: count,
      to: z.optional(z.strictObject({ x: count, y: count })),
    }),
    feature: "inventory",
    run({ config }, loadout, { key, to }) {
      const wasPacked = loadout.bag.some((packed) => packed.key === key);
      const item = takeItems(loadout, key);
      if (!item) return refuse("item_gone");
      if (item.id === MEDKIT) return refuse("item_does_not_fit");
      const spot = spotFor(config, loadout.bag, item.id, to);
      if (!spot) return refuse("no_room_in_bag");
      loadout.bag.push({ key: wasPacked ? key : ++loadout.lastKey, item, ...spot });
    },
  }),
  /** Moves an item from bag to stash. */
  "loadout.stow": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.stow"), key: count }),
    run(_draft, loadout, { key }) {
      const item = loadout.bag.some((packed) => packed.key === key) && takeItems(loadout, key);
      if (!item) return refuse("item_gone");
      stow(loadout, item);
    },
  }),
};
