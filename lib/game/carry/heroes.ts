import * as z from "zod/mini";
import { SIDES } from "../cards/card.ts";
import { ownedCardIds } from "../collection/collection.ts";
import type { Config } from "../config.ts";
import type { Draft } from "../core/command.ts";
import { at } from "../core/lists.ts";
import { addGear, SLOT_OF_SIDE, spareCopies, wear, wornAt } from "../gear/inventory.ts";
import { GRADES } from "../gear/pack-config.ts";
import { gearStateSchema } from "../gear/state.ts";
import { maxExperience, raisedTo } from "../growth/experience.ts";
import { growthSchema } from "../growth/state.ts";
import { skinsStateSchema } from "../skins/state.ts";
import type { CarriedHeroes } from "./events.ts";

const EXPERIENCE_UNIT = 100;

/** A hero's needs hang on a timestamp, so they are dropped unread. */
export const guestHeroesSchema = z.object({
  growth: z._default(z.omit(growthSchema, { care: true }), { experience: {}, affinity: {} }),
  gear: z._default(gearStateSchema, { owned: {}, worn: {} }),
  skins: z._default(skinsStateSchema, { unlocked: [], worn: {} }),
});
type GuestHeroes = z.infer<typeof guestHeroesSchema>;

/** Charges the allowance for as many as it still covers, and returns how many that is. */
type Take = (wanted: number, valueOfOne: number) => number;

/** Growth comes only for `cardIds`, the cards that the account will own. Then gear, the best first, and skins. */
export function planHeroes(guest: GuestHeroes, cardIds: Set<number>, config: Config, take: Take): CarriedHeroes {
  const { carry } = config;
  const heroes: CarriedHeroes = { experience: {}, affinity: {}, gear: {}, skins: [] };
  for (const cardId of cardIds) {
    const earned = Math.min(guest.growth.experience[cardId] ?? 0, maxExperience(config));
    const paidFor = take(Math.ceil(earned / EXPERIENCE_UNIT), carry.experienceValue) * EXPERIENCE_UNIT;
    if (paidFor > 0) heroes.experience[cardId] = Math.min(earned, paidFor);
    const affinity = take(Math.min(guest.growth.affinity[cardId] ?? 0, config.growth.maxAffinity), carry.affinityValue);
    if (affinity > 0) heroes.affinity[cardId] = affinity;
  }
  for (const { id, bonus } of config.gear.toSorted((a, b) => b.bonus - a.bonus)) {
    const copies = take(guest.gear.owned[id] ?? 0, carry.gearValues[at(GRADES, bonus - 1)]);
    if (copies > 0) heroes.gear[id] = copies;
  }
  for (const { id, price, requirement } of config.skins) {
    // It stands for a rating, and a guest's rating does not carry.
    if (requirement?.feat === "seasonPrize") continue;
    if (guest.skins.unlocked.includes(id) && take(1, Math.max(price, carry.skinValue)) > 0) heroes.skins.push(id);
  }
  return heroes;
}

/** Heroes wear what they wore, as far as it came along and fits. */
function dress({ state, config }: Draft, guest: GuestHeroes): void {
  for (const cardId of ownedCardIds(state.cards)) {
    for (const side of SIDES) {
      const place = { cardId, side };
      const item = config.gear.find(({ id }) => id === wornAt(guest.gear, place));
      if (item?.slot === SLOT_OF_SIDE[side] && spareCopies(state.gear, item.id) > 0) wear(state.gear, place, item.id);
    }
    const skinId = guest.skins.worn[cardId];
    if (skinId && state.skins.unlocked.includes(skinId)) state.skins.worn[cardId] ??= skinId;
  }
}

/** Adds to what the account has earned by itself. Its cards must have arrived first. */
export function adoptHeroes(draft: Draft, heroes: CarriedHeroes, guest: GuestHeroes): void {
  const { growth, gear, skins } = draft.state;
  const ceilings = { experience: maxExperience(draft.config), affinity: draft.config.growth.maxAffinity };
  for (const part of ["experience", "affinity"] as const) {
    for (const [cardId, gain] of Object.entries(heroes[part]))
      growth[part][cardId] = raisedTo(growth[part][cardId] ?? 0, gain, ceilings[part]);
  }
  for (const [gearId, copies] of Object.entries(heroes.gear)) addGear(gear, gearId, copies);
  skins.unlocked = [...new Set([...skins.unlocked, ...heroes.skins])];
  dress(draft, guest);
}
